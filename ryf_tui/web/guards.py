"""What every request must pass before a route sees it, and the headers that every answer carries."""

import time
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 4096
"""Of a request's body."""
_MOST_CALLERS = 1024
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


class Allowance:
    """So many at once for each caller, and so many more each second."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._callers: dict[str, tuple[float, float]] = {}

    def left(self, caller: str) -> float:
        now = self._clock()
        left, then = self._callers.get(caller, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)

    def spend(self, caller: str) -> bool:
        left = self.left(caller)
        if left < 1:
            return False
        self._callers.pop(caller, None)
        if len(self._callers) >= _MOST_CALLERS:
            del self._callers[next(iter(self._callers))]
        self._callers[caller] = (left - 1, self._clock())
        return True


class Addresses:
    """The names that this server answers to. A page elsewhere can point a name of its own at this machine."""

    def __init__(self, host: str, public_url: str = "") -> None:
        public = urlsplit(public_url)
        self._any_number = host in ("0.0.0.0", "::")
        self._names = {host.lower(), "localhost", "127.0.0.1", "::1", public.hostname or "localhost"}
        usual_port = ":443" if public.scheme == "https" else ":80"
        self.public_origin = (
            f"{public.scheme}://{public.netloc.removesuffix(usual_port)}" if public_url else ""
        )

    def answers_to(self, host: str) -> bool:
        """The port is not looked at, as a tunnel may change it."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or (self._any_number and bool(ip_address(name))))
        except ValueError:
            return False

    def is_own(self, origin: str, host: str) -> bool:
        return bool(origin) and origin in (f"http://{host.lower()}", self.public_origin)


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses, caller: Callable[[HTTPConnection], str]) -> None:
        """`caller` says whose allowance a request is taken from."""
        self._app, self._addresses, self._caller = app, addresses, caller
        self._allowance = Allowance(burst=200, per_second=20)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "http" and (objection := self._objection(scope)):
            status, error = objection
            await JSONResponse({"error": error}, status, {"connection": "close"})(
                scope, receive, send_guarded
            )
        else:
            await self._app(scope, receive, send_guarded)

    def _objection(self, scope: Scope) -> tuple[int, str] | None:
        headers, posts = Headers(scope=scope), scope["method"] == "POST"
        host, origin, size = (
            headers.get("host", ""),
            headers.get("origin", ""),
            headers.get("content-length", ""),
        )
        if not self._addresses.answers_to(host):
            return 421, "unknown Host: give the server this address with --public-url"
        if (posts or origin) and not self._addresses.is_own(origin, host):
            return 403, "foreign Origin"
        if not self._allowance.spend(self._caller(HTTPConnection(scope))):
            return 429, "too many requests"
        if posts and headers.get("content-type", "").partition(";")[0] != "application/json":
            return 415, "expected JSON"
        if size.isdecimal() and (len(size) > 9 or int(size) > MOST_BYTES):
            return 413, "too large"
        return None
