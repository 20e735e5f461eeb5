import pytest


@pytest.fixture
def doubling_chunks(monkeypatch):
    """Chunks hold 1, 2, 4 games and so on, however slow the machine is."""
    monkeypatch.setattr("grimdeck.lab.executors.base.CHUNK_SECONDS", 10**6)
