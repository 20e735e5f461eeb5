from grimdeck.match.scene import scene
from tests.games.deabolik.table import Table


def sections(table, viewer):
    return {each.title: each.rows for each in scene(table.match, viewer, "ABC", described=True).description}


def test_a_devil_is_described_with_its_force_and_its_marks():
    table = Table("quarrel", "", "", tables=["", "wand-of-might", ""]).play("cast quarrel 0 1")
    belial = sections(table, 0)["The Devils, in turn order"][1]
    assert belial == ("Belial", "1", "B", "2", "0", "6", "a 9", "Wand of Might; at odds with you")


def test_only_a_replay_describes_every_hand():
    table = Table("7", "8 8 bury", "")
    assert sections(table, 0)["Your hand"][0] == ("Hand", "7")
    assert "Hands, by seat" not in sections(table, None)
    assert sections(table, "all")["Hands, by seat"][1] == ("Hand 1", "8 8, Bury; six Oaths of Belial")
