"""The script that the packaged program starts with."""

import sys

from mastermind_qt.__main__ import main

sys.exit(main())
