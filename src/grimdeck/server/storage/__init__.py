"""The database layer: schema, migrations and queries."""
