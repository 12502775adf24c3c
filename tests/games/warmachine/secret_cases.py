"""What the table and a faction must not be able to tell.

A faction does learn when an enemy meets it, cuts its supply or takes its places, so no secret here does those.
"""

from tests.games.warmachine.conftest import LAND
from tests.secrecy import Case

# Cryx and the Circle keep to a corner of their own, away from the road on which Cygnar faces Khador.
SCENE = f"""{LAND}
place Crypt at=J10
place Barrow at=L9 kind=site
road Crypt Barrow
faction Circle
group Green Cryx at=Crypt
add Lich Green kind=warcaster spd=6 wounds=18
add Thralls Green spd=5 points=8 models=20
add Wraith Green kind=solo spd=7 points=3
army Blue at=Mid
army Red at=Mid
"""
SECRET_SCENE = """
group Lurkers Circle at=W13
add Druid Lurkers kind=warlock spd=6 wounds={number}
add Wolves Lurkers spd=6 points=6 models={number}
army Green replacements={number}
artifact at=Barrow
"""
IN_THE_CORNER = (
    "march Green Barrow", "march Green H10 by=direct", "halt Green", "army Lurkers at=V12", "detach Wraith",
    "loss Thralls models=1", "loss Lich fell", "infirmary Lich force", "medal Wolves field force",
    "add Bones Green kind=jack", "artifact Green force", "truce Cryx Circle days=2", "note an ambush",
    'goal Cryx text="Raise the dead"', "roll 2d6 secret", "tag Thralls rotting rounds=1",
)  # fmt: skip
FOR_ALL = ("next", "roll d6", "house supply=3", "terrain forest B1 C2", "goal Khador 1")
IN_BATTLE = "meet Blue Red\ndecide Blue fight\ndecide Red fight"
OF_CYGNAR = (
    "loss Guards models=2",
    "loss Ash fell",
    "result Blue won",
    "march Blue Inn",
    "spell Blue Haste spd=1",
)
OF_KHADOR = ("spell Red Gale spd=1", "army Red player=Den", "bond Lancers loyal force")

CASES = [
    Case(
        "",
        SCENE + "faction Cygnar open",
        SECRET_SCENE,
        public=(*FOR_ALL, *OF_CYGNAR, "reveal Red"),
        secret=(*IN_THE_CORNER, *OF_KHADOR, "truce Cygnar Cryx"),
        then=IN_BATTLE,
    ),
    Case(
        "Cygnar",
        SCENE,
        SECRET_SCENE,
        public=(*FOR_ALL, *OF_CYGNAR, "truce Cygnar Cryx days=1", "set Scout spd=8"),
        secret=(*IN_THE_CORNER, *OF_KHADOR, "truce Khador Cryx"),
        then=IN_BATTLE,
    ),
    # Khador faces Blue throughout, and learns no more of it than its name.
    Case(
        "Khador",
        SCENE + "faction Cryx open",
        "add Spies Blue spd=7 models={number}\narmy Blue cutoff={number} rafts\nartifact Blue force",
        public=(*FOR_ALL, "spell Red Gale spd=1", "loss Pikes models=1", "march Green Barrow", "halt Green"),
        secret=(
            "decide Blue fight", "decide Blue retreat", "loss Guards models=1", "loss Ash fell", "remove Spies",
            "spell Blue Haste spd=2", "army Blue base=Inn player=Viktor", "set Scout name=Spotter",
            "infirmary Ash force", "truce Cygnar Cryx", 'goal Cygnar text="Take East"',
        ),
        then="meet Blue Red",
    ),
]  # fmt: skip
