"""From a line of text to a command and its values, and back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.invisible import AS_SAVED, visible
from ryf_tui.engine.names import fold, matches, pick, printable, quote, suggestion
from ryf_tui.engine.notation import runs_on
from ryf_tui.engine.params import ANY_FACE_MARK, Args, Kind, Param

_WORD = re.compile(r'(?:"[^"]*"?|[^\s"])+')
_QUOTED = re.compile(r'"((?:[^"]|"")*)"?')
_KEY = re.compile(r'([^\s"=]+)=')
_CURLY_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))
_LEFT_ALONE = re.compile(f'("{AS_SAVED}(?:[^"]|"")*")')


class Word(NamedTuple):
    """One word of a line. `key` is empty unless it has the form key=value."""

    key: str
    text: str
    quoted: bool
    start: int


def split(line: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(line):
        keyed = _KEY.match(found[0])
        value = found[0][keyed.end() :] if keyed else found[0]
        text = _QUOTED.sub(lambda inner: inner[1].replace('""', '"'), value)
        words.append(Word(keyed[1] if keyed else "", text, '"' in value, found.start()))
    return words


def tidy(line: str) -> str:
    if len(line) > limits.COMMAND:
        raise Refused(_("A command has at most {limit} characters.").format(limit=limits.COMMAND))
    parts = _LEFT_ALONE.split(printable(line))
    parts[::2] = map(visible, parts[::2])
    return "".join(parts).strip()


def is_blank(line: str) -> bool:
    return visible(printable(line)).strip()[:1] in ("", "#")


def find_command(verb: str, commands: Sequence[Command]) -> Command:
    # Forms and scripts give the English name in full, which needs no folding.
    for command in commands:
        if command.name == verb:
            return command
    older = [command for command in matches(verb, commands, _names) if not command.newer]
    return older[0] if len(older) == 1 else pick(verb, commands, _names, _("command"))


def _names(command: Command) -> tuple[str, ...]:
    return (command.word, *command.names)


def find_param(key: str, params: Iterable[Param]) -> Param | None:
    wanted = fold(visible(key))
    return next((param for param in params if any(fold(name) == wanted for name in param.names)), None)


def parse(line: str, commands: Sequence[Command]) -> tuple[Command, Args]:
    command, texts = outline(line, commands)
    for param in command.params:
        if param.required and param.name not in texts:
            message = _("{label} is missing. Usage: {usage}")
            needed = command._replace(params=tuple(p for p in command.params if p.required), rolls=False)
            raise Refused(message.format(label=_(param.label), usage=needed.usage))
    return command, read_all(command.all_params, texts)


def outline(line: str, commands: Sequence[Command]) -> tuple[Command, dict[str, str]]:
    """The command, and the text given for each of its parameters."""
    line = tidy(line)
    words = split(line)
    if not words:
        raise Refused(_("Type a command."))
    command = find_command(line.split()[0], commands)
    rest = next((param for param in command.params if param.kind is Kind.REST), None)
    if rest:
        leading = command.params[: command.params.index(rest)]
        texts = {
            param.name: word.text if word.quoted and not word.key else line[word.start :].split()[0]
            for param, word in zip(leading, words[1:], strict=False)
        }
        words = words[len(leading) :]
        return command, texts | ({rest.name: _rest(line, words)} if words[1:] else {})
    if line.count('"') % 2:
        raise Refused(_("A double quote is never closed."))
    try:
        return command, assign(command, words[1:])
    except Refused:
        # A word processor's quotes group words too, where they cannot be part of a name.
        if (straight := line.translate(_CURLY_QUOTES)) == line:
            raise
        return outline(straight, commands)


def _rest(line: str, words: Sequence[Word]) -> str:
    alone = len(words) == 2 and not words[1].key and line.endswith('"') and line[words[1].start] == '"'
    return words[1].text if alone else line[words[1].start :]


def assign(command: Command, words: Sequence[Word]) -> dict[str, str]:
    texts: dict[str, str] = {}
    given_to: dict[int, Param] = {}
    for index, word in sorted(enumerate(words), key=lambda pair: not pair[1].key):
        before = given_to.get(index - 1)
        if before and _goes_on(before, texts[before.name], word) and not _has_room(command, word, texts):
            param, text = before, f"{texts[before.name]} {word.text}"
        else:
            param, text = _param_for(command, word, texts)
            if param.name in texts:
                raise Refused(_("{option} is given twice.").format(option=param.word))
        texts[param.name], given_to[index] = text, param
    return texts


def _goes_on(param: Param, text: str, word: Word) -> bool:
    """Whether a word may be more of the value before it, as in `2d6 + 3` and `dice=2, 3`."""
    if word.key or word.quoted:
        return False
    if param.kind is Kind.WHOLES:
        return text.endswith(",") and (word.text[0].isdecimal() or word.text[0] == ANY_FACE_MARK)
    # What may name a new place has a list of words, and D6 is then a square.
    return param.kind is Kind.TEXT and not param.vocabulary and runs_on(text, word.text)


def _has_room(command: Command, word: Word, texts: Mapping[str, str]) -> bool:
    """Whether a word can be a value of its own, which always comes first."""
    return any(
        param.name not in texts
        and (param.positional or (param.kind is Kind.FLAG and find_param(word.text, [param])))
        for param in command.all_params
    )


def _param_for(command: Command, word: Word, texts: Mapping[str, str]) -> tuple[Param, str]:
    params = command.all_params
    if word.key:
        if param := find_param(word.key, params):
            return param, word.text
        message = _('{command} has no option "{key}".').format(command=command.word, key=word.key)
        raise Refused(message + suggestion(word.key, [name for param in params for name in param.names]))
    free = next((param for param in params if param.positional and param.name not in texts), None)
    flags = [param for param in params if param.kind is Kind.FLAG]
    if free and not any(name in texts for name in free.instead):
        # A flag that is newer than the argument does not take a word that the argument took.
        flags = [flag for flag in flags if not flag.newer]
    if not word.quoted and not (free and free.required) and (flag := find_param(word.text, flags)):
        return flag, "yes"
    if free:
        return free, word.text
    message = _('{command} does not take "{word}".').format(command=command.word, word=word.text)
    hint = suggestion(word.text, [name if p in flags else f"{name}=" for p in params for name in p.names])
    if hint:
        raise Refused(message + hint)
    if needed := next((p for p in params if p.required and p.name not in texts), None):
        message += " " + _("It needs {option}=.").format(option=needed.word)
    raise Refused(message + " " + _("Put a name with spaces in double quotes."))


def read_all(params: Iterable[Param], texts: Mapping[str, str]) -> Args:
    declared = {param.name: param for param in params}
    args = Args({name: param.read(texts[name]) for name, param in declared.items() if name in texts})
    args.declared = declared.keys()
    return args


def compose(command: Command, texts: Mapping[str, str]) -> str:
    """The line that gives the command these values."""
    words, in_order = [command.word], True
    for param in command.all_params:
        text = texts.get(param.name)
        if text is None:
            in_order = in_order and not param.positional
        elif param.kind is Kind.REST:
            words.append(text)
        elif param.positional and in_order and (param.required or not find_param(text, command.all_params)):
            words.append(quote(text))
        else:
            words.append(f"{param.word}={quote(text)}")
    return " ".join(words)
