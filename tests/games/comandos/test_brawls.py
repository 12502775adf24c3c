import pytest

from ryf_tui.engine.errors import Forbidden


@pytest.mark.parametrize(("face", "damage"), list(enumerate([1, 1, 2, 2, 3, 3, 4, 4, 5, 5], 1)))
def test_a_blow_is_half_a_d10_and_five_knocks_out(table, face, damage):
    result = table.do(f"brawl Ana Hans dice=20,{face}")
    assert (result["damage"], result["knockout"], table.unit("Hans")["hp"]) == (
        damage,
        damage == 5,
        20 - damage,
    )
    assert table.show()["brawls"] == ([] if damage == 5 else [["Ana", "Hans"]])


def test_a_low_success_halves_and_only_a_house_rule_doubles(table):
    assert table.do("brawl Ana Hans dice=45,10")["damage"] == 2
    assert table.do("brawl Ana Hans dice=1,6")["damage"] == 3
    assert table.do("house fists\nbrawl Ana Hans dice=1,6")["damage"] == 6


def test_losing_the_last_hit_point_ends_it_too(table):
    table.do("set Hans hp=2\nbrawl Ana Hans dice=20,3")
    assert table.unit("Hans")["status"] == "knocked_out"
    table.do("wake Hans")
    assert table.unit("Hans").items() >= {"status": "ok", "hp": 1}.items()


def test_each_extra_opponent_has_minus_20(table):
    table.do("add Cid side=allies brawl=45")
    blows = table.do("brawl Ana,Bob,Cid Hans dice=90,90,90")["blows"]
    assert [blow["total"] for blow in blows] == [90, 70, 70]
    assert table.do("brawl Hans Bob dice=90")["total"] == 90
    table.do("separate Ana")
    assert [table.do(f"brawl {name} Hans dice=90")["total"] for name in ("Cid", "Bob")] == [70, 90]


def test_knockout_odds_by_hand(table):
    # Only a 9 or a 10 that is not halved does 5: 39 faces for the first, 59 for the extra opponent.
    odds = table.do("odds brawl Ana,Bob Hans")
    assert odds["knockout"] == pytest.approx(1 - (1 - 0.39 * 0.2) * (1 - 0.59 * 0.2))
    assert odds["chance"] == pytest.approx(1 - 0.55 * 0.35)


def test_a_silent_kill_needs_surprise(table):
    with pytest.raises(Forbidden, match="needs surprise"):
        table.do("silent Ana Hans")


@pytest.mark.parametrize(
    ("face", "status", "unaware"),
    [(1, "dead", False), (45, "dead", False), (46, "ok", True), (50, "ok", False)],
)
def test_any_success_kills_in_silence(table, face, status, unaware):
    table.do(f"set Hans unaware\nsilent Ana Hans dice={face}")
    assert table.unit("Hans").items() >= {"status": status, "unaware": unaware}.items()
