"""The files that fetch writes. Each carries a checksum, so that any other or edited file is left alone."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path

import yaml
from anyascii import anyascii

from localguide.operations.wikivoyage.wikitext import escape
from localguide.support.atomic import write_atomically

_LICENCE = "CC BY-SA 4.0"
_LONGEST_SLUG = 80
_CHECKSUM_LINE = re.compile(rb"---\nchecksum: v1-(\w+)\n")


def slug(title: str) -> str:
    """Returns the title in ASCII letters, digits and hyphens, so that it cannot name another folder."""
    return "-".join(re.findall("[a-z0-9]+", anyascii(title).lower()))[:_LONGEST_SLUG].strip("-")


def file_name(title: str, taken: Collection[str]) -> str:
    """Returns a name for a page's file that is not taken."""
    name = f"wikivoyage-{slug(title)}.md"
    return f"wikivoyage-{slug(title)}-{_checksum(title.encode())[:8]}.md" if name in taken else name


def write_guide(path: Path, title: str, url: str, date: str, revision: int, blocks: list[str]) -> None:
    """Writes a page as Markdown, with its source, licence and checksum in the front matter."""
    details = {
        "title": title,
        "url": url,
        "date": date,
        "revision": revision,
        "author": "Wikivoyage contributors",
        "license": _LICENCE,
    }
    front_matter = yaml.safe_dump(details, allow_unicode=True, sort_keys=False, width=1000)
    rest = "\n\n".join([f"{front_matter}---", f"# {escape(title)}", *blocks]) + "\n"
    write_atomically(path, f"---\nchecksum: v1-{_checksum(rest.encode())}\n{rest}".encode())


def is_users(path: Path) -> bool:
    """Returns whether something is there that fetch did not write, or that has been edited since."""
    if path.is_symlink() or not path.is_file():
        return path.is_symlink() or path.exists()
    # Git may have changed the line ends.
    content = path.read_bytes().replace(b"\r\n", b"\n")
    line = _CHECKSUM_LINE.match(content)
    return line is None or line[1].decode() != _checksum(content[line.end() :])


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
