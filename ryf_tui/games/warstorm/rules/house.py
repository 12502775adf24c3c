"""The readings of the text that a GM may change."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.state import House
from ryf_tui.games.warstorm.words import SHARE, choice_word

_COUNT = Param(
    "count",
    N_("Count hits over the"),
    Kind.CHOICE,
    es="cuenta",
    choices={"battle": "batalla", "attack": "ataque"},
)
_STEP_CHECK = Param("step_check", N_("Check on any step lost"), Kind.FLAG, es="chequeo_por_paso")
SETTINGS = (SHARE, _COUNT, _STEP_CHECK)


def shown(house: House) -> dict[str, str]:
    return {
        SHARE.name: choice_word(SHARE, house.share),
        _COUNT.name: choice_word(_COUNT, house.count),
        _STEP_CHECK.name: _("yes") if house.step_check else _("no"),
    }


def set_house(play: Field, args: Args) -> None:
    if changes := {param.name: args[param.name] for param in SETTINGS if param.name in args}:
        play.update(house=replace(play.state.house, **changes))
    values = shown(play.state.house)
    report = play.note if changes else play.answer
    report(_("House rules: {settings}"), settings=" ".join(f"{p.word}={values[p.name]}" for p in SETTINGS))


def _fill(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    return {name: Implied(value) for name, value in shown(sight.state.house).items()}


COMMANDS = (
    Command(
        "house",
        "casa",
        N_("House rules"),
        N_("Choose who shares out hits, and when a morale check is due."),
        SETTINGS,
        set_house,
        fill=_fill,
    ),
)
