"""Jinja, set up alike for every page."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def templates_in(package: str, folder: str = ".") -> Environment:
    """Returns a package's templates, which escape every value and fail on an undefined one."""
    return Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
