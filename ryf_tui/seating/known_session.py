"""A session that is only what one seat knows, for the forms and the command bar of a player's screen."""

from dataclasses import replace
from typing import Any

from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.view import Look, Scene
from ryf_tui.seating.chair import Chair
from ryf_tui.session import Session


class KnownSession(Session):
    """It has no file and no history of its own, so what is not given here fails, and tells nothing."""

    def __init__(self, chair: Chair) -> None:
        self._chair = chair
        self.library = chair.session.library

    @property
    def game(self) -> AnyGame:  # type: ignore[override]
        """With only the seat's commands, and its words."""
        seated = self._chair.seated
        game = replace(
            seated.game, knowledge=None, vocabulary=lambda scene, name: seated.vocabulary(name, scene.look)
        )
        vars(game)["commands"] = seated.typed_commands
        return game

    @property
    def state(self) -> Any:
        return self._chair.seated.known

    @property
    def rules(self) -> Rules:
        seated = self._chair.seated

        class SeatRules(Rules):
            def foresee(self, state: Any, line: str) -> Outcome:
                return Outcome(state, ()) if seated.is_whisper(line) else seated.foresee(line)

        return SeatRules(self.game, seated.content, by=seated.seat.key)

    def scene(self, look: Look) -> Scene[Any, Any]:
        return self._chair.seated.scene(look)

    def past_commands(self) -> list[str]:
        return []

    def run(self, line: str, *, seen: str = "") -> Outcome:
        """The screen shows by itself how an action stands."""
        outcome = self._chair.run(line)
        return outcome._replace(lines=()) if "status" in outcome.fields else outcome
