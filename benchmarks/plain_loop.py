"""The simulator's baseline: `attack` and `next` typed in a loop, on whichever `ryf_tui` is on the path.

Usage: python plain_loop.py LINE... The lines set the fight up. For each seed that it then reads, it plays one run,
and prints its shots and the CPU seconds that it took.
"""

import sys
import time
from typing import Any

from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Rules
from ryf_tui.storage import library
from ryf_tui.systems import find_game

ROUNDS = 30


def fight(rules: Rules, state: Any) -> int:
    """Each man fires at a standing enemy, or reloads if he is empty. Returns the shots."""
    state, shots = rules.apply(state, "start").state, 0
    while state.round <= ROUNDS:
        unit = next(unit for unit in state.units if unit.id == state.turn)
        foes = [other for other in state.units if other.side != unit.side and other.hp > 0]
        if not foes:
            break
        if unit.weapons[0].loaded:
            outcome = rules.apply(state, f'attack "{unit.name}" "{foes[unit.id % len(foes)].name}"')
            state, shots = outcome.state, shots + 1
        elif unit.weapons[0].spare != 0 and all(reload.owner != unit.id for reload in state.reloads):
            state = rules.apply(state, f'reload "{unit.name}"').state
        state = rules.apply(state, "next").state
    return shots


if __name__ == "__main__":
    game = find_game("ryf1942")
    rules, state = Rules(game, library.load(game).content), game.state()
    for line in sys.argv[1:]:
        state = rules.apply(state, line).state
    for seed in sys.stdin:
        began = time.process_time()
        shots = fight(rules, replace(state, seed=int(seed)))
        print(shots, time.process_time() - began, flush=True)
