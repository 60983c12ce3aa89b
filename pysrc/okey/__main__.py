from okey.cli import main

raise SystemExit(main())
