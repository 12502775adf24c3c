"""Hit points, morale, and leaving the fight."""

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.comandos.content import MOST_POINTS
from ryf_tui.games.comandos.degrees import Degree
from ryf_tui.games.comandos.field import Field, change, now
from ryf_tui.games.comandos.rules.selecting import select_units
from ryf_tui.games.comandos.state import Status, Unit
from ryf_tui.games.comandos.words import UNITS


def scaled(damage: int, degree: Degree, *, doubles: bool = True) -> int:
    if degree is Degree.HIGH_SUCCESS and doubles:
        return damage * 2
    if degree is Degree.LOW_SUCCESS:
        return damage // 2
    return damage if degree.succeeds else 0


def scaling_text(damage: int, degree: Degree, *, doubles: bool = True) -> str:
    after = scaled(damage, degree, doubles=doubles)
    if degree is Degree.LOW_SUCCESS:
        return _(", halved = {damage}").format(damage=after)
    return _(", doubled = {damage}").format(damage=after) if after != damage else ""


def leave_brawls(play: Field, unit: Unit) -> None:
    play.update(bouts=tuple(bout for bout in play.state.bouts if unit.id not in bout.pair))


def fall(play: Field, unit: Unit) -> None:
    """What follows once a unit no longer stands."""
    unit = change(play, unit, aim=None, moving=False, unaware=False, second="no")
    leave_brawls(play, unit)
    play.update(chores=tuple(chore for chore in play.state.chores if chore.unit != unit.id))
    news = {
        Status.DEAD: _("{who} is DEAD"),
        Status.DOWN: _("{who} is DOWN"),
        Status.KNOCKED_OUT: _("{who} is KNOCKED OUT"),
    }
    play.announce(news[unit.status], Tone.DANGER, who=unit)


def wound(
    play: Field, unit: Unit, damage: int, working: str, by: Unit | None = None, *, stuns: bool = False
) -> None:
    """`working` is the sum behind the damage. With `stuns` the unit is knocked out, whatever it has left."""
    before = now(play, unit)
    lost = min(before.hp, damage)
    unit = change(
        play,
        unit,
        hp=before.hp - lost,
        taken=before.taken + lost,
        unaware=False,
        knocked_out=(before.knocked_out and lost < before.hp) or (stuns and before.hp > 0),
    )
    if by:
        change(play, by, dealt=now(play, by).dealt + lost)
    play.say(
        N_("{who} takes {working}: {hp}/{most}"),
        outline=N_("{who} takes {damage}"),
        who=unit,
        working=working,
        damage=damage,
        hp=unit.hp,
        most=unit.max_hp,
    )
    if unit.status is not before.status and not unit.standing:
        fall(play, unit)


def shift_morale(play: Field, unit: Unit, points: int) -> None:
    after = change(play, unit, morale=max(0, min(unit.max_morale, unit.morale + points)))
    play.say(
        N_("{who}: morale {points:+}, now {morale}/{most}"),
        Tone.GOOD if points > 0 else Tone.WARNING,
        who=after,
        points=points,
        morale=after.morale,
        most=after.max_morale,
    )
    if unit.morale and not after.morale:
        play.say(N_("{who} has NO MORALE left"), Tone.DANGER, who=after)


def _amount(play: Field, args: Args) -> Rolled:
    rolled = play.dice.roll(parse_dice(args.text("amount")))
    if rolled.total < 0 and not rolled.faces:
        raise Refused(_("The amount cannot be negative."))
    return rolled._replace(total=max(0, min(rolled.total, limits.NUMBER)))


def hurt(play: Field, args: Args) -> None:
    units, rolled = select_units(play.state, args.text("units")), _amount(play, args)
    for unit in units:
        wound(play, unit, rolled.total, str(rolled))
    play.fields["damage"] = rolled.total


def heal(play: Field, args: Args) -> None:
    units, rolled = select_units(play.state, args.text("units")), _amount(play, args)
    living = [unit for unit in units if not unit.dead]
    if not living:
        play.forbid(_("{who} is dead.").format(who=units[0].name))
    for unit in living or units:
        after = change(play, unit, hp=min(unit.max_hp, unit.hp + rolled.total), dead=False)
        play.say(
            N_("{who} heals {rolled}: {hp}/{most}"),
            Tone.GOOD,
            who=after,
            rolled=rolled,
            hp=after.hp,
            most=after.max_hp,
        )
        if after.standing and not unit.standing:
            play.announce(N_("{who} is back up"), Tone.GOOD, who=after)


def wake(play: Field, args: Args) -> None:
    units = [
        unit for unit in select_units(play.state, args.text("units")) if unit.status is Status.KNOCKED_OUT
    ]
    if not units:
        raise Refused(_("None of those is knocked out."))
    for unit in units:
        play.announce(
            N_("{who} comes round"), Tone.GOOD, who=change(play, unit, knocked_out=False, hp=max(1, unit.hp))
        )


def morale(play: Field, args: Args) -> None:
    for unit in select_units(play.state, args.text("units")):
        shift_morale(play, unit, args.whole("points"))


_AMOUNT = Param("amount", N_("Points or dice"), es="cantidad").argument()
_POINTS = Param(
    "points", N_("Change"), Kind.WHOLE, es="puntos", low=-MOST_POINTS, high=MOST_POINTS
).argument()

COMMANDS = (
    Command(
        "hurt",
        "herir",
        N_("Damage"),
        N_("Take hit points away: a number, or dice such as 1d6+1."),
        (UNITS, _AMOUNT),
        hurt,
        key="d",
        rolls=True,
    ),
    Command(
        "heal",
        "sanar",
        N_("Heal"),
        N_("Give hit points back, up to the maximum."),
        (UNITS, _AMOUNT),
        heal,
        key="h",
        rolls=True,
    ),
    Command(
        "wake",
        "despertar",
        N_("Bring round"),
        N_("End a knockout, with at least 1 hit point."),
        (UNITS,),
        wake,
        key="y",
    ),
    Command(
        "morale",
        "moral",
        N_("Morale"),
        N_("Take morale away with a negative number, or give it back."),
        (UNITS, _POINTS),
        morale,
        key="m",
        fill=lambda sight, known: {"points": "-1"},
    ),
)
