"""What the server turns away."""

import json

import pytest

from ryf_tui.web.guards import Addresses, Allowance
from tests.web.serving import Server, Visitor

WHISPER = json.dumps({"line": "whisper hello", "id": "1"})


def test_a_visitor_who_is_not_admitted_gets_nothing_of_the_game(server):
    stranger, invited, waiting, forger = Visitor(server.port), *(server.invited() for _one in range(3))
    waiting.post("ask", seat=waiting.get("view").json["seats"][0]["key"])
    forger.cookies = {name: "0" * len(value) for name, value in waiting.cookies.items()}
    for visitor in (stranger, invited, waiting, forger):
        answers = [
            visitor.get("reference"),
            visitor.post("square", x=7, y=4),
            visitor.post("form", command="attack"),
            visitor.post("act", line="attack Ann Fritz", id="1"),
        ]
        assert [answer.status for answer in answers] == [401] * 4
    for visitor in (stranger, forger):
        assert visitor.get("view").json == {"stage": "stranger"}
        assert (visitor.get("stream").status, visitor.post("ask", seat="table ").status) == (401, 401)
        assert b"Ann" not in visitor.heard
    assert [seat["name"] for seat in invited.stream().next()["seats"]] == ["Ann", "Bob"]
    assert set(waiting.stream().next()) == {"stage", "asked", "code"}
    assert not any(b"Fritz" in one.heard for one in (stranger, invited, waiting, forger))


def test_the_invitation_is_exchanged_for_a_cookie_and_cannot_be_guessed_at_leisure(server):
    typed = f"{server.invitation[:4].upper()} {server.invitation[4:]}"
    cookie = Visitor(server.port).post("enter", invitation=typed).headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=strict" in cookie, server.invitation in cookie) == (
        True,
        True,
        False,
    )
    guesser = Visitor(server.port)
    assert [guesser.post("enter", invitation="ñope").status for _try in range(10)] == [403] * 10
    assert 429 in [guesser.post("enter", invitation="nope").status for _try in range(10)]
    assert guesser.cookies == {}


def test_requests_from_elsewhere_or_of_the_wrong_shape_change_nothing(server):
    ann = server.seated("Ann")
    for status, body, headers in [
        (421, WHISPER, {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}),
        (403, WHISPER, {"Origin": "http://elsewhere.example"}),
        (403, WHISPER, {"Origin": "http://127.0.0.1:1"}),
        (403, WHISPER, {"Origin": "null"}),
        (403, WHISPER, {"Origin": ""}),
        (415, WHISPER, {"Content-Type": "text/plain"}),
        (413, WHISPER + " " * 4096, {}),
        (413, iter([(WHISPER + " " * 4096).encode()]), {}),
        (400, "[" * 4000, {}),
        (400, b'{"line": "\xff", "id": "1"}', {}),
        (400, '{"line": "whisper hello"}', {}),
        (400, '{"line": "whisper hello", "id": ""}', {}),
    ]:
        assert ann.request("POST", "/api/act", body, headers).status == status, headers
    assert ann.request("GET", "/api/view", headers={"Host": "elsewhere.example"}).status == 421
    assert ann.request("GET", "/api/view", headers={"Origin": "http://elsewhere.example"}).status == 403
    assert [ann.request("GET", path).status for path in ("/../room.py", "/%2e%2e/room.py")] == [404, 404]
    assert server.gm.inbox.read().whispers == ()
    assert ann.request("POST", "/api/act", WHISPER).status == 200
    refused = [
        ann.post("act", line="undo", id="2"),
        ann.post("act", line="attack Bob Fritz", id="3"),
        ann.post("form", command="damage"),
        ann.post("square", x=-1, y=10**12),
        ann.post("ask", seat="character 3"),
    ]
    assert [answer.status for answer in refused] == [422] * 5


def test_every_answer_has_the_policy(server):
    visitor = Visitor(server.port)
    for path, status in {"/": 200, "/main.js": 200, "/api/view": 200, "/api/stream": 401, "/no": 404}.items():
        answer = visitor.request("GET", path)
        policy = answer.headers["content-security-policy"]
        assert (answer.status, policy.startswith("default-src 'none'"), "unsafe" in policy) == (
            status,
            True,
            False,
        )


def test_a_flood_from_one_visitor_does_not_hold_up_a_player(server):
    ann, bob, stranger = server.seated("Ann"), server.seated("Bob"), Visitor(server.port)
    assert any(stranger.get("view").status == 429 for _try in range(3000))
    assert any(bob.post("act", line="odds attack Bob Fritz", id="1").status == 429 for _try in range(300))
    assert ann.post("act", line="whisper hello", id="1").status == 200


def test_streams_are_limited_and_the_players_come_first(server):
    ann, idler = server.seated("Ann"), server.invited()
    idle = [idler.stream() for _one in range(24)]
    assert ({stream.next()["stage"] for stream in idle}, idler.get("stream").status) == ({"choosing"}, 503)
    streams = [ann.stream() for _one in range(5)]
    assert [stream.next()["seat"] for stream in streams] == ["Ann"] * 5
    assert streams[0].next() is None
    idle[0].response.close()
    assert any(idler.stream().response.status == 200 for _try in range(100))


def test_behind_a_tunnel(tmp_path):
    with Server(tmp_path / "game.toml", options=["--public-url", "https://Game.example.org/ryf"]) as server:
        assert server.link == f"https://game.example.org/ryf/#{server.invitation}"
        body, origin = json.dumps({"invitation": server.invitation}), "https://game.example.org"
        for host in ("game.example.org", f"127.0.0.1:{server.port}"):
            answer = Visitor(server.port).request(
                "POST", "/api/enter", body, {"Host": host, "Origin": origin}
            )
            assert (answer.status, "Secure" in answer.headers["set-cookie"]) == (200, True)


@pytest.mark.parametrize(
    ("listens", "host", "answers"),
    [
        ("127.0.0.1", "localhost:8000", True),
        ("127.0.0.1", "[::1]:1942", True),
        ("127.0.0.1", "192.168.1.9:1942", False),
        ("192.168.1.9", "192.168.1.9:1942", True),
        ("0.0.0.0", "192.168.1.9:1942", True),
        ("0.0.0.0", "192.168.1.9.elsewhere.example", False),
        ("0.0.0.0", "elsewhere.example@localhost", False),
        ("0.0.0.0", "[", False),
        ("0.0.0.0", "", False),
    ],
)
def test_the_names_that_it_answers_to(listens, host, answers):
    assert Addresses(listens).answers_to(host) is answers


def test_an_allowance_comes_back_with_time_and_never_past_its_burst():
    now = [0.0]
    allowance = Allowance(burst=2, per_second=0.5, clock=lambda: now[0])
    assert [allowance.spend(who) for who in "aaab"] == [True, True, False, True]
    now[0] = 2
    assert [allowance.spend("a") for _try in range(2)] == [True, False]
    now[0] = 1000
    assert [allowance.spend("a") for _try in range(3)] == [True, True, False]
