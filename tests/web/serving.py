"""A real `ryf serve` on the loopback, the GM beside it, and a plain HTTP visitor."""

import http.client
import json
import os
import shutil
import subprocess
import sys
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from ryf_tui.engine.view import Look
from ryf_tui.session import Session
from ryf_tui.storage import serving
from ryf_tui.systems import find_game

ROOT = Path(__file__).parents[2]
PATIENCE = 30

FIGHT = """
terrain hedge F1 F3
add Ann from="US rifleman" pc at=B5 spare=3 init=20
add Bob from="US medic" pc at=B7 init=15
add Fritz from="German rifleman" at=H5 init=10
start
"""


def chromium():
    names = (os.environ.get("RYF_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)))


class Server:
    def __init__(self, save, script=FIGHT, system="ryf1942", options=(), seed=1):
        self.gm = Session.open(save, find_game, system, seed, script.splitlines())
        self.port, self._options = 0, options
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "ryf_tui",
                "serve",
                self.gm.path,
                "--port",
                str(self.port),
                *self._options,
            ],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
        )
        self.link = self.process.stdout.readline().strip()
        self.invitation = urlsplit(self.link).fragment
        self.port = serving.last_card(self.gm.path).port

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()

    def do(self, script):
        return [self.gm.run(line) for line in script.strip().splitlines()][-1]

    def shots(self):
        """How many Ann has fired, of her Garand's eight."""
        self.gm.follow()
        units = self.gm.game.report(self.gm.scene(Look()))["units"]
        return 8 - next(unit for unit in units if unit["name"] == "Ann")["weapon"]["loaded"]

    def invited(self, language="en"):
        visitor = Visitor(self.port, language)
        assert visitor.post("enter", invitation=self.invitation).status == 200
        return visitor

    def seated(self, name, language="en"):
        """With no name, at the table view."""
        visitor = self.invited(language)
        view = visitor.get("view").json
        key = next(seat["key"] for seat in view["seats"] if seat["name"] == name) if name else view["table"]
        assert visitor.post("ask", seat=key).status == 200
        self.do("admit")
        return visitor


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Visitor:
    """`heard` has every byte that it was sent, headers included."""

    def __init__(self, port, language="en"):
        self.port, self.language, self.cookies, self.heard = port, language, {}, b""

    def open(self, method, path, body=None, headers=()):
        usual = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if method == "POST":
            usual |= {"Origin": f"http://127.0.0.1:{self.port}", "Content-Type": "application/json"}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        sent = {name: value for name, value in (usual | dict(headers)).items() if value}
        connection.request(method, path, body, sent | {"Connection": "close"})
        response = connection.getresponse()
        self.heard += response.headers.as_bytes()
        for cookie in response.headers.get_all("set-cookie", ()):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(cookie).items()}
        return response

    def request(self, method, path, body=None, headers=()):
        with self.open(method, path, body, headers) as response:
            answer = Answer(response.status, response.headers, response.read())
        self.heard += answer.body
        return answer

    def get(self, name, query=""):
        return self.request("GET", f"/api/{name}?lang={self.language}{query}")

    def post(self, name, /, **body):
        return self.request("POST", f"/api/{name}?lang={self.language}", json.dumps(body))

    def stream(self):
        return Stream(self, self.open("GET", f"/api/stream?lang={self.language}"))


class Stream:
    def __init__(self, visitor, response):
        self.visitor, self.response, self.view = visitor, response, {}

    def next(self):
        """The fields of the next event that is no heartbeat, or None once it has ended."""
        for _line in range(18):
            line = self.response.readline()
            self.visitor.heard += line
            if not line:
                return None
            if line.startswith(b"data: {"):
                fields = json.loads(line[6:])
                self.view |= fields
                return fields
        raise AssertionError("only heartbeats came")

    def until(self, wanted):
        for _event in range(100):
            if self.view and wanted(self.view):
                return self.view
            assert self.next() is not None, "the stream ended"
        raise AssertionError("it never came")
