"""Writes requirements.lock: the installed version of everything that pyproject.toml needs."""

import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
OTHER_PLATFORMS = "# Only some systems or Pythons need these. Written by scripts/check_wheels.py."
HEADER = (
    "# Written by `make lock`. pip reads these as constraints, and installs those that the platform needs."
)


def pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pending = [(line, "") for line in project["dependencies"] + project["optional-dependencies"]["dev"]]
    seen: set[tuple[str, str]] = set()
    while pending:
        line, asked_extra = pending.pop()
        requirement = Requirement(line)
        if requirement.marker and not requirement.marker.evaluate({"extra": asked_extra}):
            continue
        name = canonicalize_name(requirement.name)
        for extra in ["", *requirement.extras]:
            if (name, extra) not in seen:
                seen.add((name, extra))
                pending += [(needed, extra) for needed in metadata.requires(name) or []]
    # `public` drops torch's "+cpu", which only Linux has.
    return [
        f"{name}=={Version(metadata.version(name)).public}" for name in sorted({name for name, _ in seen})
    ]


if __name__ == "__main__":
    others = LOCK.read_text("utf-8").partition(OTHER_PLATFORMS)[2].split()
    lines = [HEADER, *pins()]
    lines += [OTHER_PLATFORMS, *(pin for pin in others if pin not in lines), ""]
    LOCK.write_text("\n".join(lines), "utf-8", newline="\n")
