"""Reporting a check and its odds the same way in every command."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine import chances
from ryf_tui.engine.chances import Spread, percent
from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules import checks, places
from ryf_tui.games.ryf1942.rules.blasts import Blast, dodge_check
from ryf_tui.games.ryf1942.rules.checks import Check, Result, Term
from ryf_tui.games.ryf1942.rules.places import Zone
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Landing, Unit


def given(args: Args, name: str, index: int = 0) -> int | None:
    """A player's own sum: one value a shot."""
    values = args.wholes(name)
    return values[index] if index < len(values) else None


def report_unused(play: Field, args: Args, totals_used: int, damages_used: int = 0) -> None:
    if extra := [*args.wholes("rolled")[totals_used:], *args.wholes("damage")[damages_used:]]:
        play.note(N_("Sums left over: {sums}"), Tone.WARNING, sums=" ".join(map(str, extra)))


def gm_mod(args: Args) -> Term:
    return (_("mod"), args.whole("mod"))


def make_check(play: Field, check: Check, args: Args) -> Result:
    """Roll a command's one check, and put it in the result."""
    result = checks.resolve(play.dice, check, given(args, "rolled"), given(args, "rolled", 1))
    play.fields.update(result.fields)
    return result


def answer_chance(play: Field, check: Check, chance: float | None = None) -> None:
    chance = checks.chances(check).success if chance is None else chance
    play.fields["chance"] = chance
    if not check.opponent:
        play.fields["difficulty"] = check.difficulty
    play.answer(N_("{check}: {chance}"), Tone.STRONG, check=check.written(), chance=percent(chance))


def to_kill(unit: Unit) -> int:
    """The damage past which nothing more changes, and so the cap of every spread for this unit."""
    return max(1, unit.hp - unit.dies_at)


def harm(world: World, dice: Dice | str, multiplier: int, cap: int) -> Spread:
    dice = parse_dice(dice) if isinstance(dice, str) else dice
    rolled = chances.spread(dice, cap, explode=world.state.house.damage_explodes)
    return chances.mapped(rolled, lambda total: total * multiplier, cap) if multiplier > 1 else rolled


def hit_or_miss(world: World, check: Check, dice: str, multiplier: int, cap: int) -> Spread:
    odds = checks.chances(check)
    return chances.mixed(
        [
            (odds.plain, harm(world, dice, multiplier, cap)),
            (odds.critical, harm(world, dice, 2 * multiplier, cap)),
            (1 - odds.success, chances.certain(0, cap)),
        ]
    )


def blast_harm(world: World, blast: Blast, unit: Unit) -> Spread:
    """What one blast, or the first damage of an incendiary, would do to a unit on foot."""
    cap, zone, multiplier = to_kill(unit), blast.reaches(world, unit), 1 + blast.critical
    if not zone or not blast.weapon.damage or unit.id in blast.clear:
        return chances.certain(0, cap)
    dice = blast.dice(Zone.IMPACT if blast.weapon.kind == "incendiary" else zone)
    full = harm(world, dice, multiplier, cap)
    if blast.weapon.kind != "grenade" or unit.hp <= 0:
        return full
    dodges = checks.chances(dodge_check(world, unit)).success
    half = chances.mapped(harm(world, dice, multiplier, 2 * cap), lambda total: total // 2, cap)
    return chances.mixed([(dodges, half), (1 - dodges, full)])


def landings(world: World, check: Check, blast: Blast) -> Iterable[tuple[float, Blast]]:
    """Every way in which an aimed blast can come down, with its chance."""
    odds = checks.chances(check)
    yield odds.plain, blast
    yield odds.critical, blast._replace(critical=True)
    misses: dict[Landing, float] = {}
    for direction in range(1, 9):
        for length in range(1, 5):
            landing = places.scattered(world.state, blast.landing.at, direction, length)
            misses[landing] = misses.get(landing, 0) + (1 - odds.success) / 32
    yield from ((chance, blast._replace(landing=landing)) for landing, chance in misses.items())


def aimed_harm(world: World, check: Check, blast: Blast, unit: Unit) -> Spread:
    cases: dict[object, tuple[float, Blast]] = {}
    for chance, case in landings(world, check, blast):
        key = (case.reaches(world, unit), case.critical)
        cases[key] = (cases.get(key, (0.0, case))[0] + chance, case)
    return chances.mixed((chance, blast_harm(world, case, unit)) for chance, case in cases.values())


def warn_of_friends(play: Field, unit: Unit, blast: Blast) -> None:
    friends = [
        other.name
        for other in play.state.in_order
        if (other.id == unit.id or other.side == unit.side != "")
        and not other.dead
        and blast.reaches(play, other)
    ]
    if friends and blast.weapon.damage:
        play.answer(N_("Their OWN SIDE would be caught: {names}"), Tone.DANGER, names=listed(friends, 4))


def answer_fate(play: Field, unit: Unit, damage: Sequence[float]) -> None:
    """The chance that the unit ends in each state or a worse one."""
    lines = {"incapacitate": INCAPACITATED_AT, "unconscious": 0, "kill": unit.dies_at}
    fate = {name: chances.at_least(damage, unit.hp - line) for name, line in lines.items()}
    play.fields.update(fate)
    message = _("{who}: {incapacitate} incapacitated or worse, {unconscious} out, {kill} dead")
    play.answer(message, who=unit, **{name: percent(chance) for name, chance in fate.items()})
