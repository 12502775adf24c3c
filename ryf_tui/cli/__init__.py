"""The `ryf` command."""

import codecs
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from ryf_tui.cli.arguments import build_parser, language_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.mishaps import explain
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.files import cause


def start() -> int:
    """`main` for a process of its own, which need not collect its garbage before it exits."""
    _heed_the_locale()
    status = main()
    gc.freeze()
    return status


def _heed_the_locale() -> None:
    """From 3.15 Python takes keys, arguments and file names for UTF-8, even where the locale says otherwise.

    Only starting it again changes all of those.
    """
    chosen = os.environ.get("PYTHONUTF8") or "utf8" in sys._xoptions
    if not sys.flags.utf8_mode or chosen or os.name != "posix":
        return
    import locale

    if locale.getencoding().upper() != "UTF-8" and locale.setlocale(locale.LC_CTYPE) not in ("C", "POSIX"):
        with suppress(OSError):
            os.execv(sys.executable, [sys.executable, "-X", "utf8=0", *sys.orig_argv[1:]])


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 refused or a bad file, 2 bad usage."""
    words = list(sys.argv[1:] if argv is None else argv)
    codecs.register_error("ryf-nearest", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="ryf-nearest")
    use_language(language_of(words))
    options = build_parser(words).parse_args(words)
    if sys.stdout is None:
        complain(_("Standard output is closed, so nothing was done. To discard it, use >/dev/null."))
        return 1
    # Each action imports only what it needs: a look-up does not pay for the screen.
    module, action = options.action
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), action)(options)
        sys.stdout.flush()
    except Refused as refusal:
        complain(refusal)
        return 1
    except OSError as error:
        if error.errno == errno.EBADF:
            complain(_("Standard input cannot be read, or standard output written. Check the < and >."))
        elif not isinstance(error, BrokenPipeError):
            complain(_("The system refused: {cause}.").format(cause=cause(error)))
        _give_up_on(sys.stdout)
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        complain(explain(error))
        return 1
    return status


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """For what the terminal's encoding lacks."""
    from ryf_tui.ui.toolkit.lines import in_ascii

    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end


def complain(problem: object) -> None:
    # Given no file, `print` would put the complaint among the output.
    if sys.stderr is None:
        return
    try:
        print("\n".join(printable(line) for line in str(problem).split("\n")), file=sys.stderr, flush=True)
    except OSError:
        _give_up_on(sys.stderr)


def _give_up_on(stream: TextIO) -> None:
    """Python would try it again as it exits, and print the same error in its own way."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
