"""What all the visitors of one server share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from localguide.library.index.indexing import Progress
from localguide.operations.guides_in_use import EmptyCityError, GuidesInUse
from localguide.operations.records.conversations import Conversations
from localguide.operations.records.usage import UsageLog
from localguide.providers.media import looking, speech
from localguide.settings.kiosk import Kiosk, read_kiosk
from localguide.web.security.limits import Admission

if TYPE_CHECKING:
    from localguide.assistant import Assistant


@dataclass(frozen=True)
class CityContext:
    """A city and a profile, with the guide that answers for them and what the city's operator has set."""

    city: str
    profile: str
    guide: "Assistant"
    page_settings: Kiosk
    usage: UsageLog
    is_empty: bool = False
    """Whether the city has nothing to answer from yet."""

    @classmethod
    def of(cls, city: str, guide: "Assistant") -> "CityContext":
        settings = guide.settings
        page = read_kiosk(settings.guides_folder, guide.languages.codes)
        usage = UsageLog(settings.folders.state, settings.guides_folder.name, page.keep_unanswered_days)
        return cls(city, guide.profile.name, guide, page, usage)


@dataclass(frozen=True)
class LaptopTools:
    """The tools that manage the machine, for whoever sits at it."""

    guides: GuidesInUse
    conversations: Conversations

    def profile_labels(self) -> dict[str, str]:
        """Returns each profile's label, by its name."""
        known = self.guides.profiles().items()
        return {name: f"{name} · {it.chat.model if it.chat else 'no model'}" for name, it in known}

    def context(self, city: str, profile: str, progress: Progress | None = None) -> CityContext:
        try:
            return CityContext.of(city, self.guides.get(city, profile, progress))
        except EmptyCityError:
            return replace(CityContext.of(city, self.guides.unprepared(city, profile)), is_empty=True)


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
        """Returns the city and profile that the server was started with, whatever a tab has chosen."""
        return self.tools.context(self.first.city, self.first.profile) if self.tools else self.first


@contextmanager
def open_site(guide: "Assistant", *, with_tools: bool) -> Iterator[Site]:
    """Opens the site. It needs no model, so a fault in the operator's files is reported before that wait."""
    settings = guide.settings
    first = CityContext.of(settings.guides_folder.name, guide)
    installed = MediaInputs(speech.is_ready(settings.speech_model), looking.can_look(guide.profile.vision))
    if not with_tools:
        yield Site(first, installed, None)
        return
    with closing(GuidesInUse(guide)) as guides:
        yield Site(first, installed, LaptopTools(guides, Conversations(settings.folders.state)))
