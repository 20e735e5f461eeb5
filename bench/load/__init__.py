"""A load test of one server process, on loopback: `python -m bench.load --help`."""
