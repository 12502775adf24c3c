ROWS: dict[str, str | dict[str, str]] = {}
