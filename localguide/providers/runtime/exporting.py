"""Writing a PyTorch model as an ONNX graph."""

import warnings
from pathlib import Path
from typing import Any

import torch

from localguide.providers.runtime.converted import Text
from localguide.providers.runtime.originals import Original


def export(original: Original, sample: Text, path: Path) -> None:
    """Traces the model on the sample. The graph takes texts of any length."""
    tensors = original.tensors(sample)
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        _skip_unread_tokens(original, tensors)
        torch.onnx.export(
            original,
            tensors,
            str(path),
            input_names=original.input_names,
            output_names=["output"],
            dynamic_axes={
                name: {1: "reply" if name == "labels" else "text"} for name in original.input_names
            },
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
