"""Smoke, smoke candles and flares: timers with an area."""

from typing import Any

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in
from ryf_tui.engine.turns import clock
from ryf_tui.engine.wording import Words
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import called, happening_at
from ryf_tui.games.ryf1942.rules.battlefield.places import around
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight
from ryf_tui.games.ryf1942.state import State, Timer

_NAMES = {"smoke": N_("smoke"), "candle": N_("smoke candle"), "flare": N_("flare")}


def start_screen(play: Field, weapon: Weapon, at: str) -> None:
    assert weapon.kind == "smoke" or weapon.kind == "candle" or weapon.kind == "flare"
    timer = Timer(
        name=weapon.kind, kind=weapon.kind, at=at, radius_m=weapon.radius_m, **clock(play, weapon.rounds)
    )
    bring_in(play, timer)
    what = Words(lambda: timer_name(timer).capitalize())
    message = N_("{what} at {place}, radius {m} m: ends in {left}")
    play.announce(
        message, Tone.ACCENT, what=what, m=timer.radius_m, left=timer.left, **seen_over(play.state, timer)
    )
    lose_sight(play)


def seen_over(state: State, timer: Timer) -> dict[str, Any]:
    """The facts of a report on smoke or a flare. A flare is seen from everywhere."""
    if timer.kind == "flare":
        return {"place": called(state, timer.at)}
    return happening_at(state, timer.at, around(state, timer.at, timer.radius_m))


def timer_name(timer: Timer) -> str:
    return timer.name if timer.kind == "own" else _(_NAMES[timer.kind])


def timer_label(timer: Timer) -> str:
    return f"{timer_name(timer)} {timer.at}".strip()
