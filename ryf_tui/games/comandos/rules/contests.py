"""Opposed rolls, and the contests of command that rank can settle."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.games.comandos.degrees import FACES, Degree
from ryf_tui.games.comandos.field import Field, Sight, World, change, rank_of
from ryf_tui.games.comandos.rules import rolls
from ryf_tui.games.comandos.rules.actions import must_be_able
from ryf_tui.games.comandos.rules.checks import MOD2, SKILL2, selected_skill
from ryf_tui.games.comandos.rules.rolls import Check, Result
from ryf_tui.games.comandos.rules.selecting import likely_foe, select_other, select_unit
from ryf_tui.games.comandos.skills import COMMAND
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.words import MOD, SKILL, UNIT, choice_word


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
        return Score(
            self.senior and result.degree.succeeds, result.degree is not Degree.HIGH_FAILURE, result.margin
        )


def _resolve(play: Field, one: Party, other: Party) -> Unit | None:
    with play.details():
        results = [rolls.roll_for(play, party.unit, party.check) for party in (one, other)]
    ours, theirs = one.score(results[0]), other.score(results[1])
    winner, loser = (one.unit, other.unit) if ours > theirs else (other.unit, one.unit)
    best, worst = max(ours, theirs), min(ours, theirs)
    if best == worst:
        text = outline = _("A draw")
    elif best.by_rank:
        text = outline = _("{winner} makes the roll and wins by rank")
    elif best.no_disaster != worst.no_disaster:
        text = outline = _("{winner} wins against a high failure")
    else:
        text, outline = _("{winner} wins, margin {best:+} to {worst:+}"), _("{winner} wins")
    with play.details():
        play.say(
            text,
            Tone.STRONG,
            outline=outline,
            winner=winner,
            loser=loser,
            best=best.margin,
            worst=worst.margin,
        )
    play.fields |= {
        "success": ours > theirs,
        "winner": None if ours == theirs else winner.name,
        "checks": [result.fields for result in results],
    }
    return None if ours == theirs else winner


def _tell_odds(play: Field, one: Party, other: Party) -> None:
    ours, theirs = (
        Counter(party.score(Result(party.check, face)) for face in FACES) for party in (one, other)
    )
    wins = sum(count * others for a, count in ours.items() for b, others in theirs.items() if a > b)
    draws = sum(count * theirs[score] for score, count in ours.items())
    pairs = len(FACES) ** 2
    play.fields |= {"chance": wins / pairs, "draw": draws / pairs}
    for party, won in ((one, wins), (other, pairs - wins - draws)):
        play.answer(
            N_("{who}, {skill}{reasons}{senior}: wins {chance}"),
            Tone.STRONG,
            who=party.unit,
            skill=party.check.title,
            reasons=party.check.reasons,
            senior=_(", higher rank") * party.senior,
            chance=percent(won / pairs),
        )
    play.answer(N_("Draw: {chance}"), chance=percent(draws / pairs))


def _two(play: Field, args: Args) -> tuple[Unit, Unit]:
    one = select_unit(play.state, args.text("unit"))
    other = select_other(play.state, args.text("other"), one)
    must_be_able(play, one)
    must_be_able(play, other)
    return one, other


def _opponents(play: Field, args: Args) -> tuple[Party, Party]:
    one, other = _two(play, args)
    first = rolls.typed_check(play, one, args.text("skill"))
    second = rolls.typed_check(play, other, args.text("skill2") or args.text("skill"))
    return Party(one, rolls.with_difficulty(first, args)), Party(
        other, rolls.with_difficulty(second, args, "2")
    )


def oppose(play: Field, args: Args) -> None:
    one, other = _opponents(play, args)
    play.announce(N_("{who} against {other}"), who=one.unit, other=other.unit)
    _resolve(play, one, other)


def authority(world: World, unit: Unit) -> int:
    rank = rank_of(world, unit)
    return rank.level if rank and not unit.deposed else 0


def _usual_stake(world: World, one: Unit, other: Unit) -> str:
    return "disobey" if authority(world, other) > authority(world, one) else "impose"


def _contenders(play: Field, args: Args) -> tuple[str, Party, Party]:
    one, other = _two(play, args)
    lead = authority(play, one) - authority(play, other)
    stake, rank = args.text("to") or _usual_stake(play, one, other), rank_of(play, other)
    if stake == "depose" and (other.deposed or not rank or not rank.leads):
        play.forbid(_("{who} is not an officer or an NCO in command.").format(who=other.name))
    if stake == "impose" and lead < 0:
        play.forbid(
            _("{other} outranks {who}, who can only disobey or depose.").format(
                who=one.name, other=other.name
            )
        )
    return (
        stake,
        Party(one, rolls.with_difficulty(rolls.check_of(play, one, COMMAND), args), senior=lead > 0),
        Party(other, rolls.with_difficulty(rolls.check_of(play, other, COMMAND), args, "2"), senior=lead < 0),
    )


def contest(play: Field, args: Args) -> None:
    stake, one, other = _contenders(play, args)
    attempt, won, lost = {
        "disobey": (_("{who} defies an order from {other}"), _("{who} may disobey"), _("{who} must obey")),
        "depose": (_("{who} tries to depose {other}"), _("{other} is DEPOSED"), _("{other} keeps command")),
        "impose": (
            _("{who} tries to make {other} follow"),
            _("{other} gives in"),
            _("{other} does not give in"),
        ),
    }[stake]
    play.announce(attempt, who=one.unit, other=other.unit)
    if winner := _resolve(play, one, other):
        succeeded = winner.id == one.unit.id
        if succeeded and stake == "depose":
            change(play, other.unit, deposed=True)
        with play.details():
            play.announce(won if succeeded else lost, Tone.ACCENT, who=one.unit, other=other.unit)


def _fill_oppose(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    skill = known.get("skill") or selected_skill(sight, unit)
    return {"skill": skill, "other": likely_foe(sight.state, unit), "skill2": skill}


def _fill_contest(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    comrades = [u for u in sight.state.units if u.side == unit.side and u.id != unit.id and u.standing]
    highest = max(comrades, key=lambda comrade: authority(sight, comrade), default=None)
    other = select_unit(sight.state, known["other"]) if "other" in known else highest
    return {"other": other.name, "to": choice_word(_TO, _usual_stake(sight, unit, other))} if other else {}


_OTHER = Param("other", N_("Against"), es="contra", vocabulary="people").argument()
_TO = Param(
    "to",
    N_("In order to"),
    Kind.CHOICE,
    es="para",
    choices={"disobey": "desobedecer", "depose": "deponer", "impose": "imponerse"},
).argument(required=False)

COMMANDS = (
    Command(
        "oppose",
        "enfrentar",
        N_("Opposed roll"),
        N_("Both roll, and whoever is further under their skill wins."),
        (UNIT, SKILL.argument(), _OTHER, SKILL2.argument(required=False), MOD, MOD2, SECRET),
        oppose,
        key="V",
        rolls=True,
        odds=lambda play, args: _tell_odds(play, *_opponents(play, args)),
        fill=_fill_oppose,
    ),
    Command(
        "contest",
        "mando",
        N_("Contest of command"),
        N_("Disobey, depose or impose. The higher rank wins just by making the roll."),
        (UNIT, _OTHER, _TO, MOD, MOD2, SECRET),
        contest,
        key="O",
        rolls=True,
        odds=lambda play, args: _tell_odds(play, *_contenders(play, args)[1:]),
        fill=_fill_contest,
    ),
)
