"""Ana has Rifle 45 and a Bolt, which is very easy to 10 m, easy to 50, normal to 150 and reaches 600."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Screen, Table, ryf


@pytest.fixture
def field(table):
    """Six squares apart, which is 30 m."""
    table.do("set Ana at=A3\nset Hans at=G3")
    return table


def chance(table, options=""):
    return round(100 * table.do(f"odds attack Ana Hans {options}")["chance"])


def seen(table, ends="Ana Hans"):
    answer = table.do(f"sight {ends}")
    return answer["visible"], answer["cover"], answer["metres"]


@pytest.mark.parametrize(
    ("drawn", "sight", "percent"),
    [
        ("road A1", (True, "none", 30), 45 + 20),
        ("hedge F3", (True, "medium", 30), 45 + 20 - 20),
        ("trench G3", (True, "medium", 30), 45 + 20 - 20),
        ("window F3", (True, "full", 30), 45 + 20 - 40),
        ("hedge D3", (False, "total", 30), 45 + 20 - 40),
        ("wall D1 D5", (False, "total", 30), 45 + 20 - 40),
    ],
)
def test_a_shot_assumes_the_maps_distance_and_cover(field, drawn, sight, percent):
    field.do(f"terrain {drawn}")
    assert (seen(field), chance(field)) == (sight, percent)


def test_the_targets_own_cover_counts_if_it_is_better(field):
    field.do("terrain hedge F3\ncover Hans full")
    assert seen(field) == (True, "full", 30)


def test_each_target_of_a_burst_has_its_own_cover(field):
    field.do("give Ana Burp\nset Otto at=G9\nterrain trench G9")
    shots = field.do("odds attack Ana Hans,Otto with=Burp")["shots"]
    assert shots[:2] == pytest.approx([0.50, 0.50 - 0.20 - 0.20])


def test_the_gm_overrules_the_map(field):
    field.do("terrain wall D1 D5")
    assert (chance(field, "cover=none"), chance(field, "cover=none dist=100")) == (65, 45)
    field.do("house measure=no")
    assert chance(field) == 45


def test_the_map_warns_and_never_refuses(field):
    field.do("terrain wall D1 D5")
    shot = field.do("attack Ana Hans dice=10,4")
    assert (shot["damage"], "has no sight of Hans: wall at D3" in shot["text"]) == (4, True)
    assert "is 30 m from Hans" in field.do("brawl Ana Hans dice=90")["text"]
    field.do("set Hans at=A130")
    assert "reaches 600 m" in field.do("attack Ana Hans dice=90")["text"]
    with pytest.raises(Refused, match="reaches 600 m"):
        field.do("attack Ana Hans dist=700")


def test_a_door_is_opened_by_command_or_by_walking_through(field):
    field.do("terrain wall D1 D5\nterrain door D3")
    assert (field.do("door D3")["open"], seen(field)[0]) == (True, True)
    assert (field.do("door D3")["open"], seen(field, "A3 G3")[0]) == (False, False)
    field.do("move Ana E3")
    assert seen(field, "A3 G3")[0]


@pytest.mark.parametrize(
    ("goal", "metres", "pace"), [("A5", 10, "walk"), ("A7", 20, "jog"), ("A11", 40, "run"), ("A12", 45, None)]
)
def test_a_path_gives_its_metres_and_pace_and_changes_nothing(field, goal, metres, pace):
    before = field.state
    answer = field.do(f"path Ana {goal}")
    assert (answer["metres"], answer["pace"], field.state) == (metres, pace, before)


def test_a_move_with_no_way_goes_through_with_a_warning(field):
    field.do("terrain wall F2 H4\nremove Hans")
    assert field.do("path Ana G3")["metres"] is None
    assert "no way to G3" in field.do("move Ana G3")["text"]
    assert field.unit("Ana")["at"] == "G3"


def test_whoever_moves_in_a_fight_is_moving_until_their_next_turn(field):
    field.do("cover Ana full\nstart\nmove Ana A8")
    assert "That makes 50 m this round" in field.do("move Ana A3")["text"]
    field.do("next\nnext\nnext")
    assert (field.unit("Ana")["moving"], field.unit("Ana")["cover"]) == (True, "none")
    field.do("next")
    assert (field.unit("Ana")["moving"], field.do("path Ana A5")["pace"]) == (False, "walk")
    field.do("move Ana A4 moving=no")
    assert not field.unit("Ana")["moving"]


def test_a_batch_spreads_over_an_area_best_cover_first(field):
    field.do("area post J1 L3\nterrain trench L3\nadd Guard count=3 at=post")
    squares = [field.unit(f"Guard {number}")["at"] for number in (1, 2, 3)]
    assert (squares[:2], len(set(squares))) == (["L3", "K2"], 3)
    field.do("set Guard at=no")
    assert field.unit("Guard 1")["at"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [("move Ana cellar", "no square, area or unit"), ("move Ana BB3", "off the map"), ("move Ana Otto", "not on the map"),
     ("map 3 3", "G3 off the map"), ("door A1", "no door"), ("area C4 A1", "taken for a square")],
)  # fmt: skip
def test_a_place_that_is_not_there_is_refused(field, line, cause):
    with pytest.raises(Refused, match=cause):
        field.do(line)


def test_both_games_have_the_same_ready_maps():
    ours, theirs = Table(system="comandos"), Table()
    assert len(ours.rules.content.maps) == 6
    for ready in theirs.rules.content.maps:
        ours.do(f"loadmap {ready.name}")
        assert ours.show()["terrain"] == list(ready.rows)


def test_the_players_map_has_no_hidden_unit(field):
    field.do("set Otto at=C3 hidden")

    def row(**look):
        grid = field.game.board(field.scene(**look)).grid("")
        return [grid.square(column, 2).text for column in (0, 2, 6)]

    assert (row(), row(players=True)) == (["@An", "?Ot", "<Ha"], ["@An", " · ", "<Ha"])


def test_a_save_keeps_the_map_and_takes_edits_by_hand(tmp_path):
    save = tmp_path / "raid.toml"
    ryf("run", str(save), "--system", "comandos", stdin="terrain wall B1 B3\narea pit D4\nadd Ana at=A2")
    text = save.read_text()
    save.write_text(text.replace('at = "A2"', 'at = "PIT"'))
    shown = ryf("show", str(save), "--json").json[0]
    assert (shown["terrain"], shown["units"][0]["at"]) == ([".#"] * 3, "D4")
    save.write_text(text.replace('at = "A2"', 'at = "cellar"').replace(".#", "?#", 1))
    refusal = ryf("show", str(save)).err
    assert '"cellar" is not a square' in refusal
    assert "line 1, column 1" in refusal


def test_a_kept_map_is_laid_out_in_another_save(tmp_path):
    first, second = str(tmp_path / "one.toml"), str(tmp_path / "two.toml")
    ryf("run", first, "--system", "comandos", stdin="terrain hedge A1 C1\nsavemap lane")
    ryf("run", second, "--system", "comandos", stdin="loadmap lane")
    assert ryf("show", second, "--json").json[0]["terrain"] == ['"""']


def test_the_move_key_asks_nothing_until_there_is_a_map(tmp_path):
    screen = Screen.on(tmp_path / "raid.toml", "add Ana", "comandos").press("w")
    assert "Ana is on the move" in screen.text
    screen.press("M", "right", "enter", "escape", "w", "enter")
    assert "Ana moves to B1" in screen.text
    assert "Ana stops" in screen.text


def test_the_brush_draws_and_the_cursor_gives_advice(tmp_path):
    screen = Screen.on(tmp_path / "raid.toml", "add Ana at=A1", "comandos")
    screen.press("M", "right", "right", "#", "#", "enter", "escape", "right", "right")
    assert "20 m from Ana, hidden by wall at C1" in screen.text


def test_with_nobody_in_sight_enter_goes_a_run_towards_them_and_tab_fires_blind(tmp_path):
    script = """
        add Ana from=Marksman at=A1 init=9
        add Hans from=Sentry at=Z1 init=1
        terrain hedge X1
        start
    """
    screen = Screen.on(tmp_path / "raid.toml", script, "comandos").press("a")
    assert "Ana has no enemy in sight" in screen.text
    assert "Ana moves to I1, 40 m" in screen.press("enter", "enter").text
    assert "Ana shoots Hans" in screen.press("a", "tab", "enter").text


def test_beside_the_map_the_card_keeps_the_figures_of_its_bands(tmp_path):
    screen = Screen.on(
        tmp_path / "raid.toml", "loadmap farm\nadd Ana pc brawl=45 at=yard", "comandos", size=(140, 45)
    )
    assert "med 07-39" in screen.text
    assert "@A" in screen.text


def test_a_mistyped_place_is_not_offered_as_a_new_one(tmp_path):
    screen = Screen.on(tmp_path / "raid.toml", "loadmap farm\nadd Ana at=yard", "comandos")
    shown = screen.press("w", *"cellar", "enter").text
    assert ("is no square, area or unit" in shown, "new place" in shown) == (True, False)
