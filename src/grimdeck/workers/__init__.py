"""The pool of worker processes that the server and the lab share. It knows nothing of games."""
