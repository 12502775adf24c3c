"""What the attack form proposes."""

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.params import choice_word
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, known_range, nearest_enemy
from ryf_tui.games.ryf1942.commands.params import COVER, FACE
from ryf_tui.games.ryf1942.commands.places import known_place
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.commands.weapons import gun_for
from ryf_tui.games.ryf1942.field import Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.combat.guns import usual_gun
from ryf_tui.games.ryf1942.rules.combat.shots import known_posture
from ryf_tui.games.ryf1942.rules.combat.targets import AT_PLACES, is_live
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS, FACES, MODES, MOVEMENTS


def still_there(world: World, targets: str) -> bool:
    try:
        return any(is_live(world, piece) for piece in select_pieces(world.state, targets))
    except Refused:
        return False


def _under_cursor(sight: Sight, unit: Unit, enemy: Unit | None) -> dict[str, str]:
    square = sight.look.square
    if enemy and enemy.at == square:
        return {"targets": enemy.name}
    if parked := [vehicle.name for vehicle in sight.state.vehicles if vehicle.at == square]:
        return {"targets": parked[0]}
    return {"at": square} if usual_gun(sight, unit, None).weapon.kind in AT_PLACES else {}


def _likely_target(sight: Sight, unit: Unit) -> dict[str, str]:
    enemy = nearest_enemy(sight, unit)
    if sight.look.square and (pointed := _under_cursor(sight, unit, enemy)):
        return pointed
    if unit.aim and (aimed := by_id(sight.state.units, unit.aim.target)):
        return {"targets": aimed.name}
    last = unit.last_attack.get("targets", "")
    if last and still_there(sight, last):
        return {"targets": last}
    return {"targets": enemy.squad or enemy.name} if enemy else {}


def _of_target(sight: Sight, unit: Unit, target: Spot) -> dict[str, str]:
    values = {"dist": known_range(sight, unit, target)}
    if isinstance(target, Unit):
        cover, moving = known_posture(sight, target)
        values["cover"] = Implied(word(COVERS, cover))
        values["moving"] = Implied(word(MOVEMENTS, moving))
    elif isinstance(target, Vehicle):
        values["face"] = Implied(word(FACES, "front"))
        values["moving"] = Implied(word(MOVEMENTS, "vehicle" if target.moving else "no"))
    return values


def fill_attack(sight: Sight, known: Known) -> Known:
    units = actors(sight, known)
    unit, memory = units[0], units[0].last_attack
    values = {name: known[name] for name in ("targets", "at") if name in known} or _likely_target(sight, unit)
    target: Spot | None = known_place(sight.state, values.get("at", ""))
    if "targets" in values:
        pieces = select_pieces(sight.state, values["targets"])
        target = next((piece for piece in pieces if is_live(sight, piece)), pieces[0])
    if target:
        values |= _of_target(sight, unit, target)
    try:
        gun = gun_for(sight, unit, known.get("with", ""), target)
    except Refused:
        return values
    if len(units) == 1:
        mode = "auto" if gun.weapon.action == "auto" and sight.state.house.auto_by_default else "single"
        values |= {"with": Implied(gun.name), "mode": Implied(word(MODES, mode)), "shots": Implied("1")}
    if memory and memory.get("targets") == values.get("targets"):
        values |= {p.name: choice_word(p, memory[p.name]) for p in (COVER, FACE) if p.name in memory}
    return values
