"""Reading the YAML files that operators edit, with each mistake named by its key."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from localguide.errors import SetupError
from localguide.support.bounded_yaml import load_yaml

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound=BaseModel)

# By Pydantic's names for the mistakes.
_PLAIN = {
    "extra_forbidden invalid_key": "unknown key",
    "missing": "this key is required",
    "int_type int_parsing int_parsing_size int_from_float": "write a whole number, such as 30",
    "float_type float_parsing finite_number": "write a number, with a point for decimals, such as 12.5",
    "greater_than_equal": "write {ge:g} or more",
    "less_than_equal": "write {le:g} or less",
    "literal_error": "write {expected}",
    "string_too_long": "shorten it to at most {max_length} characters",
    "too_long": "list at most {max_length}",
    "list_type": "write a list, with a dash before each line",
}


class Strict(BaseModel):
    """A frozen model in which a misspelt key is an error, not a setting that silently does nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", protected_namespaces=())


def describe(error: ValidationError) -> str:
    """Returns a validation error on one line, with each mistake named by its key."""
    faults = "; ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'top level'}: {_in_plain_words(fault)}"
        for fault in error.errors()
    )
    return faults.replace("Value error, ", "").replace(".[key]", "")


def _in_plain_words(fault: "ErrorDetails") -> str:
    words = next((words for kinds, words in _PLAIN.items() if fault["type"] in kinds.split()), None)
    return words.format(**fault.get("ctx", {})) if words else fault["msg"]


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
