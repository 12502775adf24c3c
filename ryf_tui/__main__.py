from ryf_tui.cli import start

raise SystemExit(start())
