"""`ryf serve`, over HTTP."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from ryf_tui.storage import serving
from ryf_tui.web import words
from tests.harness import ryf
from tests.web.serving import FIGHT, ROOT, Server


def logged(text):
    return lambda view: any(text in line["text"] for line in view.get("log") or ())


def test_the_first_line_is_the_invitation_and_no_secret_is_beside_the_save(server, tmp_path):
    assert re.fullmatch(rf"http://127\.0\.0\.1:{server.port}/#[a-z2-9]{{12}}", server.link)
    ann = server.seated("Ann")
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert [secret for secret in (server.invitation, *ann.cookies.values()) if secret.encode() in kept] == []
    assert (tmp_path / "home/servers").stat().st_mode & 0o077 == 0


def test_an_action_sent_twice_happens_once(server):
    ann = server.seated("Ann")
    stream = ann.stream()
    form = ann.post("form", command="attack", square="H5").json
    assert (form["line"], form["sketch"]["H5"]) == ("attack Ann Fritz", "aim")
    action = {"line": form["line"], "stamp": form["stamp"], "id": "one"}
    assert [ann.post("act", **action).json["pending"] for _tap in range(2)] == [True, True]
    server.do("accept")
    assert ann.post("act", **action).json["status"] == "done"
    assert stream.until(logged("Ann fires"))["proposals"][0]["id"] == "one"
    assert server.shots() == 1
    # Her rifle has changed since that form was filled in.
    assert ann.post("act", **action | {"id": "two"}).status == 422


def test_only_what_has_changed_is_sent_and_each_reads_their_own_language(server):
    ann, bob = server.seated("Ann").stream(), server.seated("Bob", "es").stream()
    assert (ann.next()["actions"][0]["title"], bob.next()["actions"][0]["title"]) == ("Attack", "Atacar")
    server.do("tell Ann hello")
    assert set(ann.next()) == {"log"}
    server.do("next")
    assert bob.next()["turn"]["mine"]


def test_a_poll_says_when_there_is_nothing_new(server):
    table = server.seated("")
    since = f"&since={table.get('view').headers['x-view']}"
    server.do("note for the GM alone")
    assert table.get("view", since).status == 204
    server.do("next")
    view = table.get("view", since).json
    assert (view["headline"][1]["text"], view["actions"]) == ("Bob acts", [])
    assert table.post("act", line="whisper hello", id="1").status == 422


def test_a_revoked_phone_is_cut_off_and_one_that_leaves_is_forgotten(server):
    ann, bob = server.seated("Ann"), server.seated("Bob")
    stream = ann.stream()
    stream.next()
    server.do("revoke Ann\ntell all afterwards")
    assert stream.until(lambda view: view["stage"] == "choosing")["log"] is None
    assert (ann.post("act", line="whisper hello", id="1").status, b"afterwards" in ann.heard) == (401, False)
    bob.post("leave")
    assert server.gm.inbox.read().phones == ()


def test_no_byte_to_a_seat_holds_a_secret(tmp_path):
    secrets = """
        add Nachtjaeger from="German sniper" hidden at=K9 init=5
        timer Panzerzug 3 secret
        note Verraeter
        tell Bob Geheimgang
    """
    with Server(tmp_path / "game.toml", FIGHT + secrets, seed=918273645) as server:
        ann, table, bob = server.seated("Ann"), server.seated(""), server.seated("Bob")
        streams = [visitor.stream() for visitor in (ann, table, bob)]
        bob.post("act", line="whisper Fahnenflucht", id="1")
        lines = [
            "move Nachtjaeger K8",
            "accept",
            "next",
            "aim Nachtjaeger Ann force",
            "next round",
            "next round",
        ]
        ann.post("act", line="attack Ann Fritz", id="1")
        for number, line in enumerate(lines):
            server.do(f"{line}\ntell all step{number}")
            for stream in streams:
                stream.until(logged(f"step{number}"))
        for action in streams[0].view["actions"]:
            assert ann.post("form", command=action["command"], square="K8").status == 200
        for visitor in (ann, table):
            answers = [visitor.get("view"), visitor.get("reference"), visitor.post("square", x=10, y=7)]
            assert [answer.status for answer in answers] == [200] * 3
        assert ann.post("act", line="attack Ann Nacht", id="2").status == 422
        # A broken save's mistake would quote the file.
        server.gm.path.write_text(server.gm.path.read_text().replace('"Nachtjaeger"', "Nachtjaeger"))
        streams[0].until(lambda view: view["behind"])
        assert ann.post("act", line="reload Ann", id="3").status == 503
    hidden = [b"Nachtjaeger", b"Panzerzug", b"Verraeter", b"Geheimgang", b"Fahnenflucht", b"918273645"]
    assert [word for word in hidden if word in ann.heard + table.heard] == []
    assert [word for word in hidden if word in bob.heard] == [b"Geheimgang", b"Fahnenflucht"]
    assert b"Ann fires at Fritz" in table.heard


def test_it_stops_with_a_stream_open_and_starts_again_as_it_was(server):
    ann, link = server.seated("Ann"), server.link
    stream = ann.stream()
    stream.next()
    assert (server.stop(), stream.next(), serving.running(server.gm.path)) == (0, None, None)
    server.start()
    assert (server.link, ann.get("view").json["seat"]) == (link, "Ann")


def test_it_goes_along_after_saveas(server, tmp_path):
    ann = server.seated("Ann")
    server.do(f"saveas {tmp_path / 'later.toml'}\ntell Ann hello")
    assert logged("hello")(ann.get("view").json)
    assert serving.running(tmp_path / "later.toml").link == server.link


@pytest.mark.parametrize("system", ["comandos", "warstorm", "warmachine", "planetfall"])
def test_every_game_seats_its_players(tmp_path, system):
    demo = (ROOT / "content" / system / "demo.ryf").read_text(encoding="utf-8")
    with Server(tmp_path / "game.toml", demo, system) as server:
        name = server.invited().get("view").json["seats"][0]["name"]
        player = server.seated(name)
        view = player.get("view").json
        commands = [action["command"] for action in view["actions"]]
        assert (view["seat"], commands[0]) == (
            name,
            {"comandos": "attack", "warmachine": "march"}.get(system, "whisper"),
        )
        assert {player.post("form", command=command).status for command in commands} == {200}


def test_what_stops_it_from_starting_is_named(server):
    assert "already being served" in ryf("serve", server.gm.path, "--port", 0).err
    assert "no such file" in ryf("serve", "missing.toml").err
    ryf("run", "other.toml")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "using that port" in ryf("serve", "other.toml", "--port", taken.getsockname()[1]).err
    assert "0 to 65535" in ryf("serve", "other.toml", "--port", 65536).err
    for url in ("game.example.org", "ftp://game.example.org", "http://[", "http://a:b", "http://a/#b"):
        assert "expected an address" in ryf("serve", "other.toml", "--public-url", url).err


def test_the_page_and_the_server_agree_on_its_words():
    page = "".join(path.read_text() for path in Path(words.__file__).with_name("page").iterdir())
    used = set(re.findall(r'(?:words\.|say\("|data-(?:label|word)"?[=:] ?"|iconButton\("\w+", ")(\w+)', page))
    assert used == set(words.page_words())


def test_the_gms_screen_imports_none_of_it(tmp_path):
    script = (
        "import sys; from tests.harness import Path, Screen; Screen.on(Path(sys.argv[1])).view.warm_up();"
        "print([name for name in ('starlette', 'uvicorn', 'segno', 'ryf_tui.web') if name in sys.modules])"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script, tmp_path / "game.toml"], cwd=ROOT, text=True)
        == "[]\n"
    )
