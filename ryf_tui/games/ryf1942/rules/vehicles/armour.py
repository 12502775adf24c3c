"""What a hit does to a vehicle."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.compass import STEPS
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Unseen, word
from ryf_tui.games.ryf1942.content import Face
from ryf_tui.games.ryf1942.field import Field, World, model_of
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage
from ryf_tui.games.ryf1942.rules.dice.checks import Throw, term, throw_of
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import FACES


def armour(world: World, vehicle: Vehicle, face: str) -> int | None:
    plates = model_of(world, vehicle).armour
    return plates[list(FACES).index(face)] if plates else None


def face_towards(state: State, vehicle: Vehicle, place: str) -> Face | None:
    """The front takes all within 45 degrees of its heading, and the rear the same. None if there is no telling."""
    here, there = square_of(state, vehicle.at), square_of(state, place)
    if not (vehicle.heading and here and there) or here == there:
        return None
    (x, y), across, down = STEPS[vehicle.heading], there[0] - here[0], there[1] - here[1]
    ahead, aside = x * across + y * down, abs(x * down - y * across)
    if ahead >= aside:
        return "front"
    return "rear" if -ahead >= aside else "side"


def strike(play: Field, vehicle: Vehicle, damage: Damage, face: str) -> list[Unit] | None:
    """Damage must exceed the armour of the face hit. Returns those who were aboard, if it is destroyed."""
    plate = armour(play, vehicle, face)
    sums = Unseen(_sums, damage, face, plate)
    if plate is not None and damage.amount <= plate:
        play.announce(N_("{sums}{vehicle} holds"), vehicle=vehicle, sums=sums)
        return None
    play.announce(N_("{sums}{vehicle} is DESTROYED"), Tone.DANGER, vehicle=vehicle, sums=sums)
    return wreck(play, vehicle)


def _sums(damage: Damage, face: str, plate: int | None) -> str:
    text = _("{damage} damage{how}").format(damage=damage.amount, how=damage.working())
    if plate is not None:
        text += _(" vs {face} armour {plate}").format(face=word(FACES, face), plate=plate)
    return f"{text}. "


def wreck(play: Field, vehicle: Vehicle) -> list[Unit]:
    """Those aboard are left at its place."""
    change(play, vehicle, destroyed=True, moving=False)
    play.update(reloads=tuple(reload for reload in play.state.reloads if reload.owner != vehicle.id))
    return turn_out(play, now(play, vehicle))


def turn_out(play: Field, vehicle: Vehicle) -> list[Unit]:
    """Those of a hidden vehicle stay hidden, or they would show where it was."""
    crew = [
        replace(u, aboard=None, role="passenger", hidden=u.hidden or vehicle.hidden)
        for u in play.state.aboard(vehicle)
    ]
    put(play, crew)
    return crew


def evasion(world: World, vehicle: Vehicle, *, moving: bool) -> Throw:
    """A vehicle on the move is its driver's to save. One that stands has only its size."""
    drivers = [unit for unit in world.state.aboard(vehicle) if unit.role == "driver" and unit.standing]
    if moving and drivers:
        return throw_of(world, drivers[0], "pilot", opposed=True)
    return Throw(mods=(term(N_("size"), world.content.value("size", model_of(world, vehicle).size)),))
