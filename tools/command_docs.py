"""Writes docs/commands/ from the declarations of keys and commands, and the scripts in docs/examples/."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

from ryf_tui import systems
from ryf_tui.engine.commands import Command
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import find_command, is_blank
from ryf_tui.engine.params import FORCE, Param
from ryf_tui.ui.screens.screen_keys import KEYS

DOCS = Path(__file__).resolve().parent.parent / "docs"
FOLDER = DOCS / "commands"
NOTICE = "<!-- Written by `make docs` from the declarations in the code. -->"
_WIDTH = 120


def examples(game: AnyGame) -> dict[str, str]:
    """For each command, the first line of the game's script that gives it. One that needs a player begins with #>."""
    found: dict[str, str] = {}
    for line in (DOCS / "examples" / f"{game.id}.ryf").read_text(encoding="utf-8").splitlines():
        if not is_blank(line := line.removeprefix("#> ")):
            found.setdefault(find_command(line.split()[0], game.commands).name, line)
    return found


def _wrapped(text: str, hang: str = "") -> str:
    """Lines break between items, and never inside one, whose spaces are no-break ones until then."""
    lines = textwrap.wrap(
        text, _WIDTH, subsequent_indent=hang, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\xa0", " ")


def _option(command: Command, param: Param) -> str:
    usage = command._replace(name="", params=(param._replace(required=True),), rolls=False).usage.strip()
    spanish = "" if param.positional or param.es == param.name else param.es
    if choices := "|".join(param.choices.values()):
        spanish = f"{spanish}={choices}" if spanish else choices
    return (f"`{usage}` ({spanish})" if spanish else f"`{usage}`").replace(" ", "\xa0")


def _listed(title: str, command: Command, params: Iterable[Param]) -> list[str]:
    items = [_option(command, param) for param in params]
    return [_wrapped(f"- {title}: {', '.join(items)}", "  ")] if items else []


def _entry(command: Command, example: str) -> str:
    names = [f"Key `{command.key}`."] if command.key else []
    names.append(f"In Spanish `{command.es}`.")
    if command.aliases:
        names.append("Also " + ", ".join(f"`{alias}`" for alias in command.aliases) + ".")
    if command.odds:
        names.append("It has odds.")
    params = [param for param in command.all_params if param is not FORCE]
    lists = _listed("Needs", command, (param for param in params if param.required))
    lists += _listed("May take", command, (param for param in params if not param.required))
    parts = [
        f"## {command.name}",
        _wrapped(" ".join([command.help, *names])),
        f"    {example}",
        "\n".join(lists),
    ]
    return "\n\n".join(filter(None, parts))


def _game_page(game: AnyGame) -> str:
    lines = examples(game)
    intro = (
        "[Playing](../playing.md) explains the syntax. The Spanish for an option is in brackets, and every command "
        f"also takes `force`. The examples come from [one script](../examples/{game.id}.ryf) that runs as it stands."
    )
    index = " ·\xa0".join(f"[{name}](#{name})" for name in sorted(command.name for command in game.commands))
    entries = [_entry(command, lines[command.name]) for command in game.commands]
    return "\n\n".join(
        [f"{NOTICE}\n# {game.title}: keys and commands", _wrapped(intro), _wrapped(index), *entries]
    )


def _screen_page() -> str:
    rows = [f"| `{key.shown}` | {key.help} |" for key in KEYS]
    head = [
        NOTICE,
        "# Keys of the screen",
        "",
        "These are the same in every game.",
        "",
        "| Key | Does |",
        "|---|---|",
    ]
    return "\n".join([*head, *rows])


def pages() -> dict[Path, str]:
    found = {FOLDER / "screen.md": _screen_page()}
    found |= {FOLDER / f"{name}.md": _game_page(systems.find_game(name)) for name in systems.names()}
    return {path: f"{text}\n" for path, text in found.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
