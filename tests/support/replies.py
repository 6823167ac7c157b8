"""A reply that quotes a guide, made without the pipeline."""

from localguide.reply import Reply, Source


def reply(text="It is old.", *sections, **changes):
    sources = [
        Source(title="Town", location="town.md", section=section, date="2026-05", quote=text)
        for section in sections or [None]
    ]
    fields = {"status": "quoted", "language": "en", "route": "guides", "sources": sources} | changes
    return Reply(text=text, profile="test", model=None, **fields)
