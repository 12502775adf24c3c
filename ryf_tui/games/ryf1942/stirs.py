"""How much of the aftermath a step can have stirred. Most of the commander's steps are one man's move, or less."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Literal, NamedTuple, cast

from msgspec import Struct

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.grid.terrain import Area
from ryf_tui.engine.ground.layout import places_in
from ryf_tui.engine.indexes import changed_places
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.outlooks import keep_outlooks
from ryf_tui.games.ryf1942.rules.turns.cues import Passage, is_due
from ryf_tui.games.ryf1942.rules.turns.objectives import open_objectives
from ryf_tui.games.ryf1942.state import Cue, Objective, State
from ryf_tui.games.ryf1942.words import SIDES

Stir = Literal["nothing", "sight", "anything"]
_Sequel = Callable[[Field, State], None]

_SETTING = attrgetter(
    "vehicles", "house", "terrain", "map_size", "walls", "areas", "objectives", "cues", "memories", "fires",
    "shells", "charges", "timers",
)  # fmt: skip
_BEARING = attrgetter(
    "id", "side", "pc", "hidden", "aboard", "reserve", "fled", "captured", "stance", "alias", "F"
)
"""With a unit's place and hit points, these are all the parts of a state that the aftermath reads."""


class _Tripwires(NamedTuple):
    """What the events and the open objectives hang on."""

    zones: Mapping[str, object]
    """For each place in one that is to be entered or reached, all that it is in. An area's own name calls for a post."""
    entrances: Mapping[str, frozenset[Square | None]]
    """By side, the squares that an event waits for it to enter."""
    targets: frozenset[int] | None
    """Those whose fall counts wherever they are. None if anyone's may."""


class _Calm(Struct, frozen=True):
    state: State
    setting: object
    tripwires: _Tripwires


_calm: _Calm | None = None
"""The last state after which nothing was left to follow."""


@lru_cache(maxsize=32)
def _tripwires(
    cues: tuple[Cue, ...], objectives: tuple[Objective, ...], areas: tuple[Area, ...]
) -> _Tripwires:
    state = State(areas=areas, objectives=objectives)
    wanted = [one for side in SIDES for one in open_objectives(state, cast("Side", side))]
    entries = [cue for cue in cues if cue.when == "enters"]
    reached = [one.reach for one in wanted if one.reach]
    zones = filed([*(cue.what for cue in entries), *reached], partial(places_in, state))
    entrances = {
        side: frozenset(
            square_named(place)
            for cue in entries
            if cue.side in ("", side)
            for place in places_in(state, cue.what)
        )
        for side in ("", *SIDES)
    }
    anyone = any(cue.when == "down" for cue in cues) or any(one.together for one in wanted)
    targets = None if anyone else frozenset(id_ for one in wanted for id_ in one.targets)
    return _Tripwires({**zones, **{area.name: area.name for area in areas}}, entrances, targets)


def follow(play: Field, before: State, everything: _Sequel, sight: _Sequel) -> None:
    """Run the whole aftermath, only the part that looks through the fog, or none of it.

    A state that did not come out of the aftermath may have been edited by hand, so anything can follow from it.
    """
    global _calm
    # It is read once, as another thread may be playing another state.
    calm = _calm
    stir = _stir_of(calm, play.state, play.signals) if calm and calm.state is before else "anything"
    if stir == "anything":
        everything(play, before)
    elif stir == "nothing":
        keep_outlooks(before, play.state)
    elif before.foggy:
        sight(play, before)
    del play.signals[:]
    if calm and stir != "anything":
        _calm = _Calm(play.state, calm.setting if stir == "nothing" else _SETTING(play.state), calm.tripwires)
    else:
        _calm = _at_rest(play.state)


def is_bare(state: State) -> bool:
    """Whether it has nothing that the aftermath tends but aliases, which no step of the commander's gives."""
    return not (state.house.ground or state.cues or state.objectives or state.areas or state.memories)


def passed_calmly(play: Field, before: State) -> bool:
    """For a step that has only passed the turn. If so, it needs no aftermath.

    Only a clock or an event can then have stirred a unit, and any that can is part of the setting.
    """
    global _calm
    calm, state = _calm, play.state
    if play.signals or not (calm and calm.state is before and _SETTING(state) == calm.setting):
        return False
    _calm = _Calm(state, calm.setting, calm.tripwires)
    keep_outlooks(before, state)
    return True


def _stir_of(calm: _Calm, state: State, signals: Sequence[object]) -> Stir:
    units, earlier = state.units, calm.state.units
    if _SETTING(state) != calm.setting or len(units) != len(earlier):
        return "anything"
    stir: Stir = "nothing"
    zones, entrances, targets = calm.tripwires
    for moment in signals:
        if not (isinstance(moment, Passage) and entrances[moment.side].isdisjoint(moment.squares)):
            return "anything"
    for place in changed_places(earlier, units):
        old, new = earlier[place], units[place]
        if _BEARING(old) != _BEARING(new):
            return "anything"
        if old.hp != new.hp and (old.hp <= 0 or new.hp <= 0):
            if targets is None or new.id in targets or new.at in zones:
                return "anything"
            stir = "sight"
        if old.at != new.at:
            if zones.get(old.at) != zones.get(new.at):
                return "anything"
            stir = "sight"
    return stir


def _at_rest(state: State) -> _Calm | None:
    """None while an event is due already, as it follows the next step, whatever that is."""
    if any(is_due(state, state, cue) for cue in state.cues if cue.when in ("down", "objective")):
        return None
    return _Calm(state, _SETTING(state), _tripwires(state.cues, state.objectives, state.areas))
