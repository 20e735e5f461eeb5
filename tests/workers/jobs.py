"""Jobs that a worker must be able to import."""

import time


def wait_for(path):
    while not path.exists():
        time.sleep(0.02)
