import json

from ryf_tui.engine.reference import search
from ryf_tui.games.comandos import GAME
from ryf_tui.ui.printing import board_text


def told(table):
    return [text for entry in table.log for line in entry.lines if (text := line.told(players=True))]


def all_they_see(table):
    scene = table.scene(players=True, unfold=True)
    tally = [cell.text for row in GAME.tally(scene).rows for cell in row]
    return "\n".join(
        [
            board_text(GAME.board(scene), ascii_only=False),
            json.dumps(GAME.report(scene)),
            *told(table),
            *tally,
        ]
    )


def test_of_the_other_side_they_know_name_and_status(table):
    units = table.show(players=True)["units"]
    assert units[1] == table.unit("Bob")
    assert units[2:] == [{"name": "Hans", "status": "ok"}, {"name": "Otto", "status": "ok"}]


def test_they_read_their_own_sums_and_only_the_degree_of_others(table):
    table.do("attack Ana Hans dice=20,7\nattack Hans Ana dice=21,3")
    assert told(table) == [
        "Ana shoots Hans: 20 vs Rifle 45: medium success",
        "Hans takes 7",
        "Hans shoots Ana: medium success",
        "Ana takes 1d10 (3) = 3: 17/20",
    ]


def test_nothing_hidden_or_secret_reaches_them(table):
    table.do("""
        add Ghost from="MG gunner" hidden init=8 loaded=9
        start
        timer Ambush 3 secret
        check Bob run secret dice=77
        aim Ana Ghost
        next
        attack Ghost Ana,Bob
        brawl Bob Ghost dice=20,1
        reload Ghost force
    """)
    assert (table.show()["turn"], table.show(players=True)["turn"]) == ("Ghost", "Ana")
    assert [word for word in ("Ghost", "MG-42", "Ambush", "77") if word in all_they_see(table)] == []


def test_the_tally_remembers_those_removed(table):
    table.do("attack Ana Hans dice=1,10\nremove Hans")
    rows = [[cell.text for cell in row] for row in GAME.tally(table.scene()).rows]
    assert rows[1:] == [["Ana", "ok", "10/10", "0", "20"], ["Hans", "DOWN", "10/10", "20", "0"]]


def test_the_reference_answers_in_both_languages(table):
    articles = list(GAME.reference(table.scene()))
    assert all(article.page() for article in articles)
    wanted = {
        "cobertura": "Shooting modifiers",
        "encasquillamiento": "Jams",
        "bipod": "Kinds of fire",
        "mg42": "MG-42",
    }
    assert {query: search(articles, query)[0].names[0] for query in wanted} == wanted
