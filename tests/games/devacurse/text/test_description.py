from grimdeck.games.devacurse.text.description import describe
from tests.games.devacurse.table import Table, card

IMP = card("Imp", "When called, gain 1 life. When sacrificed, draw a card.", skills="flying")


def described(table, viewer):
    return {each.title: each.rows for each in describe(table.match.view(viewer), ["Ana", "Ben"])}


def test_a_temple_shows_what_the_viewer_knows_and_what_each_prayer_can_still_do():
    table = Table(IMP, temples="imp imp?").play("deplete 0")
    open_one = ["Prayer 0", "Imp", "open", "fire", "depleted", "When sacrificed, draw a card."]
    closed_one = ["Prayer 1", "Imp", "closed", "", "", IMP["effect"]]
    assert described(table, 0)["Your temple"] == [open_one, closed_one]
    assert described(table, 1)["Ana's temple"] == [open_one, ["Prayer 1", "", "closed", "", "", ""]]


def test_a_fighter_is_shown_as_it_now_stands():
    table = Table(IMP, fields="imp", stop="go").play("attack 0")
    assert described(table, None)["Ana's cards in play"] == [
        ["Soldier 0", "Imp", "2/3", "attacking, depleted", f"Flying. {IMP['effect']}"]
    ]


def test_only_the_viewers_hand_is_listed():
    sections = described(Table(hands=("queen queen", "giant")), 0)
    assert ["Queen x2", "0 prayers", "3/5", "Fire hero"] in sections["Your hand"]
    assert "Ben's hand" not in sections
