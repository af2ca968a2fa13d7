"""`talekeeper`, against the simulated Discord whose address is its first argument."""

import sys

from bot.__main__ import main
from tests.doubles.discord_api import point_at

if __name__ == "__main__":
    point_at(sys.argv.pop(1))
    main()
