"""The settings for what the text leaves open. They are kept in the save."""

from collections.abc import Mapping

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.content import MOST_POINTS, MOST_ROUNDS, MOST_SKILL
from ryf_tui.games.comandos.field import Field, Sight
from ryf_tui.games.comandos.state import House

SETTINGS = (
    Param("clear", N_("Rounds to clear a jam"), Kind.WHOLE, es="desencasquillar", low=1, high=MOST_ROUNDS),
    Param("morale", N_("Morale lost on a high failure"), Kind.WHOLE, es="moral", low=0, high=MOST_POINTS),
    Param("second", N_("Second action's penalty"), Kind.WHOLE, es="segunda", low=0, high=100),
    Param("untrained", N_("Level of a missing skill"), Kind.WHOLE, es="inexperto", low=0, high=MOST_SKILL),
    Param("initiative", N_("Initiative roll"), es="iniciativa"),
    Param("fists", N_("Fists can do double"), Kind.FLAG, es="puños"),
)


def shown(house: House, param: Param) -> str:
    value = getattr(house, param.name)
    return yes_no(value) if param.kind is Kind.FLAG else str(value)


def initiative_roll(typed: str) -> str:
    dice = parse_dice(typed)
    if (
        abs(dice.bonus) + sum(abs(count) * sides for count, sides in dice.groups) > limits.NUMBER
        or len(str(dice)) > limits.NAME
    ):
        raise Refused(_("That roll is too large for initiative."))
    return str(dice)


def house(play: Field, args: Args) -> None:
    changes = {param.name: args[param.name] for param in SETTINGS if param.name in args}
    if "initiative" in changes:
        changes["initiative"] = initiative_roll(changes["initiative"])
    if changes:
        play.update(house=replace(play.state.house, **changes))
    for param in SETTINGS:
        if param.name in changes or not changes:
            tell = play.note if changes else play.answer
            tell("{rule}: {value}", rule=_(param.label), value=shown(play.state.house, param))


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {
        param.name: Implied(shown(sight.state.house, param)) for param in SETTINGS if param.name not in known
    }


COMMANDS = (
    Command(
        "house",
        "reglas",
        N_("House rules"),
        N_("Show or change the figures that the text does not give."),
        SETTINGS,
        house,
        key="H",
        fill=_fill,
    ),
)
