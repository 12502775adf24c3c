"""The server's addresses. Each takes a little JSON, asks `seating`, and hands on its answer."""

import asyncio
import hashlib
import hmac
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import LANGUAGES, _, language
from ryf_tui.mishaps import explain
from ryf_tui.seating.chair import Chair
from ryf_tui.seating.discretion import Unavailable
from ryf_tui.storage.serving import Card
from ryf_tui.web.guards import MOST_BYTES, Addresses, Allowance, Guard
from ryf_tui.web.room import Room, Visitor, joined
from ryf_tui.web.words import page_words

_PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COOKIE_SECONDS = 30 * 24 * 3600
_BODY_SECONDS = 5

_Body = TypeVar("_Body")
_Endpoint = Callable[[Request], Awaitable[Response]]


class _Entering(msgspec.Struct):
    invitation: str


class _Asking(msgspec.Struct):
    seat: str


class _Touch(msgspec.Struct):
    x: int
    y: int


class _Filling(msgspec.Struct):
    command: str
    values: dict[str, str] = {}
    square: str = ""


class _Action(msgspec.Struct):
    line: str
    id: Annotated[str, msgspec.Meta(min_length=1)]
    stamp: str = ""


class _Withdrawal(msgspec.Struct):
    id: str


def _json(data: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")


async def _read(request: Request, shape: type[_Body]) -> _Body:
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise HTTPException(413, "too large")
        return msgspec.json.decode(body, type=shape)
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, "the request did not arrive") from error
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, "not the JSON that this address takes") from error


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())


class _Api:
    def __init__(self, room: Room, card: Card) -> None:
        self._room, self._card = room, card
        self._pass = hmac.new(card.secret.encode(), b"invited", "sha256").hexdigest()
        self._pass_cookie, self._seat_cookie = f"ryf-pass-{card.label}", f"ryf-seat-{card.label}"
        self._guesses = Allowance(burst=10, per_second=0.2)
        self._asks = Allowance(burst=20, per_second=0.5)
        self._actions = Allowance(burst=20, per_second=2)

    def caller(self, connection: HTTPConnection) -> str:
        """Behind a tunnel all have one address, so an admitted phone is counted by itself."""
        token = connection.cookies.get(self._seat_cookie, "")
        if self._room.seat_of(token):
            return token
        invited = _same(connection.cookies.get(self._pass_cookie, ""), self._pass)
        return f"{connection.client.host if connection.client else ''} {invited}"

    def _visitor(self, request: Request) -> Visitor:
        wanted = request.query_params.get("lang", "")
        return Visitor(
            request.cookies.get(self._seat_cookie, ""),
            _same(request.cookies.get(self._pass_cookie, ""), self._pass),
            wanted if wanted in LANGUAGES else self._room.language,
        )

    def endpoint(self, answer: _Endpoint) -> _Endpoint:
        """In the visitor's language, with a refusal as JSON."""

        async def answering(request: Request) -> Response:
            with self._room.table.speaking(self._visitor(request).language):
                try:
                    return await answer(request)
                except HTTPException as error:
                    return _json({"error": error.detail}, error.status_code)
                except Refused as refusal:
                    return _json({"error": str(refusal)}, 503 if isinstance(refusal, Unavailable) else 422)
                except Exception as error:
                    return _json({"error": explain(error)}, 500)

        return answering

    def _chair(self, request: Request) -> Chair:
        self._room.catch_up()
        if seat := self._room.door.seat_of(self._visitor(request).token):
            return self._room.chair(seat)
        raise HTTPException(401, _("The GM has not admitted this phone."))

    def _with_cookie(self, request: Request, name: str, value: str) -> Response:
        response = _json({})
        secure = request.headers["origin"].startswith("https:")
        response.set_cookie(name, value, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict")
        return response

    def _spend(self, allowance: Allowance, request: Request) -> None:
        if not allowance.spend(self.caller(request)):
            raise HTTPException(429, _("Too many tries. Wait a little."))

    async def words(self, request: Request) -> Response:
        return _json({"language": language(), "words": page_words()})

    async def enter(self, request: Request) -> Response:
        typed = "".join((await _read(request, _Entering)).invitation.lower().split())
        if self._guesses.left(self.caller(request)) >= 1 and _same(typed, self._card.invitation):
            return self._with_cookie(request, self._pass_cookie, self._pass)
        self._spend(self._guesses, request)
        raise HTTPException(403, _("That is not this game's invitation."))

    async def ask(self, request: Request) -> Response:
        asking, visitor = await _read(request, _Asking), self._visitor(request)
        if not visitor.invited:
            raise HTTPException(401, _("That is not this game's invitation."))
        self._spend(self._asks, request)
        self._room.catch_up()
        # The GM is the one who reads what this writes.
        with self._room.table.speaking(self._room.language):
            token = self._room.door.ask(asking.seat, instead_of=visitor.token)
        return self._with_cookie(request, self._seat_cookie, token)

    async def leave(self, request: Request) -> Response:
        if self._room.door.admission(token := self._visitor(request).token):
            self._room.door.leave(token)
        response = _json({})
        response.delete_cookie(self._seat_cookie, httponly=True, samesite="strict")
        return response

    async def view(self, request: Request) -> Response:
        """For a phone that polls. `since` is the tag of the view that it has."""
        self._room.catch_up()
        body = joined(self._room.view(self._visitor(request)))
        tag = hashlib.sha256(body).hexdigest()[:16]
        if request.query_params.get("since") == tag:
            return Response(status_code=204)
        return Response(body, headers={"x-view": tag}, media_type="application/json")

    async def stream(self, request: Request) -> Response:
        self._room.catch_up()
        visitor = self._visitor(request)
        if not (visitor.invited or self._room.seat_of(visitor.token)):
            raise HTTPException(401, _("The GM has not admitted this phone."))
        if not self._room.has_room_for(visitor.token):
            raise HTTPException(503, "too many streams")
        return StreamingResponse(
            self._room.events(visitor), headers={"x-accel-buffering": "no"}, media_type="text/event-stream"
        )

    async def reference(self, request: Request) -> Response:
        chair = self._chair(request)
        self._spend(self._actions, request)
        return _json(chair.reference())

    async def log(self, request: Request) -> Response:
        chair = self._chair(request)
        self._spend(self._actions, request)
        return _json(chair.whole_log())

    async def square(self, request: Request) -> Response:
        touch = await _read(request, _Touch)
        return _json(self._chair(request).square(touch.x, touch.y))

    async def form(self, request: Request) -> Response:
        filling = await _read(request, _Filling)
        chair = self._chair(request)
        form = chair.form(filling.command, filling.values, square=filling.square)
        return _json({**form, "stamp": chair.seated.stamp})

    async def act(self, request: Request) -> Response:
        action = await _read(request, _Action)
        chair = self._chair(request)
        self._spend(self._actions, request)
        reply = chair.act(action.line, action.id, stamp=action.stamp)
        self._room.catch_up()
        return _json(reply)

    async def withdraw(self, request: Request) -> Response:
        withdrawal = await _read(request, _Withdrawal)
        chair = self._chair(request)
        self._spend(self._actions, request)
        reply = chair.withdraw(withdrawal.id)
        self._room.catch_up()
        return _json(reply)


def _file(path: Path) -> Route:
    content = path.read_bytes()

    async def answer(request: Request) -> Response:
        return Response(content, media_type=_TYPES[path.suffix])

    return Route("/" if path.name == "index.html" else f"/{path.name}", answer)


def application(room: Room, card: Card, addresses: Addresses) -> ASGIApp:
    @asynccontextmanager
    async def watching(app: Starlette) -> AsyncIterator[None]:
        watcher = asyncio.create_task(room.watch())
        yield
        watcher.cancel()

    api = _Api(room, card)
    routes = [_file(path) for path in sorted(_PAGE.iterdir()) if path.suffix in _TYPES]
    for method, answers in {
        "GET": (api.words, api.view, api.stream, api.reference, api.log),
        "POST": (api.enter, api.ask, api.leave, api.square, api.form, api.act, api.withdraw),
    }.items():
        routes += [Route(f"/api/{one.__name__}", api.endpoint(one), methods=[method]) for one in answers]
    return Guard(Starlette(routes=routes, lifespan=watching), addresses, api.caller)
