"""Plays a run on a real Ray of two nodes, and kills one in mid-run: `two_nodes.py FOLDER COMMAND...`.

Ray looks for other hosts as it starts, so this refuses to run outside a network namespace of its own.
"""

import fcntl
import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SET_FLAGS, UP = 0x8914, 0x1
TIMEOUT = 300


def bring_up_loopback():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "This is not a namespace of its own."
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))


def main(folder, command):
    bring_up_loopback()
    node = {"num_cpus": 1, "object_store_memory": 80 * 2**20, "node_ip_address": "127.0.0.1"}
    with tempfile.TemporaryDirectory(prefix="ray") as scratch:
        # Ray keeps files of its own in both.
        os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "RAY_TMPDIR": scratch, "HOME": scratch}
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        try:
            cluster.add_node(**node, include_dashboard=False)
            doomed = cluster.add_node(**node)
            run = subprocess.Popen(
                [sys.executable, "-m", "grimdeck", *command, "--cluster", cluster.address], cwd=folder
            )
            deadline = time.monotonic() + TIMEOUT
            while not (folder / f"node-{doomed.node_id}").exists():
                assert run.poll() is None, "The run ended before the second node had played."
                assert time.monotonic() < deadline, "The second node never played."
                time.sleep(0.05)
            cluster.remove_node(doomed, allow_graceful=False)
            (folder / "killed").touch()
            (folder / "status.json").write_text(json.dumps(run.wait(TIMEOUT)))
        finally:
            cluster.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
