"""`python -m grimdeck` is the `grimdeck` command."""

from grimdeck.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
