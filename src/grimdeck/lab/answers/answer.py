"""What every answer of the lab has: findings in sentences, and a report."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from grimdeck.lab.pages.page import Page
from grimdeck.lab.runs.folder import REPORT, Place, blaming, write_new, write_whole
from grimdeck.lab.runs.results import Results


class Answer(ABC):
    """Names with a leading underscore are for grimdeck's own layers, and are not public."""

    folder: Path | None
    """Where its files are, if it was given one."""

    @property
    def findings(self) -> list[str]:
        """The sentences that lead the report."""
        return [f"{finding.topic}: {finding.sentence}" for finding in self._page.findings()]

    def __repr__(self) -> str:
        return "\n".join([f"{self._page.game}: {self._page.subtitle}", *self.findings])

    def write_report(self, path: Place) -> Path:
        """Writes the HTML report as a new file."""
        return write_new(path, lambda: _html(self._compose(beside_its_files=False)))

    def _publish(self) -> Path | None:
        """Called once the workers have gone, since drawing takes as much memory as they do."""
        if self.folder is None:
            return None
        with blaming(self.folder):
            self._write_files(self.folder)
            write_whole(self.folder / REPORT, _html(self._page))
        return self.folder / REPORT

    @cached_property
    def _page(self) -> Page:
        return self._compose(beside_its_files=self.folder is not None)

    def _runs(self) -> Mapping[str, Results]:
        """Those that it rests on, each under what sets it apart."""
        return {}

    @abstractmethod
    def _compose(self, beside_its_files: bool) -> Page: ...

    @abstractmethod
    def _write_files(self, folder: Path) -> None:
        """All but the report."""


def _html(page: Page) -> bytes:
    from grimdeck.lab.pages.drawing import as_html

    return as_html(page)
