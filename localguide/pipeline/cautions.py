"""The notice that tells how old a quotation's source is."""

from collections.abc import Iterator

from localguide.language.catalog import Language
from localguide.language.figures import has_price, has_time
from localguide.pipeline.findings import Excerpt
from localguide.pipeline.freshness import is_old
from localguide.pipeline.understanding.query import Query
from localguide.reply import Notice


def date_notice(date: str | None, language: Language) -> Notice:
    """Returns the warning that prices and times change, by the age of their source."""
    code = "undated" if date is None else "old_source" if is_old(date) else "dated"
    return language.notice(f"reply.{code}", date=date)


def about_the_date(excerpt: Excerpt, query: Query, language: Language) -> Iterator[Notice]:
    date = excerpt.passage.date
    if has_price(excerpt.text) or has_time(excerpt.text) or query.figure in {"price", "hours"}:
        yield date_notice(date, language)
    elif date and is_old(date) and query.figure != "year":
        yield language.notice("reply.old_source", date=date)
