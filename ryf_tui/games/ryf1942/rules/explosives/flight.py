"""The queue of shells in the air."""

from collections.abc import Iterable

from ryf_tui.engine.turns import rank
from ryf_tui.games.ryf1942.state import Shell, State


def soonest_first(state: State, shells: Iterable[Shell]) -> list[Shell]:
    def landing_round(shell: Shell) -> int:
        return max(shell.ticked, state.round - 1) + shell.left

    return sorted(shells, key=lambda shell: (landing_round(shell), rank(shell.point), shell.id))
