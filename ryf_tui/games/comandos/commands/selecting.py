"""From typed words to units, the weapons that they carry, and their checks."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.params import Args, Kind
from ryf_tui.engine.pieces import Row
from ryf_tui.engine.selection import Directory, each_alone, only_one, sides_of
from ryf_tui.games.comandos.commands.params import SKILL
from ryf_tui.games.comandos.content import MOST_SKILL
from ryf_tui.games.comandos.field import World, find_skill, find_weapon
from ryf_tui.games.comandos.rules.degrees import find_difficulty
from ryf_tui.games.comandos.rules.rolls import Check, check_of, with_tags
from ryf_tui.games.comandos.sides import sides_in
from ryf_tui.games.comandos.state import Held, State, Unit

_LEVEL = SKILL._replace(kind=Kind.WHOLE, low=0, high=MOST_SKILL)


def select_units(state: State, typed: str) -> list[Unit]:
    """A name, a batch, a side, or several joined by commas."""
    sides = [
        side for side in sides_of(state.in_order, sides_in(state), lambda unit: unit.side) if side.members
    ]
    # A unit keeps its name, even if a side of the GM's own has it too.
    return Directory([*sides, *each_alone(state.units)], _("unit"), batched=state.units).pieces(typed)


def select_unit(state: State, typed: str) -> Unit:
    return only_one(select_units(state, typed), typed)


def select_other(state: State, typed: str, *actors: Unit) -> Unit:
    other = select_unit(state, typed)
    refuse_self([other], *actors)
    return other


def refuse_self(targets: Sequence[Unit], *actors: Unit) -> None:
    ids = {target.id for target in targets}
    for actor in actors:
        if actor.id in ids:
            raise Refused(_("{who} cannot be on both sides of this.").format(who=actor.name))


def select_held(world: World, unit: Unit, typed: str = "") -> Held:
    """The weapon named among those carried, or else the one in hand."""
    if not unit.weapons:
        raise Refused(_("{who} has no weapon.").format(who=unit.name))
    if not typed:
        return unit.weapons[0]
    carried = [find_weapon(world, held.name) for held in unit.weapons]
    return unit.weapons[carried.index(pick_row(typed, carried, _("carried weapon")))]


def by_whole_name(rows: Iterable[Row], typed: str) -> Row | None:
    """Not by a name cut short, so that a new weapon or skill can start like an old one."""
    return next((row for row in rows if fold(typed) in map(fold, row.names)), None)


def is_level(typed: str) -> bool:
    return typed.lstrip("+-").isdecimal()


def typed_check(world: World, unit: Unit | None, typed: str) -> Check:
    """A skill by its name, or a bare level."""
    if is_level(typed):
        return with_tags(world, unit, Check(int(str(_LEVEL.read(typed)))))
    return check_of(world, unit, find_skill(world, typed))


def with_difficulty(check: Check, args: Args, suffix: str = "") -> Check:
    """The check under the line's difficulty and mod, of which a command may declare either or both."""
    difficulty, mod = f"difficulty{suffix}", f"mod{suffix}"
    given = args.among((difficulty, mod))
    return check.at(find_difficulty(given.get(difficulty, "")), given.get(mod, 0))
