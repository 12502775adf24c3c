from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.house import HouseRules
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.selection import Directory, each_alone, only_one, sides_of
from ryf_tui.engine.stock import ADD, NAME, REMOVE, TARGET

from . import rules
from .rules import Field
from .state import SIDES, Piece


def _pieces(play: Field, typed: str) -> list[Piece]:
    pieces = play.state.pieces
    sides = sides_of(pieces, SIDES, lambda piece: piece.side)
    return Directory(each_alone(pieces), _("piece"), in_full=sides).pieces(typed)


def _target(play: Field, args: Args) -> Piece:
    return only_one(_pieces(play, args.text("target")), args.text("target"))


def add(play: Field, args: Args) -> None:
    troop = pick(args.text("troop"), play.content.troops, lambda row: row.names, _("troop"))
    rules.deploy(
        play, args.text("name"), args.text("side"), troop, hidden="hidden" in args and args["hidden"]
    )


def hit(play: Field, args: Args) -> None:
    play.fields["hit"] = rules.strike(play, _target(play, args))


def hit_odds(play: Field, args: Args) -> None:
    play.fields["chance"] = chance = rules.chance_to_hit(play.state)
    play.answer(N_("{chance} to hit {who}"), chance=percent(chance), who=_target(play, args))


def remove(play: Field, args: Args) -> None:
    rules.withdraw(play, _pieces(play, args.text("units")))


_ADD = (
    NAME.argument(),
    Param("side", N_("Side"), Kind.CHOICE, es="bando", choices=SIDES).argument(),
    Param("troop", N_("Troop"), es="tropa", vocabulary="troops").argument(),
    Param("hidden", N_("Hidden"), Kind.FLAG, es="oculto"),
)
_HIT = Command("hit", "golpear", N_("Hit"), N_("Roll a d6 to take a hit point."), key="a", rolls=True)
_NEED = Param("need", N_("Lowest face that hits"), Kind.WHOLE, es="mínimo", low=1, high=6)

COMMANDS = (
    ADD._replace(help=N_("Bring in a piece."), params=_ADD, run=add),
    _HIT._replace(params=(TARGET._replace(selected=True), SECRET), run=hit, odds=hit_odds),
    REMOVE._replace(help=N_("Take pieces away."), run=remove),
    HouseRules((_NEED,), public=True).command(N_("Show or change the face that hits.")),
)
