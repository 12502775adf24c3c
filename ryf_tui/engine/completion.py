"""What could finish the word that is being typed in the command bar."""

from collections.abc import Callable, Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import Word, assign, find_command, find_param, split
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import begins, fold, quote
from ryf_tui.engine.params import Kind, Param

Vocabulary = Callable[[str], Sequence[str]]


def values_for(param: Param, vocabulary: Vocabulary) -> Sequence[str]:
    return vocabulary(param.vocabulary) if param.vocabulary else param.choice_words


def narrowed(words: Sequence[str], typed: str) -> list[str]:
    """The words that `typed` could be short for, those that start with it first."""
    wanted = fold(visible(typed))
    found = [word for word in words if not wanted or begins(visible(word), wanted)]
    return sorted(found, key=lambda word: not fold(word).startswith(wanted))


def complete(line: str, commands: Sequence[Command], vocabulary: Vocabulary) -> tuple[int, list[str]]:
    """Where the last word starts, and the words that could stand in its place."""
    if len(line) > limits.COMMAND:
        return len(line), []
    words = split(line)
    if not words or (line[-1].isspace() and line.count('"') % 2 == 0):
        words.append(Word("", "", False, len(line)))
    last = words[-1]
    if len(words) == 1:
        verbs = narrowed([command.word for command in commands], last.text)
        return last.start, verbs or narrowed([name for c in commands for name in c.names], last.text)
    try:
        command = find_command(words[0].text, commands)
        if command.name == "odds":
            offset = words[1].start
            start, found = complete(line[offset:], [c for c in commands if c.odds], vocabulary)
            return start + offset, found
        if command.name == "amend" and words[2:]:
            offset = words[2].start
            start, found = complete(line[offset:], [c for c in commands if c.run], vocabulary)
            return start + offset, found
        given = assign(command, words[1:-1])
    except Refused:
        return last.start, []
    if last.key:
        param = find_param(last.key, command.all_params)
        values = _values(param, last.text, vocabulary) if param else []
        return last.start, [f"{last.key}={value}" for value in values]
    free = [param for param in command.all_params if param.name not in given]
    argument = next((param for param in free if param.positional), None)
    found = _values(argument, last.text, vocabulary) if argument else []
    if not (argument and argument.required):
        options = [p.word if p.kind is Kind.FLAG else f"{p.word}=" for p in free if not p.positional]
        found += narrowed(options, last.text)
    return last.start, found


def _values(param: Param, typed: str, vocabulary: Vocabulary) -> list[str]:
    before, comma, last = typed.rpartition(",")
    return [quote(before + comma + value) for value in narrowed(values_for(param, vocabulary), last)]
