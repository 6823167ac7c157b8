"""`LocalGuide`: the part of the assistant that programs may rely on."""

import datetime
from collections.abc import Callable, Generator, Mapping
from os import PathLike
from typing import Any, Literal, Self, TypeVar

from localguide.assistant import Assistant
from localguide.pipeline.inputs import Here, History, Picture
from localguide.plans import FactSheet, Plan, Progress
from localguide.reply import Event, Reply
from localguide.settings.options import Settings
from localguide.support.generators import Drain

_Result = TypeVar("_Result")
_Listener = Callable[[Progress], object] | None


class LocalGuide:
    """A guide to one city. It keeps no conversation, so many threads can share it."""

    def __init__(
        self,
        *,
        profile: str | None = None,
        city: str | None = None,
        guides: str | PathLike[str] | None = None,
        index: str | PathLike[str] | None = None,
        config: str | PathLike[str] | None = None,
        offline: bool = False,
        judges: Literal["encoder", "llm"] | None = None,
        deadline: float | None = None,
    ) -> None:
        settings = Settings.load(
            profile=profile,
            city=city,
            guides=guides,
            index=index,
            config=config,
            offline=offline,
            judges=judges,
            deadline=deadline,
        )
        self._assistant = Assistant(settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops Ollama, if this guide started it."""
        self._assistant.close()

    def ask(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        here: Here = None,
        photo: Picture | None = None,
    ) -> Reply:
        """`history` holds the earlier questions, or `Turn`s. `language` overrides the question's own.

        `here` is the visitor's latitude and longitude. It is never stored, logged or sent anywhere.
        `photo` is the path or the bytes of a JPEG, PNG or WebP picture, which the question is then about.
        """
        shown = None if photo is None else self._assistant.look(photo, language)
        return self._assistant.ask(question, history, language, here=here, shown=shown)

    def stream(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        here: Here = None,
        photo: Picture | None = None,
    ) -> Generator[Event, None, None]:
        """`Step`, `Evidence` and `Draft` events, and last the `Reply`. Closing it stops the model."""
        shown = None if photo is None else self._assistant.look(photo, language)
        return self._assistant.stream(question, history, language, here=here, shown=shown)

    def research(
        self,
        place: str,
        schema: Mapping[str, Any] | None = None,
        *,
        language: str | None = None,
        progress: _Listener = None,
    ) -> FactSheet:
        """A visitor's fact sheet, or the properties of the JSON Schema. What is not found is None."""
        return _finish(self._assistant.research(place, schema, language), progress)

    def plan(
        self,
        request: str,
        date: datetime.date | str | None = None,
        *,
        language: str | None = None,
        pause: bool = False,
        here: Here = None,
        progress: _Listener = None,
    ) -> Plan:
        """`date` is the first day. With `pause` the plan is a stored draft, for `resume_plan`."""
        return _finish(self._assistant.plan(request, date, language, pause=pause, here=here), progress)

    def resume_plan(
        self, id: str, change: str | None = None, *, here: Here = None, progress: _Listener = None
    ) -> Plan:
        """A change, such as "start later", gives a new draft. None approves the plan."""
        return _finish(self._assistant.resume_plan(id, change, here=here), progress)


def _finish(work: Generator[Progress, None, _Result], listener: _Listener) -> _Result:
    with Drain(work) as steps:
        for progress in steps:
            if listener:
                listener(progress)
    return steps.result
