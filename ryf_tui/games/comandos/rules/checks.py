"""A skill check, and two of them at once."""

from collections.abc import Mapping
from math import prod

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.degrees import NORMAL
from ryf_tui.games.comandos.field import Field, Sight, find_skill
from ryf_tui.games.comandos.rules import actions, rolls
from ryf_tui.games.comandos.rules.actions import Action
from ryf_tui.games.comandos.rules.rolls import Check
from ryf_tui.games.comandos.rules.selecting import on_line, select_unit, select_units
from ryf_tui.games.comandos.rules.shots import usual_skill
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.words import DIFFICULTY, MOD, SKILL, UNIT, UNITS

_MOST_TOLD = 4


def _planned(play: Field, args: Args) -> list[tuple[Unit | None, Check, Action]]:
    who, skill = args.text("units"), args.text("skill")
    if not skill and rolls.is_level(who):
        who, skill = "", who
    if not skill or not (who or rolls.is_level(skill)):
        raise Refused(_("Name a unit and its skill, or give a level, as in check skill=45."))
    if not who:
        return [(None, rolls.with_difficulty(rolls.typed_check(play, None, skill), args), Action())]
    units = select_units(play.state, who)
    planned: list[tuple[Unit | None, Check, Action]] = []
    for unit in [unit for unit in units if unit.standing] or units:
        actions.must_be_able(play, unit)
        action = actions.take_action(play, unit) if args.flag("action") else Action()
        planned.append(
            (
                unit,
                rolls.with_difficulty(rolls.typed_check(play, unit, skill), args).plus(action.modifiers),
                action,
            )
        )
    return planned


def check(play: Field, args: Args) -> None:
    results = []
    for unit, planned, action in _planned(play, args):
        if unit:
            result = rolls.roll_for(play, unit, planned)
            actions.earn_second(play, unit, action, result.degree)
        else:
            result = rolls.throw(play, planned)
            play.announce(N_("Check: {result}"), result.degree.tone, result=result)
        results.append({"name": unit.name if unit else None, **result.fields})
    play.fields |= results[0] | {"checks": results}


def check_odds(play: Field, args: Args) -> None:
    planned = _planned(play, args)
    for unit, each, _action in planned[:_MOST_TOLD]:
        rolls.tell_chance(play, each, unit.name if unit else "")
    rolls.tell_bands(play, planned[0][1])
    play.fields["chance"] = planned[0][1].chance


def selected_skill(sight: Sight, unit: Unit) -> str:
    """The skill under the cursor, or else the one that the unit fights with."""
    skill = on_line(sight.state, sight.look.selected)[1]
    return (find_skill(sight, skill) if skill else usual_skill(sight, unit)).label


def _fill_check(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit, state = select_units(sight.state, known["units"])[0], sight.state
    may_act = (
        state.turn == unit.id
        and (unit.acted != state.round or unit.second != "no")
        and not state.chore_of(unit)
    )
    return {
        "skill": selected_skill(sight, unit),
        "difficulty": Implied(NORMAL.label),
        "action": yes_no(True) if may_act else Implied(yes_no(False)),
    }


def _pair(play: Field, args: Args) -> tuple[Unit, list[Check]]:
    """The main action, then the secondary one."""
    unit = select_unit(play.state, args.text("unit"))
    action = actions.take_action(play, unit, double=True)
    pair = [
        rolls.with_difficulty(rolls.typed_check(play, unit, args.text("skill" + n)), args, n).plus(
            action.modifiers
        )
        for n in ("", "2")
    ]
    return unit, pair[::-1] if actions.swaps_places(play, *pair) else pair


def combine(play: Field, args: Args) -> None:
    unit, pair = _pair(play, args)
    play.announce(N_("{who} tries two things at once"), who=unit)
    with play.details():
        results = [rolls.roll_for(play, unit, each).fields for each in pair]
    play.fields |= results[0] | {"checks": results}


def combine_odds(play: Field, args: Args) -> None:
    main, secondary = pair = _pair(play, args)[1]
    rolls.tell_chance(play, main, _("Main"))
    rolls.tell_chance(play, secondary, _("Secondary"))
    play.fields["chance"] = prod(each.chance for each in pair)
    play.answer(N_("Both succeed: {chance}"), Tone.STRONG, chance=percent(play.fields["chance"]))


def _fill_combine(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    usual = Implied(NORMAL.label)
    skill = selected_skill(sight, select_unit(sight.state, known["unit"]))
    return {"skill": skill, "difficulty": usual, "difficulty2": usual}


SKILL2 = Param("skill2", N_("Second skill"), es="habilidad2", vocabulary="skills")
MOD2 = MOD._replace(name="mod2", label=N_("Second modifier"), es="mod2", aliases=())
DIFFICULTY2 = DIFFICULTY._replace(
    name="difficulty2", label=N_("Second difficulty"), es="dificultad2", aliases=()
)
_ACTION = Param("action", N_("Uses the action"), Kind.FLAG, es="acción")

COMMANDS = (
    Command(
        "check",
        "chequeo",
        N_("Check"),
        N_("Roll d100 under a unit's skill or a bare level. A plus modifier is harder."),
        (UNITS.argument(required=False), SKILL.argument(required=False), DIFFICULTY, MOD, _ACTION, SECRET),
        check,
        key="c",
        aliases=("prueba",),
        rolls=True,
        odds=check_odds,
        fill=_fill_check,
        footer=True,
    ),
    Command(
        "combine",
        "combinar",
        N_("Two actions"),
        N_("Do two things at once, both at +20. A basic skill is rolled first."),
        (UNIT, SKILL.argument(), SKILL2.argument(), DIFFICULTY, DIFFICULTY2, MOD, MOD2, SECRET),
        combine,
        key="C",
        rolls=True,
        odds=combine_odds,
        fill=_fill_combine,
    ),
)
