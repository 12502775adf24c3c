"""Initiative: rolling it, setting it, and the GM's reordering."""

from collections.abc import Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, put
from ryf_tui.games.ryf1942.rules.checks import Throw, roll
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Unit
from ryf_tui.games.ryf1942.words import UNIT


def by_turn(units: Sequence[Unit]) -> list[list[Unit]]:
    """The units that share each turn: a squad, or one alone."""
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        groups.setdefault(unit.squad or unit.id, []).append(unit)
    return list(groups.values())


def turn_name(unit: Unit) -> str:
    return unit.squad or unit.name


def ranked(members: Sequence[Unit], initiative: int) -> list[Unit]:
    """Ties go to the higher Dexterity + Perception, and then to whoever was added first."""
    first = members[0]
    return [replace(unit, initiative=initiative, tiebreak=(first.D + first.P, -first.id)) for unit in members]


def roll_for(play: Field, groups: Sequence[Sequence[Unit]]) -> None:
    """A squad has one initiative, rolled by its first member."""
    rolled = []
    for members in groups:
        first = members[0]
        throw = Throw(
            (first.D, first.P), -(first.hp <= INCAPACITATED_AT), play.state.house.initiative_explodes
        )
        thrown = roll(play.dice, throw)
        play.note(N_("Initiative of {who}: {sum}"), Tone.DIM, who=turn_name(first), sum=thrown.text)
        play.fields.setdefault("total", thrown.total)
        rolled += ranked(members, thrown.total)
    put(play, rolled)


def roll_missing(play: Field) -> bool:
    missing = by_turn([unit for unit in play.state.units if unit.initiative is None])
    if missing:
        roll_for(play, missing)
    return bool(missing)


def _groups(play: Field, typed: str) -> list[list[Unit]]:
    chosen = {unit.squad or unit.id for unit in select_units(play.state, typed)}
    return by_turn([unit for unit in play.state.units if (unit.squad or unit.id) in chosen])


def init(play: Field, args: Args) -> None:
    if "unit" not in args:
        if "value" in args:
            raise Refused(_("Say whose initiative that is."))
        if not roll_missing(play):
            play.answer(N_("Everyone has an initiative."))
    elif "value" not in args:
        roll_for(play, _groups(play, args.text("unit")))
    else:
        for members in _groups(play, args.text("unit")):
            put(play, ranked(members, args.whole("value")))
            play.note(N_("Initiative of {who}: {sum}"), who=turn_name(members[0]), sum=args.whole("value"))


def _shift(play: Field, args: Args, step: int) -> None:
    """Take the neighbour's initiative, and a tiebreak that falls just past it."""
    members = _groups(play, args.text("unit"))[0]
    rolled = [unit for unit in play.state.in_order if unit.initiative is not None]
    order = [
        group for group in by_turn(rolled) if group[0].id == members[0].id or not all(u.dead for u in group)
    ]
    ahead = order[::step]
    ids = [group[0].id for group in ahead]
    if members[0].id not in ids[:-1]:
        raise Refused(_("{who} cannot move that way in the order.").format(who=turn_name(members[0])))
    neighbour = ahead[ids.index(members[0].id) + 1][0]
    edge, place = neighbour.tiebreak
    tied = (unit.tiebreak[1] for unit in rolled[::step] if unit.point[:2] == neighbour.point[:2])
    beyond = next((other for other in tied if (other - place) * step < 0), place - step)
    put(
        play,
        (
            replace(unit, initiative=neighbour.initiative, tiebreak=(edge, (place + beyond) / 2))
            for unit in members
        ),
    )
    message = _("{who} now goes after {other}") if step > 0 else _("{who} now goes before {other}")
    play.note(message, who=turn_name(members[0]), other=turn_name(neighbour))


_UNIT = UNIT._replace(vocabulary="units")

COMMANDS = (
    Command(
        "init",
        "iniciativa",
        N_("Initiative"),
        N_("Roll for all who have none, roll for one, or set one."),
        (
            _UNIT.argument(required=False),
            Param("value", N_("Value (empty rolls)"), Kind.WHOLE, es="valor").argument(required=False),
        ),
        init,
        key="i",
        aliases=("initiative",),
        rolls=True,
    ),
    Command(
        "earlier",
        "antes",
        N_("Earlier"),
        N_("Move a unit up one place in the order."),
        (_UNIT,),
        lambda play, args: _shift(play, args, -1),
        key="<",
        instant=True,
    ),
    Command(
        "later",
        "después",
        N_("Later"),
        N_("Move a unit down one place in the order."),
        (_UNIT,),
        lambda play, args: _shift(play, args, 1),
        key=">",
        instant=True,
    ),
)
