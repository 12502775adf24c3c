"""Free rolls, skill and attribute checks, and opposed rolls."""

import re
from collections.abc import Mapping
from contextlib import nullcontext
from math import prod

from ryf_tui.engine import common
from ryf_tui.engine.chances import chance_in_words
from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Param
from ryf_tui.engine.stock import OPPOSE, UNIT, UNITS
from ryf_tui.games.ryf1942.commands.form_defaults import against_nearest, lone
from ryf_tui.games.ryf1942.commands.odds import answer_chance, given_in, report_unused
from ryf_tui.games.ryf1942.commands.params import MOD, ROLLED, VS
from ryf_tui.games.ryf1942.commands.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.dice import checks
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Throw
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.dice.skill_rolls import Contest, hold_contest, skill_check, try_skill
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.skills import find_ability
from ryf_tui.games.ryf1942.state import Unit

_ONE_OF_THREE = re.compile(r"1o3d10((?:[+-][0-9]{1,6})*)")


def roll(play: Field, args: Args) -> None:
    found = _ONE_OF_THREE.fullmatch(args.text("formula").lower().replace(" ", ""))
    if not found:
        common.roll(play, args)
        return
    bonus = sum(map(int, re.findall(r"[+-][0-9]+", found[1])))
    thrown = checks.roll(play.dice, Throw((bonus,) if bonus else ()))
    play.fields.update(total=thrown.total, fumble=thrown.fumble)
    play.announce(
        N_("Roll: {rolled}"), rolled=f"{thrown.text}: {_('FUMBLE')}" if thrown.fumble else thrown.text
    )


def _checks(play: Field, args: Args) -> list[tuple[Unit, Check]]:
    units = select_units(play.state, args.text("units"))
    able = [unit for unit in units if unit.hp > 0]
    if not able:
        play.forbid(why_unable(units[0]))
    ability, given = find_ability(args.text("skill")), given_in(args)
    return [(unit, skill_check(play, unit, ability, args.whole("vs"), given)) for unit in able or units]


def check(play: Field, args: Args) -> None:
    ability, given = find_ability(args.text("skill")), given_in(args)
    rolling, top = _checks(play, args), len(play.events)
    several = len(rolling) > 1
    with play.details() if several else nullcontext():
        results = [
            try_skill(play, unit, ability, one, given.total(n)) for n, (unit, one) in enumerate(rolling)
        ]
    if several:
        passed = [result for result in results if result.success]
        message = N_("{skill}: {passed} of {count} succeed")
        play.note(message, Tone.STRONG, skill=ability.label, passed=len(passed), count=len(results))
        play.lift_last(top)
    each = [
        {"name": unit.name, **result.fields} for (unit, _one), result in zip(rolling, results, strict=True)
    ]
    play.fields.update(results[0].fields, checks=each)
    report_unused(play, args, len(results))


def _check_odds(play: Field, args: Args) -> None:
    rolled = [one for _unit, one in _checks(play, args)]
    if len(rolled) == 1:
        answer_chance(play, rolled[0])
        return
    each = [chances(one).success for one in rolled]
    play.fields.update(chance=1 - prod(1 - chance for chance in each), all=prod(each))
    message = N_("At least one succeeds: {one}. All succeed: {all}")
    play.answer(
        message, Tone.STRONG, one=chance_in_words(play.fields["chance"]), all=chance_in_words(prod(each))
    )


def _contest(play: Field, args: Args) -> Contest:
    first, second = select_unit(play.state, args.text("unit")), select_unit(play.state, args.text("other"))
    return Contest(first, find_ability(args.text("skill")), second, find_ability(args.text("against")))


def oppose(play: Field, args: Args) -> None:
    hold_contest(play, _contest(play, args), given_in(args))


def _fill_check(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    is_skill = "skill" not in known or find_ability(known["skill"]).is_skill
    return {"vs": str(sight.content.value("difficulty", "average", 0 if is_skill else 1))}


_SKILL = Param("skill", N_("Skill"), es="habilidad", vocabulary="skills").argument()
_OTHER = UNIT._replace(name="other", es="rival", label=N_("Against"), selected=False)
_AGAINST = _SKILL._replace(name="against", es="defensa", label=N_("With the skill"))

COMMANDS = (
    common.ROLL._replace(
        run=roll, help=N_("Roll dice such as 2d6+3 or 1o3d10+4. With ! plain dice explode.")
    ),
    Command(
        "check",
        "prueba",
        N_("Check"),
        N_("A skill roll (10 easy to 30 impossible) or an attribute roll (9 to 21)."),
        (UNITS, _SKILL, VS._replace(required=True), MOD, SECRET, ROLLED),
        check,
        key="c",
        rolls=True,
        asks=True,
        odds=_check_odds,
        fill=_fill_check,
    ),
    OPPOSE._replace(
        help=N_("One unit's skill against another's. The second wins a tie."),
        params=(UNIT, _SKILL, _OTHER, _AGAINST, MOD, SECRET, ROLLED),
        run=oppose,
        asks=True,
        fill=lambda sight, known: against_nearest(sight, lone(sight, known), "other"),
        odds=lambda play, args: answer_chance(play, _contest(play, args).check(play, given_in(args))),
    ),
)
