"""One run. It follows from the game, the seed and its own number, and so is the same in any process."""

from typing import Any, NamedTuple

from ryf_tui.engine.autoplay import UNDECIDED, Autoplay, Fighter
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.hashing import blake2b
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Rules

RUNS = 1000
ROUNDS = 30


class Trial(NamedTuple):
    """All that the runs have in common. It is sent to each process that plays some."""

    system: str
    state: Any
    content: Any
    seed: int
    rounds: int = ROUNDS

    def opening(self, number: int) -> Any:
        """The state with that run's own dice, which tell nothing of those that the real game will roll."""
        digest = blake2b(f"run {number} of {self.seed}".encode(), digest_size=6).digest()
        return replace(self.state, seed=int.from_bytes(digest), dice_rolled=0)

    @property
    def first_round(self) -> int:
        first: int = self.state.round or 1
        return first

    def goes_on(self, autoplay: Autoplay, state: Any) -> bool:
        return state.round < self.first_round + self.rounds and autoplay.verdict(state) is None


class Ending(NamedTuple):
    """`fates` and `dealt` are in the order of the first muster. `newcomers` are those whom an event brought."""

    winner: str
    rounds: int
    shots: int
    refused: int
    fates: bytes
    dealt: tuple[int, ...]
    newcomers: tuple[Fighter, ...] = ()


def autoplay_of(game: AnyGame) -> Autoplay:
    if not game.autoplay:
        raise Refused(_("{game} has no commander, so it cannot be simulated.").format(game=game.title))
    return game.autoplay()


class Player:
    """Plays the runs of one trial on the rules themselves. No text is made, and nothing is saved."""

    def __init__(self, game: AnyGame, trial: Trial) -> None:
        self._trial = trial
        self._rules = Rules(game, trial.content)
        self._autoplay = autoplay_of(game)
        self._muster = self._autoplay.muster(trial.state)

    def play_out(self, number: int) -> tuple[Any, dict[str, Any]]:
        """The state at the end of that run, and its fields."""
        trial, autoplay = self._trial, self._autoplay
        play = self._rules.workbench(trial.opening(number))
        play.listened_to = False
        if not play.state.round and autoplay.verdict(play.state) is None:
            autoplay.start(play)
        while trial.goes_on(autoplay, play.state):
            play.forget_reports()
            autoplay.turn(play)
        return replace(play.state, dice_rolled=play.dice.position), play.fields

    def run(self, number: int) -> Ending:
        state, fields = self.play_out(number)
        left = {one.id: one for one in self._autoplay.muster(state)}
        pairs = [(first, left.pop(first.id, first)) for first in self._muster]
        return Ending(
            self._autoplay.verdict(state) or UNDECIDED,
            min(self._trial.rounds, state.round - self._trial.first_round + 1),
            fields.get("shots_fired", 0),
            fields.get("refused", 0),
            bytes([last.fate for _first, last in pairs]),
            tuple([last.dealt - first.dealt for first, last in pairs]),
            tuple(left.values()),
        )
