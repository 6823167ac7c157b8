"""A reply for a person to read in the terminal."""

from collections.abc import Generator
from contextlib import closing

from rich.console import Group
from rich.live import Live
from rich.spinner import Spinner

from localguide.cli.terminal import messages, plain, show
from localguide.reply import Draft, Event, Evidence, Reply
from localguide.web.captions import VERDICTS, source_details


def follow(events: Generator[Event, None, None]) -> Reply:
    """Shows evidence and drafts as they come, where standard error is a terminal, then the reply instead."""
    so_far = Group(Spinner("dots"))
    live = Live(so_far, console=messages, transient=True, refresh_per_second=4, redirect_stdout=False)
    with closing(events), live:
        for event in events:
            if isinstance(event, Evidence):
                so_far.renderables.insert(-1, plain(f"“{event.text}” ({event.source.title})", "dim"))
            elif isinstance(event, Draft):
                so_far.renderables.insert(-1, plain(event.text))
            elif isinstance(event, Reply):
                reply = event
    _show_reply(reply)
    return reply


def _show_reply(reply: Reply) -> None:
    answers = [source.answer for source in reply.sources if source.answer and reply.status == "quoted"]
    show(reply.text, marked=answers)
    if reply.related:
        show("\nRelated reading, which may not answer your question:", "dim")
    for source in reply.related:
        show(f"“{source.quote}”")
        show(f"{source.title}, {source_details(source)} ({source.location})", "dim")
    if reply.notices or reply.sources:
        show("")
    for notice in reply.notices:
        show(f"Note: {notice.text}", "yellow")
    if reply.sources:
        show(VERDICTS.get(reply.status, "Sources:"), "dim")
    for number, source in enumerate(reply.sources, 1):
        show(f"[{number}] {source.title}, {source_details(source)} ({source.location})", "dim")
