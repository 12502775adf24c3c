"""Checking the map of a loaded save."""

from ryf_tui.engine.audit import Audit
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.terrain import Area, Plan, kind_mistakes, sign_mistakes
from ryf_tui.engine.ground.layout import AnyPlay, AnyWorld, Mapped, square_of
from ryf_tui.engine.ground.painting import known_kinds, rows_of
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name


def settled_area(state: Mapped, area: Area) -> Area:
    for corner in filter(None, (area.corner, area.to)):
        if not square_of(state, corner):
            raise Refused(_('"{text}" is not a square of the map, such as C7.').format(text=corner))
    if square_of(state, fold(area.name)):
        raise Refused(_("{name} would be taken for a square. Choose another name.").format(name=area.name))
    return Area(new_name(area.name), area.corner.upper(), area.to.upper())


def settled_plan(found: Audit, world: AnyWorld, plan: Plan) -> Plan:
    """A sign that was typed in by hand is added to its legend."""
    kinds = known_kinds(world)
    found.mistakes += kind_mistakes("terrain.legend", kinds)
    found.unique("terrain.legend.sign", [kind.sign for kind in plan.legend])
    for mistake in sign_mistakes(plan.rows, [kind.sign for kind in kinds]):
        found.fault("terrain.rows", mistake)
    used = set().union(*plan.rows)
    return plan if used <= {kind.sign for kind in plan.legend} else Plan(plan.rows, tuple(kinds))


def grow_to_rows(play: AnyPlay) -> None:
    """A hand edit may have made the rows larger than the map."""
    rows, (columns, count) = rows_of(play.state), play.state.map_size
    if rows and (len(rows[0]) > columns or len(rows) > count):
        play.update(map_size=(max(columns, len(rows[0])), max(count, len(rows))))
