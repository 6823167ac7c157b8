"""The words around a reply, which the page and the terminal share."""

from localguide.reply import Source, Status

VERDICTS: dict[Status, str] = {"answered": "Checked against:", "quoted": "Quoted from:"}


def source_details(source: Source) -> str:
    """Section, page and date, such as "Tickets, page 4, 2026-05"."""
    section = source.section if source.section != source.title else None
    page = f"page {source.page}" if source.page is not None else None
    return ", ".join(filter(None, [section, page, source.date or "date unknown"]))
