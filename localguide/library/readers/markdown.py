"""Markdown, with optional front matter."""

import re
from collections.abc import Iterator
from pathlib import Path

import frontmatter
import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from localguide.errors import InputError
from localguide.library.documents import Block, Document, Problem
from localguide.library.guide_dates import parse_date
from localguide.library.limits import MOST_LINES, MOST_TAGS, check_count, limited
from localguide.library.readers.tables import row_text, wiki_tables_to_markdown
from localguide.library.readers.text import decode, unwrap

_WIKI_LIST_MARK = re.compile(r"^(?::+[*#]*|\*+(?=\[)|\*{2,}(?=[^*\n]+$))[ \t]*", re.MULTILINE)
_WIKI_LINK = re.compile(r"\[https?://\S+ ([^\]\n]+)\](?!\()")


def read_markdown(path: Path) -> Document:
    try:
        written, body = frontmatter.parse(decode(path))
    except (yaml.YAMLError, ValueError) as error:
        raise InputError("its front matter is not valid YAML; put quotes round the values") from error
    details = {str(key).lower(): value for key, value in written.items()}
    check_count(body.count("\n"), MOST_LINES, "lines")
    check_count(sum(map(body.count, "*_[<|`")), MOST_TAGS, "formatting marks")
    body = _WIKI_LINK.sub(r"\1", _WIKI_LIST_MARK.sub("* ", wiki_tables_to_markdown(body)))
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(body))
    first = tree.children[0] if tree.children else None
    top_heading = _plain(first) if first and first.tag == "h1" else None
    blocks = limited(_blocks(tree.children[1:] if top_heading else tree.children))
    title = str(details.get("title") or top_heading or "") or None
    day = details.get("date")
    # YAML reads October, 2026.10, as the number 2026.1.
    if isinstance(day, float) and str(day).endswith(".1"):
        day = int(day)
    try:
        return Document(blocks, title, parse_date(day))
    except InputError as error:
        return Document(blocks, title, problems=(Problem(str(error)),))


def _blocks(nodes: list[SyntaxTreeNode]) -> Iterator[Block]:
    headings: dict[str, str] = {}
    for node in (inner for outer in nodes for inner in outer.walk()):
        section = " › ".join(filter(None, headings.values())) or None
        if node.type == "heading":
            headings = {tag: text for tag, text in headings.items() if tag < node.tag} | {
                node.tag: _plain(node)
            }
        elif node.type == "table":
            names, *rows = (
                [_plain(cell) for cell in row.children] for row in node.walk() if row.type == "tr"
            )
            yield from (Block(row_text(names, row), section, is_row=True) for row in rows)
        elif node.type == "paragraph":
            yield from unwrap(_plain(node).splitlines(), section)
        elif node.type in {"fence", "code_block", "html_block"}:
            yield Block(re.sub(r"<!--.*?-->|<[^<>]*>", " ", node.content, flags=re.DOTALL), section)


def _plain(node: SyntaxTreeNode) -> str:
    if node.type in {"text", "code_inline"}:
        return node.content
    if node.type in {"softbreak", "hardbreak"}:
        return "\n"
    if node.type in {"image", "html_inline"}:
        return " "
    return "".join(map(_plain, node.children))
