"""The commands for an opposed roll and a contest of command."""

from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Kind, Param, choice_word
from ryf_tui.engine.stock import UNIT
from ryf_tui.games.comandos.commands.params import MOD, MOD2, SKILL, SKILL2
from ryf_tui.games.comandos.commands.proposing import likely_foe, on_line, selected_skill
from ryf_tui.games.comandos.commands.selecting import select_other, select_unit, typed_check, with_difficulty
from ryf_tui.games.comandos.field import Field, Sight, find_skill
from ryf_tui.games.comandos.rules import contests
from ryf_tui.games.comandos.rules.actions import must_be_able
from ryf_tui.games.comandos.rules.contests import Party, Verdict
from ryf_tui.games.comandos.state import Unit


def _two(play: Field, args: Args) -> tuple[Unit, Unit]:
    one = select_unit(play.state, args.text("unit"))
    other = select_other(play.state, args.text("other"), one)
    must_be_able(play, one)
    must_be_able(play, other)
    return one, other


def _with_mods(one: Party, other: Party, args: Args) -> tuple[Party, Party]:
    first, second = with_difficulty(one.check, args), with_difficulty(other.check, args, "2")
    return one._replace(check=first), other._replace(check=second)


def _opponents(play: Field, args: Args) -> tuple[Party, Party]:
    one, other = _two(play, args)
    first = typed_check(play, one, args.text("skill"))
    second = typed_check(play, other, args.text("skill2") or args.text("skill"))
    return _with_mods(Party(one, first), Party(other, second), args)


def _contenders(play: Field, args: Args) -> tuple[Party, Party, str]:
    one, other = _two(play, args)
    stake = args.text("to") or contests.usual_stake(play, one, other)
    first, second = contests.contenders(play, one, other, stake)
    return *_with_mods(first, second, args), stake


def _record(play: Field, one: Party, verdict: Verdict) -> None:
    play.fields["success"] = verdict.winner is one.unit
    play.fields["winner"] = verdict.winner.name if verdict.winner else None
    play.fields["checks"] = [result.fields for result in verdict.results]


def oppose(play: Field, args: Args) -> None:
    one, other = _opponents(play, args)
    _record(play, one, contests.opposed_roll(play, one, other))


def contest(play: Field, args: Args) -> None:
    one, other, stake = _contenders(play, args)
    _record(play, one, contests.contest_of_command(play, one, other, stake))


def _tell_odds(play: Field, one: Party, other: Party) -> None:
    wins, loses, draw = contests.opposed_chances(one, other)
    play.fields |= {"chance": wins, "draw": draw}
    for party, chance in ((one, wins), (other, loses)):
        play.answer(
            N_("{who}, {skill}{reasons}{senior}: wins {chance}"),
            Tone.STRONG,
            who=party.unit,
            skill=party.check.title,
            reasons=party.check.reasons,
            senior=_(", higher rank") if party.senior else "",
            chance=percent(chance),
        )
    play.answer(N_("Draw: {chance}"), chance=percent(draw))


def _likely_skill(sight: Sight, unit: Unit, other: str) -> str:
    """The one under the cursor, or else one that both have. A basic skill comes first, as in the text's race."""
    rival = next((each for each in sight.state.units if each.name == other), unit)
    shared = [find_skill(sight, name) for name in unit.skills if name in rival.skills]
    if not shared or on_line(sight.state, sight.look.selected)[1]:
        return selected_skill(sight, unit)
    return max(shared, key=lambda skill: skill.basic).label


def _fill_oppose(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    other = likely_foe(sight.state, unit)
    skill = known.get("skill") or _likely_skill(sight, unit, other)
    return {"skill": skill, "other": other, "skill2": skill}


def _fill_contest(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    comrades = [u for u in sight.state.units if u.side == unit.side and u.id != unit.id and u.standing]
    highest = max(comrades, key=lambda comrade: contests.authority(sight, comrade), default=None)
    other = select_unit(sight.state, known["other"]) if "other" in known else highest
    if not other:
        return {}
    return {"other": other.name, "to": choice_word(_TO, contests.usual_stake(sight, unit, other))}


_OTHER = Param("other", N_("Against"), es="contra", vocabulary="people").argument()
_STAKES = {"disobey": "desobedecer", "depose": "deponer", "impose": "imponerse"}
_TO = Param("to", N_("In order to"), Kind.CHOICE, es="para", choices=_STAKES).argument(required=False)

COMMANDS = (
    stock.OPPOSE._replace(
        asks=True,
        help=N_("Both roll, and whoever is further under their skill wins."),
        params=(UNIT, SKILL.argument(), _OTHER, SKILL2.argument(required=False), MOD, MOD2, SECRET),
        run=oppose, odds=lambda play, args: _tell_odds(play, *_opponents(play, args)), fill=_fill_oppose,
    ),
    Command(
        "contest", "mando", N_("Contest of command"),
        N_("Disobey, depose or impose. The higher rank wins just by making the roll."),
        (UNIT, _OTHER, _TO, MOD, MOD2, SECRET), contest, key="O", rolls=True, asks=True,
        odds=lambda play, args: _tell_odds(play, *_contenders(play, args)[:2]), fill=_fill_contest,
    ),
)  # fmt: skip
