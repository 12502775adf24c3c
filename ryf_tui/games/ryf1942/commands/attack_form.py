"""What the attack form proposes: a target that can be hit and hurt, and the weapon for it."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import choice_word
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.advice import wait_instead
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, known_range, nearest_enemy
from ryf_tui.games.ryf1942.commands.params import COVER, FACE
from ryf_tui.games.ryf1942.commands.places import known_place
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.commands.weapons import gun_for
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, Content
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, Spot, distance, name_of, square_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import metres_left
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_from, sightline
from ryf_tui.games.ryf1942.rules.combat.ammunition import why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import usable, usual_gun
from ryf_tui.games.ryf1942.rules.combat.prospects import Prospect, foes_of, prospects
from ryf_tui.games.ryf1942.rules.combat.reloading import wants_reload
from ryf_tui.games.ryf1942.rules.combat.shots import known_posture
from ryf_tui.games.ryf1942.rules.combat.targets import is_live, takes_place
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted, why_unable
from ryf_tui.games.ryf1942.rules.turns.initiative import line_name
from ryf_tui.games.ryf1942.rules.vehicles.armour import face_towards
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS, FACES, MODES, MOVEMENTS

_MOST_ASKED = 12
"""Of a large group, only so many are asked what they could hit."""


def still_there(world: World, targets: str) -> bool:
    try:
        return any(is_live(world, piece) for piece in select_pieces(world.state, targets))
    except Refused:
        return False


@remembered
def _prospects_of(state: State, content: Content) -> Callable[[Unit], list[Prospect]]:
    """A form asks again at every key."""
    known: dict[int, list[Prospect]] = {}

    def of(unit: Unit) -> list[Prospect]:
        if unit.id not in known:
            known[unit.id] = prospects(Field.scratch(state, content), unit)
        return known[unit.id]

    return of


def _ready(world: World, units: Sequence[Unit]) -> Sequence[Unit]:
    return [unit for unit in units if unit.standing and not has_acted(world, unit)][:_MOST_ASKED] or units[:1]


def options(world: World, units: Sequence[Unit]) -> dict[str, list[Prospect]]:
    """By what the form would call the target, best first. One shooter picks a man, and a group his squad."""
    of = _prospects_of(world.state, world.content)
    if len(units) == 1:
        return {prospect.target.name: [prospect] for prospect in of(units[0])}
    best: dict[str, dict[int, Prospect]] = {}
    for unit in _ready(world, units):
        for prospect in of(unit):
            best.setdefault(line_name(prospect.target), {}).setdefault(unit.id, prospect)

    def merit(shots: list[Prospect]) -> tuple[bool, float]:
        return all(shot.target.hidden for shot in shots), -sum(shot.chance for shot in shots)

    return dict(
        sorted(
            ((name, list(shots.values())) for name, shots in best.items()), key=lambda pair: merit(pair[1])
        )
    )


def attack_picks(sight: Sight, known: Known) -> list[Pick]:
    found = options(sight, actors(sight, known)).items()
    return [Pick({"targets": name}, square_of(sight.state, shots[0].target.at)) for name, shots in found]


def _under_cursor(sight: Sight, units: Sequence[Unit]) -> dict[str, str]:
    state, square, unit = sight.state, sight.look.square, units[0]
    if not square or any(one.at == square for one in units):
        return {}
    enemy = nearest_enemy(sight, unit)
    if enemy and enemy.at == square:
        return {"targets": line_name(enemy) if units[1:] and state.house.ground else enemy.name}
    if parked := [vehicle.name for vehicle in state.fielded if vehicle.at == square]:
        return {"targets": parked[0]}
    return {"at": square} if takes_place(state, usual_gun(sight, unit, square).weapon, square) else {}


def _unmeasured(world: World, unit: Unit) -> Unit | None:
    """An enemy whose distance the GM has yet to give, and who may therefore be in range."""
    foes = (foe for foe in foes_of(world, unit) if isinstance(foe, Unit))
    return min(
        (foe for foe in foes if distance(world.state, unit, foe) is None),
        key=attrgetter("hidden"),
        default=None,
    )


def _likely_target(sight: Sight, units: Sequence[Unit]) -> dict[str, str]:
    if pointed := _under_cursor(sight, units):
        return pointed
    state, unit, found = sight.state, units[0], options(sight, units)
    if unit.aim and (aimed := by_id(state.units, unit.aim.target)) and aimed.name in found:
        return {"targets": aimed.name}
    shots = [shot for shots in found.values() for shot in shots]
    last = unit.last_attack.get("targets", "")
    if last and not state.house.ground and (last in found or _among(sight, last, shots)):
        return {"targets": last}
    in_view = [name for name, shots in found.items() if not shots[0].target.hidden]
    unmeasured = _unmeasured(sight, unit) if any(map(partial(is_loaded, sight), units)) else None
    if state.house.ground and square_of(state, unit.at):
        return {"targets": in_view[0]} if in_view else {}
    if in_view or (found and not unmeasured):
        name = (in_view or list(found))[0]
        squad = line_name(found[name][0].target)
        # A squad's name serves for its next man too, when the attack is repeated.
        return {"targets": squad if _among(sight, squad, found[name]) else name}
    return _named(unmeasured)


def _named(target: Unit | Vehicle | None) -> dict[str, str]:
    return {"targets": line_name(target)} if target else {}


def _among(world: World, targets: str, shots: Sequence[Prospect]) -> bool:
    """Whether the first of them who stands can be hit."""
    if not still_there(world, targets):
        return False
    first = next(piece for piece in select_pieces(world.state, targets) if is_live(world, piece))
    return any(shot.target.id == first.id for shot in shots)


def is_loaded(world: World, unit: Unit) -> bool:
    guns = (gun for gun in usable(world, unit) if gun.weapon.kind in DIRECT_FIRE)
    return any(not why_silent(world, gun, 1, burst=False) for gun in guns)


def no_target(world: World, typed: str, units: Sequence[Unit]) -> Refused:
    """If there is nothing to shoot at, it says so, and its remedy is the reload, the move or the next turn."""
    if not any(unit.standing for unit in units):
        return wait_instead(world, units, why_unable(units[0]))
    ready = _ready(world, units)
    if options(world, units) or (
        not world.state.house.ground and is_loaded(world, ready[0]) and _unmeasured(world, ready[0])
    ):
        return Refused(_("Give a target."))
    guns = [gun for unit in ready for gun in usable(world, unit)[:1] if wants_reload(world, gun)]
    if any(2 * gun.held.loaded < gun.held.capacity for gun in guns):
        message = _("There is nothing that {who} can hit. Enter: reload.")
        return Refused(message.format(who=typed), remedy=f"reload {quote(typed)}", instead=True)
    if world.state.house.ground and all(metres_left(world, unit) < SQUARE_M for unit in ready):
        return wait_instead(world, units, _("There is nothing that {who} can hit.").format(who=typed))
    message = _("There is nothing that {who} can hit. Enter: move.")
    return Refused(message.format(who=typed), remedy=f"move {quote(typed)}", instead=True)


def _of_target(sight: Sight, unit: Unit, target: Spot) -> dict[str, str]:
    values = {"dist": known_range(sight, unit, target)}
    if isinstance(target, Unit):
        own, moving = known_posture(sight, target)
        cover, _why = cover_from(sightline(sight.state, unit, target), own)
        values["cover"] = Implied(word(COVERS, cover))
        values["moving"] = Implied(word(MOVEMENTS, moving))
    elif isinstance(target, Vehicle):
        values["face"] = Implied(word(FACES, face_towards(sight.state, target, unit.at) or "front"))
        values["moving"] = Implied(word(MOVEMENTS, "vehicle" if target.moving else "no"))
    return values


def _manner(
    sight: Sight, units: Sequence[Unit], shots: Sequence[Prospect], known: Known, target: Spot | None
) -> Known:
    """The weapon and the fire mode. They are sent only where the usual ones would not do."""
    values: dict[str, str] = {}
    if "with" not in known:
        if any(shot.gun.name != usual_gun(sight, shot.unit, shot.target).name for shot in shots):
            values["with"] = Counter(shot.gun.name for shot in shots).most_common(1)[0][0]
        if shots and all(shot.mode for shot in shots):
            values["mode"] = word(MODES, shots[0].mode)
    if units[1:]:
        return {**values, "hold": _("yes")}
    gun = gun_for(sight, units[0], known.get("with") or values.get("with", ""), target)
    mode = "auto" if gun.weapon.action == "auto" and sight.state.house.auto_by_default else "single"
    return {"with": Implied(gun.name), "mode": Implied(word(MODES, mode)), "shots": Implied("1")} | values


def fill_attack(sight: Sight, known: Known) -> Known:
    units = actors(sight, known)
    values = {name: known[name] for name in ("targets", "at") if name in known} or _likely_target(
        sight, units
    )
    target: Spot | None = known_place(sight.state, values.get("at", ""))
    shots: list[Prospect] = []
    if "targets" in values:
        pieces = select_pieces(sight.state, values["targets"])
        target = next((piece for piece in pieces if is_live(sight, piece)), pieces[0])
        found = options(sight, units)
        shots = found.get(values["targets"]) or found.get(name_of(target), [])
    unit, memory = shots[0].unit if shots else units[0], units[0].last_attack
    if target:
        values |= _of_target(sight, unit, shots[0].target if shots else target)
    with suppress(Refused):
        values |= _manner(sight, units, shots, known, target)
    if memory and memory.get("targets") == values.get("targets"):
        values |= {p.name: choice_word(p, memory[p.name]) for p in (COVER, FACE) if p.name in memory}
    return values
