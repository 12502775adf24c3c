import pytest

from tests.harness import Table

# Row 5 is one road, A5 to U5, with a place every 25 miles. A river runs down column A.
LAND = """
map columns=24 rows=14
place West at=A5 kind=city
place Inn at=F5
place Mid at=K5
place Ford at=P5
place East at=U5 kind=city
place Mouth at=A12
road West Inn
road Inn Mid
road Mid Ford
road Ford East
river West Mouth miles=105
group Blue Cygnar at=West tier
add Ash Blue kind=warcaster spd=6 wounds=17
add Guards Blue spd=6 points=10 models=10
add Scout Blue kind=solo spd=7 points=2
add Ironside Blue kind=jack spd=6 points=8 wounds=30
group Red Khador at=East tier
add Orlo Red kind=warcaster spd=6
add Pikes Red spd=6 points=9 models=6
add Lancers Red spd=8 points=10 models=5
"""


class Campaign(Table):
    def army(self, name):
        return next(army for army in self.show()["armies"] if army["name"] == name)

    @property
    def meetings(self):
        return [(meeting["at"], meeting["stage"]) for meeting in self.show()["meetings"]]


@pytest.fixture
def land():
    return Campaign(LAND, system="warmachine")


@pytest.fixture
def met(land):
    """Both have marched 25 miles a day, and meet at Mid on day 2."""
    land.do("march Blue East\nmarch Red West\nnext 5")
    return land


@pytest.fixture
def battle(met):
    met.do("decide Blue fight\ndecide Red fight")
    return met
