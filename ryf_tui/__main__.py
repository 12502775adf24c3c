from ryf_tui.launch import start

raise SystemExit(start())
