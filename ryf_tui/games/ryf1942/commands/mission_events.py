"""A mission's events: from its file to the table, and back."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import language
from ryf_tui.engine.names import fold, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import bring_in
from ryf_tui.engine.records import replace, without
from ryf_tui.games.ryf1942.commands.event_lines import named_pieces, reworded, unbind
from ryf_tui.games.ryf1942.commands.events import WHEN, cue_from
from ryf_tui.games.ryf1942.content import Mission, PreparedEvent
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import State

_NAMED_BY_A_MISSION = (
    "units", "targets", "people", "reserves", "vehicles", "squads", "places", "mined", "burning", "timers",
    "countdowns",
)  # fmt: skip


def prepare_events(
    play: Field, mission: Mission, events: Iterable[PreparedEvent], localised: Callable[[str], str]
) -> None:
    """`localised` gives the name under which the mission has set a piece or a place out."""
    objectives = {fold(name): one.label for one in mission.objectives for name in one.names}
    spanish: Mapping[str, str] = mission.spanish if language() == "es" else {}

    def in_a_list(name: str) -> str:
        return "@" + localised(name[1:]) if name.startswith("@") else localised(name)

    def as_set_out(param: Param, text: str) -> str:
        if param.kind is Kind.REST:
            return spanish.get(text, text)
        if param.vocabulary == "objectives":
            return objectives.get(fold(text), text)
        if spanish and (param.kind is Kind.NAME or param.vocabulary in _NAMED_BY_A_MISSION):
            return spanish.get(text) or ",".join(map(in_a_list, split_list(text)))
        return text

    for number, event in enumerate(events, 1):
        try:
            args = Args(do=reworded(event.do, as_set_out), round=event.round, alarm=event.alarm)
            for param in WHEN.params:
                if param.name not in args and (text := getattr(event, param.name, "")):
                    args[param.name] = as_set_out(param, text)
            bring_in(play, cue_from(play, args))
        except Refused as refusal:
            raise Refused(f"events[{number}]: {refusal}") from None


def as_prepared(state: State) -> Iterator[PreparedEvent]:
    """A mission has neither the player characters nor the dead, so its events do not name them."""
    kept = replace(state, units=without(state.units, *(u for u in state.units if u.pc or u.dead)))
    for cue in state.cues:
        what = named_pieces(kept, cue.what) if cue.when == "down" else cue.what or True
        try:
            line = unbind(kept, cue.do, english=True)
        except Refused:
            continue
        if what:
            moment: dict[str, Any] = {cue.when: int(what) if cue.when == "round" else what}
            yield PreparedEvent(line, side=cue.side, **moment)


def names_the_left_out(state: State) -> bool:
    named = {word for cue in state.cues for word in re.findall(r"#[0-9]+", f"{cue.what} {cue.do}")}
    return any(f"#{unit.id}" in named for unit in state.units if unit.pc or unit.dead)
