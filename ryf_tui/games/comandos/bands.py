"""Drawing the six bands of a skill, for a card, a form and the odds."""

from ryf_tui.engine.i18n import _
from ryf_tui.games.comandos.rules.degrees import Degree, bands


def band_text(faces: range) -> str:
    """As the dice read, where 00 is a hundred."""
    if not faces:
        return "·"
    if len(faces) == 1:
        return f"{faces[0] % 100:02}"
    return f"{faces[0]:02}-{faces[-1] % 100:02}"


def strip(skill: int, modifier: int = 0, width: int = 50) -> str:
    """The six bands to scale. One that has any face keeps a sign, at the cost of the widest."""
    sizes = {
        degree: max(1, round(len(faces) * width / 100))
        for degree, faces in bands(skill, modifier).items()
        if faces
    }
    sizes[max(sizes, key=lambda degree: sizes[degree])] += width - sum(sizes.values())
    return "".join(degree.sign * size for degree, size in sizes.items())


def titled_strip(skill: int, modifier: int = 0) -> str:
    return _("Success {bands} Failure").format(bands=strip(skill, modifier))


def legend(skill: int, modifier: int = 0) -> dict[Degree, str]:
    return {
        degree: f"{degree.sign} {degree.level} {band_text(faces)}"
        for degree, faces in bands(skill, modifier).items()
        if faces
    }
