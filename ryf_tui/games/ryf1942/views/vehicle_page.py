"""A type of vehicle's figures, for its sheet and for the reference."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.pieces import label_of
from ryf_tui.engine.view import Row, labelled, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import (
    Model,
    Weapon,
)
from ryf_tui.games.ryf1942.field import Sight, known_weapons


def in_rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def cannon_of(sight: Sight, model: Model) -> Weapon | None:
    mounted = (
        weapon
        for name in model.weapons
        for weapon in known_weapons(sight, ("cannon",))
        if weapon.name == name
    )
    return next(mounted, None)


def model_rows(sight: Sight, model: Model) -> list[Row]:
    size, cannon = sight.content.rows("size")[model.size], cannon_of(sight, model)
    plates = _("front {0}, side {1}, rear {2}").format(*model.armour) if model.armour else _("none")
    rows = labelled(
        {
            _("Country"): model.country and sight.content.term(model.country).label,
            _("Size"): _("{size}, index {index}").format(size=size.label, index=figure(size.values[0])),
            _("Speed"): f"{model.speed_kmh} km/h" if model.speed_kmh else _("fixed"),
            _("Fuel range"): model.range_km and f"{model.range_km} km",
            _("Crew"): _("{crew}, and it holds {seats}").format(crew=model.crew, seats=model.seats),
            _("Armour"): plates,
            _("Weapons"): ", ".join(label_of(known_weapons(sight), name) for name in model.weapons),
            _("Machine gun's arc"): model.arc and f"{model.arc}°",
            _("Cannon"): cannon and f"{cannon.damage}, {cannon.effective_m} / {cannon.max_m} m",
            _("Reload"): cannon and " / ".join(map(in_rounds, cannon.reload)),
        }
    )
    if model.doubtful:
        rows.append(prose(_("Doubtful: the book's table is garbled, and this is our reading."), Tone.WARNING))
    return rows
