"""The `ryf` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from ryf_tui.cli.arguments import build_parser, language_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.mishaps import explain
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.files import cause


def start() -> int:
    """`main` for a process of its own.

    Starting up makes many objects that last. The collector is kept from going through them again and
    again, and once more at the exit.
    """
    gc.set_threshold(50_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 refused or a bad file, 2 bad usage."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    use_language(language_of(words))
    options = build_parser().parse_args(words)
    # Each action imports only what it needs: a look-up does not pay for the screen.
    module, action = options.action
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), action)(options)
        sys.stdout.flush()
    except Refused as refusal:
        complain(refusal)
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            complain(_("The system refused: {cause}.").format(cause=cause(error)))
        # Python would try the output again as it exits, and print the same error in its own way.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        complain(explain(error))
        return 1
    return status


def complain(problem: object) -> None:
    print("\n".join(printable(line) for line in str(problem).split("\n")), file=sys.stderr, flush=True)
