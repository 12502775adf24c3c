"""How well the commander plays: mirror matches against two plain baselines, and runs of the mapped missions.

python -m benchmarks.commander [--matches N] [--runs N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from statistics import median
from time import process_time

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.paths import reach
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.names import quote
from ryf_tui.engine.pieces import now
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Rules
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commander.deciding import decide
from ryf_tui.games.ryf1942.commander.playing import carry_out, pass_turn
from ryf_tui.games.ryf1942.commander.steps import Move, Reload, Shoot
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, square_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import metres_left
from ryf_tui.games.ryf1942.rules.combat.guns import usable
from ryf_tui.games.ryf1942.rules.combat.prospects import Prospect, prospects
from ryf_tui.games.ryf1942.rules.combat.reloading import wants_reload
from ryf_tui.games.ryf1942.rules.turns.objectives import verdict
from ryf_tui.games.ryf1942.rules.turns.stances import acting
from ryf_tui.games.ryf1942.state import State, Unit
from ryf_tui.storage import library

ROUNDS = 30
RULES = Rules(GAME, library.load(GAME).content)
_TEAMS = {"A": ("kar98k", "kar98k", "bar"), "B": ("kar98k", "garand", "mp40")}
"""The weapons of each side's two teams. The men are alike."""

Baseline = Callable[[Field, Unit, random.Random], None]


def set_up(lines: list[str], seed: int) -> State:
    state = State(seed=seed)
    for line in lines:
        state = RULES.apply(state, line).state
    return state


def _fire_or_reload(play: Field, unit: Unit, choose: Callable[[list[Prospect]], Prospect]) -> None:
    gun = usable(play, unit)[0]
    if shots := prospects(play, unit):
        shot = choose(shots)
        Shoot(unit, (shot.target,), shot.gun.weapon, shot.mode).carry_out(play)
    elif not gun.held.loaded and wants_reload(play, gun):
        Reload(unit, gun.weapon).carry_out(play)


def stand_and_fire(play: Field, unit: Unit, _luck: random.Random) -> None:
    """It never moves, and fires at the nearest whom it can hit."""
    _fire_or_reload(play, unit, lambda shots: min(shots, key=lambda shot: shot.metres))


def at_random(play: Field, unit: Unit, luck: random.Random) -> None:
    """It goes to any square in reach, and fires from there at anyone whom it can hit."""
    start = square_of(play.state, unit.at)
    assert start
    squares = list(reach(ground_of(play.state), start, int(metres_left(play, unit)) // SQUARE_M))
    Move(unit, square_name(*luck.choice(squares))).carry_out(play)
    if (unit := now(play, unit)).standing:
        _fire_or_reload(play, unit, luck.choice)


def mirror_match(map_name: str, baseline: Baseline, seed: int) -> bool:
    """Whether the commander wins. The sides change ends with each seed, and a draw counts against it."""
    bare = set_up([f"loadmap {quote(map_name)}"], seed)
    pairs = combinations([area.name for area in bare.areas], 2)
    ends = max(pairs, key=lambda pair: distance(bare, *pair) or 0)
    lines = [f"loadmap {quote(map_name)}"]
    for side, end in zip(("allies", "axis"), ends[:: 1 if seed % 2 else -1], strict=True):
        lines += [
            f'add {side}{team}{number} from="US rifleman" side={side} squad={side}{team} weapon={weapon} at={quote(end)}'
            for team, weapons in _TEAMS.items()
            for number, weapon in enumerate(weapons)
        ]
    play = Field.scratch(set_up([*lines, "stance allies advance", "start"], seed), RULES.content)
    luck = random.Random(seed)
    while verdict(play.state) is None and play.state.round <= ROUNDS:
        units = acting(play.state)
        if units and units[0].side == "allies":
            carry_out(play, decide(play))
        else:
            for unit in units:
                baseline(play, now(play, unit), luck)
        pass_turn(play)
    return verdict(play.state) == "allies"


def mission_run(start: State, seed: int) -> tuple[State, int]:
    """Its last state, and how many suggestions would have been refused had they been typed."""
    play = Field.scratch(RULES.apply(replace(start, seed=seed), "start").state, RULES.content)
    refused = 0
    while verdict(play.state) is None and play.state.round <= ROUNDS:
        decision = decide(play, everyone=True)
        try:
            taken = carry_out(play, decision)
            refused += any(step not in taken for step in decision.steps)
        except Refused:
            refused += 1
        pass_turn(play)
        play.events.clear()
        play.milestones.clear()
    return play.state, refused


def _report_matches(count: int) -> None:
    print(f"The commander's share of {count} mirror matches on each map")
    for baseline in (at_random, stand_and_fire):
        wins = {
            ready.name: sum(mirror_match(ready.name, baseline, seed) for seed in range(count)) / count
            for ready in RULES.content.maps
        }
        each = ", ".join(f"{name} {share:.0%}" for name, share in wins.items())
        print(f"  against {baseline.__name__}: {sum(wins.values()) / len(wins):.0%} ({each})", flush=True)


def _report_missions(count: int, party: list[str]) -> None:
    print(f"{count} runs of each mapped mission")
    for name in ("carentan", "caen"):
        start = set_up([*party, f"mission {name} map"], 0)
        runs = [mission_run(start, seed) for seed in range(count)]
        ends = Counter(verdict(state) or "undecided" for state, _refused in runs)
        shares = ", ".join(f"{end} {ends[end] / count:.0%}" for end in ("allies", "axis", "undecided"))
        rounds, refused = median(state.round for state, _ in runs), sum(refused for _, refused in runs)
        fallen = [unit.hp <= 0 for state, _ in runs for unit in state.characters]
        down = f"; {sum(fallen) / len(fallen):.0%} of the party down" if fallen else ""
        print(f"  {name}: {shares}; {rounds:g} rounds; {refused} suggestions refused{down}", flush=True)


def _report_thinking(party: list[str]) -> None:
    """Over one whole fight, so that most squares are new to the caches."""
    state = set_up([*party, "mission carentan map", "start"], 1)
    times = []
    while verdict(state) is None and state.round <= ROUNDS:
        began = process_time()
        RULES.apply(state, "suggest")
        times.append(1000 * (process_time() - began))
        state = RULES.apply(state, "auto").state
    mean = sum(times) / len(times)
    print(f"suggest on Carentan: median {median(times):.1f} ms, mean {mean:.1f}, longest {max(times):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="on each map, against each baseline")
    parser.add_argument("--runs", type=int, default=200, help="of each mission")
    options = parser.parse_args()
    party = [f"import {quote(roster.name)}" for roster in RULES.content.rosters if not roster.homemade][:1]
    _report_thinking(party)
    if options.matches:
        _report_matches(options.matches)
    if options.runs:
        _report_missions(options.runs, party)


if __name__ == "__main__":
    main()
