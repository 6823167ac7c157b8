"""A model as it was published, on PyTorch: exported for a conversion, or run where that has failed."""

import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer

from localguide.providers.hub import local_model
from localguide.providers.protocols import Vectors
from localguide.providers.runtime.converted import MOST_TOKENS, Job, Text, model_inputs

_Output = Callable[[Any, dict[str, Any]], Any]

# Plain attention exports to fewer and quicker operators.
_LOADING = {"dtype": torch.float32, "attn_implementation": "eager"}


def _embedding(model: Any, inputs: dict[str, Any]) -> Any:
    return model(inputs)["sentence_embedding"]


def _classification(model: Any, inputs: dict[str, Any]) -> Any:
    return model(**inputs).logits


def _spans(model: Any, inputs: dict[str, Any]) -> Any:
    output = model(**inputs)
    return torch.stack([output.start_logits, output.end_logits], 1)


def _text2text(model: Any, inputs: dict[str, Any]) -> Any:
    """Returns the log-probability of each token of the reply."""
    reply = inputs.pop("labels")
    start = torch.full((1, 1), model.config.decoder_start_token_id)
    logits = model(**inputs, decoder_input_ids=torch.cat([start, reply[:, :-1]], 1), use_cache=False).logits
    return logits.log_softmax(2).gather(2, reply[:, :, None])[:, :, 0]


_HEADS: dict[str, tuple[str, _Output]] = {
    "classification": ("AutoModelForSequenceClassification", _classification),
    "spans": ("AutoModelForQuestionAnswering", _spans),
    "text2text": ("AutoModelForSeq2SeqLM", _text2text),
}


class Original(torch.nn.Module):
    """A published model on PyTorch.

    Called with a tensor for each of `input_names`, it gives one tensor, which makes it fit to export.
    """

    def __init__(self, job: Job) -> None:
        super().__init__()
        transformers.utils.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.utils.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.task, self.prefix, self._lock = job.task, "", threading.Lock()
        self.labels: list[str] = []
        self._output: _Output = _embedding
        folder = str(local_model(job.name))
        load = self._load_embedder if job.task == "embedding" else self._load_with_head
        tokenizer, limit = load(folder)
        self._tokenizer, self._limit = tokenizer, min(limit or MOST_TOKENS, MOST_TOKENS)
        self.input_names = ["input_ids"]
        self.input_names += [name for name in ("token_type_ids",) if name in tokenizer.model_input_names]
        self.input_names += ["labels"] if job.task == "text2text" else []
        self.eval()

    def _load_embedder(self, folder: str) -> tuple[Any, int | None]:
        from langchain_huggingface import HuggingFaceEmbeddings

        options = {"device": "cpu", "local_files_only": True, "model_kwargs": dict(_LOADING)}
        self._embeddings = HuggingFaceEmbeddings(model_name=folder, model_kwargs=options)
        self.model = self._embeddings._client
        self.model.max_seq_length = min(self.model.max_seq_length or MOST_TOKENS, MOST_TOKENS)
        self.prefix = self.model.prompts.get(self.model.default_prompt_name or "") or ""
        return self.model.tokenizer, self.model.max_seq_length

    def _load_with_head(self, folder: str) -> tuple[Any, int | None]:
        head, self._output = _HEADS[self.task]
        self.model = getattr(transformers, head).from_pretrained(folder, local_files_only=True, **_LOADING)
        self.labels = [label for _, label in sorted(self.model.config.id2label.items())]
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, local_files_only=True)
        return tokenizer, tokenizer.model_max_length

    @property
    def tokenizer(self) -> Tokenizer:
        """The tokenizer, set up afresh because sentence-transformers changes it with every call."""
        tokenizer: Tokenizer = self._tokenizer.backend_tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(self._limit)
        return tokenizer

    def forward(self, *tensors: Any) -> Any:
        inputs = dict(zip(self.input_names, tensors, strict=True))
        return self._output(self.model, inputs | {"attention_mask": torch.ones_like(tensors[0])})

    def tensors(self, text: Text) -> tuple[Any, ...]:
        inputs = model_inputs(self.tokenizer, self.task, text)
        return tuple(torch.from_numpy(inputs[name]) for name in self.input_names)

    def run(self, text: Text) -> Vectors:
        # One text at a time: PyTorch already uses every core.
        with self._lock, torch.inference_mode():
            if self.task == "embedding":
                return np.array(self._embeddings.embed_documents([text[0]])[0], np.float32)
            return np.asarray(self(*self.tensors(text))[0].numpy())


def export(original: Original, sample: Text, path: Path) -> None:
    """Traces the model on the sample. The graph takes texts of any length."""
    tensors = original.tensors(sample)
    axes = {name: {1: "reply" if name == "labels" else "text"} for name in original.input_names}
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        _skip_unread_tokens(original, tensors)
        torch.onnx.export(
            original,
            tensors,
            str(path),
            input_names=original.input_names,
            output_names=["output"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )


def _skip_unread_tokens(original: Original, tensors: tuple[Any, ...]) -> None:
    """Has the last layers work on the first token alone, for as far back as that leaves the result the same.

    Classifiers and many embedders read only that token, so most of their last layer is wasted.
    """
    used: list[torch.nn.Module] = []
    layers = [module for module in original.modules() if isinstance(module, torch.nn.Linear)]
    hooks = [layer.register_forward_pre_hook(lambda layer, _: used.append(layer)) for layer in layers]
    expected = original(*tensors)
    for hook in hooks:
        hook.remove()
    for layer in reversed(used):
        hook = layer.register_forward_pre_hook(_first_token)
        try:
            torch.testing.assert_close(original(*tensors), expected, atol=1e-4, rtol=1e-4)
        except (AssertionError, RuntimeError):
            hook.remove()
            return


def _first_token(_: torch.nn.Module, inputs: tuple[Any, ...]) -> Any:
    return inputs[0][:, :1] if inputs[0].dim() == 3 else None
