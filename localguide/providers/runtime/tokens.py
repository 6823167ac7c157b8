"""Turning a text into a model's inputs."""

import json
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from localguide.providers.runtime.converted import Task, Text

Inputs = dict[str, NDArray[np.int64]]


def model_inputs(tokenizer: Tokenizer, task: Task, text: Text) -> Inputs:
    """Returns a model's inputs for one text.

    A batch of one. With no padding, no work is wasted and a score never depends on other texts.
    """
    encoded = tokenizer.encode(text[0]) if task == "text2text" else tokenizer.encode(*text)
    rows = {"input_ids": encoded.ids, "token_type_ids": encoded.type_ids}
    if task == "text2text":
        rows["labels"] = tokenizer.encode(text[-1]).ids
    return {name: np.array([row], np.int64) for name, row in rows.items()}


def without_idle_merges(tokenizer: Tokenizer) -> Tokenizer:
    """Returns a tokenizer that gives the same tokens, and loads sooner.

    Some list every way to join two pieces into a token, though only the way that it takes alone is ever used.
    """
    content = json.loads(tokenizer.to_str())
    model = content["model"]
    has_marked_pieces = any(
        map(model.get, ("continuing_subword_prefix", "end_of_word_suffix", "byte_fallback"))
    )
    if has_marked_pieces or len(model.get("merges", ())) <= len(model["vocab"]):
        return tokenizer
    ranks = {(left, right): rank for rank, (left, right) in enumerate(model["merges"])}
    used: set[int] = set()
    for token in {left + right for left, right in ranks}:
        pieces = list(token)
        while joins := [(ranks[pair], at) for at, pair in enumerate(pairwise(pieces)) if pair in ranks]:
            rank, at = min(joins)
            used.add(rank)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    model["merges"] = [pair for rank, pair in enumerate(model["merges"]) if rank in used]
    return Tokenizer.from_str(json.dumps(content))
