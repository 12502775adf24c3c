"""The commands that every game has. A game may declare its own under the same name."""

from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.play import Play


def roll(play: Play[Any, Any], args: Args) -> None:
    text = args.text("formula")
    rolled = play.dice.roll(parse_dice(text.replace("!", "")), explode="!" in text)
    play.fields["total"] = rolled.total
    if rolled.totals:
        play.fields["totals"] = list(rolled.totals)
    play.announce(N_("Roll: {rolled}"), rolled=rolled)


def note(play: Play[Any, Any], args: Args) -> None:
    play.note(N_("Note: {text}"), Tone.ACCENT, text=args.text("text"))


ROLL = Command(
    "roll",
    "tirar",
    N_("Roll"),
    N_("Roll dice such as 2d6+3. With ! they explode."),
    (Param("formula", N_("Dice to roll"), es="fórmula").argument(), SECRET),
    roll,
    key="R",
    rolls=True,
)

COMMON = (
    ROLL,
    Command(
        "note",
        "nota",
        N_("Note"),
        N_("Write a line in the log that players never see."),
        (Param("text", N_("Text"), Kind.REST, es="texto").argument(),),
        note,
        key="N",
    ),
    Command(
        "odds",
        "probabilidad",
        N_("Odds"),
        N_("Give the exact chances of a command, and change nothing."),
        (Param("command", N_("Command"), Kind.REST, es="orden").argument(),),
    ),
    Command(
        "undo",
        "deshacer",
        N_("Undo"),
        N_("Take back the last command, with all that followed from it."),
        key="u",
        instant=True,
        footer=True,
    ),
    Command("redo", "rehacer", N_("Redo"), N_("Bring back the command last undone."), key="U", instant=True),
    Command(
        "amend",
        "enmendar",
        N_("Amend"),
        N_(
            "Replace an earlier command (1 is the last), and play the later ones again with the dice they had."
        ),
        (
            Param("n", N_("How many commands back"), Kind.WHOLE, low=1).argument(),
            Param("command", N_("Command"), Kind.REST, es="orden").argument(),
        ),
        # The screen opens the log in place of a form.
        instant=True,
        newer=True,
    ),
    Command(
        "saveas",
        "guardarcomo",
        N_("Save elsewhere"),
        N_("Write the game to a new file, and go on in that one."),
        (Param("file", N_("File"), es="archivo").argument(),),
    ),
)
