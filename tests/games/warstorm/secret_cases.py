"""What the table and a side must not be able to tell, for tests/engine/test_secrecy.py.

Zulu's original units are given. Otherwise its hidden counters would raise them, and spare it a real check.
"""

from tests.secrecy import Case

GROUND = "tables practice\nmap columns=7 rows=6"
FORCES = """
add Captain from=officer formation=Alpha side=Blue hex=A1
add Rifles ap=4/3 steps=60 hex=A1
add Scouts ap=2/3 steps=60 formation=Bravo side=Blue hex=B1
add Foe count=2 ap=2/3 steps=3 formation=Zulu side=Red hex=A3
add Picket steps=1 formation=Yankee side=Red hex=C3
formation Zulu original=2
"""
RED_HIDES = """
add Gun from=anti-tank steps={number} formation=Zulu hex=F5 hidden
add Crew steps=1 formation=Zulu hex=F5 hidden
add Major kind=officer formation=Zulu hex=G5 hidden
add Sniper ap=2/4 steps=3 formation=Yankee hex=F6 hidden
add Lurker count=2 from=rifles formation=Ambush side=Red hex=G6 hidden
"""
BLUE_HIDES = (
    "add Spy formation=Bravo side=Blue hex=E1 hidden\nadd Mole formation=Cell side=Blue hex=E2 hidden"
)


def make_secret_checks(table):
    """The GM makes, and fails, each of Red's morale checks that the table has not heard of."""
    heard_of = {each["name"] for each in table.show(players=True)["formations"] if each["checks_due"]}
    for formation in table.state.formations:
        if formation.side == "Red" and formation.name not in heard_of:
            table.do(f"morale {formation.name} fail effect=pinned\n" * len(formation.checks))


def play_hidden_turn(table):
    while table.show()["turn"] == "Ambush":
        table.do("next")


LOSSES = Case(
    "",
    f"{GROUND}\n{FORCES}",
    RED_HIDES,
    public=(
        "fire Rifles A3", "fire Foe1 A1", "fire Scouts Foe2 share=ask mod=4", "share", "hurt Foe1", "hurt Foe2 3",
        "hurt Picket", "restore Foe 3", "restore Picket", "morale Zulu pass", "morale Zulu fail", "rally Zulu",
        "next round", "move Picket D3", "formation Zulu hits=1", "house step_check", "house count=attack",
        "coordinate Zulu Yankee", "separate Zulu", "block A1 C3",
    ),
    secret=(
        "hurt Gun", "hurt Crew", "hurt Sniper 3", "hurt Major", "hurt Ambush", "restore Gun,Crew,Sniper,Major",
        "move Gun G4", "set Crew formation=Yankee", "remove Crew", "add Mine formation=Zulu hex=E5 hidden",
        "coordinate Ambush Zulu", "separate Ambush", "block Gun A1", "note the gun is dug in",
    ),
    then="start",
    catch_up=make_secret_checks,
)  # fmt: skip

HIDDEN_TURNS = Case(
    "",
    f"{GROUND}\n{FORCES}",
    RED_HIDES,
    public=(
        "activate Alpha", "activate Zulu", "next round", "move Foe1 B4", "move Foe1 A3", "move Rifles A2",
        "fire Foe2 B1", "restore Scouts",
    ),
    secret=("activate Ambush force", "activate Yankee force", "move Lurker1 G4", "move Sniper E6", "hurt Lurker2", "tag Gun dug"),
    then="start\nmove Picket D3\nhurt Picket",
)  # fmt: skip

WIPED_OUT_TOGETHER = Case(
    "",
    f"{GROUND}\n{FORCES}\nadd Outpost steps=1 formation=Xray side=Red hex=D3",
    RED_HIDES,
    public=("coordinate Yankee Xray", "activate Alpha", "next round"),
    secret=("activate Yankee force",),
    then="start\nhurt Picket,Outpost",
)

HIDDEN_SIDE_GOES_FIRST = Case(
    "",
    GROUND,
    "add Lurker steps={number} formation=Ambush side=Green hex=G6 hidden",
    public=(
        "next",
        "next round",
        "move Rifles A2",
        "move Rifles A1",
        "coordinate Alpha Bravo",
        "fire Foe1 B1",
    ),
    secret=("move Lurker G4", "move Lurker G5", "formation Ambush original=4"),
    then=f"{FORCES}\nstart",
    catch_up=play_hidden_turn,
)

LINES_OF_SIGHT = Case(
    "",
    f"{GROUND}\n{FORCES}\nhex A2-G2 woods",
    RED_HIDES,
    public=(
        "sight A1 C3",
        "block A1 C3 open",
        "block A1 C3",
        "paste terrain;height|woods;2",
        "house sight=obey",
    ),
    secret=("sight Gun A1", "block Gun A1 open", "block Gun A1", "move Gun G4", "move Gun F5"),
)


def for_blue(case, *public):
    return case._replace(seat="Blue", scene=f"{case.scene}\n{BLUE_HIDES}", public=(*case.public, *public))


CASES = [
    LOSSES,
    HIDDEN_TURNS,
    WIPED_OUT_TOGETHER,
    LINES_OF_SIGHT,
    HIDDEN_SIDE_GOES_FIRST,
    for_blue(LOSSES, "hurt Spy", "move Mole E3"),
    for_blue(HIDDEN_TURNS, "activate Cell", "move Spy D1"),
]
