"""Positions that several tests start from."""

from tests.harness import Table

EXAMPLE = """
hex C3 level=2
hex G3 woods
add Shultz kind=officer formation=Kompanie side=German hex=C3
add Zug count=2 ap=6/2 hex=C3
add Belgians formation=Chasseurs side=Belgian ap=4/2 hex=G3
"""
"""The text's example: two platoons two levels up, four hexes from a small, still unit in woods."""

OPEN_GROUND = """
tables practice
add Captain kind=officer formation=Alpha side=Blue hex=A1
add Rifles count=2 ap=3/3 hex=A1
add Major kind=officer formation=Zulu side=Red hex=H8
add Foe count=3 steps=3 ap=2/2 hex=A3
"""
"""Clear ground defends with 2, and a practice result is column x roll / 6."""


def battle(*scripts):
    return Table("\n".join(scripts), "warstorm")


def formation(table, name):
    return next(each for each in table.show()["formations"] if each["name"] == name)


def steps(table, *names):
    return [table.unit(name)["steps"] for name in names]
