"""Reading the YAML files that operators edit, with each mistake named by its key."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from localguide.errors import SetupError

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """A frozen model in which a misspelt key is an error, not a setting that silently does nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", protected_namespaces=())


def describe(error: ValidationError) -> str:
    """Returns a validation error on one line, with each mistake named by its key."""
    plain = {"extra_forbidden": "unknown key", "missing": "this key is required"}
    return "; ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'top level'}: {plain.get(fault['type'], fault['msg'])}"
        for fault in error.errors()
    )


def read_yaml(path: Path, shape: type[Model]) -> Model:
    """Reads and validates a file. Every fault is a `SetupError`."""
    try:
        content: Any = yaml.safe_load(path.read_bytes())
        return shape.model_validate({} if content is None else content)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        # YAML's own message quotes the line, which may hold a key.
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise SetupError(f"{path} is not valid YAML{where}: {getattr(error, 'problem', error)}.") from error
    except ValidationError as error:
        raise SetupError(f"Mend {path}: {describe(error)}") from error


def as_yaml(content: object) -> bytes:
    """Returns YAML in UTF-8, with the keys in their own order."""
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False).encode()
