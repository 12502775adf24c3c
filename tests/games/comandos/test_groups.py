"""Commands for a whole group, and what is said when something typed or set is not kept."""

from tests.harness import Table


def game(script):
    return Table(script.replace(" / ", "\n"), system="comandos")


def test_a_dead_first_man_neither_moves_nor_keeps_his_group_from_stopping():
    table = game("add G count=3 / set G1 dead / move G")
    assert [unit["moving"] for unit in table.show()["units"]] == [False, True, True]
    table.do("move G")
    assert not any(unit["moving"] for unit in table.show()["units"])


def test_the_dead_of_a_group_rest_no_gun():
    table = game('add G count=2 from="MG gunner" / set G1 dead / mount G')
    assert [unit["weapon"]["mounted"] for unit in table.show()["units"]] == [False, True]


def test_a_fall_ends_every_brawl_and_the_rest_of_the_gang_keeps_its_action():
    table = game("add G count=4 brawl=50 / add Hans / start")
    result = table.do("brawl G Hans dice=90,90,30,10")
    assert [blow["total"] for blow in result["blows"]] == [90, 70, 10]
    assert (result["knockout"], table.show()["brawls"], table.unit("G 4")["acted"]) == (True, [], False)


def test_a_template_names_what_it_leaves_out():
    table = game("add Ann from=Commando small spare=2 / add Bob from=Commando")
    assert "give them to add: small, spare" in table.do("savetemplate Ann")["text"]
    assert not table.do("savetemplate Bob")["text"]


def test_a_distance_beside_a_difficulty_is_named():
    table = game("add Ann from=Commando / add Bob")
    assert "Not used here: dist." in table.do("attack Ann Bob dist=30 difficulty=hard")["text"]
