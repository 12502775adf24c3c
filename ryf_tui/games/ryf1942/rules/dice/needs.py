"""What a player is told before a roll: the face that it takes, and the die that counts."""

from ryf_tui.engine.i18n import _, ngettext


def counting_die(keep: int, *, untrained: bool) -> str:
    """`keep` is a `Keep`."""
    if keep == 0:
        return _("the middle die")
    if keep > 0:
        return _("the highest die")
    return _("the lowest die (untrained)") if untrained else _("the lowest die (hurt)")


def face_needed(short: int, die: str, *, explodes: bool) -> str:
    """`short` is what the kept dice must come to, which is at least 2."""
    if short < 10:
        if short == 8:
            return _("needs an 8 or more on {die}").format(die=die)
        return _("needs a {face} or more on {die}").format(face=short, die=die)
    if short > 10 and not explodes:
        return _("cannot succeed, even with a 10 on {die}").format(die=die)
    tens, rest = divmod(short, 10)
    text = ngettext("needs a 10 on {die}", "needs a 10 on {die} {count} times running", tens)
    text = text.format(die=die, count=tens)
    # A 10 is thrown again, which adds at least 1.
    return _("{tens}, and then {face} or more").format(tens=text, face=rest) if rest > 1 else text
