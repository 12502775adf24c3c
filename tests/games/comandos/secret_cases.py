"""What each kind of seat may not know, for the secrecy property in tests/secrecy.py.

Every line of a case must come up in a few short runs, so the cases share the lines out between them.
"""

from tests.secrecy import Case

SCENE = """
add Ana from=Commando pc hp=200 init=9
add Ben from=Marksman pc hp=200 init=7
add Cal from="BAR gunner" hp=200 init=5
add Hans from="Squad leader" hp=200 init=8
add Guard count=2 from=Sentry hp=200 init=4
timer Dusk 30
"""

TURNS = ("next", "next", "next", "next", "next round", "timer Dawn 2", "tag Ana,Hans dazed rounds=2 mod=10")
FIGHTING = (
    *(
        "attack Ana Hans mode=single",
        "attack Hans Ana,Cal",
        "attack Cal Guard",
        "aim Ana Hans",
        "aim Hans Cal",
    ),
    *("brawl Guard Cal", "silent Ana guard2 dice=90", "reload Ana", "reload Hans", "mount Cal", "move Hans"),
    *("cover guard1 full", "hurt Hans 1d6", "set guard2 dead"),
)
THE_REST = (
    *("roll 2d6", "day", "alarm", "check Ana jump", "check Hans notice", "combine Ana run jump", "clean Cal"),
    *("oppose Ana stealth Hans notice", "contest Ana Cal", "hurt Ana 2", "morale Cal -1", "set Ana dirt=2"),
    *("skill Hans swim 40", "add Late side=axis hp=200 init=2"),
)

GMS_OWN = (
    *("note The radio is in the cellar", "roll 1d100 secret", "timer Ambush 2 secret"),
    "weapon Harpoon skill=rifle damage=3d6 capacity=1",
)
GHOST_ACTS = (
    *("check Ghost notice", "move Ghost", "cover Ghost full", "mount Ghost", "reload Ghost force"),
    *("aim Ghost Ana force", "init Ghost 10", "init Ghost 1"),
)
GHOST_CHANGES = (
    "hurt Ghost 1",
    "morale Ghost -1",
    "set Ghost small",
    "skill Ghost climb 70",
    "tag Ghost lame",
)


def lurking(side):
    """A hidden unit, with a weapon and a skill that only the save has."""
    return f"""
        add Ghost from="MG gunner" side={side} hidden hp={{number}} init=6
        skill Ghost Blowpipe 50 new
        weapon Darts skill=blowpipe damage=1d4 capacity={{number}}
        give Ghost Darts
        timer Patrol {{number}} secret
    """


def figures_of(name):
    """Changes to a unit in sight that cannot be seen from outside."""
    lines = ("set {} hp=150", "heal {} 3", "morale {} -2", "set {} loaded=1", "give {} Luger spare=2")
    return [line.format(name) for line in (*lines, "check {} notice secret")]


def case(seat, scene, secret_scene, public, secret, then="start"):
    def catch_up(table):
        viewer = table.game.find_seat(table.scene(), seat) if seat else True
        while table.state.turn not in [unit.id for unit in table.game.known(table.scene(), viewer).units]:
            table.do("next")

    return Case(seat, SCENE + scene, secret_scene, (*TURNS, *public), secret, then, catch_up)


_MAP = """
loadmap farm
set Ana,Ben,Cal at=meadow
set Hans,Guard at=yard
add Luc from=Marksman side=maquis skills="explosives 60" hp=200 init=3 at=copse
"""
ON_THE_MAP = (
    *(
        "move Ana barn",
        "move allies yard",
        "move Hans house",
        "attack Luc Hans",
        "door O5",
        "terrain hedge A8 C8",
    ),
    *("area well B2 C3", "building AB11 AF14", "map 40 20", "sight Ana Hans", "path Ana barn"),
)
GHOST_ROAMS = ("move Ghost barn", "move Ghost house", "set Ghost at=yard", "sight Ana Ghost", "savemap lair")

_HIDDEN_COMRADE = "add Eve from=Marksman pc hidden init=3"
# It is lit in Ben's turn, at 7. Once he has moved up the order, it ticks just before the Ghost's turn, at 6.
_FUSE_BEFORE_THE_GHOST = "start\nnext\nnext\ntimer Fuse 30\ninit Ben 11"

CASES = [
    case("", "", lurking("axis") + _HIDDEN_COMRADE, FIGHTING, (*GMS_OWN, *GHOST_ACTS, "check Eve jump")),
    # A character knows the hidden player characters of its side, but not the rest of it in hiding.
    case("Ana", "set Ben hidden", lurking("allies"), THE_REST, (*GHOST_CHANGES, *figures_of("guard1"))),
    case("allies", "set Cal hidden", lurking("axis"), THE_REST, (*GMS_OWN, *GHOST_ACTS)),
    case("axis", "set Hans hidden", lurking("allies"), FIGHTING, (*GHOST_CHANGES, *figures_of("Ben"))),
    *(
        case(seat, _MAP, lurking("axis") + "set Ghost at=yard", ON_THE_MAP, GHOST_ROAMS)
        for seat in ("", "maquis")
    ),
    *(case(seat, "", lurking("axis"), (), ("move Ghost",), _FUSE_BEFORE_THE_GHOST) for seat in ("", "Ana")),
]
