"""Who plays the games: this process, processes of our own, or a Ray cluster."""

from collections.abc import Iterable
from contextlib import closing

from grimdeck.engine.reading import require, whole
from grimdeck.extras import need_extra
from grimdeck.lab.crews.processes import Processes
from grimdeck.lab.crews.workers import Alone, Crew, Progress, usable_cores


def open_crew(
    workers: int | None = None,
    cluster: str | None = None,
    bots: Iterable[str] = (),
    progress: Progress | None = None,
) -> closing[Crew]:
    """`bots` are those that it will have to find."""
    if workers is not None:
        whole("The number of workers", workers, low=1)
    modules = {bot.partition(":")[0] for bot in bots if ":" in bot}
    crew: Crew
    if "__main__" in modules:
        fault = "Other processes cannot find a bot that is in this script or notebook. Put it in a module."
        require(cluster is None and workers in (None, 1), fault)
        crew = Alone()
    elif cluster is not None:
        need_extra("cluster")
        from grimdeck.lab.crews.cluster import Cluster

        crew = Cluster(cluster, workers, modules)
    else:
        # Workers far beyond the cores would only take memory.
        size = min(workers or usable_cores(), 2 * usable_cores())
        crew = Processes(size) if size > 1 else Alone()
    crew.progress = progress or Progress()
    return closing(crew)
