"""What every rule needs: finding things by name, changing them, and the d6 tables."""

from collections.abc import Iterable, Mapping
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold, pick, split_list
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import HasId, by_id, replace, swap
from ryf_tui.engine.view import Scene
from ryf_tui.games.warmachine.content import Content, Place, Table
from ryf_tui.games.warmachine.state import Army, Faction, State, Unit

Umpire = Play[State, Content]
Sight = Scene[State, Content]
World = Umpire | Sight
Piece = Faction | Army | Unit


def pieces(state: State) -> tuple[Piece, ...]:
    return (*state.factions, *state.armies, *state.units)


def find_piece(state: State, text: str) -> Piece:
    return pick(text, pieces(state), lambda piece: (piece.name,), _("army or unit"))


def find_army(state: State, text: str) -> Army:
    """A unit stands for its army, and so does a faction that has only one, or only one in a meeting."""
    try:
        piece = find_piece(state, text)
    except Refused:
        return pick(text, state.armies, lambda army: (army.name,), _("army"))
    if isinstance(piece, Faction):
        own = [army for army in state.armies if army.faction == piece.name]
        own = [army for army in own if state.meeting_of(army)] or own
        if len(own) != 1:
            raise Refused(_("{name} is a faction. Name one of its armies.").format(name=piece.name))
        return own[0]
    return piece if isinstance(piece, Army) else state.army(piece.army)


def find_faction(state: State, text: str) -> Faction:
    try:
        return pick(text, state.factions, lambda faction: (faction.name,), _("faction"))
    except Refused:
        if all(fold(piece.name) != fold(text) for piece in pieces(state)):
            raise
    name = find_army(state, text).faction
    return next(faction for faction in state.factions if faction.name == name)


def find_unit(state: State, text: str) -> Unit:
    if any(fold(army.name) == fold(text) for army in state.armies):
        raise Refused(_("{name} is an army. Name one of its units.").format(name=text))
    return pick(text, state.units, lambda unit: (unit.name,), _("unit"))


def find_units(state: State, text: str) -> list[Unit]:
    names = split_list(text, [unit.name for unit in state.units]) or [text]
    return list(dict.fromkeys(find_unit(state, name) for name in names))


def chosen_army(sight: Sight, known: Mapping[str, str], field: str = "army") -> Army:
    return find_army(sight.state, known.get(field) or sight.look.subject)


def next_id(items: Iterable[HasId]) -> int:
    return max((item.id for item in items), default=0) + 1


def unused_name(state: State, name: str) -> str:
    """The name itself, or with the first number that is free."""
    taken = {fold(piece.name) for piece in pieces(state)}
    names = (name, *(f"{name[:55]} {number}" for number in range(2, len(taken) + 3)))
    return next(option for option in names if fold(option) not in taken)


def claim_name(state: State, name: str, owner: Piece | None = None) -> str:
    if any(fold(piece.name) == fold(name) and piece != owner for piece in pieces(state)):
        raise Refused(_("The name {name} is taken.").format(name=name))
    return name


def change_army(play: Umpire, army: Army, /, **changes: Any) -> Army:
    army = replace(play.state.army(army.id), **changes)
    play.update(armies=swap(play.state.armies, army))
    return army


def change_unit(play: Umpire, unit: Unit, /, **changes: Any) -> Unit:
    unit = replace(by_id(play.state.units, unit.id) or unit, **changes)
    play.update(units=swap(play.state.units, unit))
    return unit


def change_place(play: Umpire, place: Place, /, **changes: Any) -> None:
    play.update(places=tuple(replace(p, **changes) if p.name == place.name else p for p in play.state.places))


def known_tables(world: World) -> dict[str, Table]:
    return {fold(table.name): table for table in (*world.content.tables, *world.state.tables)}


def table(play: Umpire, name: str) -> Table:
    """A home-made table is copied into the save the first time that it is rolled on."""
    found = known_tables(play)[fold(name)]
    if found.homemade and found not in play.state.tables:
        play.update(tables=(*play.state.tables, found))
    return found


def face_word(world: World, name: str) -> str:
    """An ability or a prosthesis, in the language in force."""
    faces = [face for found in known_tables(world).values() for face in found.faces]
    spanish = {face.name: face.es for face in faces} | {face.solo: face.solo_es for face in faces}
    return local(name, spanish.get(name, ""))
