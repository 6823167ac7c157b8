"""Exits 0 where `make run` can go straight to serving."""

import sys

from localguide.errors import SetupError
from localguide.operations.setup.install import is_set_up
from localguide.settings.options import Settings

if __name__ == "__main__":
    try:
        sys.exit(0 if is_set_up(Settings.load()) else 1)
    except SetupError:
        # `localguide setup` runs next, and explains it.
        sys.exit(1)
