"""`amend`: the game as it would stand had an earlier command been another. Nothing here writes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from ryf_tui.engine import replay
from ryf_tui.engine.amendments import Change, report
from ryf_tui.engine.deeds import Deed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import parse, tidy
from ryf_tui.engine.i18n import LANGUAGES, _, language, new_reader, speaking_to
from ryf_tui.engine.names import printable
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.document import Document
from ryf_tui.storage.history import Step, step_between
from ryf_tui.storage.timeline import Timeline


class Amended(NamedTuple):
    document: Document
    steps: tuple[Step, ...]
    """The new command and those played again, from which a later `amend` starts."""
    outcome: Outcome


def amend(rules: Rules, timeline: Timeline, back: int, line: str) -> Amended:
    now, line = timeline.document, tidy(line)
    command, _args = parse(line, rules.game.commands)
    if command.run is None:
        raise Refused(_("{command} cannot take a command's place.").format(command=command.word))
    documents = timeline.rewound(back)
    document = documents[0]
    # Fresh dice come from past all that were rolled, as the later commands keep theirs.
    state = replace(document.state, dice_rolled=now.state.dice_rolled)
    steps: list[Step] = []
    changes: list[Change] = []
    for index, step in enumerate(timeline.steps[-back:]):
        before, after = documents[index : index + 2]
        deed, old_log = step.deed, after.log[len(before.log) :]
        if not deed and (found := _worked_out(rules, step.line, before, after)):
            deed, old_log = found.deed, found.log
        if index:
            outcome, misfits = _later(rules, state, step.line, deed, back - index)
        else:
            outcome, misfits = _first(rules, state, line, deed, step.line, back)
        state, given = outcome.state, step.line if index else line
        if index == back - 1:
            # It counts as a command. So no game ever comes twice in the undo file, even if it is amended back.
            state = replace(state, commands=now.state.commands + 1)
        played = document.played(state, document.log + outcome.log)
        steps.append(step_between(given, document, played, outcome.deed))
        changes.append(Change(back - index, printable(given), old_log, outcome, misfits))
        document = played
    # Made from the game as it stands, so that the GM's comments stay where they are.
    shared = now.log.shared_with(document.log)
    final = now.played(state, now.log.first(shared) + document.log[shared:])
    replaced = printable(timeline.steps[-back].line)
    return Amended(final, tuple(steps), report(rules, now.state, state, replaced, changes))


def _first(rules: Rules, state: object, line: str, deed: Deed | None, old: str, back: int) -> replay.Replayed:
    if deed is None:
        raise _unlike(old, back)
    replayed = _in_its_language(rules, deed, partial(replay.in_place_of, rules, state, line, deed))
    if replayed.outcome.files:
        raise Refused(_("A command that writes a file cannot take another's place."))
    if replayed.outcome.state is state:
        raise Refused(
            _("{command} changes nothing, so it cannot take a command's place.").format(command=line)
        )
    return replayed


def _later(rules: Rules, state: object, line: str, deed: Deed | None, back: int) -> replay.Replayed:
    if deed is None:
        raise _unlike(line, back)
    if not deed.used_file:
        try:
            replayed = _in_its_language(rules, deed, partial(replay.again, rules, state, line, deed))
        except Refused as refusal:
            # It is no `Forbidden` any more, as `force` on the new command would not help.
            message = _("Nothing was changed. Command {back} back would be refused: {command}")
            raise Refused(f"{message.format(back=back, command=printable(line))}\n{refusal}") from refusal
        if not replayed.outcome.deed.used_file:
            return replayed
    message = _("Nothing was changed. Command {back} back read or wrote a file: {command}")
    raise Refused(message.format(back=back, command=printable(line)))


def _unlike(line: str, back: int) -> Refused:
    message = _(
        "Nothing was changed. Command {back} back is from a version that played it otherwise: {command}"
    )
    return Refused(message.format(back=back, command=printable(line)))


@contextmanager
def _speaking(code: str, rules: Rules) -> Iterator[None]:
    with speaking_to(new_reader()):
        use_language(code if code in LANGUAGES else language(), rules.game.id)
        yield


def _in_its_language(rules: Rules, deed: Deed, play: Callable[[], replay.Replayed]) -> replay.Replayed:
    """Its log lines keep their language, and so do the names that a mission gives. A refusal is in the reader's."""
    try:
        with _speaking(deed.language, rules):
            return play()
    except Refused:
        if deed.language != language():
            play()
        raise


class _ReadsAFile(Exception):
    pass


def _no_reading(name: str) -> None:
    raise _ReadsAFile


def _worked_out(rules: Rules, line: str, before: Document, after: Document) -> Outcome | None:
    """An undo file of format 1 has only the line. Playing it as it was played shows the rest, or else None.

    The log that comes of it is in today's words, so a rewording is not taken for another outcome.
    """
    written = [line.text for entry in after.log[len(before.log) :] for line in entry.lines]
    near = None
    for code in dict.fromkeys((language(), *LANGUAGES)):
        with _speaking(code, rules), suppress(Refused):
            try:
                outcome = rules.reading_with(lambda _read: _no_reading).apply(before.state, line)
            except _ReadsAFile:
                return Outcome(after.state, (), deed=Deed(language(), used_file=True))
            if outcome.state.dice_rolled == after.state.dice_rolled:
                if [line.text for entry in outcome.log for line in entry.lines] == written:
                    return outcome
                near = near or (outcome if outcome.state == after.state else None)
    return near
