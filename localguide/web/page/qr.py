"""QR codes, which take an answer, a plan or a place to a phone that has no network."""

import re
from html import escape

from localguide.language.catalog import Language
from localguide.language.formatting import page_and_date
from localguide.language.sentences import split_sentences, tidy
from localguide.planner.exports.qr import EASY_BYTES, MODULE_PIXELS, qr_code, qr_text, without_commands
from localguide.plans import Plan
from localguide.reply import Reply, Source

_MOST_SOURCE_BYTES = 280
_LEAST_ANSWER_BYTES = 60
_LEAST_PIXELS = 200
_CITATION = re.compile(r"\s*\[\d+\]")


def answer_qr(reply: Reply, language: Language) -> str:
    """Returns a reply's code as HTML: empty with no answer, or no room for it beside its notices."""
    if reply.status not in {"answered", "quoted"}:
        return ""
    cautions = [_plain(notice.text) for notice in reply.notices]
    footer = "\n".join(["", "", *_source_lines(reply.sources, language), *cautions]).rstrip()
    room = EASY_BYTES - _size(f"“”{footer}")
    if room < _LEAST_ANSWER_BYTES:
        return ""
    # The quotation mark also keeps a phone from obeying text that begins with WIFI:, tel: or http:.
    answer = _shortened(_CITATION.sub("", reply.text), room)
    return qr_figure(f"“{answer}”{footer}", language.say("card.scan_answer"))


def plan_qr(plan: Plan, language: Language) -> str:
    return qr_figure(qr_text(plan, language), language.say("export.scan"))


def qr_figure(content: str, caption: str) -> str:
    code = qr_code(content)
    modules = int(code.symbol_size()[0])
    pixels = modules * max(MODULE_PIXELS, _LEAST_PIXELS // modules)
    svg = code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass=None, lineclass=None)
    opening = f'<svg width="{pixels}" role="img" aria-label="QR" shape-rendering="crispEdges" '
    return (
        f'<figure class="qr">{opening}{svg.removeprefix("<svg ")}'
        f'<figcaption dir="auto">{escape(caption)}</figcaption></figure>'
    )


def _source_lines(sources: list[Source], language: Language) -> list[str]:
    lines: list[str] = []
    for line in dict.fromkeys(_source_line(source, language) for source in sources):
        if lines and _size("\n".join([*lines, line])) > _MOST_SOURCE_BYTES:
            return [*lines, "…"]
        lines.append(line)
    return lines


def _source_line(source: Source, language: Language) -> str:
    heading = (source.section or source.title).rpartition(" › ")[2]
    name = _shortened(", ".join(dict.fromkeys([source.title, heading])), _MOST_SOURCE_BYTES // 2)
    return language.say("card.source", source=f"{name}, {page_and_date(source, language)}")


def _shortened(text: str, room: int) -> str:
    """Cuts text to `room` bytes: to whole sentences if even one fits, else to whole words."""
    text = "\n".join(filter(None, map(_plain, text.splitlines())))
    if _size(text) <= room:
        return text
    fitting = text.encode()[: room - _size(" …")].decode(errors="ignore")
    end = 0
    for sentence in (sentence for line in text.splitlines() for sentence in split_sentences(line)):
        if (following := text.index(sentence, end) + len(sentence)) > len(fitting):
            break
        end = following
    # Half of a number would be another number.
    kept = text[:end] or fitting.rpartition(" ")[0] or re.sub(r"[\d.,:]+$", "", fitting)
    return f"{kept} …"


def _plain(text: str) -> str:
    return without_commands(tidy(text.encode(errors="ignore").decode()))


def _size(text: str) -> int:
    return len(text.encode())
