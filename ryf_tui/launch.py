"""Where the `ryf` process begins."""

import gc

_COLLECT_AFTER = 200_000
"""More objects than starting up makes. Nearly all of those last, so going through them is time lost."""


def start() -> int:
    gc.set_threshold(_COLLECT_AFTER)
    from ryf_tui import cli

    return cli.start()
