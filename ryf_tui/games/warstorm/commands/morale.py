"""Recording a morale check that the GM has made, and a rally."""

from collections.abc import Callable, Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.commands.params import FORMATION
from ryf_tui.games.warstorm.commands.selecting import select_formation
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.morale import rally_formation, record_check
from ryf_tui.games.warstorm.state import Formation
from ryf_tui.games.warstorm.words import trigger_text

_OUTCOME = Param(
    "outcome", N_("Outcome"), Kind.CHOICE, es="resultado", choices={"pass": "supera", "fail": "falla"}
)


def record(play: Field, args: Args) -> None:
    formation = select_formation(play.state, args.text("formation"))
    record_check(play, formation, failed=args.text("outcome") == "fail", effect=args.text("effect"))


def rally(play: Field, args: Args) -> None:
    rally_formation(play, select_formation(play.state, args.text("formation")))


def _proposing(
    needs_it: Callable[[Formation], object],
) -> Callable[[Sight, Mapping[str, str]], dict[str, str]]:
    """The selected formation if it needs the command, or else the first that does."""

    def fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
        formation = select_formation(sight.state, known.get("formation") or sight.look.subject)
        if not needs_it(formation) and "formation" not in known:
            formation = next(filter(needs_it, sight.state.formations), formation)
        return {"formation": formation.name}

    return fill


def _preview(play: Field, args: Args) -> None:
    if "formation" in args and (checks := select_formation(play.state, args.text("formation")).checks):
        message = N_("Due for: {reason}. Make it by your rulebook, and type {outcomes}.")
        play.answer(message, reason=trigger_text(checks[0]), outcomes=" / ".join(_OUTCOME.choice_words))


COMMANDS = (
    Command(
        "morale",
        "moral",
        N_("Morale"),
        N_("Record how a morale check went, and what it does to the formation."),
        (FORMATION.argument(), _OUTCOME.argument(), Param("effect", N_("Effect"), Kind.NAME, es="efecto")),
        record,
        key="o",
        footer=True,
        preview=_preview,
        fill=_proposing(lambda formation: formation.checks),
    ),
    Command(
        "rally",
        "reagrupar",
        N_("Rally"),
        N_("Clear a formation's failed morale and its effect."),
        (FORMATION.argument(),),
        rally,
        key="r",
        fill=_proposing(lambda formation: formation.shaken or formation.effect),
    ),
)
