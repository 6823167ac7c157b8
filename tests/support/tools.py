"""Puts questions to the tools as the pipeline does, with the real classifier."""

from dataclasses import replace

from localguide.library.place_table.place import Place
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_requests import question_for, tool_request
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


class Reader:
    """One tool, in one city."""

    def __init__(self, stage, tool, city):
        self._tool, self._run = tool, replace(stage.guide()._assistant.new_run(), places=SIGHTS, city=city)

    def __call__(self, text, *, after=None, city=None):
        """What the tool reads. Only for a follow-up is the classifier asked whether the tool is meant."""
        run = replace(self._run, city=city or self._run.city)
        if after:
            request = tool_request(Query(text, run.language_of(text, [after])), [after], run)
            return request.values if request and request.tool is self._tool else None
        return self._tool.read(question_for(self._tool, Query(text, run.language_of(text)), run), None)

    def assert_takes(self, asked, near_misses):
        """A learned choice errs now and then, and on which question differs with the processor."""
        requests = {it: tool_request(Query(it, self._run.language_of(it)), (), self._run) for it in asked}
        missed = [text for text, it in requests.items() if it is None or it.tool is not self._tool]
        mistaken = [
            it for it in near_misses if tool_request(Query(it, self._run.language_of(it)), (), self._run)
        ]
        assert len(missed) <= len(asked) * 0.05 and len(mistaken) <= len(near_misses) * 0.06, (
            missed,
            mistaken,
        )
