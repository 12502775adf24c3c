"""The exact chances of a volley: to hit, to bring the first target down, and to jam."""

from functools import partial
from typing import NamedTuple

from ryf_tui.engine import chances
from ryf_tui.engine.dice import parse_dice
from ryf_tui.games.comandos.field import World
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.rules.jams import jam_factor
from ryf_tui.games.comandos.rules.shots import Volley
from ryf_tui.games.comandos.rules.wounds import scaled


class VolleyOdds(NamedTuple):
    hit: float
    down: float
    jam: float


def _down_chance(volley: Volley, jam: float) -> float:
    target = volley.shots[0].target
    cap = max(1, target.hp)
    # Half damage reaches the cap only from twice it.
    rolled = chances.spread(parse_dice(volley.weapon.damage), 2 * cap)
    damages = {degree: chances.mapped(rolled, partial(scaled, degree=degree), cap) for degree in Degree}
    nothing = chances.certain(0, cap)
    still_firing, down_at_a_jam = nothing, 0.0
    for shot in volley.shots:
        down_at_a_jam += still_firing[cap] * jam
        cases = []
        for degree, chance in shot.check.chances.items():
            if degree is Degree.HIGH_FAILURE:
                chance -= jam
            cases.append((chance, damages[degree] if shot.target is target else nothing))
        still_firing = chances.added(chances.mixed(cases), still_firing)
    return down_at_a_jam + still_firing[cap]


def volley_odds(world: World, volley: Volley) -> VolleyOdds:
    high_failure = volley.shots[0].check.chances[Degree.HIGH_FAILURE]
    jam = high_failure * min(10, jam_factor(world, volley.held)) / 10  # For each shot.
    hit, still_trying = 0.0, 1.0
    for shot in volley.shots:
        hit += still_trying * shot.check.chance
        still_trying *= max(0.0, 1 - shot.check.chance - jam)
    return VolleyOdds(hit, _down_chance(volley, jam), 1 - (1 - jam) ** len(volley.shots))
