"""Fighting with bare hands, and killing in silence."""

from collections import defaultdict
from collections.abc import Mapping
from math import prod

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args
from ryf_tui.engine.pieces import new_id
from ryf_tui.games.comandos.degrees import NORMAL, Degree
from ryf_tui.games.comandos.field import Field, Sight, change, now
from ryf_tui.games.comandos.rules import actions, rolls, wounds
from ryf_tui.games.comandos.rules.actions import Action
from ryf_tui.games.comandos.rules.rolls import Check, Modifier, Result
from ryf_tui.games.comandos.rules.selecting import likely_foe, select_other, select_unit, select_units
from ryf_tui.games.comandos.skills import BRAWL, SILENT_KILL
from ryf_tui.games.comandos.state import Bout, Unit
from ryf_tui.games.comandos.words import DIFFICULTY, MOD, TARGET, UNIT, UNITS

EXTRA_OPPONENT = -20
KNOCKOUT = 5


def blow(face: int) -> int:
    """Half a d10, rounded up."""
    return (face + 1) // 2


def _brawlers(play: Field, args: Args) -> tuple[list[Unit], Unit]:
    units = select_units(play.state, args.text("units"))
    target = select_other(play.state, args.text("target"), *units)
    actions.must_be_able(play, target)
    return [unit for unit in units if unit.standing] or units, target


def _join(play: Field, unit: Unit, target: Unit, args: Args) -> tuple[Check, Action]:
    action = actions.take_action(play, unit)
    rivals = play.state.rivals_of(target)
    if unit.id not in rivals and unit.standing and target.standing:
        bout = Bout(new_id(play), (unit.id, target.id))
        play.update(bouts=(*play.state.bouts, bout))
    extra = [Modifier(_("extra opponent"), EXTRA_OPPONENT)] if rivals and rivals[0] != unit.id else []
    return rolls.with_difficulty(rolls.check_of(play, unit, BRAWL), args).plus(
        [*extra, *action.modifiers]
    ), action


def _report(play: Field, template: str, outline: str, unit: Unit, target: Unit, result: Result) -> None:
    play.say(
        template,
        result.degree.tone,
        outline=outline,
        who=unit,
        target=target,
        result=result,
        degree=result.degree.label,
    )
    rolls.suffer(play, unit, result)


def _land(play: Field, unit: Unit, target: Unit, degree: Degree) -> int:
    face, doubles = play.dice.die(10), play.state.house.fists
    damage = wounds.scaled(blow(face), degree, doubles=doubles)
    working = f"1d10/2 ({face}) = {blow(face)}" + wounds.scaling_text(blow(face), degree, doubles=doubles)
    with play.details():
        wounds.wound(play, target, damage, working, unit, stuns=damage >= min(KNOCKOUT, now(play, target).hp))
    return damage


def brawl(play: Field, args: Args) -> None:
    units, target = _brawlers(play, args)
    blows: list[dict[str, object]] = []
    for unit in units:
        if blows and not now(play, target).standing:
            break
        check, action = _join(play, unit, target, args)
        change(play, target, unaware=False)
        result = rolls.throw(play, check)
        _report(
            play,
            _("{who} strikes at {target}: {result}"),
            _("{who} strikes at {target}: {degree}"),
            unit,
            target,
            result,
        )
        damage = _land(play, unit, target, result.degree) if result.degree.succeeds else 0
        actions.earn_second(play, unit, action, result.degree)
        blows.append({"name": unit.name, **result.fields, "damage": damage})
    play.fields |= blows[0] | {"blows": blows, "knockout": now(play, target).knocked_out}


def _knockout_chance(checks: list[Check], hp: int, *, doubles: bool) -> float:
    standing = {hp: 1.0}
    for check in checks:
        after: dict[int, float] = defaultdict(float)
        for degree, chance in check.chances.items():
            for face in range(1, 11):
                damage = wounds.scaled(blow(face), degree, doubles=doubles)
                for left, share in standing.items():
                    if damage < min(KNOCKOUT, left):
                        after[left - damage] += share * chance / 10
        standing = after
    return max(0.0, 1 - sum(standing.values()))


def brawl_odds(play: Field, args: Args) -> None:
    units, target = _brawlers(play, args)
    checks = [_join(play, unit, target, args)[0] for unit in units]
    for unit, check in list(zip(units, checks, strict=True))[:3]:
        rolls.tell_chance(play, check, unit.name)
    rolls.tell_bands(play, checks[0])
    knockout = _knockout_chance(checks, target.hp, doubles=play.state.house.fists)
    play.fields |= {"chance": 1 - prod(1 - check.chance for check in checks), "knockout": knockout}
    play.answer(N_("Knockout: {chance}"), Tone.STRONG, chance=percent(knockout))


def separate(play: Field, args: Args) -> None:
    units = [unit for unit in select_units(play.state, args.text("units")) if play.state.rivals_of(unit)]
    if not units:
        raise Refused(_("None of those is in a brawl."))
    for unit in units:
        wounds.leave_brawls(play, unit)
        play.announce(N_("{who} is out of the brawl"), who=unit)


def _stalk(play: Field, args: Args) -> tuple[Unit, Unit, Check, Action]:
    unit = select_unit(play.state, args.text("unit"))
    target = select_other(play.state, args.text("target"), unit)
    if target.dead:
        play.forbid(_("{who} is dead.").format(who=target.name))
    elif target.takes_turns:
        play.forbid(_("A silent kill needs surprise, and {who} is alert.").format(who=target.name))
    action = actions.take_action(play, unit)
    check = rolls.with_difficulty(rolls.check_of(play, unit, SILENT_KILL), args).plus(action.modifiers)
    return unit, target, check, action


def silent(play: Field, args: Args) -> None:
    unit, target, check, action = _stalk(play, args)
    result = rolls.throw(play, check)
    _report(
        play,
        _("{who} creeps up on {target}: {result}"),
        _("{who} creeps up on {target}: {degree}"),
        unit,
        target,
        result,
    )
    with play.details():
        if result.degree.succeeds:
            change(play, unit, dealt=unit.dealt + target.hp)
            wounds.fall(play, change(play, target, dead=True, hp=0, taken=target.taken + target.hp))
        elif result.degree is not Degree.LOW_FAILURE and target.unaware:
            # A low failure does the one who made it no harm, so only worse ones give the game away.
            play.announce(N_("{who} is ALERT"), Tone.DANGER, who=change(play, target, unaware=False))
    actions.earn_second(play, unit, action, result.degree)
    play.fields |= result.fields | {"killed": result.degree.succeeds}


def silent_odds(play: Field, args: Args) -> None:
    unit, _target, check, _action = _stalk(play, args)
    rolls.tell_chance(play, check, unit.name)
    rolls.tell_bands(play, check)
    play.fields |= {"chance": check.chance, "kill": check.chance}


def _fill_brawl(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    unit = select_units(state, known["units"])[0]
    busy_foes = (u.id for u in state.units if u.side != unit.side and state.rivals_of(u))
    return {
        "target": likely_foe(state, unit, *state.rivals_of(unit), *busy_foes),
        "difficulty": Implied(NORMAL.label),
    }


def _fill_silent(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    unaware = (u.id for u in sight.state.units if u.unaware and u.id != unit.id)
    return {"target": likely_foe(sight.state, unit, *unaware), "difficulty": Implied(NORMAL.label)}


COMMANDS = (
    Command(
        "brawl",
        "pelear",
        N_("Brawl"),
        N_("Strike with bare hands. Each extra opponent has -20, and 5 damage at once knocks out."),
        (UNITS, TARGET, DIFFICULTY, MOD),
        brawl,
        key="b",
        rolls=True,
        odds=brawl_odds,
        fill=_fill_brawl,
        footer=True,
    ),
    Command(
        "separate",
        "separar",
        N_("Break up a brawl"),
        N_("Take units out of their brawls."),
        (UNITS,),
        separate,
        key="f",
    ),
    Command(
        "silent",
        "silencio",
        N_("Kill in silence"),
        N_("Kill an unaware target outright with any success."),
        (UNIT, TARGET, DIFFICULTY, MOD, SECRET),
        silent,
        key="K",
        aliases=("silentkill",),
        rolls=True,
        odds=silent_odds,
        fill=_fill_silent,
    ),
)
