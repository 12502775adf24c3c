"""Sharing out hits by hand, and taking or giving back steps."""

from collections import Counter
from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.commands.params import STEPS, UNITS
from ryf_tui.games.warstorm.commands.selecting import choices, select_in_play, select_units
from ryf_tui.games.warstorm.commands.volleys import steps_first
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.losses import (
    Shares,
    check_shares,
    even_shares,
    exposed,
    lose_steps,
    regain_steps,
    share_out,
)
from ryf_tui.games.warstorm.state import Unshared
from ryf_tui.games.warstorm.words import hits_text


def _chosen_shares(play: Field, args: Args) -> tuple[Unshared, Shares]:
    state = play.state
    if not state.unshared:
        raise Refused(_("No hits are waiting to be shared out."))
    waiting = state.unshared[0]
    if "units" not in args:
        return waiting, even_shares(waiting.hits, exposed(state, waiting))
    shares = Counter(unit for choice in choices(state, args.text("units")) for unit in choice.units)
    check_shares(play, waiting, shares)
    return waiting, shares


def share(play: Field, args: Args) -> None:
    share_out(play, *_chosen_shares(play, args))
    steps_first(play)


def _preview_share(play: Field, args: Args) -> None:
    waiting, _shares = _chosen_shares(play, args)
    units = [f"{unit.name} ({unit.steps})" for unit in exposed(play.state, waiting)]
    play.answer(N_("{hits} to share among {names}"), hits=hits_text(waiting.hits), names=listed(units))


def _fill_share(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    if not sight.state.unshared:
        return {}
    waiting = sight.state.unshared[0]
    shares = even_shares(waiting.hits, exposed(sight.state, waiting))
    return {"units": ",".join(unit.name for unit, lost in shares.items() for _hit in range(lost))}


def hurt(play: Field, args: Args) -> None:
    lose_steps(play, select_in_play(play.state, args.text("units")), args.whole("steps", 1))


def restore(play: Field, args: Args) -> None:
    units = [unit for unit in select_units(play.state, args.text("units")) if unit.steps < unit.max_steps]
    if not units:
        raise Refused(_("{name} has lost no steps.").format(name=args.text("units")))
    regain_steps(play, units, args.whole("steps", 1))


def _fill_hurt(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    """On a formation's line, Enter takes one step from the counter that a hit would fall on, not one from each."""
    typed, values = known.get("units", ""), {"steps": "1"}
    if typed == sight.look.subject and typed in sight.state.formation_named:
        (first,) = even_shares(1, select_in_play(sight.state, typed))
        values["units"] = first.name
    return values


_HURT = stock.HURT._replace(
    es="dañar",
    title=N_("Lose steps"),
    help=N_("Take steps from counters for any other cause. They count as hits for morale."),
    params=(UNITS, STEPS.argument(required=False)),
    run=hurt,
    rolls=False,
    fill=_fill_hurt,
)

COMMANDS = (
    Command(
        "share",
        "repartir",
        N_("Share out hits"),
        N_("Name a counter for each waiting hit, twice for two. With no names they are shared evenly."),
        (UNITS._replace(selected=False, required=False),),
        share,
        key="h",
        preview=_preview_share,
        fill=_fill_share,
    ),
    _HURT,
    Command(
        "restore",
        "reponer",
        N_("Restore steps"),
        N_("Give steps back to counters, even eliminated ones. The formation's hits stay."),
        _HURT.params,
        restore,
        key="+",
        fill=lambda _sight, _known: {"steps": "1"},
    ),
)
