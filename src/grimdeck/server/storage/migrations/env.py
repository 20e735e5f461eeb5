"""Alembic's entry point. `open_database` hands it an open connection."""

from alembic import context

from grimdeck.server.storage.schema import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
