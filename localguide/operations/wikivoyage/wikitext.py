"""A Wikivoyage page as Markdown, with its listings as places."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from localguide.errors import InputError
from localguide.library.place_table.coordinates import parse_point
from localguide.library.place_table.place import Place
from localguide.operations.wikivoyage import templates
from localguide.operations.wikivoyage.templates import KINDS, Fields, listing_name, listing_paragraph

CONVERTER = 1
"""Raised when the Markdown changes, so that unchanged pages are written again."""

_LISTINGS = {*KINDS, "listing", "event"}
_BOXES = {"infobox", "cautionbox", "warningbox", "disclaimerbox"}
_HIDDEN_TAGS = {"ref", "gallery", "mapframe", "maplink", "imagemap", "script", "style", "includeonly"}
_HIDDEN_LINK = re.compile(r"\s*(?i:file|image|category):|[a-z]{2,3}(?:-[a-z]+)?:[^|]*$")
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<|]|&(?=#?\w+;)|^[-+>#:=~]")
_WIDEST_SPAN = 50


@dataclass
class Article:
    """A converted page."""

    blocks: list[str] = field(default_factory=list)
    """Markdown headings, paragraphs, list items and tables."""
    places: list[Place] = field(default_factory=list)
    centre: tuple[float, float] | None = None
    districts: list[str] = field(default_factory=list)
    """The pages that its list of districts links to."""
    links: list[str] = field(default_factory=list)


def convert(wikitext: str, page: Place) -> Article:
    """Converts a page's wikitext. `page` holds the source, date and file that its places share."""
    # Unbalanced quote marks are common, and would swallow the markup that follows them.
    code = mwparserfromhell.parse(wikitext, skip_style_tags=True)
    converter = _Converter(page)
    converter.add(code)
    converter.end_block()
    converter.article.links = _targets(code)
    return converter.article


def escape(text: str) -> str:
    """Returns text with nothing in it that Markdown would take for markup."""
    return re.sub(r"^(\d+)([.)])(?= )", r"\1\\\2", _MARKDOWN_MARK.sub(r"\\\g<0>", text))


class _Converter:
    def __init__(self, page: Place) -> None:
        self.article = Article()
        self._page = page
        self._text = ""
        self._is_item = False
        self._after: list[str] = []
        """Paragraphs for the listings that were named in the middle of this block."""

    def add(self, code: Wikicode) -> None:
        for node in code.nodes:
            if isinstance(node, nodes.Text):
                self._add_text(str(node))
            elif isinstance(node, nodes.Heading):
                self.end_block()
                self.article.blocks.append(f"{'#' * max(node.level, 2)} {escape(self._words(node.title))}")
            elif isinstance(node, nodes.Template):
                self._add_template(node)
            elif isinstance(node, nodes.Tag):
                self._add_tag(node)
            else:
                self._text += self._inline(node)

    def end_block(self) -> None:
        text = _tidy(self._text)
        if any(letter.isalnum() for letter in text):
            self.article.blocks.append("- " * self._is_item + escape(text))
        self.article.blocks += map(escape, self._after)
        self._text, self._is_item, self._after = "", False, []

    def _add_text(self, text: str) -> None:
        first, *lines = text.split("\n")
        self._text += first
        for line in lines:
            if self._is_item or self._text.rstrip(" \t").endswith("\n"):
                self.end_block()
            self._text += "\n" + line

    def _add_tag(self, tag: nodes.Tag) -> None:
        name = _name(tag.tag)
        if name == "table" and any(_name(it.name) in _LISTINGS for it in tag.contents.filter_templates()):
            # Such a table only lays listings out in columns.
            self.add(tag.contents)
        elif name == "table":
            self._add_table(self._rows(tag))
        elif name == "dd" and self._is_item and self._text.strip():
            self._text += ": "
        elif name in {"li", "dt", "dd"}:
            self.end_block()
            self._is_item = True
            self.add(tag.contents)
        elif name in {"td", "th", "p"}:
            self.end_block()
            self.add(tag.contents)
            self.end_block()
        elif name not in _HIDDEN_TAGS and name != "br":
            self.add(tag.contents)
        else:
            self._text += self._inline(tag)

    def _add_template(self, template: nodes.Template) -> None:
        name = _name(template.name)
        if name in _LISTINGS and not self._text.strip():
            self._text, self._is_item = listing_paragraph(self._listing(template)), True
        elif name in _BOXES:
            parts = [param.value for param in template.params if _name(param.name).isdigit()]
            self.end_block()
            self._text = f"{self._words(parts.pop(0))}: " if len(parts) > 1 else ""
            for part in parts:
                self.add(part)
            self.end_block()
        elif name == "regionlist":
            self._after += templates.region_paragraphs(self._fields(template))
            self.end_block()
            for param in template.params:
                if _name(param.name).endswith(("name", "items")):
                    self.article.districts += _targets(param.value)
        elif name == "climate":
            self._add_table(templates.climate_rows(fields := self._fields(template)))
            self._text = fields.get("description", "")
        elif name == "geo":
            fields = self._fields(template)
            with suppress(InputError):
                self.article.centre = parse_point(fields.get("1", ""), fields.get("2", ""))
        else:
            self._text += self._inline(template)

    def _add_table(self, rows: list[list[str]]) -> None:
        self.end_block()
        if len(rows) > 1:
            width = max(map(len, rows))
            lines = [[*map(escape, row), *[""] * (width - len(row))] for row in rows]
            lines.insert(1, ["---"] * width)
            self.article.blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))

    def _rows(self, table: nodes.Tag) -> list[list[str]]:
        """Returns a header, empty where the table has none, and rows in which a merged cell is repeated."""
        groups = [table, *_children(table, {"tr"})]
        cells = [row for group in groups if (row := _children(group, {"td", "th"}))]
        # The parser takes a caption for a row of one cell.
        if cells and str(cells[0][0]).startswith("|+"):
            self.end_block()
            self._text = self._words(cells[0].pop(0).contents).removeprefix("+")
            cells = [row for row in cells if row]
        grid: list[dict[int, str]] = [{} for _ in cells]
        for number, row in enumerate(cells):
            for cell in row:
                start = next(column for column in range(len(grid[number]) + 1) if column not in grid[number])
                spanned = dict.fromkeys(
                    range(start, start + _span(cell, "colspan")), self._words(cell.contents)
                )
                for covered in grid[number : number + _span(cell, "rowspan")]:
                    covered.update(spanned)
        rows = [[row.get(column, "") for column in range(max(row) + 1)] for row in grid]
        has_header = cells and all(_name(cell.tag) == "th" for cell in cells[0])
        return rows if has_header else [[], *rows]

    def _inline(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.Text):
            return str(node)
        if isinstance(node, nodes.HTMLEntity):
            return str(node.normalize())
        if isinstance(node, nodes.Wikilink) and not _HIDDEN_LINK.match(str(node)[2:-2]):
            return self._words(node.text or node.title)
        if isinstance(node, nodes.ExternalLink):
            return self._words(node.title) if node.title else "" if node.brackets else str(node.url)
        if isinstance(node, nodes.Tag) and _name(node.tag) not in _HIDDEN_TAGS:
            return "".join(map(self._inline, node.contents.nodes)) or " "
        if not isinstance(node, nodes.Template):
            return ""
        if _name(node.name) not in {*_LISTINGS, "marker"}:
            return templates.template_words(str(node.name).strip(), self._fields(node))
        fields = self._listing(node)
        if (paragraph := listing_paragraph(fields)).rstrip(".") != listing_name(fields):
            self._after.append(paragraph)
        return listing_name(fields)

    def _listing(self, template: nodes.Template) -> Fields:
        fields = self._fields(template)
        if place := templates.listing_place(_name(template.name), fields, self._page):
            self.article.places.append(place)
        return fields

    def _fields(self, template: nodes.Template) -> Fields:
        """Returns the template's fields that are not empty."""
        return {_name(param.name): text for param in template.params if (text := self._words(param.value))}

    def _words(self, code: Wikicode) -> str:
        return _tidy("".join(map(self._inline, code.nodes)))


def _tidy(text: str) -> str:
    text = re.sub(r"'{2,}|__[A-Z]+__|[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\u200e\u200f]", "", text)
    return " ".join(re.sub(r"\(\s*\)", "", text).split())


def _name(code: Wikicode) -> str:
    return str(code.strip_code()).strip().replace("_", " ").lower()


def _targets(code: Wikicode) -> list[str]:
    titles = (str(link.title).partition("#")[0].replace("_", " ").strip() for link in code.filter_wikilinks())
    return list(dict.fromkeys(title for title in titles if title and not set(title) & set(":{}|<>")))


def _children(tag: nodes.Tag, names: set[str]) -> list[nodes.Tag]:
    return [child for child in tag.contents.filter_tags(recursive=False) if _name(child.tag) in names]


def _span(cell: nodes.Tag, attribute: str) -> int:
    written = str(cell.get(attribute).value).strip() if cell.has(attribute) else ""
    return min(int(written), _WIDEST_SPAN) if re.fullmatch(r"[1-9][0-9]{0,3}", written) else 1
