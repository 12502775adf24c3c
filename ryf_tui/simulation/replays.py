"""One run played again with its log, and written as a save."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.simulation.runs import Trial, autoplay_of
from ryf_tui.storage.document import Document
from ryf_tui.storage.history import History
from ryf_tui.storage.saves import SaveFile


def _as_command(game: AnyGame, name: str, rule: Callable[[Play[Any, Any]], None]) -> tuple[Command, Args]:
    """The game's command of that name, with this rule in place of its own."""

    def run(play: Play[Any, Any], args: Args) -> None:
        play.replay = []
        rule(play)

    command, args = parse(name, game.commands)
    return command._replace(run=run), args


def turns_of(game: AnyGame, trial: Trial, number: int) -> Iterator[tuple[str, Outcome]]:
    """Each turn as one command, with its word. The outcome's deed has the lines that do the same."""
    rules, autoplay, state = Rules(game, trial.content), autoplay_of(game), trial.opening(number)
    start, turn = _as_command(game, "start", autoplay.start), _as_command(game, "auto", autoplay.turn)
    while trial.goes_on(autoplay, state):
        command, args = turn if state.round else start
        outcome = rules.perform(state, command, args)
        state = outcome.state
        yield command.word, outcome


def _entry(state: Any, text: str) -> tuple[LogEntry, ...]:
    return (LogEntry(state.round, (LogLine(text, Tone.STRONG),)),)


def write_replay(game: AnyGame, trial: Trial, number: int, path: Path, like: Path) -> str:
    """The new save stands at the run's end, and each undo goes back a turn. Returns how it ended, in words.

    It is as private as the save `like`.
    """
    file = SaveFile(path, lambda _name: game)
    taken = Refused(_("{file} already exists. Choose another name.").format(file=path))
    if file.exists():
        raise taken
    title = _("Run {number} of {file}, with seed {seed}").format(
        number=number, file=like.stem, seed=trial.seed
    )
    document = Document.new(game.id, trial.opening(number), _entry(trial.state, title))
    steps = []
    for word, outcome in turns_of(game, trial, number):
        before, document = document, document.played(outcome.state, document.log + outcome.log)
        steps.append((word, before, document, outcome.deed))
        del steps[: -limits.UNDO_STEPS]
    if not file.create(document, like=like):
        raise taken
    history = History(file.path)
    history.forget()
    # The game matters more than its undo.
    with suppress(OSError):
        for step in steps:
            history.record(*step)
    autoplay = autoplay_of(game)
    if winner := autoplay.verdict(document.state):
        ended = _("{side} won in round {round}").format(
            side=_(autoplay.sides[winner]), round=document.state.round
        )
    else:
        ended = _("undecided")
    return _("Run {number} ({ended}) is written to {file}").format(number=number, ended=ended, file=path)
