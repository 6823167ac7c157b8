"""The languages that the guide speaks. Each is a folder under `locales/`, ours or an operator's."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from babel import Locale, localedata

from localguide.language import locale_files
from localguide.language.locale_files import SHIPPED, Examples, Message, Traits
from localguide.reply import Notice


class Language:
    """One language's messages, examples and traits. A later folder overrides an earlier one, key by key."""

    def __init__(self, code: str, folders: Sequence[Path] = ()) -> None:
        self.code, self._folders = code, tuple(folders)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Language) and (self.code, self._folders) == (other.code, other._folders)

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def say(self, key: str, **values: object) -> str:
        """Returns a message, in English if it is not translated. `count` chooses among plural forms."""
        message = self.messages.get(key) or locale_files.english_messages()[key]
        return message.text(values.get("count")).format(**values)

    def notice(self, key: str, **values: object) -> Notice:
        """Returns a message as a notice, whose code is the last part of its key."""
        return Notice(code=key.rpartition(".")[2], text=self.say(key, **values))

    @cached_property
    def messages(self) -> dict[str, Message]:
        return {key: it for folder in self._folders for key, it in locale_files.messages(folder).items()}

    @cached_property
    def examples(self) -> Examples:
        return sum(map(locale_files.examples, self._folders), Examples())

    @cached_property
    def traits(self) -> Traits:
        given = [locale_files.traits(folder).model_dump(exclude_unset=True) for folder in self._folders]
        return Traits.model_validate({key: value for each in given for key, value in each.items()})

    @cached_property
    def locale(self) -> Locale:
        """The CLDR data with which dates, numbers and units are read and written."""
        return Locale.parse(self.traits.locale or (self.code if localedata.exists(self.code) else "en"))

    @property
    def name(self) -> str:
        """What its own speakers call it."""
        name = self.traits.name or self.locale.languages.get(self.code, self.code)
        return name[:1].upper() + name[1:]

    @property
    def direction(self) -> str:
        return self.traits.direction or self.locale.text_direction


class Languages:
    """The shipped languages, with those that an operator added or corrected in a city's folder."""

    def __init__(self, guides: Path | None = None) -> None:
        own = locale_files.language_folders(guides) if guides else {}
        shipped = locale_files.language_folders(SHIPPED.parent)
        self._by_code: dict[str, Language] = {
            code: Language(code, [folders[code] for folders in (shipped, own) if code in folders])
            for code in sorted(shipped | own, key=lambda code: (code != "en", code))
        }
        # An operator hears of a mistake at the start, and not when a visitor first picks the language.
        checked = [(it.messages, it.examples, it.traits) for it in self if it.code in own]
        self.digest = hashlib.sha256(ascii(checked).encode()).hexdigest()
        """Changes whenever the operator's files do."""

    def __getitem__(self, code: str | None) -> Language:
        """Returns the language to write in: English for one that has no folder."""
        return self._by_code.get(code or "en") or self._by_code["en"]

    def __iter__(self) -> Iterator[Language]:
        return iter(self._by_code.values())

    @property
    def codes(self) -> list[str]:
        return list(self._by_code)

    def of_text(self, code: str) -> Language:
        """Returns the language to read in. One with no folder still has CLDR's days, numbers and money."""
        return self._by_code.get(code) or _without_folder(code)


@cache
def shipped_languages() -> Languages:
    return Languages()


@cache
def _without_folder(code: str) -> Language:
    return Language(code)
