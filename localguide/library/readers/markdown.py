"""Markdown, with optional front matter."""

import re
from pathlib import Path
from typing import Any

import frontmatter
import yaml
from frontmatter.default_handlers import YAMLHandler
from markdown_it import MarkdownIt

from localguide.errors import InputError
from localguide.library.documents import Document, Problem
from localguide.library.guide_dates import parse_date
from localguide.library.limits import MOST_LINES, MOST_TAGS, check_count
from localguide.library.outline import Outline
from localguide.library.readers.html.layout import parts_of
from localguide.library.readers.html.reader import parse_html, take_as_title
from localguide.library.readers.html.shown import shown_part
from localguide.library.readers.parts import fill
from localguide.library.readers.text import decode
from localguide.library.readers.wiki_tables import wiki_tables_to_markdown
from localguide.support.bounded_yaml import load_yaml

_WIKI_LIST_MARK = re.compile(
    r"^(?::+[*#]*|\*+(?=\[)|\*{2,}(?=[^*\n]+$)|\*(?=\w[^*\n]+$))[ \t]*", re.MULTILINE
)
_WIKI_LINK = re.compile(r"\[https?://\S+ ([^\]\n]+)\](?!\()")
_NOTE_MARK = re.compile(r"\[\^[\w-]{1,30}\](?::[ \t]*)?")


class _FrontMatter(YAMLHandler):
    def load(self, fm: str, **_: object) -> Any:
        return load_yaml(fm)


def read_markdown(path: Path) -> Document:
    text, handler = decode(path).strip(), _FrontMatter()
    try:
        written, body = frontmatter.parse(text, handler=handler if handler.detect(text) else None)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(
            "its front matter is not valid YAML; put quotes round the values, and use no aliases"
        ) from error
    details = {str(key).lower(): value for key, value in written.items()}
    check_count(body.count("\n"), MOST_LINES, "lines")
    check_count(sum(map(body.count, "*_[<|`")), MOST_TAGS, "formatting marks")
    body = _WIKI_LINK.sub(r"\1", _WIKI_LIST_MARK.sub("* ", wiki_tables_to_markdown(body)))
    body = _NOTE_MARK.sub("", body)
    # HTML within Markdown means what it does in a page, so one reader serves both.
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(body)
    page = parse_html(html.replace("<br />\n", "<br />"))
    first = page.xpath("body/*[1][self::h1]")
    outline = Outline()
    shown = shown_part(page, outline.left_out)
    top_heading = take_as_title(first[0]) if first else None
    fill(outline, parts_of(shown, keeps_line_ends=True))
    blocks, problems = outline.blocks(), outline.problems()
    title = str(details.get("title") or top_heading or "") or None
    day = details.get("date")
    # YAML reads October, 2026.10, as the number 2026.1.
    if isinstance(day, float) and str(day).endswith(".1"):
        day = int(day)
    try:
        return Document(blocks, title, parse_date(day), problems)
    except InputError as error:
        return Document(blocks, title, problems=(Problem(str(error)), *problems))
