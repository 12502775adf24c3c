"""The obvious tracker: 60 rows in a stock DataTable, with a marker that `n` moves. It saves nothing."""

from textual.app import App, ComposeResult
from textual.widgets import DataTable, Static

ROWS = 60


class Tracker(App):
    CSS = "DataTable { height: 1fr; }"
    turn = 0

    def compose(self) -> ComposeResult:
        yield Static("Ready: Man 1 acts")
        yield DataTable(cursor_type="row")

    def on_mount(self) -> None:
        table = self.query_one(DataTable)
        for column in ("Turn", "Initiative", "Name", "Health", "Ammo"):
            table.add_column(column, key=column)
        for row in range(ROWS):
            table.add_row(
                "" if row else ">", ROWS - row, f"Man {row + 1}", "█████ 21/21", "Garand 8/8", key=str(row)
            )

    def key_n(self) -> None:
        table = self.query_one(DataTable)
        table.update_cell(str(self.turn), "Turn", "")
        self.turn = (self.turn + 1) % ROWS
        table.update_cell(str(self.turn), "Turn", ">")
        table.move_cursor(row=self.turn)
        self.query_one(Static).update(f"Ready: Man {self.turn + 1} acts")


Tracker().run()
