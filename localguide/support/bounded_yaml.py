"""Reading YAML that others wrote, in which a few nested aliases could stand for gigabytes."""

from typing import Any

import yaml

_MOST_GROWTH = 100_000


def load_yaml(written: str | bytes, loader: type[yaml.SafeLoader | yaml.BaseLoader] = yaml.SafeLoader) -> Any:
    """Returns the document's value. Raises `yaml.YAMLError`, also where its aliases make it far larger."""
    reader = loader(written)
    try:
        if (root := reader.get_single_node()) is None:
            return None
        _check_growth(root, len(written) + _MOST_GROWTH)
        return reader.construct_document(root)
    except RecursionError as error:
        raise yaml.MarkedYAMLError(problem="it is nested too deeply") from error
    finally:
        reader.dispose()


def _check_growth(root: yaml.Node, room: int) -> None:
    """Walks the document as if each alias were written out, until it outgrows its room."""
    pending = [root]
    while pending:
        node = pending.pop()
        room -= len(node.value) or 1
        if room < 0:
            raise yaml.MarkedYAMLError(problem="its aliases (*name) repeat too much")
        if isinstance(node, yaml.MappingNode):
            pending += (part for pair in node.value for part in pair)
        elif isinstance(node, yaml.SequenceNode):
            pending += node.value
