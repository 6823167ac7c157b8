"""A reply as one message for a chat client, which will render it as Markdown."""

import re

from localguide.language.catalog import Languages
from localguide.language.formatting import source_line
from localguide.reply import Reply

# Programs read the message raw, so only what would be markup where it stands is escaped.
_ALWAYS = re.compile(
    r"""
    \\(?=[!-/:-@\[-`{-~]|$)  # an escape of the text's own
    | (?<=\])[(:]            # the address of a link or an image, or its definition
    | (?<=!)\[(?!\d+\])      # an image, though not a citation after an exclamation
    """,
    re.VERBOSE | re.MULTILINE,
)
_IN_PAIRS = [
    re.compile(mark) for mark in ("`", r"(?<! )\*|\*(?! )", r"(?<! )~|~(?! )", r"(?<![^\W_])_|_(?![^\W_])")
]
# A heading, a quotation, or a rule under a heading or a table's head. A list stays a list.
_BLOCK = re.compile(r"^((?:[-+*] |\d+[.)] )*)(#(?=#*(?: |$))|>|[-=|:](?=[-=|: ]*$))", re.MULTILINE)
_ENTITY = re.compile(r"&(?=#?\w+;)")
_TAG = re.compile(r"<(?=[A-Za-z/!?]|[^\s<>]+>)")


def as_text(text: str) -> str:
    """Escapes whatever Markdown would take for markup."""
    lines = (re.sub(r"[ \t]+", " ", line).strip() for line in text.splitlines())
    text = _ALWAYS.sub(r"\\\g<0>", "\n".join(lines))
    for mark in _IN_PAIRS:
        if len(mark.findall(text)) > 1:
            text = mark.sub(r"\\\g<0>", text)
    # Some renderers know no backslash before "<".
    return _TAG.sub("&lt;", _ENTITY.sub("&amp;", _BLOCK.sub(r"\1\\\2", text)))


def message_of(reply: Reply, languages: Languages) -> str:
    """Returns the text, the notices, any related reading, and the sources by their numbers."""
    paragraphs = [_with_its_lines(reply.text), *(as_text(notice.text) for notice in reply.notices)]
    language = languages[reply.visitor_language or reply.language]
    if reply.related:
        paragraphs.append(as_text(f"{language.say('page.related')}:"))
        paragraphs += [as_text(f"“{it.quote}” {source_line(it, language)}") for it in reply.related]
    if reply.sources:
        heading = language.say("page.quoted" if reply.status == "quoted" else "source.heading")
        lines = [f"[{number}] {source_line(it, language)}" for number, it in enumerate(reply.sources, 1)]
        paragraphs.append(_with_its_lines("\n".join([f"{heading}:", *lines])))
    return "\n\n".join(paragraphs)


def _with_its_lines(text: str) -> str:
    """Escapes text and keeps its line breaks, which in Markdown takes two spaces before each."""
    return re.sub(r"(?<=\S)\n(?![-+*] |\d+[.)] )(?=\S)", "  \n", as_text(text))
