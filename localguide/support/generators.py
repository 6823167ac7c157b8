"""Reading a generator that yields progress and returns a result."""

from collections.abc import Generator, Iterator
from typing import Generic, Self, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Drain(Generic[Item, Result]):
    """Iterates over a generator and keeps its return value. Leaving the `with` block closes the generator.

    with Drain(work) as steps:
        for step in steps:
            show(step)
    return steps.result
    """

    result: Result
    """Set once the generator has returned."""

    def __init__(self, generator: Generator[Item, None, Result]) -> None:
        self._generator = generator

    def __iter__(self) -> Iterator[Item]:
        self.result = yield from self._generator

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._generator.close()
