"""Turning a text into a model's inputs."""

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from localguide.providers.runtime.converted import Task, Text

Inputs = dict[str, NDArray[np.int64]]


def model_inputs(tokenizer: Tokenizer, task: Task, text: Text) -> Inputs:
    """A batch of one. With no padding, no work is wasted and a score never depends on other texts."""
    encoded = tokenizer.encode(text[0]) if task == "text2text" else tokenizer.encode(*text)
    rows = {"input_ids": encoded.ids, "token_type_ids": encoded.type_ids}
    if task == "text2text":
        rows["labels"] = tokenizer.encode(text[-1]).ids
    return {name: np.array([row], np.int64) for name, row in rows.items()}
