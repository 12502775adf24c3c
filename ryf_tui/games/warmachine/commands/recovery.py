"""Spending replacement points."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.games.warmachine.commands.names import find_army, find_pieces, likely_army
from ryf_tui.games.warmachine.commands.params import count_param
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules.recovery import can_replace, spend_replacements
from ryf_tui.games.warmachine.umpire import Sight, Umpire


def replace_losses(play: Umpire, args: Args) -> None:
    chosen = find_pieces(play.state, args.text("who"))
    piece, army = chosen[0], find_army(play.state, chosen[0].name)
    units = [each for each in chosen if isinstance(each, Unit)] or play.state.units_of(army)
    if any(unit.army != army.id for unit in units):
        raise Refused(_("Those units are in several armies. Name one unit or one army."))
    if not (depleted := [unit for unit in units if unit.lost]):
        raise Refused(_("{name} has no losses.").format(name=piece.name))
    spend_replacements(play, army, depleted, args.get("models"))


def _preview(play: Umpire, args: Args) -> None:
    if "who" in args:
        replace_losses(play, args)
        for event in list(play.events):
            if event.tone is Tone.GOOD:
                play.answer("{line}", line=event.worded())


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state, typed = sight.state, known.get("who", "")
    army = likely_army(sight, typed, lambda army: can_replace(state, army))
    return {} if army == find_army(state, typed) else {"who": army.name}


COMMANDS = (
    Command(
        "replace",
        "reponer",
        N_("Replace"),
        N_("Spend replacement points on one unit, or on an army's units in their order."),
        (
            Param("who", N_("Army or unit"), es="quién", vocabulary="depleted", selected=True).argument(),
            count_param("models", N_("Models"), "miniaturas", low=1),
        ),
        replace_losses,
        key="r",
        preview=_preview,
        fill=_fill,
    ),
)
