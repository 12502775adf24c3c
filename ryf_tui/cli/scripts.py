"""The commands that work on a save with no screen."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from ryf_tui import systems
from ryf_tui.cli import complain
from ryf_tui.cli.arguments import prints_ascii
from ryf_tui.engine import limits
from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.grammar import is_blank, tidy
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.seats import Seat, Viewer
from ryf_tui.engine.sheets import uncoloured
from ryf_tui.engine.view import Look
from ryf_tui.mishaps import explain
from ryf_tui.session import Session
from ryf_tui.storage.files import decode, is_utf16
from ryf_tui.storage.folders import save_path
from ryf_tui.storage.saves import SaveFile


def open_to_play(options: Namespace, *, back_up_later: bool = False) -> Session:
    path = save_path(options.save)
    session = Session.open(
        path, systems.find_game, options.system or systems.DEFAULT, options.seed, back_up_later=back_up_later
    )
    if options.system not in (None, session.game.id):
        message = _("{file} is a game of {found}, not of {wanted}.")
        raise Refused(message.format(file=path, found=session.game.id, wanted=options.system))
    return session


def run(options: Namespace) -> int:
    import json

    def reply(text: str, fields: Mapping[str, object]) -> None:
        print(json.dumps({"ok": True, "text": text, **fields}) if options.json else text, flush=True)

    where = ""
    try:
        give = _as_gm(options) if getattr(options, "seat", None) is None else _as_player(options)
        for number, line in enumerate(map(uncoloured, _input_lines()), 1):
            where = _("Line {number}: ").format(number=number)
            if not line.lstrip().startswith("#") and not is_blank(tidy(line)):
                outcome = give(line)
                reply(outcome.text, outcome.fields)
    except OSError:
        raise
    except Exception as error:
        text = str(error) if isinstance(error, Refused) else explain(error)
        if isinstance(error, Forbidden):
            text += " " + _("Add force to do it anyway.")
        if options.json:
            reply(text, {"ok": False})
        raise Refused(where + text) from error
    return 0


def _as_gm(options: Namespace) -> Callable[[str], Outcome]:
    session = open_to_play(options)
    for mistake in session.library.mistakes:
        complain(mistake)
    return session.run


def _as_player(options: Namespace) -> Callable[[str], Outcome]:
    from ryf_tui.seating.chair import Chair

    session, seat = open_to_read(options, players=True)
    assert isinstance(seat, Seat)
    return Chair(session, seat).run


def _input_lines() -> Iterator[str]:
    """Standard input a line at a time. An endless line is cut where it is sure to be refused."""
    most = 4 * limits.COMMAND + 8
    while sys.stdin and (data := sys.stdin.buffer.readline(most)):
        if is_utf16(data):
            # As PowerShell saves a script. Its lines cannot be found until it is decoded.
            yield from decode(data + sys.stdin.buffer.read(limits.FILE_BYTES)).split("\n")
        elif len(data) < most:
            yield from decode(data).removesuffix("\n").split("\n")
        else:
            yield decode(data)
            while data and not data.endswith(b"\n"):
                data = sys.stdin.buffer.readline(most)


def open_to_read(options: Namespace, *, players: bool) -> tuple[Session, Viewer]:
    """The save, and who looks at it: the seat that `--as` names, or else the players or the GM."""
    path, typed = save_path(options.save), getattr(options, "seat", None)
    try:
        session = Session.read(path, systems.find_game)
    except Refused as refusal:
        if (typed is None and not players) or isinstance(refusal.__cause__, OSError):
            raise
        # The cause may quote the file, and so a secret.
        message = _("{file} cannot be opened. The GM can see why with: ryf check")
        raise Refused(message.format(file=options.save)) from refusal
    return session, players if typed is None else session.game.find_seat(session.scene(Look()), typed)


def show(options: Namespace) -> int:
    session, viewer = open_to_read(options, players=options.players)
    scene = session.scene(Look(players=viewer, unfold=True, wide=True))
    if options.json:
        import json

        print(json.dumps({"system": session.game.id, **session.game.report(scene)}))
    else:
        from ryf_tui.ui.printing import board_text

        print(board_text(session.game.board(scene), ascii_only=prints_ascii(options)))
    return 0


def export(options: Namespace) -> int:
    session, viewer = open_to_read(options, players=options.players)
    scene = session.scene(Look(players=viewer))
    if what := getattr(options, "csv", None):
        from ryf_tui.cli import csv_export

        csv_export.print_table(what, session, scene)
    else:
        from ryf_tui.engine.markdown import log_as_markdown

        print(log_as_markdown(session.path.stem, session.game, scene, whole_log(session)), end="")
    return 0


def whole_log(session: Session) -> Sequence[LogEntry]:
    """With the whispers. A damaged inbox is no reason to lose the rest."""
    from ryf_tui.storage.inbox import with_whispers

    with suppress(Refused):
        return with_whispers(session.log, session.inbox.read().whispers)
    return session.log


def restore(options: Namespace) -> int:
    file = SaveFile(save_path(options.save), systems.find_game)
    kept, replayed = file.restore()
    print(_("{file} is now as its backup was.").format(file=file.path))
    if replayed:
        message = ngettext(
            "{count} later command has been replayed from the undo file.",
            "{count} later commands have been replayed from the undo file.",
            replayed,
        )
        print(message.format(count=replayed))
    if kept:
        print(_("The file that was there is kept as {file}.").format(file=kept))
    return 0
