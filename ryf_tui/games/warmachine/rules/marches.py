"""Orders: marching, halting, building rafts, and spells that speed a march."""

from collections.abc import Sequence
from itertools import pairwise

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import Words, figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Spell, Step, Way
from ryf_tui.games.warmachine.rules import contact, routes
from ryf_tui.games.warmachine.rules.pace import Pace, pace_of
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Umpire
from ryf_tui.games.warmachine.words import days_text, way_word

_MOST_STEPS = 2_000


def _leg(state: State, pace: Pace, start: str, end: str, by: str, *, rafts: bool) -> list[Step]:
    if by == "direct":
        return routes.direct(state, start, end)
    if not by:
        by_water = routes.quickest(state, pace, atlas.rivers(state), start, end) if rafts else None
        return by_water or routes.overland(state, pace, start, end)
    if by == "river":
        network, refusal = atlas.rivers(state), _("No water joins {start} and {end}.")
    else:
        network, refusal = atlas.roads(state), _("No road joins {start} and {end}.")
    route = routes.quickest(state, pace, network, start, end)
    if route is None:
        raise Refused(refusal.format(start=atlas.name_of(state, start), end=atlas.name_of(state, end)))
    return route


def _check_wharves(play: Umpire, route: tuple[Step, ...]) -> None:
    for square in (step.to for step in route if step.by is Way.RAFTS):
        if not play.state.settlement_at(square) or square not in atlas.rivers(play.state):
            play.forbid(_("Rafts are built in a village or city by the water."))


def _break_away(play: Umpire, army: Army) -> None:
    contact.forbid_if_met(play, army)
    contact.leave(play, army)


def make_ready(play: Umpire, army: Army) -> None:
    """What must hold before an army is given a route."""
    if not play.state.living(army):
        raise Refused(_("{army} has no models to march.").format(army=army.name))
    if not play.state.is_led(army):
        play.forbid(_("{army} needs a warcaster or warlock at its head.").format(army=army.name))
    _break_away(play, army)


def set_route(play: Umpire, army: Army, stops: Sequence[str], by: str = "", *, then: bool = False) -> Army:
    """Through those squares, by "road", "direct" or "river". With `then` they follow its present orders."""
    state, pace = play.state, pace_of(play.state, army)
    kept = army.route if then else ()
    steps = list(kept)
    for start, end in pairwise([kept[-1].to if kept else army.at, *stops]):
        rafts = steps[-1].by.ends_with_rafts if steps else army.rafts
        steps += _leg(state, pace, start, end, by, rafts=rafts)
    if len(steps) == len(kept):
        raise Refused(_("{army} is already there.").format(army=army.name))
    route = routes.with_rafts(army, steps)
    if len(route) > _MOST_STEPS:
        raise Refused(_("A march has at most {limit} squares.").format(limit=_MOST_STEPS))
    _check_wharves(play, route)
    progress = army.progress if army.route[:1] == route[:1] else 0
    trail = army.trail if kept else ()
    army = change(play, army, route=route, progress=progress, retreating=False, trail=trail)
    if routes.days_left(state, army) is None:
        message = _("At SPD {spd}, {army} covers no miles on part of that way.")
        raise Refused(message.format(army=army.name, spd=pace.spd))
    play.say(N_("{army} marches on {forecast}"), army=army, forecast=Words(forecast, state, army))
    with play.details():
        for line in workings(state, army):
            play.say("{line}", Tone.DIM, line=line, army=army)
    return army


def forecast(state: State, army: Army) -> str:
    days = routes.days_left(state, army) or 0
    return _("{place}: {miles} miles, {days}, there on day {day}").format(
        place=atlas.name_of(state, army.route[-1].to),
        miles=figure(round(routes.miles_left(army), 1)),
        days=days_text(days),
        day=state.round + days,
    )


def workings(state: State, army: Army) -> list[str]:
    """A line for each kind of going on its route."""
    pace, lines = pace_of(state, army), []
    for (way, terrain), miles in routes.stretches(state, army).items():
        if way is Way.RAFTS:
            lines.append(f"{days_text(1)}: {way_word(way)}")
        else:
            worked = pace.worked(way, terrain)
            lines.append(_("{miles} miles, {sum}").format(miles=figure(round(miles, 1)), sum=worked))
    return lines


def call_halt(play: Umpire, army: Army) -> None:
    contact.stop(play, army)
    play.say(N_("{army} halts at {place}"), army=army, place=atlas.name_of(play.state, army.at))


def build_rafts(play: Umpire, army: Army) -> None:
    if army.rafts:
        raise Refused(_("{army} already has rafts.").format(army=army.name))
    _break_away(play, army)
    route = (Step(army.at, Way.RAFTS),)
    _check_wharves(play, route)
    change(play, army, route=route, progress=0, retreating=False)
    play.say(N_("{army} will spend a day building rafts"), army=army)


def cast_spell(play: Umpire, army: Army, spell: Spell) -> None:
    if not play.state.can_cast(army):
        play.forbid(_("{army} has no caster fit to cast it.").format(army=army.name))
    others = tuple(cast for cast in army.spells if fold(cast.name) != fold(spell.name))
    army = change(play, army, spells=(*others, spell))
    pace = pace_of(play.state, army).worked(Way.TRACK, "forest" if spell.pathfinder else "open")
    play.say(N_("{army} marches under {spell}. {sum}"), army=army, spell=spell, sum=pace)


def drop_spell(play: Umpire, army: Army, spell: Spell) -> None:
    change(play, army, spells=tuple(cast for cast in army.spells if cast != spell))
    play.say(N_("{army} drops {spell}"), army=army, spell=spell)
