"""From typed names to armies, units, factions and squares."""

from collections.abc import Callable, Mapping
from functools import partial

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, matches, pick, split_list
from ryf_tui.engine.params import Args
from ryf_tui.engine.selection import Directory, each_alone, once_each
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import Place
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.rules.agenda import acting
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Piece, Sight, Umpire, pieces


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


def _refuse_army(state: State, text: str) -> None:
    if any(fold(army.name) == fold(text) for army in state.armies):
        raise Refused(_("{name} is an army. Name one of its units.").format(name=text))


def find_unit(state: State, text: str) -> Unit:
    _refuse_army(state, text)
    return pick(text, state.units, lambda unit: (unit.name,), _("unit"))


def find_units(state: State, text: str) -> list[Unit]:
    """Names joined by commas. `Guard` stands for `Guard 1` and `Guard 2`."""
    directory = Directory(
        each_alone(state.units), _("unit"), batched=state.units, special=partial(_refuse_army, state)
    )
    groups = directory.groups(text) or [directory.group(text)]
    return once_each(unit for group in groups for unit in group.members)


def find_troops(state: State, text: str) -> list[Unit]:
    """Units, or all those of an army."""
    army = next((army for army in state.armies if fold(army.name) == fold(text)), None)
    return (state.units_of(army) if army else []) or find_units(state, text)


def find_pieces(state: State, text: str) -> list[Piece]:
    """One piece of any kind, or else a batch of units."""
    exact = any(fold(piece.name) == fold(text) for piece in pieces(state))
    batch = [unit for unit in state.units if fold(stem_of(unit.name)) == fold(text)]
    if not exact and fold(text) and len(batch) > 1:
        return list(batch)
    return [find_piece(state, text)]


def find_square(state: State, text: str) -> str:
    """A square, a place, or where an army stands."""
    if atlas.is_square(text):
        return atlas.on_map(state, text)
    armies = matches(text, state.armies, lambda army: (army.name,))
    if len(armies) == 1 and not matches(text, state.places, lambda place: (place.name,)):
        return armies[0].at
    return find_place(state, text).at


def find_place(state: State, text: str) -> Place:
    return state.place_at(text.upper()) or pick(text, state.places, lambda place: (place.name,), _("place"))


def stops_of(state: State, args: Args) -> list[str]:
    """The squares of `via`, and then of `to`."""
    via = split_list(args.text("via"), [place.name for place in state.places])
    return [find_square(state, stop) for stop in (*via, args.text("to"))]


def named_army(play: Umpire, args: Args) -> Army:
    return find_army(play.state, args.text("army"))


def chosen_army(sight: Sight, known: Mapping[str, str], field: str = "army") -> Army:
    return find_army(sight.state, known.get(field) or sight.look.subject)


def fill_army(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"army": chosen_army(sight, known).name}


def likely_army(sight: Sight, typed: str, can: Callable[[Army], object]) -> Army:
    """The army that was typed. One that was only selected gives way to another, if it cannot and that one can."""
    army = find_army(sight.state, typed or sight.look.subject)
    if typed not in ("", sight.look.subject) or can(army):
        return army
    return next(filter(can, sight.state.armies), army)


def fill_acting(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """The selected army if it is in a meeting, and else the one whose word is awaited."""
    army, waiting = chosen_army(sight, known), acting(sight.state)
    untouched = known.get("army") == sight.look.subject
    if waiting and untouched and not sight.state.meeting_of(army):
        army = waiting
    return {"army": army.name}
