"""A roll that the GM has asked a player for, and is waiting on."""

from collections.abc import Iterable

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import Count, Record, replace
from ryf_tui.engine.seats import Role, Seat

_TERMS = {"vs": N_(" vs {text}"), "mod": N_(", modifier {text}")}


class Call(Record, frozen=True):
    unit: Count
    skill: str
    terms: dict[str, str] = {}
    """The options of the game's `check`, as they are typed."""
    secret: bool = False
    """The player rolls blind: the terms and the result are the GM's alone."""

    @property
    def worded(self) -> str:
        terms = "".join(
            _(_TERMS.get(name, ", {text}")).format(text=text) for name, text in self.terms.items()
        )
        return _("The GM asks for a roll: {check}").format(check=self.skill + terms)


def calls_known(calls: Iterable[Call], seat: Seat) -> tuple[Call, ...]:
    """Those made of a seat's own character. Characters of one party are not told of one another's."""
    own = (call for call in calls if seat.role is Role.CHARACTER and call.unit == seat.id)
    return tuple(replace(call, terms={}) if call.secret else call for call in own)
