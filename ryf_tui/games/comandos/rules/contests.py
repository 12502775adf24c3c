"""Opposed rolls, and the contests of command that rank can settle."""

from collections import Counter
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change
from ryf_tui.games.comandos.field import Field, World, rank_of
from ryf_tui.games.comandos.rules import rolls
from ryf_tui.games.comandos.rules.degrees import FACES, Degree
from ryf_tui.games.comandos.rules.rolls import Check, Result
from ryf_tui.games.comandos.skills import COMMAND
from ryf_tui.games.comandos.state import Unit


class Score(NamedTuple):
    """The greater of two wins."""

    by_rank: bool
    no_disaster: bool
    margin: int


class Party(NamedTuple):
    unit: Unit
    check: Check
    senior: bool = False

    def score(self, result: Result) -> Score:
        by_rank = self.senior and result.degree.succeeds
        return Score(by_rank, result.degree is not Degree.HIGH_FAILURE, result.margin)


class Verdict(NamedTuple):
    winner: Unit | None
    """None in a draw."""
    results: list[Result]


class _Reports(NamedTuple):
    attempt: str
    won: str
    lost: str


_STAKES = {
    "disobey": _Reports(
        N_("{who} defies an order from {other}"), N_("{who} may disobey"), N_("{who} must obey")
    ),
    "depose": _Reports(
        N_("{who} tries to depose {other}"), N_("{other} is DEPOSED"), N_("{other} keeps command")
    ),
    "impose": _Reports(
        N_("{who} tries to make {other} follow"), N_("{other} gives in"), N_("{other} does not give in")
    ),
}


def _tell_winner(play: Field, winner: Unit, loser: Unit, best: Score, worst: Score) -> None:
    if best == worst:
        text = outline = N_("A draw")
    elif best.by_rank:
        text = outline = N_("{winner} makes the roll and wins by rank")
    elif best.no_disaster != worst.no_disaster:
        text = outline = N_("{winner} wins against a high failure")
    else:
        text, outline = N_("{winner} wins, margin {best:+} to {worst:+}"), N_("{winner} wins")
    play.say(
        text, Tone.STRONG, outline=outline, winner=winner, loser=loser, best=best.margin, worst=worst.margin
    )


def _resolve(play: Field, one: Party, other: Party) -> Verdict:
    with play.details():
        results = [rolls.roll_for(play, party.unit, party.check) for party in (one, other)]
        ours, theirs = one.score(results[0]), other.score(results[1])
        winner, loser = (one.unit, other.unit) if ours > theirs else (other.unit, one.unit)
        _tell_winner(play, winner, loser, max(ours, theirs), min(ours, theirs))
    return Verdict(None if ours == theirs else winner, results)


def opposed_roll(play: Field, one: Party, other: Party) -> Verdict:
    play.announce(N_("{who} against {other}"), who=one.unit, other=other.unit)
    return _resolve(play, one, other)


def opposed_chances(one: Party, other: Party) -> tuple[float, float, float]:
    """That the first wins, that the other does, and that they draw."""
    ours = Counter(one.score(Result(one.check, face)) for face in FACES)
    theirs = Counter(other.score(Result(other.check, face)) for face in FACES)
    wins = draws = 0
    for score, ways in ours.items():
        wins += ways * sum(count for rival, count in theirs.items() if score > rival)
        draws += ways * theirs[score]
    pairs = len(FACES) ** 2
    return wins / pairs, (pairs - wins - draws) / pairs, draws / pairs


def authority(world: World, unit: Unit) -> int:
    rank = rank_of(world, unit)
    return rank.level if rank and not unit.deposed else 0


def usual_stake(world: World, one: Unit, other: Unit) -> str:
    return "disobey" if authority(world, other) > authority(world, one) else "impose"


def contenders(play: Field, one: Unit, other: Unit, stake: str) -> tuple[Party, Party]:
    """Both roll Command, and the higher rank wins just by making its roll."""
    lead, rank = authority(play, one) - authority(play, other), rank_of(play, other)
    if stake == "depose" and (other.deposed or not rank or not rank.leads):
        play.forbid(_("{who} is not an officer or an NCO in command.").format(who=other.name))
    if stake == "impose" and lead < 0:
        reason = _("{other} outranks {who}, who can only disobey or depose.")
        play.forbid(reason.format(who=one.name, other=other.name))
    return (
        Party(one, rolls.check_of(play, one, COMMAND), senior=lead > 0),
        Party(other, rolls.check_of(play, other, COMMAND), senior=lead < 0),
    )


def contest_of_command(play: Field, one: Party, other: Party, stake: str) -> Verdict:
    reports = _STAKES[stake]
    play.announce(reports.attempt, who=one.unit, other=other.unit)
    verdict = _resolve(play, one, other)
    if verdict.winner:
        won = verdict.winner.id == one.unit.id
        if won and stake == "depose":
            change(play, other.unit, deposed=True)
        with play.details():
            play.announce(reports.won if won else reports.lost, Tone.ACCENT, who=one.unit, other=other.unit)
    return verdict
