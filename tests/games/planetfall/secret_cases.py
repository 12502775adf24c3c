from tests.secrecy import Case

# Each army's Hidden stays in reserve, and its Riders aboard that.
# The CQB of those on the table is no secret here: a drop that overflies them sums it in the open.
SCENE = """
ground Mesa at=4,4 to=8,8
add Odin faction=terran helix=Core at=20,40 dr=8,7 cqb=4 nexus=2 support=1 ad=2 designators=2
add Wolves faction=terran models=3 at=40,40 dr=5 cqb=1
add Eagle faction=terran reserve cqb=3
add TerranHidden faction=terran reserve
add Spire faction=sorylian helix=Core at=20,12 dr=8,7 cqb=4 nexus=2 support=1 ad=2 designators=2
add Skinks faction=sorylian models=3 at=40,24 dr=5 cqb=1
add Comet faction=sorylian reserve cqb=3
add SorylianHidden faction=sorylian reserve
marker Pad faction=terran kind=drop at=36,26 value=2 force
marker Nest faction=sorylian kind=drop at=36,36 value=2 force
marker Gun faction=sorylian kind=artillery at=44,36 value=1 force
house template=12 overflight=whole
"""
PUBLIC = (
    "next", "next round", "end", "initiative", "activate Odin", "move Wolves 42,40", "place Skinks 40,22",
    "designate Pad by=Odin", "designate Gun by=Spire count=1", "drop Eagle Pad", "drop Comet Nest",
    "strike Gun by=Spire", "resolve lost=0", "declare Spire overwatch", "damage Odin points=-1",
    "disorder Wolves disordered", "set Eagle reserve", "set Comet reserve", "cqb Odin Spire", "roll 2d6",
    "house tape", "house tape=no", "caught Wolves models=1", "landing Eagle safe", "overflew Spire Wolves",
    "strike Gun by=Spire ask", "scatter reroll",
)  # fmt: skip
OF_THE_GM = ("note The Terrans will break", "roll 3d6 secret", "tag Odin mined rounds=1 secret")


def scene_of(army):
    return f"add {army}Riders faction={army} type=infantry models=2 cqb={{number}} aboard={army}Hidden"


def secrets_of(army, squadron):
    return (
        f"set {army}Hidden models=4 dr=9,9 helix=Ghost assault",
        f"set {army}Hidden base=3 facing=90 cqb=7",
        f"set {squadron} dr=9 ad=4 range=30",
        f"set {squadron} assault skydrop",
        f"add {army}Late faction={army} aboard={army}Hidden",
        f"remove {army}Late",
        f"army {army} drop=1 artillery=2",
    )


def case(seat, *others):
    """`others` are the armies whose secrets it must not learn, each with one of its squadrons on the table."""
    scene = "\n".join(scene_of(army) for army, _squadron in others)
    secret = [line for other in others for line in secrets_of(*other)]
    return Case(seat, SCENE, scene, PUBLIC, (*OF_THE_GM, *secret), then="start force")


CASES = [
    case("", ("Terran", "Wolves")),
    case("Terran", ("Sorylian", "Skinks")),
    case("Sorylian", ("Terran", "Wolves")),
]
