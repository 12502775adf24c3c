"""Moving. It is free, but for the suppressing fire that it may draw."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, change_all, now
from ryf_tui.engine.wording import Text, Unseen, figure
from ryf_tui.games.ryf1942.field import Field, World, model_of, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.places import distance
from ryf_tui.games.ryf1942.rules.characters.traits import Burden, burden, load_kg
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.vehicles.crews import drive
from ryf_tui.games.ryf1942.state import Unit, Vehicle


def _walkers(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """A group leaves its dead and carries its unconscious. One unit alone is the GM's to put anywhere."""
    going = [unit for unit in units if not unit.dead] or list(units)
    for unit in going:
        if unit.standing and burden(play, unit) is Burden.IMMOBILE:
            message = _("{who} carries {kg} kg, too much to move.")
            play.forbid(message.format(who=unit.name, kg=figure(load_kg(play, unit))))
    return going


def _driven(world: World, pieces: Sequence[Unit | Vehicle]) -> dict[int, Vehicle]:
    """The vehicles among the pieces, and then those whose drivers are."""
    drivers = [
        piece for piece in pieces if isinstance(piece, Unit) and piece.role == "driver" and piece.standing
    ]
    candidates = [*pieces, *(vehicle_of(world, driver) for driver in drivers)]
    return {piece.id: piece for piece in candidates if isinstance(piece, Vehicle)}


def move_to(
    play: Field,
    pieces: Sequence[Unit | Vehicle],
    place: str,
    *,
    cover: str = "",
    moving: str = "",
    called: Text = "",
) -> None:
    """A driver takes the vehicle along, with all aboard. Anyone else aboard gets off.

    `called` is what the log calls several who move together.
    """
    vehicles = _driven(play, pieces)
    on_foot = _walkers(
        play, [piece for piece in pieces if isinstance(piece, Unit) and piece.aboard not in vehicles]
    )
    for vehicle in vehicles.values():
        if vehicle.destroyed or model_of(play, vehicle).kind == "gun":
            play.forbid(_("{vehicle} cannot move.").format(vehicle=vehicle.name))
    riders = [unit for vehicle in vehicles.values() for unit in play.state.aboard(vehicle)]
    metres = distance(play.state, pieces[0], place)
    leaving = [unit for unit in (*on_foot, *riders) if unit.at != place]
    felled = {unit.id for unit in leaving} - {unit.id for unit in take_suppressing_fire(play, leaving)}

    moved = [now(play, unit) for unit in on_foot if unit.id not in felled]
    posture = {name: value for name, value in (("cover", cover), ("moving", moving)) if value}
    change_all(play, moved, at=place, aboard=None, role="passenger", aim=None, **posture)
    stalled = {unit.aboard for unit in riders if unit.role == "driver" and unit.id in felled}
    rolling = [vehicle for vehicle in vehicles.values() if vehicle.id not in stalled]
    for vehicle in rolling:
        drive(play, change(play, vehicle, moving=moving not in ("", "no")), place)

    _report(play, [*rolling, *moved], called, place, metres)
    sheltered = [unit for unit in moved if unit.cover != "none" and unit.at != place]
    if sheltered and not cover:
        kept = play.content.rows("cover")[sheltered[0].cover]
        play.note(
            N_("Cover is kept until it is changed: {who}, {cover}"), Tone.DIM, who=sheltered[0], cover=kept
        )
    lose_sight(play)


def _report(
    play: Field, moved: Sequence[Unit | Vehicle], called: Text, place: str, metres: float | None
) -> None:
    far = f", {figure(metres)} m" if metres else ""
    if len(moved) == 1:
        play.announce(N_("{who} moves to {place}{far}"), who=moved[0], place=place, far=Unseen(far))
    elif moved:
        play.note(N_("{who} move to {place}{far}"), who=called, place=place, far=far)
    if moved and any(place in fire.ground for fire in play.state.fires):
        play.note(N_("{place} is burning"), Tone.WARNING, place=place)
