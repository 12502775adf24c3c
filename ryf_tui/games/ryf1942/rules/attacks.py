"""The attack command, its form, and repeating it."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import read_all
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules import places, shots
from ryf_tui.games.ryf1942.rules.proposals import actors, known_range, nearest_enemy
from ryf_tui.games.ryf1942.rules.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.rules.shooting import attack
from ryf_tui.games.ryf1942.rules.shooting_odds import attack_odds
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import (
    AT,
    COVER,
    DAMAGE,
    DIST,
    FACE,
    MOD,
    MOVING,
    ROLLED,
    UNITS,
    WITH,
    choice_word,
)

MODE = Param("mode", N_("Fire mode"), Kind.CHOICE, es="modo", choices={"single": "simple", "auto": "auto"})
SHOTS = Param("shots", N_("Shots"), Kind.WHOLE, es="disparos", low=1, high=3)
TARGETS = Param("targets", N_("Target"), es="objetivos", vocabulary="targets").argument(required=False)
_PARAMS = (
    UNITS,
    TARGETS,
    DIST,
    COVER,
    MOVING,
    WITH,
    MODE,
    SHOTS,
    FACE,
    MOD,
    AT._replace(label=N_("Or a place")),
    ROLLED,
    DAMAGE,
)


def _repeated(play: Field, args: Args) -> Args:
    units = select_units(play.state, args.text("units"))
    memory = next((unit.last_attack for unit in units if unit.last_attack), None)
    if not memory:
        raise Refused(_("{who} has no attack to repeat.").format(who=units[0].name), remedy="attack")
    if "targets" in memory and not _still_there(play, memory["targets"]):
        raise Refused(
            _("{target} is no longer in the fight.").format(target=memory["targets"]), remedy="attack"
        )
    return Args({**read_all(_PARAMS, memory), **args})


def _still_there(world: World, targets: str) -> bool:
    try:
        return any(shots.is_live(world, piece) for piece in select_pieces(world.state, targets))
    except Refused:
        return False


def _likely_target(sight: Sight, unit: Unit, last: str) -> dict[str, str]:
    square = sight.look.square
    enemy = nearest_enemy(sight, unit)
    if square and not (enemy and enemy.at == square):
        parked = next((vehicle.name for vehicle in sight.state.vehicles if vehicle.at == square), "")
        if parked or shots.gun_for(sight, unit, "", None).weapon.kind in ("launcher", "flamethrower"):
            return {"targets": parked} if parked else {"at": square}
    elif square and enemy:
        return {"targets": enemy.name}
    if unit.aim and (aimed := by_id(sight.state.units, unit.aim.target)):
        return {"targets": aimed.name}
    if last and _still_there(sight, last):
        return {"targets": last}
    return {"targets": enemy.squad or enemy.name} if enemy else {}


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = actors(sight, known)
    unit, memory = units[0], units[0].last_attack
    values = {name: known[name] for name in ("targets", "at") if name in known}
    values = values or _likely_target(sight, unit, memory.get("targets", ""))
    target: places.Spot | None = places.known_place(sight.state, values.get("at", ""))
    if "targets" in values:
        pieces = select_pieces(sight.state, values["targets"])
        target = next((piece for piece in pieces if shots.is_live(sight, piece)), pieces[0])
    if target:
        values["dist"] = known_range(sight, unit, target)
    if isinstance(target, Unit):
        cover, moving = shots.known_posture(sight, target)
        values |= {
            "cover": Implied(choice_word(COVER, cover)),
            "moving": Implied(choice_word(MOVING, moving)),
        }
    if isinstance(target, Vehicle):
        values["face"] = Implied(choice_word(FACE, "front"))
        values["moving"] = Implied(choice_word(MOVING, "vehicle" if target.moving else "no"))
    try:
        gun = shots.gun_for(sight, unit, known.get("with", ""), target)
    except Refused:
        return values
    if len(units) == 1:
        mode = "auto" if gun.weapon.action == "auto" and sight.state.house.auto_by_default else "single"
        values |= {"with": Implied(gun.name), "mode": Implied(choice_word(MODE, mode)), "shots": Implied("1")}
    if memory and memory.get("targets") == values.get("targets"):
        values |= {p.name: choice_word(p, memory[p.name]) for p in (COVER, FACE) if p.name in memory}
    return values


COMMANDS = (
    Command(
        "attack",
        "atacar",
        N_("Attack"),
        N_("Shoot. A group takes the standing targets in rotation."),
        _PARAMS,
        attack,
        key="a",
        aliases=("shoot", "disparar"),
        rolls=True,
        odds=attack_odds,
        fill=_fill,
        footer=True,
    ),
    Command(
        "again",
        "repetir",
        N_("Repeat attack"),
        N_("Make a unit's last attack again."),
        (UNITS, ROLLED, DAMAGE),
        lambda play, args: attack(play, _repeated(play, args)),
        key=".",
        rolls=True,
        odds=lambda play, args: attack_odds(play, _repeated(play, args)),
        instant=True,
    ),
)
