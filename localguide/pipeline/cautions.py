"""The notice that tells how old a quotation's source is."""

from collections.abc import Iterator

from localguide.language.figures import has_price, has_time
from localguide.language.phrasebook import Phrasebook
from localguide.pipeline.findings import Excerpt
from localguide.pipeline.freshness import is_old
from localguide.pipeline.understanding.query import Query
from localguide.reply import Notice


def about_the_date(excerpt: Excerpt, query: Query, book: Phrasebook) -> Iterator[Notice]:
    date = excerpt.passage.date
    if has_price(excerpt.text) or has_time(excerpt.text) or query.figure in {"price", "hours"}:
        yield book.notice("undated" if date is None else "old_source" if is_old(date) else "dated", date=date)
    elif date and is_old(date) and query.figure != "year":
        yield book.notice("old_source", date=date)
