"""The jobs that the server runs in worker processes. They import no web or database library."""
