from ryf_tui.cli import main

raise SystemExit(main())
