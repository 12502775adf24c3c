"""The options of the `ryf` command."""

import argparse
import itertools
import os
import sys
from collections.abc import Callable, Sequence

from ryf_tui import __version__, systems
from ryf_tui.engine.i18n import LANGUAGES, N_, _
from ryf_tui.storage.catalogues import locale_language

# argparse words these itself, through gettext. They are listed so that our catalogue has them.
ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)

_COMMANDS = (
    "demo",
    "play",
    "watch",
    "join",
    "serve",
    "run",
    "show",
    "export",
    "ref",
    "check",
    "restore",
    "recap",
    "simulate",
)
SHEET_OPTIONS = ("--columns", "--skip", "--sheet", "--encoding", "--holds")
"""Those that `check` hands on to `import`."""


def language_of(words: Sequence[str]) -> str:
    """Read ahead of the parser, whose own help and errors are translated."""
    split = [
        part for word in words for part in (word.split("=", 1) if word.startswith("--lang=") else [word])
    ]
    chosen = [value for name, value in itertools.pairwise(split) if name == "--lang"]
    return chosen[-1] if chosen and chosen[-1] in LANGUAGES else locale_language()


def prints_ascii(options: argparse.Namespace) -> bool:
    unicode = (sys.stdout.encoding or "utf-8").lower().startswith("utf")
    return "ascii" in options or bool(os.environ.get("RYF_ASCII")) or not unicode


def _seed(text: str) -> int:
    if not text.removeprefix("-").isdecimal() or len(text) > 18:
        raise argparse.ArgumentTypeError(_("expected a whole number of at most 18 digits"))
    return int(text)


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 9 or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(_("expected a whole number from 1 to {most}").format(most=most))
        return int(text)

    return read


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(_("expected a port from 0 to 65535"))
    return int(text)


def build_parser(words: Sequence[str] = ()) -> argparse.ArgumentParser:
    """If the words to be parsed begin with a command, the other commands are left out, to save the time."""
    vars(argparse)["_"] = _
    everywhere = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    everywhere.add_argument("--lang", choices=LANGUAGES, help=_("the language (default: the locale's)"))
    everywhere.add_argument("--ascii", action="store_true", help=_("draw with ASCII characters only"))
    parser = argparse.ArgumentParser(
        prog="ryf",
        description=_("A game master's screen. With no command it opens the list of saves."),
        parents=[everywhere],
        allow_abbrev=False,
    )
    version = f"ryf-tui {__version__}"
    parser.add_argument("--version", action="version", version=version, help=_("print the version"))
    parser.set_defaults(action=("screens", "pick"))
    commands = parser.add_subparsers(title=_("commands"), metavar=_("COMMAND"))
    options: dict[str, tuple[str, dict[str, object]]] = {
        "save": (_("a path, or a bare name in the saves folder"), {"metavar": _("SAVE")}),
        "words": (_("what to look for, in English or Spanish"), {"metavar": _("WORDS"), "nargs": "*"}),
        "files": (_("saves, content files and spreadsheets"), {"metavar": _("FILE"), "nargs": "+"}),
        "--system": (_("which game"), {"choices": systems.names(), "type": str.lower}),
        "--seed": (_("the dice's seed, for a new save"), {"type": _seed, "metavar": "N"}),
        "--runs": (_("how many times to play it (1000)"), {"type": _count(1_000_000), "metavar": "N"}),
        "--rounds": (
            _("a run is undecided after this many rounds (30)"),
            {"type": _count(1000), "metavar": "N"},
        ),
        "--jobs": (_("how many processes (one for each core)"), {"type": _count(64), "metavar": "N"}),
        "--replay": (
            _("write that one run as a new save"),
            {"nargs": 2, "metavar": (_("RUN"), _("NEWSAVE"))},
        ),
        "--json": (_("print JSON"), {"action": "store_true"}),
        "--csv": (_("print the roster or the log as CSV"), {"choices": ("roster", "log")}),
        "--columns": (_("match a sheet's columns, as import does"), {"metavar": _("HEADING:OPTION,...")}),
        "--skip": (_("pass over the columns that are not known"), {"action": "store_true"}),
        "--sheet": (_("which sheet of a workbook"), {"metavar": _("NAME")}),
        "--encoding": (_("the encoding of a CSV file"), {"metavar": _("NAME")}),
        "--holds": (_("what a sheet holds: roster or weapons"), {"metavar": _("NAME")}),
        "--host": (_("the address to listen on (default: 127.0.0.1, this machine only)"), {"metavar": "H"}),
        "--port": (_("the port (default: 1942; 0 takes a free one)"), {"type": _port, "metavar": "N"}),
        "--public-url": (_("the address that players use, behind a tunnel"), {"metavar": "URL"}),
        "--players": (_("only what players may know"), {"action": "store_true"}),
        "--as": (
            _("only what one player character, side or faction knows"),
            {"dest": "seat", "metavar": _("NAME")},
        ),
    }

    def command(name: str, module: str, text: str, *takes: str) -> None:
        if words and words[0] in _COMMANDS and words[0] != name:
            return
        sub = commands.add_parser(name, help=text, description=text, parents=[everywhere], allow_abbrev=False)
        sub.set_defaults(action=(module, name))
        for option in takes:
            meaning, settings = options[option]
            if (name, option) == ("simulate", "--seed"):
                meaning = _("the seed of the runs' dice (the save's own)")
            sub.add_argument(option, help=meaning, **settings)  # type: ignore[arg-type]

    command("demo", "screens", _("open the screen on a fight in progress"), "--system")
    command("play", "screens", _("open the screen on a save, made if missing"), "save", "--system", "--seed")
    command("watch", "screens", _("follow a game on the read-only players' screen"), "save", "--as")
    command("join", "screens", _("open a player's own screen, from which they can act"), "save", "--as")
    command(
        "run",
        "scripts",
        _("run the commands on standard input"),
        "save",
        "--json",
        "--system",
        "--seed",
        "--as",
    )
    command("show", "scripts", _("print the state of a game"), "save", "--json", "--players", "--as")
    command(
        "export", "scripts", _("print the log as Markdown, or as CSV"), "save", "--csv", "--players", "--as"
    )
    command("recap", "recap", _("print the story so far, to read aloud to the players"), "save")
    command(
        "simulate",
        "simulating",
        _("play a game on many times, to see how deadly it is"),
        *("save", "--runs", "--rounds", "--seed", "--jobs", "--json", "--replay"),
    )
    command("serve", "serving", _("serve the players' page"), "save", "--host", "--port", "--public-url")
    command("ref", "lookup", _("search the reference tables"), "words", "--json", "--system")
    command("check", "checking", _("list the mistakes in files"), "files", "--system", *SHEET_OPTIONS)
    command("restore", "scripts", _("put a save's backup in its place"), "save")
    return parser
