"""Getting a city's guides from Wikivoyage, and keeping them up to date.

Each file carries a checksum, so that any other or edited file is left alone.
"""

import hashlib
import re
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from anyascii import anyascii
from filelock import FileLock, Timeout

from localguide.errors import InputError, SetupError
from localguide.library.city import read_city
from localguide.library.place_table.fetched import RECORD_FILE, FetchedPage, read_record
from localguide.library.place_table.place import Place, distance_metres
from localguide.operations import Say
from localguide.operations.wikivoyage.api import Wiki, WikiPage
from localguide.operations.wikivoyage.wikitext import CONVERTER, Article, convert, escape
from localguide.settings.files import as_yaml
from localguide.settings.options import Settings
from localguide.support.atomic import write_atomically

MOST_PAGES = 300
_TITLE = re.compile(r"[^#<>\[\]|{}\x00-\x1f]{1,255}")
_SAME_CITY_METRES = 100_000
_LICENCE = "CC BY-SA 4.0"
_LONGEST_SLUG = 80
_CHECKSUM_LINE = re.compile(rb"---\nchecksum: v1-(\w+)\n")


@dataclass
class FetchReport:
    folder: Path
    written: int = 0
    unchanged: int = 0
    removed: int = 0
    listings: int = 0
    problems: list[str] = field(default_factory=list)


def fetch_city(settings: Settings, city: str, say: Say) -> FetchReport:
    """Writes the city's pages that have changed as guides, and removes those that have gone."""
    city = title_to_fetch(settings, city)
    with closing(Wiki(settings.wikivoyage_api, settings.own_contact, say)) as wiki:
        page = _find_city(wiki, city)
        folder = _folder(settings, city, say)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(folder / ".wikivoyage.lock", timeout=0):
                return _Fetch(wiki, folder, page.title, say).run(page)
        except Timeout as error:
            raise SetupError(f"Another fetch is writing to {folder}. Wait for it to end.") from error


def title_to_fetch(settings: Settings, city: str) -> str:
    """Returns the city's title, tidied. Refuses one that can be no title, and any when the web is off."""
    if settings.web_policy == "off":
        raise SetupError(
            "fetch needs the network. Run it without --offline, LOCALGUIDE_OFFLINE or LOCALGUIDE_WEB=off."
        )
    city = " ".join(city.split())
    if not _TITLE.fullmatch(city) or not slug(city) or "://" in city:
        raise InputError("Give the city as Wikivoyage titles its page, without any of # < > [ ] | { }.")
    return city


def _find_city(wiki: Wiki, city: str) -> WikiPage:
    found = wiki.latest([city])
    if not found:
        # Titles are case-sensitive, and keep their accents.
        similar = wiki.similar_titles(city)
        found = wiki.latest([title for title in similar if slug(title) == slug(city)][:1])
        if not found:
            advice = f"Did you mean: {'; '.join(similar[:5])}?" if similar else "Check its English spelling."
            raise InputError(f"Wikivoyage has no page called {city!r}. {advice}")
    if "disambiguation" in found[0].pageprops:
        raise InputError(
            f"Several places are called {city!r}. Give one of the titles at {wiki.address_of(found[0].title)}"
        )
    return found[0]


def _folder(settings: Settings, city: str, say: Say) -> Path:
    if settings.guides:
        return settings.guides.expanduser().resolve()
    known = next((path for name, path in settings.folders.cities().items() if slug(name) == slug(city)), None)
    folder = settings.folders.guides / (known.name if known else slug(city))
    if known and known != folder:
        say(f"These guides will hide those that came with localguide. To keep both, copy them from {known}")
    return folder


class _Fetch:
    def __init__(self, wiki: Wiki, folder: Path, city: str, say: Say) -> None:
        self._wiki, self._folder, self._city, self._say = wiki, folder, city, say
        self._record = read_record(folder)
        self._report = FetchReport(folder)

    def run(self, city_page: WikiPage) -> FetchReport:
        earlier = self._record.city
        # A city's page may have been renamed, which leaves a redirect.
        is_new_title = earlier not in ("", self._city)
        if is_new_title and all(page.title != self._city for page in self._wiki.latest([earlier])):
            raise self._another_city(earlier)
        self._record.city = self._city
        self._update([city_page])
        districts = self._districts()
        self._update(districts)
        self._forget_all_but({self._city, *(page.title for page in districts)})
        self._report.listings = sum(len(page.places) for page in self._record.pages.values())
        return self._report

    def _districts(self) -> list[WikiPage]:
        linked = self._record.pages[self._city].linked if self._city in self._record.pages else []
        # A district with a title of its own may have districts under it.
        parents = [self._city, *(title for title in linked if "/" not in title and not self._is_annex(title))]
        titles = dict.fromkeys(linked)
        for parent in parents:
            titles |= dict.fromkeys(self._wiki.subpages(parent))
            if len(titles) > MOST_PAGES:
                raise InputError(f"{self._city} has more than {MOST_PAGES} pages. Fetch one city at a time.")
        return [page for page in self._wiki.latest(list(titles)) if page.title != self._city]

    def _is_annex(self, title: str) -> bool:
        return title.startswith(f"{self._city} ") and title.lower().endswith(("airport", "with children"))

    def _update(self, pages: list[WikiPage]) -> None:
        wanted = [page.title for page in pages if not self._is_current(page)]
        self._report.unchanged += len(pages) - len(wanted)
        for page in self._wiki.texts(list(wanted)):
            if page.title in wanted and page.wikitext is not None:
                wanted.remove(page.title)
                self._store(page, page.wikitext)
        self._report.problems += (f"{title}: Wikivoyage sent no text for it" for title in wanted)

    def _is_current(self, page: WikiPage) -> bool:
        held = self._record.pages.get(page.title)
        return (
            held is not None
            and (held.revision, held.converter) == (page.revisions[0].revid, CONVERTER)
            and (self._folder / held.file).is_file()
            and (page.title != self._city or (self._folder / "city.yaml").exists())
        )

    def _store(self, page: WikiPage, wikitext: str) -> None:
        pages, revision = self._record.pages, page.revisions[0]
        held = pages.get(page.title)
        name = held.file if held else file_name(page.title, {other.file for other in pages.values()})
        url, date = self._wiki.address_of(page.title), revision.timestamp.date().isoformat()
        article = convert(wikitext, Place("", source=url, date=date, location=name))
        linked = []
        if page.title == self._city:
            self._describe_city(article)
            linked = [*article.districts, *filter(self._is_annex, article.links)]
        if is_users(self._folder / name):
            self._report.problems.append(
                f"{name} is yours or was edited, so it was not updated; rename it and fetch again for both"
            )
            # Revision 0 is never current, so the page is written once the file is out of the way.
            places = held.places if held else []
            pages[page.title] = FetchedPage(file=name, revision=0, converter=0, linked=linked, places=places)
        else:
            write_guide(self._folder / name, page.title, url, date, revision.revid, article.blocks)
            pages[page.title] = FetchedPage(
                file=name, revision=revision.revid, converter=CONVERTER, linked=linked, places=article.places
            )
            self._report.written += 1
            self._say(f"Fetched {page.title}")
        self._save()

    def _describe_city(self, article: Article) -> None:
        path = self._folder / "city.yaml"
        centre = dict(zip(("latitude", "longitude"), article.centre or (), strict=False))
        if not path.exists():
            details = {"version": 1, "name": re.sub(r" \(.*\)$", "", self._city), **centre}
            write_atomically(path, as_yaml(details))
        elif article.centre:
            held = read_city(self._folder)
            page = Place(self._city, latitude=article.centre[0], longitude=article.centre[1])
            if _SAME_CITY_METRES < distance_metres(held, page) < float("inf"):
                raise self._another_city(f"{held.name}, which its city.yaml puts far from {self._city}")

    def _forget_all_but(self, titles: set[str]) -> None:
        for title in sorted(self._record.pages.keys() - titles):
            path = self._folder / self._record.pages.pop(title).file
            if is_users(path):
                self._report.problems.append(f"{path.name} was edited, so it stays, though its page is gone")
            else:
                path.unlink(missing_ok=True)
                self._report.removed += 1
            self._save()

    def _save(self) -> None:
        record = self._record.model_dump_json(indent=1, exclude_none=True)
        write_atomically(self._folder / RECORD_FILE, record.encode())

    def _another_city(self, held: str) -> SetupError:
        return SetupError(f"{self._folder} holds the guides of {held}. Name another folder with --guides.")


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
