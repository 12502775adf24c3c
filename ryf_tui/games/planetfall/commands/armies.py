"""`army`: raising one, and entering the figures from its ORBAT."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change
from ryf_tui.games.planetfall.commands.binding import muster
from ryf_tui.games.planetfall.commands.form_defaults import Known, army_in_view
from ryf_tui.games.planetfall.commands.params import FACTION, NAME, VALUE, X
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.armies import FIGURES, figures, figures_of, raise_army

_LONGEST_RULES = 200


def army(play: Field, args: Args) -> None:
    name = args.text("name")
    found = next((army for army in play.state.armies if fold(army.name) == fold(name)), None)
    faction = pick_row(args["faction"], play.content.factions, _("faction")) if "faction" in args else None
    if not found:
        found = raise_army(play, name, faction) if faction else muster(play, name)
    elif faction and faction.name != found.faction:
        change(play, found, faction=faction.name, **figures_of(faction))
    if len(args.text("rules")) > _LONGEST_RULES:
        raise Refused(_("The special rules take at most {limit} characters.").format(limit=_LONGEST_RULES))
    found = change(play, found, **args.among(FIGURES))
    play.say(N_("Army {army}: {figures}"), army=found, figures=figures(found))


def _fill(sight: Sight, known: Known) -> Known:
    in_view = army_in_view(sight)
    name = known.get("name") or (in_view.name if in_view else "")
    if not name:
        return {}
    found = muster(Field.scratch(sight.state, sight.content), known.get("faction", name))
    untouched = [field for field in ("faction", *FIGURES) if field not in known]
    return {"name": name} | {field: Implied(getattr(found, field) or "") for field in untouched}


COMMANDS = (
    Command(
        "army",
        "ejército",
        N_("Army"),
        N_("Raise an army, or give it the figures from its ORBAT."),
        (
            NAME._replace(vocabulary="armies"),
            FACTION._replace(vocabulary="factions", aliases=()),
            VALUE._replace(name="drop", label=N_("Drop die"), es="desembarco"),
            VALUE._replace(name="artillery", label=N_("Artillery die"), es="artillería"),
            X,
            Param("rules", N_("Strike's rules"), Kind.TEXT, es="reglas"),
        ),
        army,
        key="Y",
        fill=_fill,
    ),
)
