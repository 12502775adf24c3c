"""Starting and stopping `ryf serve` from the GM's screen. It is a process of its own, and outlives the screen."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, language
from ryf_tui.storage import files, network, serving
from ryf_tui.storage.folders import PACKAGE


class Plan(NamedTuple):
    """Where the server is to listen. With no port it takes its usual one, or else a free one."""

    host: str
    port: str
    public_url: str

    @classmethod
    def for_this_machine(cls) -> "Plan":
        public_url = os.environ.get("RYF_PUBLIC_URL", "")
        host = os.environ.get("RYF_SERVE_HOST") or ("" if public_url else network.local_address())
        return cls(host or network.LOOPBACK, os.environ.get("RYF_SERVE_PORT", ""), public_url)


def start(save: Path, plan: Plan, *, new_invitation: bool = False) -> "subprocess.Popen[bytes]":
    options = {
        "--host": plan.host,
        "--port": plan.port,
        "--public-url": plan.public_url,
        "--lang": language(),
    }
    # It is this very copy of the program, and with -P nothing from the folder that the GM happens to be in.
    path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    words = [sys.executable, "-P", "-m", PACKAGE.name, "serve", str(save.absolute())]
    words += [f"{option}={value}" for option, value in options.items() if value]
    try:
        if new_invitation:
            serving.renew_invitation(save)
        with serving.complaints_path(save).open("wb") as complaints:
            return subprocess.Popen(
                words,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=complaints,
                env={**os.environ, "PYTHONPATH": path},
                start_new_session=True,
            )
    except OSError as error:
        raise Refused(
            _("The server could not be started: {cause}.").format(cause=files.cause(error))
        ) from error


def last_complaint(save: Path) -> str:
    with suppress(OSError, IndexError):
        return serving.complaints_path(save).read_text(errors="replace").strip().splitlines()[-1]
    return _("The server has stopped.")


def stop(save: Path) -> None:
    if card := serving.running(save):
        with suppress(ProcessLookupError):
            os.kill(card.pid, signal.SIGTERM)
