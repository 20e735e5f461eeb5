"""The manual's pages on research."""

from grimdeck.research import Codec
from tests.research.tables import every_game
from tests.test_manual import ROOT, blocks


def table_of(codec):
    rows = [
        f"| `{name}` | {each.start} | {' by '.join(map(str, each.shape))} | {each.high} | {each.meaning} |"
        for name, each in codec.fields.items()
    ]
    sizes = f"Version {codec.version} has {len(codec.moves):,} actions and {codec.size:,} cells."
    return "\n".join([sizes, "", "| field | start | shape | high | meaning |", "| --- " * 5 + "|", *rows])


@every_game
def test_every_field_is_listed_as_it_is(game):
    assert table_of(Codec(game)) in (ROOT / "docs/observations.md").read_text("utf-8")


def test_the_examples_run(capsys):
    names = {}
    for block in blocks("docs/research.md", "python"):
        exec(block, names)
    assert capsys.readouterr().out.splitlines()[-1].startswith("play ")
