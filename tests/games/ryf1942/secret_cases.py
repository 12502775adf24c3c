"""What the table, a character and the other side may not know."""

from tests.secrecy import Case

SCENE = """
add Ann pc side=allies F=40 ranged=5 weapon=garand at=B2 init=20
add Pal side=allies F=40 weapon=grw34 heavy=9 at=ridge init=6
add Hans side=axis F=90 ranged=6 weapon=mp40 at=E2 init=12
add Man count=2 side=axis squad=Men F=90 weapon=kar98k at=barn init=9
add Car vehicle=kubelwagen at=barn
"""
SECRET_SCENE = """
add Ghost side=axis hidden F=90 heavy=9 class=sniper weapon=kar98k at=tower init={number}
give Ghost grw34
add Lurker side=axis hidden F=90 squad=Men weapon=mp40 at=barn
add Spy side=allies hidden F=90 at=D2 init=7
add Tiger vehicle=panzer hidden at=C3
set Hans F=95 I=9 medicine=4 spare=7
"""
TIMED_SCENE = SCENE + "timer dusk 30\n"
CREWED_SCENE = SECRET_SCENE + "add Kurt side=axis F=90 weapon=mp40 init=10\nboard Kurt Tiger as=driver\n"
PUBLIC = [
    "next", "next", "next", "attack Ann Hans rolled=20 damage=3", "attack Hans Ann rolled=25 damage=2",
    "attack Men Ann dist=90 rolled=20,2 damage=1", "move Hans F3", "move Ann barn",
    "throw Ann at=E2 vs=5 with=incendiary rolled=20 damage=4", "ignite barn with=molotov damage=1", "douse barn",
    "douse Men", "smoke C3", "timer dawn 2", "heal Ann 3", "hurt Hans,Man1 1", "reload Ann",
    "mortar Pal at=barn dist=900 rolled=25 shell=smoke", "check Ann notice vs=10 rolled=12",
]  # fmt: skip
THE_GMS = [
    "note the bridge is mined",
    "timer ambush 2 secret",
    "roll 2d6 secret",
    "check Ann notice vs=10 secret",
    "dist tower cellar 30",
    'when alarm do="hurt allies 3"',
    'when round=2 do="note the wind turns"',
    'when enters=barn do="roll 1d6 secret"',
    'when round=99 do="roll 1d6 secret"\nevent 1 cancel',
    "add Relief side=axis reserve at=E2",
    "add Spare side=allies reserve at=B2 F=90",
    "add Panzers vehicle=panzer reserve at=E2\nadd Driver side=axis reserve\nboard Driver Panzers\ntag Panzers late",
    "suggest",
]
SECRET = [
    *THE_GMS, "move Ghost cellar", "move Ghost D4", "set Ghost name=Ghostly", "aim Ghost Ann force", "hurt Ghost 2",
    "attack Ghost Ann dist=300 rolled=1 force", "mortar Ghost at=B2 dist=400000 rolled=25 force",
    "oppose Ghost stealth Ann notice", "plant Ghost at=bridge with=antitank rolled=20 force",
    "add Shade hidden side=axis at=attic init=30",
    "add Passer hidden\nremove Passer", "heal Hans 1", "set Hans loaded=32",
    "suppress Lurker at=nowhere force", "move Tiger C4", "hurt Kurt 1", "reload Kurt force",
    "add Late side=axis reserve hidden at=attic\narrive Late\nremove Late",
    "add Dozer side=axis hidden unaware at=attic\nsneak Spy Dozer rolled=30,1\nremove Dozer",
    "add Dozer side=axis hidden unaware at=attic\ntakedown Ghost Dozer rolled=90,1 force\nremove Dozer",
    "stance Hans ambush at=cellar", "stance Ghost patrol", "objective Trap new side=axis down=Ann",
]  # fmt: skip

SECRET_FROM_THE_AXIS = """
add Scout pc side=allies hidden F=90 heavy=9 class=sniper weapon=kar98k at=tower init={number}
give Scout grw34
add Truck vehicle=gmc hidden at=C3
set Ann F=45 I=9 medicine=4 spare=7
"""
THE_ALLIES = [
    *THE_GMS, "move Scout cellar", "aim Scout Hans force", "hurt Scout 2", "attack Scout Hans dist=300 rolled=1 force",
    "mortar Scout at=E2 dist=400000 rolled=25 force", "plant Scout at=bridge with=antitank rolled=20 force",
    "heal Ann 1", "set Ann loaded=8", "check Pal stealth vs=10", "give Ann frag", "move Truck C4",
]  # fmt: skip


def passing_the_turns_of(*names):
    def catch_up(table):
        while (table.show()["turn"] or "").startswith(names):
            table.do("next")

    return catch_up


# A wall parts the map. The Allies hold the west of it, and a courtyard in the east is out of everyone's sight.
IN_FOG = """
map 12 10
terrain wall H1 H10
terrain hedge C5 F5
house fog fire_spreads wind=N
add Ann pc side=allies F=40 ranged=5 weapon=garand at=B2 init=20
add Hans side=axis F=90 ranged=6 weapon=mp40 at=E2 init=12
add Man count=2 side=axis squad=Men F=90 weapon=kar98k at=E8 init=9
timer dusk 30
"""
BEHIND_THE_WALL = """
add Ghost side={side} F=90 heavy=9 weapon=grw34 at=J2 init={{number}}
add Tiger vehicle=panzer side={side} at=K9
area court I1 L4
"""
IN_THE_OPEN = [
    "next", "next", "next", "attack Ann Hans rolled=20 damage=3 cover=none", "attack Hans Ann rolled=25 damage=2",
    "move Hans,Ann E9,C7", "move Hans F9", "move Hans D2", "move Ann B7", "move Ann B2", "move Men G1", "move Men B9", "smoke D2",
    "hurt Hans,Man1 1", "terrain rubble A9", "throw Ann at=J6 vs=5 rolled=20 damage=4,2 with=smoke", "house night=20",
    "house night=0",
]  # fmt: skip
OUT_OF_SIGHT = [
    "move Ghost K4", "move Ghost I9", "move Tiger J8", "hurt Ghost 2", "set Ghost name=Ghostly", "terrain trees K1 L2 fill",
    "area crypt K6 L7", "building J8 L10", "add Passer side=axis at=L5\nremove Passer",
    "add Passer side=axis at=L5\nhurt Passer 3\nremove Passer", "mortar Ghost at=B2 dist=400000 rolled=25 force",
    "ignite L1 with=flamethrower\ndouse L1", "add Eyes side=allies reserve at=K2", "add Picket side=axis reserve at=C2",
    'when enters=B7 do="note a twig snaps"', "add Late side=axis reserve\narrive Late L5\nremove Late",
    "add Lorry vehicle=gmc side=allies reserve at=B3",
]  # fmt: skip

# The two games differ in what the officer, his squad and the guide are really called.
IN_DISGUISE = """
set Hans alias=Officer squad=Staff
add Guide side=allies F=40 weapon=colt at=C2 alias=Stranger init=3
tag Ann cursed mod=-1 secret
"""
REAL_NAMES = """
set Hans name=Otto{number}
set Staff name=Ottos
set Guide name=Marie
untag Ann cursed
tag Ann poisoned mod=-1 secret
add Ghost side=axis hidden init={number}
"""
BY_ALIAS = [
    "next", "next", "next", "attack Ann Officer rolled=20 damage=3", "attack Officer Ann rolled=25 damage=2",
    "attack Stranger Officer rolled=20 damage=1", "oppose Ann notice Officer stealth", "move Officer F3",
    "move Officer J2", "hurt Stranger 2", "tag Officer,Ann dazed rounds=2 mod=-1", "untag Ann dazed", "recap",
    "resupply Ann", "check Ann notice vs=10 rolled=12", "ignite E2 with=molotov damage=1",
]  # fmt: skip
BEHIND_THE_ALIAS = [
    "set Officer name=Kurt", "tag Officer marked secret rounds=1", "tag Ghost dazed rounds=2", "resupply Officer",
    "copy Ghost name=Ghostly", "delay Ghost Stranger force",
]  # fmt: skip

_UNSEEN = passing_the_turns_of("Ghost", "Spy", "Shade", "Kurt")
CASES = [
    Case(
        "",
        TIMED_SCENE,
        CREWED_SCENE + "set Hans defence=1",
        PUBLIC,
        [*SECRET, "set Hans cover=none"],
        "start",
        _UNSEEN,
    ),
    Case(
        "Ann",
        TIMED_SCENE + "add Bob pc side=allies hidden F=40 init=8",
        CREWED_SCENE,
        [*PUBLIC, "hurt Bob 1", "tell Ann,Bob a twig snaps"],
        [*SECRET, "tell Bob you smell smoke", "ask Bob notice vs=12 secret\nanswer Bob"],
        "start",
        _UNSEEN,
    ),
    Case(
        "axis",
        TIMED_SCENE + "add Eye side=axis hidden F=40 init=8",
        SECRET_FROM_THE_AXIS,
        [*PUBLIC, "hurt Eye 1"],
        THE_ALLIES,
        "start",
        passing_the_turns_of("Scout"),
    ),
    # Nor does a character read what the GM tells or asks another.
    Case(
        "Ann",
        SCENE + "add Bob pc side=allies F=40 init=8",
        SECRET_SCENE,
        [
            "next",
            "tell all it rains",
            "tell Ann,Bob a twig snaps",
            "ask Ann notice vs=9",
            "move Men C6",
            "move Men barn",
        ],
        [
            "tell Bob you smell smoke",
            "ask Bob notice vs=12 secret\nanswer Bob",
            "ask Bob stealth vs=9\nanswer Bob drop",
        ],
        "start",
        _UNSEEN,
    ),
    Case("", IN_FOG, BEHIND_THE_WALL.format(side="axis"), IN_THE_OPEN, OUT_OF_SIGHT, "start", _UNSEEN),
    Case("Ann", IN_FOG, BEHIND_THE_WALL.format(side="axis"), IN_THE_OPEN, OUT_OF_SIGHT, "start", _UNSEEN),
    Case(
        "axis",
        IN_FOG,
        BEHIND_THE_WALL.format(side="allies"),
        IN_THE_OPEN,
        [line.replace("axis", "allies") for line in OUT_OF_SIGHT],
        "start",
        _UNSEEN,
    ),
    Case("", SCENE + IN_DISGUISE, REAL_NAMES, BY_ALIAS, BEHIND_THE_ALIAS, "start", _UNSEEN),
    Case("Ann", IN_FOG + IN_DISGUISE, REAL_NAMES, BY_ALIAS, BEHIND_THE_ALIAS[:-2], "start", _UNSEEN),
]
