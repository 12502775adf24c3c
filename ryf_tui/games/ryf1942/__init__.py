"""RyF:1942, a Second World War role-playing game by Aitor Paz Portela."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, cast

from ryf_tui.engine.deferred import ClassOnDemand, OnDemand, on_demand
from ryf_tui.engine.game import Game, Scenario
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.indexes import altered
from ryf_tui.engine.names import quote
from ryf_tui.engine.play import Play
from ryf_tui.games.ryf1942.content import READY_PARTY, Content
from ryf_tui.games.ryf1942.state import State

_gm_board = on_demand(f"{__name__}.views.board", "gm_board")
_seat_board = on_demand(f"{__name__}.views.seat_board", "seat_board")
_full_report = on_demand(f"{__name__}.views.report", "full_report")
_seat_report = on_demand(f"{__name__}.views.report", "seat_report")

_on_the_ground = on_demand(f"{__name__}.aftermath", "aftermath")
_look_about = on_demand(f"{__name__}.aftermath", "look_about")
_as_far_as_stirred = on_demand(f"{__name__}.stirs", "follow")
_set_off_events = on_demand(f"{__name__}.commands.triggering", "set_off_events")
_with_distinct_aliases = on_demand(f"{__name__}.rules.turns.aliases", "with_distinct_aliases")
_tick_objectives = on_demand(f"{__name__}.rules.turns.objectives", "tick_objectives")
_side, _alias = attrgetter("side"), attrgetter("alias")


def _scenarios(content: Content) -> Iterator[Scenario]:
    for mission in content.missions:
        line = f"mission {quote(mission.name)}"
        if mission.map:
            party = (f"import {quote(READY_PARTY)}",)
            yield Scenario(mission.name, mission.heading, f"{line} map", N_("Mission, with party"), party)
        if mission.map and mission.map.optional:
            yield Scenario(mission.name, mission.heading, f"{line} map", N_("Mission, mapped"))
        yield Scenario(mission.name, mission.heading, line)


def _aftermath(play: Play[State, Content], before: State) -> None:
    state = play.state
    if state.house.ground or state.cues or state.objectives:
        _as_far_as_stirred(play, before, _follow_up, _look_about)
    else:
        _follow_up(play, before)


def _follow_up(play: Play[State, Content], before: State) -> None:
    if play.state.cues:
        _set_off_events(play, before)
    if any(map(_alias, altered(before.units, play.state.units))):
        play.state = _with_distinct_aliases(play.state, before.units)
    if play.state.house.ground or play.state.areas or play.state.memories:
        _on_the_ground(play, before)
    if any(map(_side, play.state.objectives)):
        waiting = play.state
        _tick_objectives(play, before)
        if play.state.cues and play.state.objectives is not waiting.objectives:
            _follow_up(play, waiting)


GAME: Game[State, Content] = Game(
    id="ryf1942",
    title="RyF:1942",
    state=State,
    content=Content,
    own_commands=OnDemand(f"{__name__}.commands.listing", "COMMANDS"),
    footer=(
        ("n", N_("Next")),
        ("a", N_("Attack")),
        ("d", N_("Damage")),
        ("r", N_("Reload")),
        ("f", N_("Fire")),
        ("m", N_("Mortar")),
        ("u", N_("Undo")),
    ),
    knowledge=cast("Any", ClassOnDemand(f"{__name__}.knowledge", "Intelligence")),
    board=lambda sight: _seat_board(sight) if sight.look.players else _gm_board(sight),
    report=lambda sight: _seat_report(sight) if sight.look.players else _full_report(sight),
    reference=on_demand(f"{__name__}.views.reference", "articles"),
    vocabulary=on_demand(f"{__name__}.views.vocabulary", "vocabulary"),
    settle=on_demand(f"{__name__}.validation", "settle"),
    audit=on_demand(f"{__name__}.auditing", "audit"),
    scenarios=_scenarios,
    tally=on_demand(f"{__name__}.views.tally", "casualty_table"),
    autoplay=on_demand(f"{__name__}.commands.autoplay", "autoplay"),
    sheet_command="import",
    essentials=("start", "attack", "next", "move", "throw", "reload", "hurt", "care", "undo"),
    aftermath=_aftermath,
    interlude=_set_off_events,
    seating=on_demand(f"{__name__}.seating", "seating"),
)
