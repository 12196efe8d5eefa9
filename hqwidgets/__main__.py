"""`python -m hqwidgets`, for when the command is not on the PATH."""

from hqwidgets.cli import main

raise SystemExit(main())
