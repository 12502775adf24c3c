"""The page, as a player's thumb works it."""

import pytest
from playwright.sync_api import expect

from tests.web.serving import FIGHT, ROOT, Server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def sit(page, server, name):
    page.goto(server.link)
    page.get_by_role("button", name=name).tap()
    expect(page.locator(".code")).to_be_visible()
    server.do("admit")
    expect(page.locator("#game")).to_be_visible()
    return page


def touch(page, holder, column, row):
    """The canvas says which square is at its corner, and how large a square is."""
    canvas = page.locator(f"{holder} canvas")
    expect(canvas).to_be_visible()
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    left, top, side = (float(canvas.get_attribute(f"data-{name}")) for name in ("left", "top", "side"))
    canvas.tap(position={"x": (column + 0.5 - left) * side, "y": (row + 0.5 - top) * side})


def send(page, server, label="Send to the GM"):
    tap(page, label)
    expect(page.locator(".slip.pending")).to_be_visible()
    server.do("accept")
    expect(page.locator(".slip.pending")).to_be_hidden()


@pytest.fixture
def ann(new_page, server):
    return sit(new_page(), server, "Ann")


def test_joining_and_being_admitted(new_page, server):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.link)
    tap(page, "Bob", "Choose another seat", "Ann")
    expect(page.get_by_role("heading", name="Ann")).to_be_visible()
    assert [phone.code for phone in server.gm.inbox.read().phones] == [page.locator(".code").inner_text()]
    assert "Fritz" not in page.content()
    server.do("admit")
    expect(page.get_by_role("heading", name="YOUR TURN")).to_be_visible()
    assert ("#" in page.url, page.evaluate("document.cookie")) == (False, "")
    assert all(url.startswith(page.url) for url in asked)
    assert not any(server.invitation in url.partition("#")[0] for url in asked)


def test_a_television_types_the_invitation_and_only_looks_on(new_page, server):
    page = new_page(width=1280, height=720)
    page.goto(server.link.partition("#")[0])
    for typed in ("wrong", server.invitation.upper()):
        page.get_by_role("textbox", name="Invitation").fill(typed)
        tap(page, "Come in")
        expect(page.locator("#door")).to_contain_text(
            "not this game's" if typed == "wrong" else "Who are you?"
        )
    page.get_by_role("button", name="Table view").tap()
    expect(page.locator(".code")).to_be_visible()
    server.do("admit\nnext")
    expect(page.get_by_role("heading", name="Bob acts")).to_be_visible()
    for section in ("#map", "#fight", "#log"):
        expect(page.locator(section)).to_be_in_viewport()
    expect(page.locator("#dock button")).to_have_count(0)


def test_a_full_turn(ann, server):
    touch(ann, "#map", 3, 4)
    expect(ann.locator("#under")).to_have_text("D5 · 10 m from Ann")
    tap(ann, "Move")
    expect(ann.locator("#odds")).to_contain_text("D5: 10 m")
    touch(ann, "#action", 2, 5)
    expect(ann.locator("#odds")).to_contain_text("C6: 5 m")
    send(ann, server)
    tap(ann, "Attack")
    expect(ann.locator(".chance")).to_contain_text("%")
    tap(ann, "My dice", "7", "9", "1", "Take back the last die", "4")
    send(ann, server)
    expect(ann.locator(".slip.done")).to_contain_text("Ann typed the dice: 7 9 4")
    # A Garand holds eight.
    expect(ann.locator("#vitals")).to_contain_text("7/8")
    assert server.gm.state.units[0].at == "C6"
    server.do("next")
    expect(ann.get_by_role("heading", name="Bob acts")).to_be_visible()
    expect(ann.locator("#news")).to_contain_text("Ann fires at Fritz")


def test_reloading_the_rifle_and_the_page(ann, server):
    server.do("attack Ann Fritz dice=2,3,4\nnext round\nhouse trust")
    tap(ann, "Reload", "Do it now")
    expect(ann.locator("#vitals")).to_contain_text("reloading")
    server.do("next round")
    expect(ann.locator("#vitals")).to_contain_text("8/8 +2")
    ann.reload()
    expect(ann.locator("#vitals")).to_contain_text("8/8 +2")


def test_a_call_for_a_roll_a_whisper_and_a_no(ann, server):
    server.do("ask Ann notice vs=15")
    tap(ann, "Roll it", "Do it now")
    expect(ann.locator(".slip.done")).to_contain_text("Notice")
    tap(ann, "More", "Whisper")
    ann.get_by_role("textbox", name="Text").fill('the "left" door')
    tap(ann, "Send to the GM")
    expect(ann.locator(".slip.done")).to_contain_text('Ann whispers: the "left" door')
    tap(ann, "Attack", "Send to the GM")
    expect(ann.locator(".slip.pending")).to_be_visible()
    server.do(f'reject {server.gm.inbox.read().pending[0].number} why="He has ducked"')
    expect(ann.locator(".slip.rejected")).to_contain_text("He has ducked")
    assert server.shots() == 0


def test_a_double_tap_fires_once(ann, server):
    tap(ann, "Attack")
    expect(button(ann, "Send to the GM")).to_be_enabled()
    box = button(ann, "Send to the GM").bounding_box()
    for _tap in range(2):
        ann.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(ann.locator(".slip.pending")).to_have_count(1)
    assert len(server.gm.inbox.read().proposals) == 1


def test_an_action_whose_answer_was_lost_is_sent_again_and_fires_once(ann, server):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    server.do("house trust")
    tap(ann, "Attack")
    expect(button(ann, "Do it now")).to_be_enabled()
    ann.route("**/api/stream*", lambda route: route.abort())
    ann.route("**/api/view*", lambda route: route.abort())
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.locator("#action .link")).to_contain_text("No link")
    ann.route("**/api/act*", lose_the_answer, times=1)
    tap(ann, "Do it now")
    expect(ann.locator("#odds")).to_contain_text("Send it again")
    tap(ann, "Do it now")
    expect(ann.locator("#action")).to_be_hidden()
    assert (server.shots(), len(server.gm.inbox.read().proposals)) == (1, 1)


def test_a_dropped_link(ann, server):
    ann.context.set_offline(True)
    expect(ann.locator("#link")).to_have_text("No link to the GM. Trying again…")
    server.do("next")
    ann.context.set_offline(False)
    expect(ann.get_by_role("heading", name="Bob acts")).to_be_visible()
    expect(ann.locator("#link")).to_be_empty()


def test_where_no_stream_gets_through_it_polls(new_page, server):
    page = new_page()
    page.route("**/api/stream*", lambda route: route.abort())
    sit(page, server, "Ann")
    server.do("next")
    expect(page.get_by_role("heading", name="Bob acts")).to_be_visible()
    expect(page.locator("#link")).to_be_empty()


def test_a_stream_that_falls_silent_is_given_up(new_page, server):
    page = new_page()
    page.clock.install()
    sit(page, server, "Ann")
    with page.expect_request("**/api/view*"):
        page.clock.fast_forward(13_000)


def test_a_restarted_server(ann, server):
    server.stop()
    expect(ann.locator("#link")).to_contain_text("No link")
    server.do("damage Ann 5")
    server.start()
    expect(ann.locator("#vitals")).to_contain_text("16/21")
    expect(ann.locator("#link")).to_be_empty()
    tap(ann, "Attack")
    send(ann, server)
    assert server.shots() == 1


def test_a_revoked_seat(ann, server):
    tap(ann, "Attack")
    expect(ann.locator(".chance")).to_be_visible()
    server.do("revoke Ann")
    expect(ann.get_by_text("has not kept this seat")).to_be_visible()
    expect(ann.locator("#action")).to_be_hidden()
    ann.reload()
    expect(ann.get_by_role("heading", name="Who are you?")).to_be_visible()
    assert "Fritz" not in ann.content()


def test_two_players_at_once_each_in_their_own_language(ann, new_page, server):
    bob = sit(new_page("es-ES"), server, "Bob")
    tap(ann, "Attack")
    tap(bob, "Mover")
    bob.get_by_role("combobox").select_option(label="Otra cosa…")
    bob.get_by_role("textbox").fill("C7")
    tap(ann, "Send to the GM")
    expect(ann.locator(".slip.pending")).to_be_visible()
    tap(bob, "Enviar al DJ")
    expect(bob.locator(".slip.pending")).to_contain_text("Esperando al DJ")
    server.do("accept\nnext\naccept\ntell Bob psst")
    expect(bob.locator("#log")).to_contain_text("psst")
    expect(ann.locator("#map li")).to_contain_text(["C7 · Bob"])
    assert "psst" not in ann.content()
    tap(bob, "Idioma y puesto", "English")
    bob.reload()
    expect(bob.get_by_role("heading", name="YOUR TURN")).to_be_visible()


def test_names_and_messages_stay_text(new_page, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    with Server(tmp_path / "other.toml", f'add "<b>Eve</b>" from="US medic" pc at=A1\n{FIGHT}') as server:
        page = sit(new_page(), server, "<b>Eve</b>")
        server.do(f"tell all {markup}")
        expect(page.locator("#log")).to_contain_text(markup)
        expect(page.locator("#headline")).to_contain_text("<b>Eve</b>")
        expect(page.locator("#game img")).to_have_count(0)


FAULTS = """() => [...document.querySelectorAll("button, select, summary, input:not([type=checkbox])")]
    .filter((one) => one.checkVisibility())
    .filter((one) => {
        const box = one.getBoundingClientRect();
        const name = one.ariaLabel || one.labels?.[0]?.textContent || one.textContent;
        return Math.min(box.width, box.height) < 44 || box.right > 360 || !name.trim();
    })
    .map((one) => one.outerHTML)"""


@pytest.mark.parametrize("locale", ["en-GB", "es-ES"])
def test_every_control_is_named_and_fits_a_thumb(new_page, server, locale):
    page = sit(new_page(locale), server, "Ann")
    for tab in reversed(page.locator("#tabs button").all()):
        tab.tap()
        assert page.evaluate(FAULTS) == []
    page.locator("#dock button").first.tap()
    page.locator("#own-dice").tap()
    assert page.evaluate(FAULTS) == []
    expect(page.locator("#commit")).to_be_in_viewport(ratio=1)


def test_the_map_by_keys_and_the_book(ann):
    ann.locator("#map canvas").press("ArrowDown")
    ann.locator("#map canvas").press("ArrowDown")
    expect(ann.locator("#under")).to_have_text("B7 · Bob · 10 m from Ann")
    tap(ann, "Book")
    ann.get_by_role("searchbox").fill("garand")
    expect(ann.locator("#articles")).to_contain_text("2d10+10")


def test_a_faction_gives_its_march_orders_on_the_map(new_page, tmp_path):
    demo = (ROOT / "content/warmachine/demo.ryf").read_text(encoding="utf-8")
    with Server(tmp_path / "other.toml", demo, "warmachine") as server:
        page = sit(new_page(), server, "Cygnar")
        tap(page, "March")
        page.get_by_role("combobox", name="Army").select_option("River Guard")
        page.get_by_role("combobox", name="To", exact=True).select_option("Corvis")
        send(page, server)
        expect(page.locator(".slip.done")).to_contain_text("Corvis")
        tap(page, "March")
        page.locator("#action canvas").tap(position={"x": 180, "y": 20})
        expect(page.get_by_role("combobox", name="To", exact=True)).not_to_have_value("")


def test_a_proposal_is_taken_back(ann, server):
    tap(ann, "Attack", "Send to the GM", "Take back")
    expect(ann.locator(".slip")).to_have_text("Taken back: attack Ann Fritz")
    assert not server.gm.inbox.read().pending


def test_a_wound_stands_out_from_the_log_and_goes_with_an_undo(ann, server):
    server.do("attack Fritz Bob dice=9,9,9,1,1 force\nattack Fritz Ann dice=9,9,9,1,1 force\ntell all quiet")
    expect(ann.locator("#under")).to_contain_text("quiet")
    # A Kar 98K does 2d10+10.
    expect(ann.locator(".slip.harm p")).to_contain_text(["Fritz fires at Ann: hit", "12 damage. Ann"])
    expect(ann.locator(".slip.harm")).not_to_contain_text("Bob")
    server.do("undo\nundo")
    expect(ann.locator(".slip.harm")).to_be_hidden()
    server.do("damage Ann 25")
    expect(ann.locator("#when")).to_have_text("You are out of action")


def test_with_nothing_to_shoot_at_the_button_leads_to_a_move(ann, server):
    server.do("remove Fritz")
    tap(ann, "Attack")
    expect(ann.locator("#odds .danger")).to_have_text("There is nothing that Ann can hit.")
    ann.locator("#action").get_by_role("button", name="Move").tap()
    expect(ann.locator("#action-title")).to_have_text("Move")


def test_a_long_roster_and_a_long_log(ann, server):
    server.do('add Able count=12 from="US rifleman" at=A1 squad=Able')
    server.do("\n".join(f"tell all word{number}." for number in range(70)))
    tap(ann, "Forces")
    expect(ann.locator(".party .who")).to_contain_text(["Ann", "Bob"])
    expect(ann.locator("#fight").get_by_text("Able 12")).to_be_hidden()
    ann.get_by_text("Able (12)").tap()
    expect(ann.locator("#fight").get_by_text("Able 12")).to_be_visible()
    tap(ann, "Log")
    expect(ann.locator("#log")).to_contain_text("word69.")
    expect(ann.locator("#log")).not_to_contain_text("word0.")
    tap(ann, "Earlier lines")
    expect(ann.locator("#log")).to_contain_text("word0.")


@pytest.mark.parametrize(("system", "seat"), [("warstorm", "Heer"), ("planetfall", "Dindrenzi")])
def test_a_side_reads_its_map_by_touch(new_page, tmp_path, system, seat):
    demo = (ROOT / f"content/{system}/demo.ryf").read_text(encoding="utf-8")
    with Server(tmp_path / "other.toml", demo, system) as server:
        page = sit(new_page(), server, seat)
        with page.expect_response("**/api/square*") as asked:
            page.locator("#map canvas").tap()
        expect(page.locator("#under")).to_have_text(asked.value.json()["meaning"])


def test_a_tap_counts_while_the_form_catches_up_with_the_gm(ann, server):
    tap(ann, "Attack")
    expect(button(ann, "Send to the GM")).to_be_enabled()
    ann.route("**/api/form*", lambda route: None)
    with ann.expect_request("**/api/form*"):
        server.do("damage Bob 1")
    assert button(ann, "Send to the GM").get_attribute("aria-disabled") == "false"
    send(ann, server)
    assert server.shots() == 1


def test_a_commando_shoots_from_the_map(new_page, tmp_path):
    raid = 'loadmap farm\nadd Ana from=Commando pc init=9\nadd Hans from="Squad leader" init=8'
    with Server(tmp_path / "other.toml", f"{raid}\nmove Ana C8\nmove Hans C10\nstart", "comandos") as server:
        page = sit(new_page(), server, "Ana")
        tap(page, "Shoot")
        expect(page.locator("#odds .scale")).to_be_visible()
        expect(page.locator("#odds .key")).to_contain_text("high")
        expect(page.locator("#odds")).not_to_contain_text("▒")
        send(page, server)
        expect(page.locator(".slip.done")).to_contain_text("Ana")
