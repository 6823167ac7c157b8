"""The classifiers that `make test` fitted while it set up, since fitting them again takes half a minute."""

import shutil

from tests.conftest import ROOT

_FITTED = ROOT / ".venv" / "test-home" / "cache"


def with_fitted_routers(home):
    """Copies them into a state folder, and returns it. Each is named by what it was fitted to."""
    if _FITTED.is_dir():
        shutil.copytree(_FITTED, home / "cache", dirs_exist_ok=True)
    return home
