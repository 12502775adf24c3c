"""Free rolls, skill and attribute checks, and opposed rolls."""

import re
from collections.abc import Mapping
from math import prod

from ryf_tui.engine import common
from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Param
from ryf_tui.games.ryf1942.field import Field, Sight, why_unable
from ryf_tui.games.ryf1942.rules import checks, outcomes
from ryf_tui.games.ryf1942.rules.checks import Check, Throw, throw_of
from ryf_tui.games.ryf1942.rules.proposals import lone, nearest_enemy
from ryf_tui.games.ryf1942.rules.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.skills import find_ability
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import MOD, ROLLED, UNIT, UNITS, VS

_ONE_OF_THREE = re.compile(r"1o3d10((?:[+-][0-9]{1,6})*)")


def roll(play: Field, args: Args) -> None:
    found = _ONE_OF_THREE.fullmatch(args.text("formula").lower().replace(" ", ""))
    if not found:
        common.roll(play, args)
        return
    bonus = sum(map(int, re.findall(r"[+-][0-9]+", found[1])))
    thrown = checks.roll(play.dice, Throw((bonus,) if bonus else ()))
    play.fields.update(total=thrown.total, fumble=thrown.fumble)
    play.announce(N_("Roll: {rolled}"), rolled=thrown.text + f": {_('FUMBLE')}" * thrown.fumble)


def _checks(play: Field, args: Args) -> list[tuple[Unit, Check]]:
    units = select_units(play.state, args.text("units"))
    able = [unit for unit in units if unit.hp > 0]
    if not able:
        play.forbid(why_unable(units[0]))
    key, against = find_ability(args.text("skill")).key, (("", args.whole("vs")),)
    return [
        (unit, Check(throw_of(play, unit, key).plus(outcomes.gm_mod(args)), against))
        for unit in able or units
    ]


def check(play: Field, args: Args) -> None:
    skill, rolled, top = find_ability(args.text("skill")).label, _checks(play, args), len(play.events)
    results = []
    for index, (unit, one) in enumerate(rolled):
        result = checks.resolve(play.dice, one, outcomes.given(args, "rolled", index))
        results.append({"name": unit.name, **result.fields})
        verdict = result.verdict(_("success"), _("failure"))
        play.say("{who}, {skill}: {sum}: {verdict}", who=unit, skill=skill, sum=result.text, verdict=verdict)
    if len(results) > 1:
        play.events[top:] = [event._replace(detail=True) for event in play.events[top:]]
        passed = sum(bool(result["success"]) for result in results)
        play.note(
            N_("{skill}: {passed} of {count} succeed"),
            Tone.STRONG,
            skill=skill,
            passed=passed,
            count=len(results),
        )
        play.lift_last(top)
    play.fields.update({key: value for key, value in results[0].items() if key != "name"}, checks=results)
    outcomes.report_unused(play, args, len(results))


def _check_odds(play: Field, args: Args) -> None:
    rolled = [one for _unit, one in _checks(play, args)]
    if len(rolled) == 1:
        outcomes.answer_chance(play, rolled[0])
        return
    each = [checks.chances(one).success for one in rolled]
    play.fields.update(chance=1 - prod(1 - chance for chance in each), all=prod(each))
    message = _("At least one succeeds: {one}. All succeed: {all}")
    play.answer(message, Tone.STRONG, one=percent(play.fields["chance"]), all=percent(prod(each)))


def _contest(play: Field, args: Args) -> tuple[Unit, Unit, Check]:
    first, second = (select_unit(play.state, args.text(name)) for name in ("unit", "other"))
    own = throw_of(play, first, find_ability(args.text("skill")).key, opposed=True).plus(
        outcomes.gm_mod(args)
    )
    return (
        first,
        second,
        Check(own, opponent=throw_of(play, second, find_ability(args.text("against")).key, opposed=True)),
    )


def oppose(play: Field, args: Args) -> None:
    first, second, contest = _contest(play, args)
    result = outcomes.make_check(play, contest, args)
    winner = _("{who} wins").format(who=(first if result.success else second).name)
    play.say(
        N_("{who} ({skill}) against {other} ({against}): {sum}: {verdict}"),
        outline=N_("{who} against {other}: {winner}"),
        who=first,
        other=second,
        skill=find_ability(args.text("skill")).label,
        against=find_ability(args.text("against")).label,
        sum=result.text,
        verdict=result.verdict(winner, winner),
        winner=winner,
    )


def _fill_check(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    is_skill = "skill" not in known or find_ability(known["skill"]).is_skill
    return {"vs": str(sight.content.value("difficulty", "average", 0 if is_skill else 1))}


def _fill_oppose(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = lone(sight, known)
    enemy = nearest_enemy(sight, unit)
    return {"unit": unit.name, "other": enemy.name if enemy else ""}


_SKILL = Param("skill", N_("Skill"), es="habilidad", vocabulary="skills").argument()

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
        odds=_check_odds,
        fill=_fill_check,
    ),
    Command(
        "oppose",
        "enfrentar",
        N_("Opposed roll"),
        N_("One unit's skill against another's. The second wins a tie."),
        (
            UNIT,
            _SKILL,
            UNIT._replace(name="other", es="rival", label=N_("Against"), selected=False),
            _SKILL._replace(name="against", es="defensa", label=N_("With the skill")),
            MOD,
            SECRET,
            ROLLED,
        ),
        oppose,
        key="V",
        rolls=True,
        fill=_fill_oppose,
        odds=lambda play, args: outcomes.answer_chance(play, _contest(play, args)[2]),
    ),
)
