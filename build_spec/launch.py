"""The script that both packaged programs start with. Each knows itself by its file's name."""

import sys
from pathlib import Path

if Path(sys.executable).stem.lower() == "mastermind-solve":
    from mastermind_qt.app import solve_command

    sys.exit(solve_command.main())
else:
    from mastermind_qt.__main__ import main

    sys.exit(main())
