"""The faces that a player has typed are for their own rolls, whatever else their action sets off first."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from ryf_tui.engine.dice import ANY_FACE, Roller
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose, outline, parse
from ryf_tui.engine.params import faces_written
from ryf_tui.engine.reducer import Rules


class OwnDice(Roller):
    """The program rolls all that is not called for from `owner`, such as the fire that meets them as they rise."""

    def __init__(self, seed: int, position: int, faces: Iterable[int], owner: object) -> None:
        super().__init__(seed, position, faces)
        self.order: list[int] = []
        """The faces so far as `dice=` takes them, with `ANY_FACE` for the program's."""
        self._faces, self._owner, self._theirs = self.thrown, owner, False

    def call_for(self, who: int | None, purpose: Callable[..., str], *facts: object) -> None:
        self._theirs = who == self._owner

    def die(self, sides: int) -> int:
        if self.thrown is self._faces and self.thrown:
            if not self._theirs and self.thrown[0] != ANY_FACE:
                self.thrown.appendleft(ANY_FACE)
            self.order.append(self.thrown[0])
        return super().die(sides)


def typed_faces(rules: Rules, line: str) -> tuple[int, ...]:
    return tuple(parse(line, rules.game.commands)[1].among(("dice",)).get("dice", ()))


def with_dice_in_place(rules: Rules, state: Any, line: str, owner: object) -> str:
    """The line with a `_` in its `dice=` for each die before that unit's own."""
    command, args = parse(line, rules.game.commands)
    dice = OwnDice(state.seed, state.dice_rolled, typed_faces(rules, line), owner)
    if not (dice.thrown and command.run):
        return line
    # The line itself will be refused in the same words.
    with suppress(Refused):
        rules.rehearse(command.run, state, args, dice, force=args.flag("force"))
    faces = faces_written((*dice.order, *dice.thrown))
    return compose(command, {**outline(line, rules.game.commands)[1], "dice": faces})
