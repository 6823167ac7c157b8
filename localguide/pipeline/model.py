"""The chat model as one question may use it: within a budget of calls, a deadline and the context window."""

import re
import threading
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from localguide.errors import OutOfTimeError, ServiceError
from localguide.pipeline.writing import prompts
from localguide.providers.deadline import Deadline
from localguide.providers.faults import ModelFault, ModelServerError
from localguide.providers.protocols import ChatModel, Finish, Prompt, ToolCall
from localguide.reply import Usage
from localguide.settings.profiles import ChatSpec

Absence = Literal["no_model", "model_unavailable", "model_busy", "out_of_time"]

# Time kept back from the deadline, to check the last sentence and send the reply on a crowded machine.
_RESERVE_SHARE, _LEAST_RESERVE, _MOST_RESERVE = 0.06, 0.3, 1.2
_TOKENS_PER_MESSAGE = 8
_ROOMY_CONTEXT, _FEW_EXAMPLES = 2048, 3
_MAKING_SLOTS = threading.Lock()


class NoAnswerError(Exception):
    """The model gave nothing. `reason` is the code of the notice that says so."""

    def __init__(self, reason: Absence) -> None:
        self.reason = reason


@dataclass(frozen=True)
class SharedModel:
    """A profile's chat model, and the slots for requests that visitors share."""

    spec: ChatSpec
    client: ChatModel
    has_loaded: threading.Event
    """Set once the model's first loading has ended, or is not worth waiting for."""

    @property
    def slots(self) -> threading.Semaphore:
        with _MAKING_SLOTS:
            return _slots_of(self.spec)


@cache
def _slots_of(spec: ChatSpec) -> threading.Semaphore:
    """Returns one semaphore for each model, since guides to several cities share it."""
    return threading.Semaphore(spec.parallel)


def warm_up_prompt() -> Prompt:
    """Returns a request for one token that begins as every answer's prompt does."""
    return replace(prompts.answer("", [], 1), max_tokens=1)


def most_tokens(text: str) -> int:
    """Returns an upper estimate of a text's tokens: digits and other scripts can cost one for every byte."""
    plain = len(re.findall(r"[A-Za-z ]", text))
    return plain // 3 + len(text.encode()) - plain + 1


def prompt_size(prompt: Prompt) -> int:
    """Returns an upper estimate of a prompt's tokens."""
    pairs = (prompt.system, prompt.user), *prompt.examples, *prompt.tools
    return sum(most_tokens(text) + _TOKENS_PER_MESSAGE for pair in pairs for text in pair)


class BudgetedModel:
    """One question's access to the chat model, which counts its calls and tokens."""

    def __init__(self, shared: SharedModel | None, calls: int, deadline: Deadline) -> None:
        self._shared = shared
        self._deadline = deadline
        self._reserve = min(max(deadline.remaining() * _RESERVE_SHARE, _LEAST_RESERVE), _MOST_RESERVE)
        self.calls_left = calls
        self.usage = Usage()
        self.absence: Absence | None = None if shared else "no_model"
        """Why the model is not to be had. Once it has failed, this question does not wait for it again."""
        self.fault: ModelFault | None = None
        """What its server did, where that is why it is unavailable."""
        self.finished = False
        """Whether the last call ended of its own accord."""
        self.tool_calls: list[ToolCall] = []
        """Those of the last call."""
        self.openings: tuple[tuple[str, float], ...] = ()
        """The likeliest first tokens of the last call, with their probabilities."""
        self._was_cut = False

    @property
    def has_failed(self) -> bool:
        """Whether it was away or broke off, so that the same question might fare better another time."""
        return self._was_cut or self.absence not in (None, "no_model")

    def speaks(self, language: str) -> bool:
        return self._shared is not None and language in self._shared.spec.languages

    def fits(self, prompt: Prompt) -> bool:
        """Returns whether the prompt and its reply fit the context window.

        A server cuts an overlong prompt silently, from the start, so none is ever sent.
        """
        size = prompt_size(self._sized(prompt)) + prompt.max_tokens
        return self._shared is None or size + self._shared.spec.spare_tokens <= self._shared.spec.context

    def _sized(self, prompt: Prompt) -> Prompt:
        """Returns the prompt, with fewer examples where all would leave no room for the evidence."""
        is_tight = self._shared is not None and self._shared.spec.context < _ROOMY_CONTEXT
        return replace(prompt, examples=prompt.examples[-_FEW_EXAMPLES:]) if is_tight else prompt

    def complete(self, prompt: Prompt) -> str | None:
        """Returns the whole reply, or None where there is none or it was cut short."""
        try:
            text = "".join(self.stream(prompt))
        except NoAnswerError:
            return None
        return re.sub(r"<think>.*?</think>", "", text, flags=re.DOTALL).strip() if self.finished else None

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        """Yields the reply piece by piece. Raises `NoAnswerError` where the model gives none."""
        if self.absence or self._shared is None:
            raise NoAnswerError(self.absence or "no_model")
        self._deadline.pause_until(self._shared.has_loaded)
        seconds = self._deadline.remaining() - self._reserve
        if seconds <= 0:
            self.absence = "out_of_time"
        if self.absence or not self.calls_left or not self.fits(prompt):
            raise NoAnswerError("out_of_time")
        if not self._shared.slots.acquire(blocking=False):
            self.absence = "model_busy"
            raise NoAnswerError(self.absence)
        self.calls_left -= 1
        prompt = self._sized(prompt)
        # A call that we end early reports no counts, so these estimates stand in.
        finish = Finish(prompt_size(prompt) * 2 // 3, 0, complete=False)
        try:
            with closing(self._shared.client.stream(prompt, self._deadline.within(seconds))) as pieces:
                for piece in pieces:
                    if isinstance(piece, Finish):
                        finish = piece
                    else:
                        finish = replace(finish, completion_tokens=finish.completion_tokens + 1)
                        yield piece
            self._was_cut |= not finish.complete and finish.completion_tokens < prompt.max_tokens
        except OutOfTimeError:
            self.absence = "out_of_time"
            raise NoAnswerError(self.absence) from None
        except ServiceError as error:
            self.fault = error.fault if isinstance(error, ModelServerError) else None
            self.absence, finish = "model_unavailable", replace(finish, prompt_tokens=0)
            raise NoAnswerError(self.absence) from None
        finally:
            self._shared.slots.release()
            self.finished, self.tool_calls = finish.complete, list(finish.calls)
            self.openings = finish.openings
            self.usage = Usage(
                llm_calls=self.usage.llm_calls + 1,
                prompt_tokens=self.usage.prompt_tokens + finish.prompt_tokens,
                completion_tokens=self.usage.completion_tokens + finish.completion_tokens,
            )
