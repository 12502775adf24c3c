"""The commands by which the GM and the players' seats reach one another, in every game."""

from collections.abc import Mapping
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, local
from ryf_tui.engine.names import fold, listed, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.retelling import Addressed
from ryf_tui.engine.view import Scene

TRUST = Param("trust", N_("Players act at once"), Kind.FLAG, es="confianza")
"""The house setting of a game whose seats act."""

_TEXT = Param("text", N_("Text"), Kind.REST, es="texto").argument()
_SEAT = Param("seat", N_("Seat"), es="puesto", vocabulary="seats")
_NUMBER = Param("number", N_("Its number"), Kind.WHOLE, es="número", low=1, high=10**12)
_EVERYONE = ("all", "todos")


def tell(play: Play[Any, Any], args: Args) -> None:
    typed, text = args.text("who"), args.text("text")
    if fold(typed) in _EVERYONE:
        play.announce(N_("GM: {text}"), Tone.ACCENT, text=text)
        return
    known = (name for seat in play.seats() for name in seat.names)
    seats = list(dict.fromkeys(map(play.find_seat, split_list(typed, known) or [typed])))
    names = listed([seat.names[0] for seat in seats], 20)
    play.say(N_("GM to {names}: {text}"), Tone.ACCENT, names=names, text=text, to=Addressed.of(seats))


def _fill_tell(scene: Scene[Any, Any], known: Mapping[str, str]) -> Mapping[str, str]:
    return {"who": known.get("who") or local(*_EVERYONE)}


SEAT_COMMANDS = (
    Command(
        "tell",
        "decir",
        N_("Tell"),
        N_("Write a line in the log of some seats, joined by commas, or of all."),
        (_SEAT._replace(name="who", es="quién", label=N_("Who")).argument(), _TEXT),
        tell,
        fill=_fill_tell,
        newer=True,
    ),
    Command(
        "whisper",
        "susurrar",
        N_("Whisper"),
        N_("From a player's seat: say something that only the GM reads."),
        (_TEXT,),
        newer=True,
    ),
    Command(
        "inbox",
        "buzón",
        N_("Inbox"),
        N_("List the proposals, whispers and phones that wait, and who is admitted."),
        newer=True,
    ),
    Command(
        "accept",
        "aceptar",
        N_("Accept"),
        N_("Play the oldest proposal of a player, or the command in do= in its place."),
        (_NUMBER.argument(required=False), Param("do", N_("In its place"), es="hacer")),
        newer=True,
    ),
    Command(
        "reject",
        "rechazar",
        N_("Reject"),
        N_("Turn down the oldest proposal of a player. By number, also a phone or a whisper."),
        (_NUMBER.argument(required=False), Param("why", N_("Reason"), es="motivo")),
        newer=True,
    ),
    Command(
        "admit",
        "admitir",
        N_("Admit"),
        N_("Let in the phone that has waited longest, to the seat that it asked for or to this one."),
        (_SEAT.argument(required=False), _NUMBER),
        newer=True,
    ),
    Command(
        "revoke",
        "revocar",
        N_("Revoke"),
        N_("Turn out a seat's phones, and drop its proposals."),
        (_SEAT.argument(),),
        newer=True,
    ),
)
