"""Rules of thumb for Deabolik."""
