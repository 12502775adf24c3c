"""Where each released name lives now. Every module is given without its leading `ryf_tui.`

An old module maps to the module that it became, or else to each new home with the names that went there.
`old=new` is a name that changed as well.
"""

from ryf_tui.released.rows import comandos, core, planetfall, ryf1942, warmachine, warstorm

MOVED: dict[str, str | dict[str, str]] = {
    **core.ROWS, **ryf1942.ROWS, **comandos.ROWS, **warstorm.ROWS, **warmachine.ROWS, **planetfall.ROWS,
}  # fmt: skip
