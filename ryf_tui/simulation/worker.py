"""A process that plays runs for another: `python -m ryf_tui.simulation.worker`.

It reads a language and a trial, and then answers one request at a time. It ends when either pipe closes.
"""

import gc
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ryf_tui import systems
from ryf_tui.engine.errors import Refused
from ryf_tui.mishaps import explain
from ryf_tui.simulation.runs import Player
from ryf_tui.storage.catalogues import use_language

_COLLECT_AFTER = 200_000


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """A request is a range of runs, or the number and the two paths of a replay. A refusal is sent as the reply."""
    language, trial = pickle.load(requests)
    use_language(language, trial.system)
    game = systems.find_game(trial.system)
    player = Player(game, trial)
    gc.freeze()
    while True:
        request = pickle.load(requests)
        reply: object
        try:
            if isinstance(request, range):
                reply = [player.run(number) for number in request]
            else:
                from ryf_tui.simulation.replays import write_replay

                number, path, like = request
                reply = write_replay(game, trial, number, Path(path), Path(like))
        except Refused as refusal:
            reply = Refused(str(refusal))
        except Exception as error:
            reply = Refused(explain(error))
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    gc.set_threshold(_COLLECT_AFTER)
    if sys.argv[1:] == ["nice"] and hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        serve(sys.stdin.buffer, sys.stdout.buffer)
    os._exit(0)
