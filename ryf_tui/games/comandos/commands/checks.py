"""The commands for a skill check and for two at once, and the lines in which any check's odds are told."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.stock import UNIT, UNITS
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos import bands
from ryf_tui.games.comandos.commands.params import DIFFICULTY, DIFFICULTY2, MOD, MOD2, SKILL, SKILL2
from ryf_tui.games.comandos.commands.proposing import selected_skill
from ryf_tui.games.comandos.commands.selecting import (
    is_level,
    select_unit,
    select_units,
    typed_check,
    with_difficulty,
)
from ryf_tui.games.comandos.field import Field, Sight, for_each_unit
from ryf_tui.games.comandos.rules import checks
from ryf_tui.games.comandos.rules.actions import Attempt, has_action_left, take_action, those_able
from ryf_tui.games.comandos.rules.degrees import NORMAL, VERY_EASY
from ryf_tui.games.comandos.rules.rolls import Check
from ryf_tui.games.comandos.state import Unit

_MOST_TOLD = 4


def tell_chance(play: Field, check: Check, who: str = "") -> None:
    reasons = f" ({VERY_EASY.label})" if check.automatic else check.reasons
    title = f"{who}, {check.title}" if who else check.title
    play.answer(
        "{title}{reasons}: {chance}", Tone.STRONG, title=title, reasons=reasons, chance=percent(check.chance)
    )


def tell_bands(play: Field, check: Check) -> None:
    """The faces that the die itself must show, with the modifiers already counted."""
    play.fields["degrees"] = {degree.value: chance for degree, chance in check.chances.items()}
    if not check.automatic:
        play.answer("{strip}", strip=bands.titled_strip(check.level, check.modifier))
        play.answer("{legend}", legend=" ".join(bands.legend(check.level, check.modifier).values()))


def _bare_check(play: Field, args: Args) -> Check | None:
    """The check of a line that gives a level and no unit."""
    who, skill = args.text("units"), args.text("skill")
    if who and skill:
        return None
    if not is_level(who or skill):
        raise Refused(_("Name a unit and its skill, or give a level, as in check skill=45."))
    return with_difficulty(typed_check(play, None, who or skill), args)


def _attempts(play: Field, args: Args) -> list[Attempt]:
    def attempt(unit: Unit) -> Attempt:
        action = checks.begin_check(play, unit, uses_action=args.flag("action"))
        base = with_difficulty(typed_check(play, unit, args.text("skill")), args)
        return Attempt(unit, base, action)

    return for_each_unit(play, those_able(select_units(play.state, args.text("units"))), attempt)


def check(play: Field, args: Args) -> None:
    if bare := _bare_check(play, args):
        results = [{"name": None, **checks.make_bare_check(play, bare).fields}]
    else:
        attempts = {attempt.unit.id: attempt for attempt in _attempts(play, args)}
        units = [attempt.unit for attempt in attempts.values()]
        made = for_each_unit(play, units, lambda unit: checks.make_check(play, attempts[unit.id]))
        results = [{"name": unit.name, **result.fields} for unit, result in zip(units, made, strict=True)]
    play.fields |= results[0] | {"checks": results}


def check_odds(play: Field, args: Args) -> None:
    if first := _bare_check(play, args):
        tell_chance(play, first)
    else:
        attempts = _attempts(play, args)
        for attempt in attempts[:_MOST_TOLD]:
            tell_chance(play, attempt.check, attempt.unit.name)
        first = attempts[0].check
    tell_bands(play, first)
    play.fields["chance"] = first.chance


def _pair(play: Field, args: Args) -> tuple[Unit, Check, Check]:
    unit = select_unit(play.state, args.text("unit"))
    action = take_action(play, unit, double=True)
    first = with_difficulty(typed_check(play, unit, args.text("skill")), args)
    second = with_difficulty(typed_check(play, unit, args.text("skill2")), args, "2")
    return unit, *checks.main_and_secondary(play, action, first, second)


def combine(play: Field, args: Args) -> None:
    results = [result.fields for result in checks.try_both(play, *_pair(play, args))]
    play.fields |= results[0] | {"checks": results}


def combine_odds(play: Field, args: Args) -> None:
    _unit, main, secondary = _pair(play, args)
    tell_chance(play, main, _("Main"))
    tell_chance(play, secondary, _("Secondary"))
    play.fields["chance"] = both = main.chance * secondary.chance
    play.answer(N_("Both succeed: {chance}"), Tone.STRONG, chance=percent(both))


def _fill_check(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = those_able(select_units(sight.state, known["units"]))[0]
    may_act = sight.state.turn == unit.id and has_action_left(sight.state, unit)
    action = yes_no(True) if may_act else Implied(yes_no(False))
    return {"skill": selected_skill(sight, unit), "difficulty": Implied(NORMAL.label), "action": action}


def _fill_combine(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    usual = Implied(NORMAL.label)
    skill = selected_skill(sight, select_unit(sight.state, known["unit"]))
    return {"skill": skill, "difficulty": usual, "difficulty2": usual}


_ACTION = Param("action", N_("Uses the action"), Kind.FLAG, es="acción")

COMMANDS = (
    Command(
        "check", "chequeo", N_("Check"),
        N_("Roll d100 under a unit's skill or a bare level. A plus modifier is harder."),
        (UNITS.argument(required=False), SKILL.argument(required=False), DIFFICULTY, MOD, _ACTION, SECRET),
        check, odds=check_odds, fill=_fill_check, key="c", aliases=("prueba",), rolls=True, asks=True, footer=True,
    ),
    Command(
        "combine", "combinar", N_("Two actions"),
        N_("Do two things at once, both at +20. A basic skill is rolled first."),
        (UNIT, SKILL.argument(), SKILL2.argument(), DIFFICULTY, DIFFICULTY2, MOD, MOD2, SECRET), combine,
        key="C", rolls=True, asks=True, odds=combine_odds, fill=_fill_combine,
    ),
)  # fmt: skip
