"""The first heading of a table in a spreadsheet, which says which table it is."""

from ryf_tui.engine.importing import bare_heading
from ryf_tui.engine.sheets import SheetRow
from ryf_tui.games.warstorm.state import Chart

CORNERS = {
    **dict.fromkeys(("roll", "2d6", "dice", "tirada", "dados"), Chart.FIRE),
    **dict.fromkeys(("terrain", "terreno"), Chart.TERRAIN),
    **dict.fromkeys(("modifier", "modificador"), Chart.MODIFIER),
}


def corner_of(row: SheetRow) -> int | None:
    if len(row.filled) < 2:
        return None
    return next((index for index, text in enumerate(row.cells) if bare_heading(text) in CORNERS), None)
