from copy import copy
from functools import cache

import pytest

from tests.harness import Table

SQUAD = """
weapon Bolt skill=rifle damage=1d10 capacity=5 jam=2 ranges=10,50,150,300,600
weapon Auto skill=rifle damage=1d10 capacity=8 jam=2 semi
weapon Burp skill=smg damage=1d6 capacity=30 jam=3 rate=4
weapon Heavy skill=mg damage=1d10 capacity=50 jam=1 rate=3 mount feed=belt
add Ana side=allies pc hp=20 rifle=45 smg=50 mg=70 brawl=45 silent=45 command=45 jump=60 run=45 weapon=Bolt init=9
add Bob side=allies hp=20 brawl=45 command=60 run=60 weapon=Bolt init=7
add Hans side=axis hp=20 rifle=45 brawl=45 weapon=Bolt init=5
add Otto side=axis hp=20 brawl=45 init=3
"""


@cache
def _squad():
    return Table(SQUAD, system="comandos")


@pytest.fixture
def table():
    """Four units with round figures, so that every expected value can be worked out by hand."""
    return copy(_squad())
