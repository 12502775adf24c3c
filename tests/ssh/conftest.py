"""OpenSSH's own server, on 127.0.0.1, with keys and settings that last for one test."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.terminal.pty_screen import CHECKOUT, RYF, PtyScreen, wait_until

SETTINGS = """\
ListenAddress 127.0.0.1:{port}
HostKey "{folder}/host"
AuthorizedKeysFile "{folder}/authorized_keys"
PidFile none
AllowUsers {user}
AuthenticationMethods publickey
UsePAM no
StrictModes no
PermitUserRC no
Subsystem sftp internal-sftp
SetEnv "HOME={folder}" "RYF_HOME={folder}/home" "PYTHONPATH={checkout}" LC_ALL=C.UTF-8
"""


class Server(NamedTuple):
    folder: Path
    port: int
    save: Path

    def ssh(self, key, *options):
        """The client's command line, up to the remote command. It reads no one's own settings."""
        own = ["IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes", "StrictHostKeyChecking=yes"]
        own += [f"UserKnownHostsFile={self.folder}/known_hosts", "GlobalKnownHostsFile=none"]
        words = ["ssh", "-F", "none", "-i", str(self.folder / key), "-p", str(self.port)]
        return [*words, *(f"-o{setting}" for setting in own), *options, "127.0.0.1"]

    def log_in(self, key, *command, **settings):
        return PtyScreen(
            [*self.ssh(key, "-tt"), *([shlex.join(map(str, command))] if command else [])], **settings
        )


def options_to(action, save):
    """Taken from the manual, so that what a GM copies is what is tested."""
    manual = (CHECKOUT / "docs" / "ssh.md").read_text()
    line = next(line for line in manual.splitlines() if f"ryf {action} " in line and "ssh-ed25519" in line)
    options = line.partition(" ssh-ed25519")[0]
    return options.replace("/home/gm/.local/bin/ryf", shlex.join(RYF)).replace(
        "/home/gm/.local/share/ryf-tui/saves/carentan.toml", str(save)
    )


@pytest.fixture(autouse=True)
def _asked_for():
    if not os.environ.get("RYF_TEST_SSH"):
        pytest.skip("needs sshd and tmux: make test-ssh")


@pytest.fixture
def server(tmp_path):
    sshd = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
    assert sshd, "sshd is missing. On Debian: apt-get install openssh-server"
    if os.geteuid() == 0:
        # Run as root, Debian's sshd needs this empty folder, which its service would have made.
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
    folder, save = tmp_path / "ssh", tmp_path / "game.toml"
    folder.mkdir()
    public = {}
    for key in ("host", "gm", "player", "miller"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
        public[key] = (folder / f"{key}.pub").read_text()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    players = f"{options_to('watch', save)} {public['player']}{options_to('join', save)} {public['miller']}"
    (folder / "authorized_keys").write_text(public["gm"] + players)
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {public['host']}")
    (folder / "config").write_text(
        SETTINGS.format(port=port, folder=folder, user=getpass.getuser(), checkout=CHECKOUT)
    )
    log = folder / "log"
    log.touch()
    with subprocess.Popen([sshd, "-D", "-f", folder / "config", "-E", log]) as daemon:
        try:
            wait_until(
                lambda: "Server listening" in log.read_text() or daemon.poll() is not None, log.read_text
            )
            assert daemon.poll() is None, log.read_text()
            yield Server(folder, port, save)
        finally:
            daemon.terminate()
