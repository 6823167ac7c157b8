"""What all the visitors of one server share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from localguide.library.index.indexing import Progress
from localguide.operations import speech_and_ocr
from localguide.operations.guides_in_use import GuidesInUse
from localguide.operations.records.conversations import Conversations
from localguide.operations.records.usage import UsageLog
from localguide.settings.kiosk import Kiosk, read_kiosk
from localguide.web.security.admission import Admission

if TYPE_CHECKING:
    from localguide.assistant import Assistant


@dataclass(frozen=True)
class CityContext:
    """A city and a profile, with the guide that answers for them and what the city's operator has set."""

    city: str
    profile: str
    guide: "Assistant"
    look: Kiosk
    usage: UsageLog

    @classmethod
    def of(cls, city: str, guide: "Assistant") -> "CityContext":
        settings = guide.settings
        look = read_kiosk(settings.guides_folder, guide.languages.codes)
        usage = UsageLog(settings.folders.state, settings.guides_folder.name, look.keep_unanswered_days)
        return cls(city, guide.profile.name, guide, look, usage)


@dataclass(frozen=True)
class LaptopTools:
    """These manage the machine, so they are for whoever sits at it."""

    guides: GuidesInUse
    conversations: Conversations

    def context(self, city: str, profile: str, progress: Progress | None = None) -> CityContext:
        return CityContext.of(city, self.guides.get(city, profile, progress))


@dataclass(frozen=True)
class MediaInputs:
    voice: bool
    photo: bool


@dataclass(frozen=True)
class Site:
    first: CityContext
    media_inputs: MediaInputs
    tools: LaptopTools | None
    admission: Admission = field(default_factory=Admission)

    def served_context(self) -> CityContext:
        """The city and profile that the server was started with, whatever a tab has chosen since."""
        return self.tools.context(self.first.city, self.first.profile) if self.tools else self.first


@contextmanager
def open_site(guide: "Assistant", *, with_tools: bool) -> Iterator[Site]:
    """Needs no model, so a fault in the operator's files is reported before the wait for them."""
    settings = guide.settings
    first = CityContext.of(settings.guides_folder.name, guide)
    installed = MediaInputs(speech_and_ocr.can_listen(settings), speech_and_ocr.can_read_photos())
    if not with_tools:
        yield Site(first, installed, None)
        return
    with closing(GuidesInUse(guide)) as guides:
        yield Site(first, installed, LaptopTools(guides, Conversations(settings.folders.state)))
