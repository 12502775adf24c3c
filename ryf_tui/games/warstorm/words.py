"""Phrases that the rules and the views share."""

from collections.abc import Iterable

from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.names import listed
from ryf_tui.engine.wording import word
from ryf_tui.games.warstorm.state import Arm, Fire, Formation, Trigger, Unit

ARMS = {
    "infantry": "infantería",
    "weapon": "arma",
    "transport": "transporte",
    "afv": "afv",
    "officer": "oficial",
}
SIZES = {"small": "pequeña", "large": "grande"}


def arm_word(arm: Arm) -> str:
    return "AFV" if arm is Arm.AFV else word(ARMS, arm)


def names_of(named: Iterable[Unit | Formation]) -> str:
    return listed([item.name for item in named])


def hits_text(count: int) -> str:
    return ngettext("{count} hit", "{count} hits", count).format(count=count)


def hexes_text(count: int) -> str:
    return ngettext("{count} hex", "{count} hexes", count).format(count=count)


def trigger_text(trigger: Trigger) -> str:
    return {
        Trigger.ELIMINATED: _("counter eliminated"),
        Trigger.HITS: _("more hits than units"),
        Trigger.STEP: _("step lost"),
    }[trigger]


def not_factors(fire: Fire, text: str) -> str:
    message = _('{option}: expected power/range, as 6/3, or 6/3,4/3 for each step, not "{text}".')
    return message.format(option=fire.value, text=text)
