import os
import signal
import subprocess
import sys

import pytest

from grimdeck.cli import main
from grimdeck.server.errors import ServeError
from grimdeck.server.run import listen, serve
from tests.server.harness import TIMEOUT, LiveServer, client_for, eventually
from tests.server.process import ServerProcess

SERVE = "import sys; from grimdeck.server.run import serve; serve('127.0.0.1', 0, sys.argv[1], False)"


def test_a_busy_port_is_named_and_no_database_is_made(database):
    with listen("127.0.0.1", 0) as other:
        port = other.getsockname()[1]
        with pytest.raises(ServeError, match=f"Port {port} is already in use"):
            serve("127.0.0.1", port, f"sqlite:///{database}", open_browser=False)
    assert not database.exists()


@pytest.mark.parametrize(("host", "port", "cause"), [("a..b", 0, "host name"), ("127.0.0.1", 70000, "65535")])
def test_a_bad_address_is_named(database, host, port, cause):
    with pytest.raises(ServeError, match=cause):
        serve(host, port, f"sqlite:///{database}", open_browser=False)


def test_an_unwritable_database_stops_the_start(database, capsys):
    database.touch()
    with pytest.raises(ServeError, match="Cannot use the database"):
        serve("127.0.0.1", 0, f"sqlite:///{database}/tables.db", open_browser=False)
    assert capsys.readouterr().out == ""


def test_a_mistyped_folder_is_not_made(tmp_path):
    with pytest.raises(ServeError, match="No such file"):
        serve("127.0.0.1", 0, f"sqlite:///{tmp_path}/typo/tables.db", open_browser=False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_second_server_on_one_file_is_refused_until_the_first_has_gone(database, capsys):
    link = database.with_name("link.db")
    link.symlink_to(database)
    with ServerProcess(f"sqlite:///{database}") as first:
        for spelling in (database, link, f"file:{database}?uri=true"):
            assert main(["serve", "--no-browser", "--port", "0", "--database", f"sqlite:///{spelling}"]) == 2
            assert f"Another grimdeck is serving {database}" in capsys.readouterr().err
        first.kill()
        first.start()


@pytest.mark.skipif(os.name != "posix", reason="It sends POSIX signals.")
@pytest.mark.parametrize(("how", "code"), [("SIGINT", 0), ("SIGTERM", 0), ("SIGKILL", -9)])
@pytest.mark.slow
def test_the_server_ends_quietly_and_takes_its_bots_along(database, how, code):
    command = [sys.executable, "-c", SERVE, f"sqlite:///{database}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http://"))
            with client_for(address) as http:
                warm_up = LiveServer(http).open_table("bot:random", "bot:random")
                eventually(lambda: "play" in [event["type"] for event in warm_up.look()["events"]])
                spectator = LiveServer(http).open_table(*["bot:strong"] * 4)
                with spectator.watch() as socket:
                    socket.recv(TIMEOUT)
                    os.kill(server.pid, getattr(signal, how))
                    if how == "SIGINT":
                        # Pressed again, and sent to the whole group as a terminal does.
                        os.killpg(server.pid, signal.SIGINT)
                    # The workers share the server's pipes, which close only when the last has gone.
                    output, errors = server.communicate(timeout=TIMEOUT)
                    # A worker that was still being spawned by a killed server says so, before our code runs.
                    half_born = how == "SIGKILL" and errors.endswith("EOFError: Ran out of input\n")
                    assert (output, "" if half_born else errors) == ("", "")
            assert server.returncode == code
        finally:
            server.kill()
