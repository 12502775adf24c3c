"""A change of one option, told as something that happens in the fight and not as the GM's edit."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.wording import Words, word
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS


def narrate(play: Field, piece: Unit | Vehicle, option: str, value: object) -> bool:
    """Returns whether there are words for it."""
    match option, value:
        case "cover", str(cover):
            play.note(N_("{who} takes cover: {cover}"), who=piece, cover=Words(word, COVERS, cover))
        case "hidden", False:
            play.announce(N_("{who} is seen"), Tone.WARNING, who=piece)
        case "unaware", False:
            with play.details():
                play.note(N_("{who} is alert now"), Tone.DIM, who=piece)
        case "fled", True:
            play.announce(N_("{who} FLEES the field"), Tone.WARNING, who=piece)
        case "captured", True:
            play.announce(N_("{who} GIVES UP"), Tone.WARNING, who=piece)
        case _:
            return False
    return True
