"""Reading the YAML files that operators edit, with each mistake named by its key."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from localguide.errors import SetupError
from localguide.support.bounded_yaml import load_yaml

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """A frozen model in which a misspelt key is an error, not a setting that silently does nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", protected_namespaces=())


def describe(error: ValidationError) -> str:
    """Returns a validation error on one line, with each mistake named by its key."""
    plain = {"extra_forbidden": "unknown key", "missing": "this key is required"}
    faults = "; ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'top level'}: {plain.get(fault['type'], fault['msg'])}"
        for fault in error.errors()
    )
    return faults.replace("Value error, ", "").replace(".[key]", "")


def read_yaml(
    path: Path, shape: type[Model], loader: type[yaml.SafeLoader] = yaml.SafeLoader, context: object = None
) -> Model:
    """Reads and validates a file. Every fault is a `SetupError`. `context` goes to the validators."""
    try:
        content = load_yaml(path.read_bytes(), loader)
        return shape.model_validate({} if content is None else content, context=context)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    except ValidationError as error:
        raise SetupError(f"Mend {path}: {describe(error)}") from error
    except yaml.MarkedYAMLError as error:
        # YAML's own message quotes the line, which may hold a key.
        where = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SetupError(
            f"{path} is not valid YAML{where}: {error.problem}. "
            "Indent with spaces, and put quotes round text that holds a colon or a #."
        ) from error
    except (yaml.YAMLError, ValueError) as error:
        raise SetupError(f"{path} is not valid YAML. Save it as plain UTF-8 text.") from error


def as_yaml(content: object) -> bytes:
    """Returns YAML in UTF-8, with the keys in their own order."""
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False).encode()
