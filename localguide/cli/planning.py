"""Plans and fact sheets for a person to read in the terminal, and the progress before them."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from localguide.cli.terminal import messages, plain, say, show
from localguide.language.catalog import Language
from localguide.planner.exports import as_text
from localguide.planner.exports.text import Citations
from localguide.planner.exports.words import field_name, source_text, value_of
from localguide.plans import FactSheet, Plan, Progress
from localguide.reply import Notice, Source
from localguide.support.generators import Drain

Result = TypeVar("Result")
Write = Callable[[str, str], None]


def follow(work: Generator[Progress, None, Result]) -> Result:
    """A spinner on a terminal; in a log, a line for each step."""
    spinner, last = messages.status(""), ""
    try:
        with Drain(work) as steps:
            for text in (step.text for step in steps):
                if messages.is_terminal:
                    spinner.update(plain(text))
                    spinner.start()  # Not sooner, since the models' own bar comes first.
                elif text != last:
                    say(text)
                last = text
        return steps.result
    finally:
        spinner.stop()


def show_sheet(sheet: FactSheet, language: Language) -> None:
    citations = Citations(with_quotes=False)
    show(sheet.place, "bold")
    for name, fact in sheet.fields.items():
        if fact.value is None:
            show(f"{field_name(name, language)}: {language.say('fact.not_found')}", "dim")
        else:
            show(f"{field_name(name, language)}: {citations.cited(value_of(fact), fact.sources)}")
    _write_footer(sheet.notices, citations.sources, language, show)


def write_plan(plan: Plan, language: Language, write: Write) -> None:
    if not plan.days:
        write("\n".join(notice.text for notice in plan.notices), "")
        return
    text, sources = as_text(plan, language, with_quotes=False)
    write(text, "")
    _write_footer(plan.notices, sources, language, write)


def _write_footer(
    notices: Sequence[Notice], sources: Sequence[Source], language: Language, write: Write
) -> None:
    if notices or sources:
        write("", "")
    for notice in notices:
        write(f"! {notice.text}", "yellow")
    if sources:
        write(f"{language.say('source.heading')}:", "dim")
    for number, source in enumerate(sources, 1):
        write(f"[{number}] {source_text(source, language)}", "dim")
