"""Looking up a day's miles with no army."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine.commands.names import chosen_army
from ryf_tui.games.warmachine.commands.params import PATHFINDER, TERRAIN, count_param
from ryf_tui.games.warmachine.forces import Way
from ryf_tui.games.warmachine.rules.pace import Pace, pace_of
from ryf_tui.games.warmachine.umpire import Sight, Umpire


def look_up(play: Umpire, args: Args) -> None:
    if args.flag("road") and args.flag("direct"):
        raise Refused(_("A march goes by road or direct, not both."))
    way = Way.TRACK
    if args.flag("road"):
        way = Way.ROAD
    elif args.flag("direct"):
        way = Way.DIRECT
    pace = Pace(args.whole("spd"), args.whole("boost"), pathfinder=args.flag("pathfinder"))
    terrain = args.text("terrain", "open")
    miles = pace.miles(way, terrain)
    play.fields["miles"] = int(miles) if miles == int(miles) else miles
    play.answer("{sum}", sum=pace.worked(way, terrain))


def _preview(play: Umpire, args: Args) -> None:
    if "spd" in args:
        look_up(play, args)


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    pace = pace_of(sight.state, chosen_army(sight, known))
    return {"spd": str(max(1, pace.spd)), "pathfinder": yes_no(pace.pathfinder)}


COMMANDS = (
    Command(
        "pace",
        "ritmo",
        N_("Pace"),
        N_("Look up the miles a day for a SPD, a road and a terrain."),
        (
            Param("spd", N_("SPD"), Kind.WHOLE, es="vel", required=True, low=1, high=99),
            Param("road", N_("Good road"), Kind.FLAG, es="camino"),
            Param("direct", N_("Direct"), Kind.FLAG, es="directo"),
            TERRAIN,
            PATHFINDER,
            count_param("boost", N_("Boost"), "impulso", high=99),
        ),
        look_up,
        key="P",
        preview=_preview,
        fill=_fill,
    ),
)
