"""Beginning and ending the battle, and passing the turn."""

from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.commands.formations import fill_formation
from ryf_tui.games.warstorm.commands.params import FORMATION
from ryf_tui.games.warstorm.commands.selecting import select_formation
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.activations import (
    activate_chosen,
    activate_next,
    begin_battle,
    end_battle,
    next_up,
)


def start(play: Field, _args: Args) -> None:
    begin_battle(play)


def next_activation(play: Field, args: Args) -> None:
    activate_next(play, whole_round=args.flag("round"))


def activate(play: Field, args: Args) -> None:
    activate_chosen(play, select_formation(play.state, args.text("formation")))


def end(play: Field, _args: Args) -> None:
    end_battle(play)


def _fill_activate(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state, values = sight.state, fill_formation(sight, known)
    chosen = state.formation_named[values["formation"]]
    following = next_up(state, chosen.side) if 0 < chosen.activated == state.round else None
    return {"formation": following.name} if following else values


COMMANDS = (
    stock.NEXT._replace(
        help=N_("Activate the next formation, the sides taking turns. After the last, a new round begins."),
        params=(stock.ROUND._replace(label=N_("Whole round"), aliases=()),),
        run=next_activation,
        rolls=False,
    ),
    Command(
        "activate",
        "activar",
        N_("Activate"),
        N_("Activate the formation that you choose."),
        (FORMATION.argument(),),
        activate,
        key="a",
        fill=_fill_activate,
    ),
    Command("start", "empezar", N_("Start"), N_("Begin round 1 with the first formation."), (), start),
    stock.END._replace(title=N_("End battle"), help=N_("End the battle. Losses and morale stay."), run=end),
)
