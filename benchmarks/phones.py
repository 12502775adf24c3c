"""Times the GM's `n` with eight phones connected and with none, and how soon the last phone has the change.

Usage: python -m benchmarks.phones BIN, where BIN is the folder with the installed `ryf`.
"""

import json
import os
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from benchmarks.speed import KEYS, SAVES, row
from benchmarks.stopwatch import QUIET, Terminal

PASSES = int(os.environ.get("PASSES", "5"))
PHONES = 8
FIGHTS = {"mapped": "mapped Carentan with fog", "unmapped": "Carentan with no map"}


class Table:
    def __init__(self, ryf: str, work: Path, fight: str) -> None:
        self.ryf, self.save = ryf, str(work / f"{fight}.toml")
        self.env = {
            "PATH": os.environ["PATH"],
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "RYF_HOME": str(work),
        }
        self.run(*SAVES[fight])

    def run(self, *lines: str) -> None:
        command = [self.ryf, "run", self.save, "--seed", "1"]
        subprocess.run(
            command, input="\n".join(lines), text=True, env=self.env, check=True, stdout=subprocess.DEVNULL
        )

    @contextmanager
    def phones(self) -> Iterator[list[socket.socket]]:
        """Each at a seat of its own, so that no two share a view."""
        command = [self.ryf, "serve", self.save, "--port", "0"]
        with ExitStack() as held:
            server = held.enter_context(
                subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
            )
            held.callback(server.terminate)
            link = server.stdout.readline().strip()
            streams = [held.enter_context(_stream(link, number)) for number in range(PHONES)]
            self.run(*["admit"] * PHONES)
            _drain(streams)
            yield streams

    def turns(self, streams: list[socket.socket]) -> tuple[list[float], list[float]]:
        """The times of the GM's paints, and of the last phone's news."""
        paints, news = [], []
        with Terminal([self.ryf, "play", self.save], self.env, "? help") as terminal:
            for number in range(KEYS):
                shows = f"Man {number + 2} acts"
                # One clock cannot watch both without delaying one, so they take turns.
                if streams and number % 2:
                    began = time.perf_counter()
                    terminal.write("n")
                    news.append(1000 * (_heard(streams, shows) - began))
                    terminal.press("", shows)
                else:
                    paints.append(terminal.press("n", shows).ms)
                _drain(streams)
        return paints[1:], news


def _stream(link: str, number: int) -> socket.socket:
    address, cookies = urlsplit(link), CookieJar()
    origin, opener = f"http://{address.netloc}", build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))

    def call(name: str, **body: str) -> dict:
        headers = {"Origin": origin, "Content-Type": "application/json"}
        with opener.open(
            Request(f"{origin}/api/{name}", json.dumps(body).encode() if body else None, headers)
        ) as answer:
            return json.load(answer)

    call("enter", invitation=address.fragment)
    call("ask", seat=call("view")["seats"][number]["key"])
    cookie = "; ".join(f"{one.name}={one.value}" for one in cookies)
    stream = socket.create_connection((address.hostname, address.port))
    stream.sendall(f"GET /api/stream HTTP/1.1\r\nHost: {address.netloc}\r\nCookie: {cookie}\r\n\r\n".encode())
    return stream


def _drain(streams: list[socket.socket]) -> None:
    while ready := select.select(streams, [], [], QUIET)[0]:
        if not all([stream.recv(1 << 20) for stream in ready]):  # noqa: C419 (every one must be read)
            raise ConnectionError("the server has stopped")


def _heard(streams: list[socket.socket], words: str) -> float:
    waiting = dict.fromkeys(streams, b"")
    while waiting:
        if not (ready := select.select(list(waiting), [], [], 30)[0]):
            raise TimeoutError(f"a phone never heard {words!r}")
        for stream in ready:
            if not (data := stream.recv(1 << 20)):
                raise ConnectionError("the server has stopped")
            waiting[stream] += data
            if words.encode() in waiting[stream] and waiting[stream].endswith(b"\n\n\r\n"):
                del waiting[stream]
    return time.perf_counter()


def measure(ryf: str, fight: str) -> dict[str, float]:
    seen = defaultdict(list)
    for number in range(2 * PASSES):
        # Beside the checkout, so that fsync meets a real disk.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parents[1]) as folder:
            table = Table(ryf, Path(folder), fight)
            if number % 2:
                with table.phones() as streams:
                    paints, news = table.turns(streams)
                seen["with"] += paints
                seen["news"] += news
            else:
                seen["alone"] += table.turns([])[0]
    return {name: median(times) for name, times in seen.items()}


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Work | Median | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for fight, title in FIGHTS.items():
        ms = measure(str(Path(sys.argv[1]).absolute() / "ryf"), fight)
        for work, own, base, against, most in [
            ("`n` reaches the last of eight phones", "news", "with", "the GM's paint", 10),
            ("`n` with eight phones", "with", "alone", "with none", 1.2),
        ]:
            print(
                row(
                    f"{work}, {title}",
                    f"{ms[own]:.1f} ms",
                    f"{against}, {ms[base]:.1f} ms",
                    ms[own] / ms[base],
                    most,
                )
            )
