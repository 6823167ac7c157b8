"""Exits 0 where set-up has finished, after another try at a better profile that it could not get."""

import sys

from localguide.cli.signals import unwinding_on_termination
from localguide.cli.terminal import say, use_utf8
from localguide.errors import LocalGuideError
from localguide.operations.setup.install import is_set_up, retry_wanted_profile
from localguide.settings.options import Settings

if __name__ == "__main__":
    use_utf8()
    try:
        if not is_set_up(settings := Settings.load()):
            sys.exit(1)
        with unwinding_on_termination():
            retry_wanted_profile(settings, from_hub="--from-hub" in sys.argv, say=say)
    except LocalGuideError:
        # `localguide setup` runs next, and explains it.
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
