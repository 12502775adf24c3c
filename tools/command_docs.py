"""Writes the tables of keys and commands in docs/commands/ from their declarations: `make docs`."""

from pathlib import Path

from ryf_tui import systems
from ryf_tui.engine.commands import Command
from ryf_tui.engine.params import FORCE, Param
from ryf_tui.ui.screens.screen_keys import KEYS

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "commands"
NOTICE = "<!-- Written by `make docs` from the declarations in the code. -->"


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _spanish(param: Param) -> str:
    values = "|".join(param.choices.values())
    return param.es + f"={values}" * bool(values) if param.es else values


def _command_row(command: Command) -> list[str]:
    options = [
        _spanish(param)
        for param in command.params
        if param is not FORCE and (param.choices or not param.positional)
    ]
    spanish = " ".join([command.es, *filter(None, options)])
    return [
        _code(command.key),
        _code(command.usage),
        command.help + " Has odds." * bool(command.odds),
        _code(spanish),
    ]


def pages() -> dict[Path, str]:
    keys = _table(["Key", "Does"], [[_code(key.shown), key.help] for key in KEYS])
    found = {
        FOLDER
        / "screen.md": f"{NOTICE}\n# Keys of the screen\n\nThese are the same in every game.\n\n{keys}\n"
    }
    for game in map(systems.find_game, systems.names()):
        table = _table(
            ["Key", "Command", "Does", "In Spanish"], [_command_row(command) for command in game.commands]
        )
        intro = "[Playing](../playing.md) explains the syntax. Every command also takes `force`."
        found[FOLDER / f"{game.id}.md"] = (
            f"{NOTICE}\n# {game.title}: keys and commands\n\n{intro}\n\n{table}\n"
        )
    return found


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
