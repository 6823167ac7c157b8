"""Web pages, and the HTML inside EPUB and converted Word files."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from localguide.errors import InputError
from localguide.language.sentences import tidy
from localguide.library.documents import Block, Document
from localguide.library.guide_dates import recorded_date
from localguide.library.limits import MOST_CELLS, MOST_TAGS, check_count, limited
from localguide.library.readers.sheets.cells import is_figure
from localguide.library.readers.sheets.grids import Row, find_tables
from localguide.library.readers.text import decode

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "pre", "address", "hr", "center", "form"),
    *(
        "main",
        "article",
        "section",
        "aside",
        "header",
        "footer",
        "figure",
        "figcaption",
        "details",
        "summary",
    ),
    *("table", "caption", "tr", "td", "th"),
}
_UNSEEN = {"title", "script", "style", "noscript", "template", "nav", "select", "svg", "iframe", "rt"}
_UNSEEN_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "doc-noteref", "doc-pagebreak"}
_HIDING_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_DATE_TAGS = (
    *("article:modified_time", "datemodified", "dcterms.modified", "last-modified"),
    *("article:published_time", "datepublished", "dcterms.date", "dc.date", "date"),
)
_LONGEST_HEADING = 200


def read_html(path: Path) -> Document:
    page = parse_html(decode(path))
    details = {
        (
            tag.get("property") or tag.get("itemprop") or tag.get("name") or tag.get("http-equiv") or ""
        ).lower(): (tag.get("content") or tag.get("datetime"))
        for tag in page.iter("meta", "time")
    }
    tab_title = tidy(page.findtext("head/title") or "") or None
    body = shown_part(page)
    title = take_title(body) or tab_title
    return Document(limited(Outline().blocks(body)), title, recorded_date(*map(details.get, _DATE_TAGS)))


def parse_html(text: str) -> "HtmlElement":
    from lxml import html

    check_count(text.count("<"), MOST_TAGS, "tags")
    # To an HTML parser, XHTML's <title/> or <script/> is never closed, and hides the rest of the page.
    text = re.sub(r"<(?:title|script|style|iframe|textarea)\b[^<>]*/>", "", text)
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = html.document_fromstring(text.encode() + b"<p>", parser)
    if any(fault.type_name == "ERR_RESOURCE_LIMIT" for fault in parser.error_log):
        raise InputError("its tags are nested too deeply; save it as PDF or text")
    return page


def shown_part(page: "HtmlElement") -> "HtmlElement":
    """Returns the page without scripts, menus, hidden text, and the banner round a site's main content."""
    for element in list(page.iterdescendants()):
        if element.tag != "body" and _is_unseen(element):
            element.drop_tree()
    mains = page.findall(".//main")
    return mains[0] if len(mains) == 1 else page


def take_title(body: "HtmlElement") -> str | None:
    """Removes and returns the top heading, if there is only one."""
    headings = body.findall(".//h1")
    if len(headings) != 1:
        return None
    title = _text(headings[0])
    headings[0].drop_tree()
    return title or None


class Outline:
    """Turns HTML into blocks. It remembers the headings so far, since a chapter may span several files."""

    def __init__(self) -> None:
        self._headings: dict[str, str] = {}

    @property
    def _section(self) -> str | None:
        return " › ".join(filter(None, self._headings.values())) or None

    def blocks(self, body: "HtmlElement") -> Iterator[Block]:
        from lxml import etree

        words: list[str] = []
        walk = etree.iterwalk(body, events=("start", "end"))
        for event, element in walk:
            tag = str(element.tag)
            # A term stays in one paragraph with its definition.
            joins = (event, tag) in {("end", "dt"), ("start", "dd")}
            if (tag in _BLOCKS and not joins) or element is body:
                if text := "".join(words).strip():
                    yield Block(text, self._section)
                words = []
            if event == "end":
                if tag == "dt":
                    words = ["".join(words).rstrip(": "), ": "]
                words.append(_unwrapped(element.tail))
            elif tag in _HEADINGS and len(heading := _text(element)) <= _LONGEST_HEADING:
                above = {level: text for level, text in self._headings.items() if level < tag}
                self._headings = above | {tag: heading} if heading else self._headings
                walk.skip_subtree()
            elif tag == "table" and _holds_data(element):
                yield from self._table(element)
                walk.skip_subtree()
            else:
                words.append("\n" if tag == "br" else _unwrapped(element.text))

    def _table(self, table: "HtmlElement") -> Iterator[Block]:
        yield from (Block(_text(caption), self._section) for caption in table.iter("caption"))
        grid = _grid(table)
        for found in find_tables(grid, _has_header(table, grid)):
            yield from found.blocks(self._section)


def _is_unseen(element: "HtmlElement") -> bool:
    return (
        element.tag in _UNSEEN
        or element.get("role") in _UNSEEN_ROLES
        or element.get("epub:type") in {"noteref", "pagebreak"}
        or element.get("hidden") not in {None, "until-found"}
        or bool(_HIDING_STYLE.search(element.get("style") or ""))
        # A footnote's number would run into the figure before it.
        or (element.tag == "sup" and element.find("a") is not None)
    )


def _holds_data(table: "HtmlElement") -> bool:
    """Returns whether a table holds data. Older pages, and Word files, also use tables for layout."""
    return (
        table.get("role") != "presentation"
        and next(table.iterdescendants("table", "h1", "h2"), None) is None
        and sum(len(row) > 1 for row in table.iter("tr")) > 1
    )


def _has_header(table: "HtmlElement", grid: list[Row]) -> bool | None:
    rows = [row for row in table.iter("tr") if len(row) > 1]
    if all(cell.tag == "th" or not _text(cell) for cell in rows[0]):
        return True
    if max(map(len, grid)) > 2:
        return None
    # Two columns are as often labels and their values ("Address", "Open") as a list under a header.
    is_bold = all(cell.xpath(".//b | .//strong") for cell in rows[0])
    values = [row[1] for row in grid if len(row) > 1 and row[1] != row[0]][1:]
    return None if is_bold or sum(map(is_figure, values)) * 2 > len(values) else False


def _grid(table: "HtmlElement") -> list[Row]:
    lines = list(table.iter("tr"))
    rows: list[dict[int, str]] = [{} for _ in lines]
    cells = 0
    for number, line in enumerate(lines):
        column = 0
        for cell in line.iterchildren("td", "th"):
            while column in rows[number]:
                column += 1
            across, covered = _span(cell, "colspan"), rows[number : number + _span(cell, "rowspan")]
            cells += across * len(covered)
            check_count(max(cells, (column + across) * len(rows)), MOST_CELLS, "cells in a table")
            filling = dict.fromkeys(range(column, column + across), _text(cell))
            for row in covered:
                row.update(filling)
    return [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in rows]


def _span(cell: "HtmlElement", name: str) -> int:
    written = (cell.get(name) or "").strip()
    return max(1, int(written[:4])) if written.isdecimal() else 1


def _text(element: "HtmlElement") -> str:
    for inner in element.iterdescendants("br", *_BLOCKS):
        inner.text, inner.tail = f" {inner.text or ''}", f" {inner.tail or ''}"
    return tidy(element.text_content())


def _unwrapped(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")
