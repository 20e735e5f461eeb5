"""D34 to D38: the Overlord, the scores and the winner."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.games.deabolik.rules.devil import Devil

DEBT_PENALTY: Final = 6


def overlord_among(devils: vec[Devil]) -> Devil:
    """D34."""
    return max(devils, key=lambda devil: (devil.influence, devil.gained, devil.name))


def overlord_decided_by(devils: vec[Devil], overlord: Devil) -> str:
    """D34: what set the crowned Overlord above the rest, before its prize."""
    if all(devil.influence != overlord.influence - overlord_prize(devils) for devil in devils):
        return "influence"
    return "last-year" if overlord.gained else "age"


def overlord_prize(devils: vec[Devil]) -> i64:
    """D35."""
    return 1 if len(devils) == 3 else 2


def points_from(holder: Devil, named: Devil, pledges: bool) -> i64:
    """D38: what the holder scores from one Devil's Influence."""
    if pledges and holder is named:
        return named.influence
    return holder.oaths_of(named.name) * named.influence


def score_of(holder: Devil, devils: vec[Devil], pledges: bool) -> i64:
    """D37 and D38."""
    score = i64(-DEBT_PENALTY) if holder.debt else i64(0)
    for named in devils:
        score += points_from(holder, named, pledges)
    return score


def winners_among(devils: vec[Devil], overlord: Devil, pledges: bool) -> tuple[list[Devil], str]:
    """D36: the winners, and what settled it."""
    tied = _best(list(devils), [score_of(devil, devils, pledges) for devil in devils])
    if len(tied) == 1:
        return tied, "score"
    if overlord in tied:
        return [overlord], "overlord"
    tied = _best(tied, [devil.oaths_of(overlord.name) for devil in tied])
    if len(tied) == 1:
        return tied, "overlord-oaths"
    from_rivals = [
        sum(int(points_from(devil, rival, pledges)) for rival in tied if rival is not devil) for devil in tied
    ]
    tied = _best(tied, from_rivals)
    return tied, "rival-oaths" if len(tied) == 1 else "shared"


def _best(devils: list[Devil], figures: list[int]) -> list[Devil]:
    most = max(figures)
    return [devil for place, devil in enumerate(devils) if figures[place] == most]
