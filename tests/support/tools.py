"""Puts questions to the tools as the pipeline does, with the real classifier."""

from dataclasses import replace

import pytest

from localguide.library.place_table.place import Place
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_requests import tool_request
from tests.support.sights import places_in

SIGHTS = places_in(
    [
        Place("Kadıköy", kind="district"),
        Place("Basilica Cistern", kind="sight"),
        Place("Grand Bazaar", kind="market", other_names=("グランドバザール",)),
        Place("Ayasofya", kind="mosque"),
        Place("Mikla", kind="restaurant"),
    ]
)


def rows(table):
    return [tuple(cell.strip() for cell in line.split(" | ")) for line in table.strip().splitlines()]


@pytest.fixture
def reader_for(stage):
    """Makes a function that returns what one tool reads from a question, or None where no tool does."""
    run = replace(stage.guide()._assistant.new_run(), places=SIGHTS)

    def reader_for(tool, own_city):
        def read(text, *, after=None, city=own_city):
            history = [after] if after else []
            request = tool_request(
                Query(text, run.language_of(text, history)), history, replace(run, city=city)
            )
            assert request is None or request.tool is tool
            return request and request.values

        return read

    return reader_for
