"""`ryf recap`: the story so far, to read aloud."""

from argparse import Namespace

from ryf_tui.cli.scripts import open_to_read
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable


def recap(options: Namespace) -> int:
    session, _viewer = open_to_read(options, players=True)
    if all(command.name != "recap" for command in session.game.commands):
        raise Refused(_("{game} has no recap. Try ryf export --players.").format(game=session.game.title))
    for line in session.rules.apply(session.state, "recap").lines:
        print(printable(line.text))
    return 0
