"""The reference, against figures read from the book's tables."""

import pytest

from tests.harness import ryf


def ref(*words):
    return ryf("ref", *words, "--json").json[0]


BOOK = """
luger 65 125 1d10+5 8; m1916 50 120 1d10+5 8; p38 50 130 1d10+5 8; colt 65 110 1d10+5 7; wesson 45 120 1d10+5 6;
enfield 45 100 1d10+5 6; browning 55 110 1d10+5 13; tokarev 55 125 1d10+5 8; nagant 45 115 1d10+5 7;
kar98k 600 1600 2d10+10 5; gewehr 450 1100 2d10+10 10; garand 550 1200 2d10+10 8; carabina 245 750 2d10+5 15;
springfield 650 1600 2d10+10 5; lee-enfield 500 1800 2d10+10 10; mosin 550 1800 2d10+10 5; svt40 500 1050 2d10+10 10;
mp40 200 300 1d10+10 32; thompson 150 250 1d10+10 30 100; sten 50 150 1d10+10 32; ppsh 200 300 1d10+10 35 71;
mp44 500 700 2d10+5 30; fg42 500 870 2d10+5 20; mg34 1200 2000 2d10+10 75 250; bar 600 1200 2d10+10 20;
bren 550 1100 2d10+10 30 100; dpm 800 1400 2d10+10 47; mg42 1200 3000 2d10+15 250; m1919 1300 2800 2d10+15 250
"""


@pytest.mark.parametrize("line", [line.split() for line in BOOK.split(";")], ids=lambda line: line[0])
def test_every_firearm(line):
    name, effective, maximum, damage, *magazines = line
    entry = ref(name)[0]
    assert [entry[key] for key in ("effective_m", "max_m", "damage")] == [
        int(effective),
        int(maximum),
        damage,
    ]
    assert entry["magazines"] == list(map(int, magazines))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("granatwerfer", {"max_m": 2400, "damage": "8d10", "area_damage": "6d10"}),
        ("brandt", {"max_m": 3000, "damage": "7d10+10", "area_damage": "6d10"}),
        ("panzerschreck", {"effective_m": 150, "damage": "10d10", "area_damage": "8d10"}),
        ("PLASTICO", {"damage": "10d10", "radius_m": 10}),
        ("cuchillo", {"name": "Knife", "damage": "1d8+2"}),
        ("churchill", {"armour": [100, 80, 70]}),
        ("sdkfz", {"armour": [20, 0, 0], "doubtful": True}),
        ("flak 88", {"max_m": 1500, "damage": "10d10+100"}),
        ("botiquin", {"kg": 3}),
        ("cobertura", {"name": "Cover"}),
        ("subfusil urss", {"name": "PPSh-41"}),
    ],
)
def test_the_best_match_comes_first(words, expected):
    assert expected.items() <= ref(*words.split())[0].items()


def test_a_page_has_the_five_bands_and_the_ammo_turns():
    page = " ".join(ryf("ref", "thompson").out.split())
    assert "point blank 10 m 5 short 75 m 10 effective 150 m 15 long 200 m 20 maximum 250 m 30" in page
    assert "Ammo turns 2 (30), 3 (100)" in page


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_page_prints(language):
    printed = ryf("ref", "--lang", language)
    assert printed.status == 0
    assert all(name in printed.out for name in ("Luger P08", "T34", "Hauptfeldwebel"))
