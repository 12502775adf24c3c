"""Armies: who owns a squadron or a marker, and the faction's figures that it plays with."""

from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import bring_in, new_id
from ryf_tui.games.planetfall.content import Faction
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.state import MOST_ARMIES, Army

FIGURES = ("drop", "artillery", "x", "rules")


def figures_of(faction: Faction) -> dict[str, Any]:
    return {field: getattr(faction, field) for field in FIGURES}


def raise_army(play: Field, name: str, faction: Faction) -> Army:
    if len(play.state.armies) >= MOST_ARMIES:
        raise Refused(_("A game has at most {limit} armies.").format(limit=MOST_ARMIES))
    army = Army(id=new_id(play), name=name, faction=faction.name, **figures_of(faction))
    bring_in(play, army)
    return army


def army_of(play: Field, faction: Faction) -> Army:
    """The one army of that faction, which is raised if there is none."""
    own = [army for army in play.state.armies if fold(faction.name) in (fold(army.faction), fold(army.name))]
    if len(own) > 1:
        message = _("Several armies are {faction}. Name one: {armies}.")
        raise Refused(message.format(faction=faction.label, armies=listed([army.name for army in own])))
    return own[0] if own else raise_army(play, faction.name, faction)


def figures(army: Army | Faction) -> str:
    text = _("drop die {drop}, artillery die {artillery}, strikes with {x}d6")
    known = text.format(drop=army.drop or "?", artillery=army.artillery or "?", x=army.x or "?")
    return f"{known}; {army.rules}" if army.rules else known
