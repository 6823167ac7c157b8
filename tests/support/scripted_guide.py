"""A stand-in for the guide behind the fronts. Run as a program, it is the command line on top of it."""

import logging
import secrets
import sys
import threading
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from PIL import Image

from localguide.errors import InputError, NotFoundError, ServiceError
from localguide.language.catalog import shipped_languages
from localguide.planner.wishes.changes import DropPlace
from localguide.plans import PlanRequest, Progress
from localguide.providers.media.looking import Seen
from localguide.reply import Draft, Evidence, NamedPlace, Notice, Reply, Source, Step
from localguide.settings.options import LONGEST_QUESTION
from tests.support.sample_plan import sample_plan, sample_sheet

MARKUP = "<img src=/planted.png> ![x](/planted.png) **bold** $$5 to $$9 [red]x[/red] ${1+1} {{7}} &amp;"
TOWER = Source(
    title="Old Tower",
    location="tower.pdf",
    page=4,
    section="Visiting",
    date="2026-05",
    quote="It has 90 steps.",
)
NEWS = Source(title="Çarşı news", location="https://news.example/tower", quote="The tower is open.")
REPLY = Reply(
    status="answered",
    text="The tower has ninety steps. [1] It is open. [2]",
    language="en",
    route="guides",
    profile="small",
    model="scripted",
    notices=[Notice(code="old_source", text="The guide may be out of date.")],
    sources=[TOWER, NEWS],
    steps=[Step(node="retrieve", seconds=0.1), Step(node="generate", seconds=2.0)],
    seconds=2.1,
)


def reply_of(text):
    """A reply that has `text` wherever a guide or a model can put words."""
    source = Source(title=text, location=text, section=f"{text}.", date=text, quote=text)
    notices = [Notice(code="planted", text=text)]
    return REPLY.model_copy(
        update={"status": "quoted", "text": text, "sources": [source], "notices": notices}
    )


class ScriptedLibrary:
    """The passage that `TOWER` quotes, no places, and a grid of streets."""

    def __init__(self):
        from localguide.library.documents import Passage
        from localguide.library.vocabulary import Vocabulary, learn_spellings

        sentences = ("The tower is round.", TOWER.quote, "There is no lift.")
        self.passages = [Passage(sentences, TOWER.title, TOWER.location, TOWER.section, TOWER.page)]
        self.places, self.language, self.vocabulary = [], "en", Vocabulary(learn_spellings([]))

    @cached_property
    def map(self):
        from tests.support.street_grid import street_grid

        return street_grid()


def _guess(description):
    english = shipped_languages()["en"]
    notices = [english.notice(f"photo.{it}", places="") for it in ("guess", "likeliest", "position_needed")]
    places = [NamedPlace(name=name) for name in ("Marlin Tower", "<b>Orlop</b> Lighthouse")]
    text = english.say("photo.described", description=description)
    return _changed(REPLY, status="not_found", text=text, notices=notices, places=places)


class ScriptedGuide:
    """The question chooses: "echo …", "slow …", "stuck", "fail", "crash …", "nearest …", or else `REPLY`."""

    city_name = "Sampleton"
    languages = shipped_languages()

    def __init__(self, settings=None, progress=None, profile=None):
        self.settings, self._progress, self._profile = settings, progress, profile
        self.live_index = SimpleNamespace(library=cache(ScriptedLibrary))
        self.asked, self.planned, self.plans = [], [], {}
        self.go_on, self.abandoned = threading.Event(), threading.Event()

    @property
    def profile(self):
        return self._profile or self.settings.chosen_profile()

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        Path("closed").touch()

    def prepare(self):
        self.update_index()

    def health(self):
        return SimpleNamespace(status="ok", chat_model="none", passages=30)

    def places_today(self):
        return self.live_index.library().places, None

    def keep_fresh(self):
        pass

    def update_index(self):
        for done in range(101):
            self._progress("Embedding", done, 100)
        logging.getLogger("localguide.library").warning("The embedder changed.")
        return SimpleNamespace(
            files=2,
            passages=30,
            embedded=7,
            details=[],
            problems=["scan.pdf: no text"],
            notes=[],
            folder="kept",
        )

    def ask(self, question, history=(), language=None, *, here=None, shown=None):
        return list(self.stream(question, history, language, here=here, shown=shown))[-1]

    def look(self, photo, language=None, *, stop=None):
        with Image.open(BytesIO(photo) if isinstance(photo, bytes) else photo) as picture:
            return Seen(f"A {picture.format} of <b>soup</b>", "This is a <i>tower</i>.")

    def stream(self, question, history=(), language=None, *, stop=None, shown=None, afresh=False, here=None):
        if len(question) > LONGEST_QUESTION:
            raise InputError("The question is too long.")
        self.asked.append(
            SimpleNamespace(
                question=question,
                history=list(history),
                language=language,
                stop=stop,
                shown=shown,
                afresh=afresh,
                here=here,
            )
        )
        script, _, words = question.partition(" ")
        reply = reply_of(words) if script == "echo" else self._nearest(here) if script == "nearest" else REPLY
        if shown and question == "What is this?" and not here:
            reply = _guess(shown.description)
        try:
            yield reply.steps[0]
            yield Evidence(text=reply.sources[0].quote, source=reply.sources[0])
            yield Draft(text="A first draft.")
            if script == "slow":
                while not self.go_on.wait(0.05):
                    yield reply.steps[1]
            if script == "stuck":  # As a model does while it reads the prompt: no events until it is stopped.
                stop.wait(120)
        except GeneratorExit:
            self.abandoned.set()
            raise
        if script == "fail":
            raise ServiceError("The model server is down.")
        if script == "crash":
            raise ValueError(question)
        yield reply

    def _nearest(self, here):
        from localguide.maps.legs import legs_of, named_here
        from localguide.pipeline.inputs import position_of
        from tests.support.street_grid import spot

        if (here := position_of(here)) is None:
            return _changed(REPLY, notices=[Notice(code="position_needed", text="Where are you?")])
        places = [spot("Quay Pharmacy", 300, 200), spot("<b>Chemist</b> of the Old Port", -300, 100)]
        journey = self.live_index.library().map.journey(here, places[0])
        legs = legs_of(journey, named_here(here, self.languages["en"]), places[0])
        return _changed(REPLY, text="Quay Pharmacy is the nearest.", places=places, legs=legs)

    def dispatch(
        self, question, history=(), language=None, *, stop=None, shown=None, afresh=False, here=None
    ):
        if question.lower().startswith("plan ") and not shown:
            return PlanRequest(question, language)
        return self.stream(question, history, language, stop=stop, shown=shown, afresh=afresh, here=here)

    def research(self, place, schema=None, language=None, *, stop=None):
        yield from self._working(place, stop, schema=schema, language=language)
        return sample_sheet()

    def plan(self, request, date=None, language=None, *, pause=False, stop=None, here=None):
        """With the word "nowhere", it finds no places."""
        yield from self._working(request, stop, date=date, language=language, pause=pause, here=here)
        if "nowhere" in request.split():
            notices = [Notice(code="nothing_fits", text="I found no places that fit.")]
            return _changed(sample_plan(), status="not_found", id=None, days=[], notices=notices)
        if not pause:
            return _changed(sample_plan(), status="final", id=None)
        return self._kept(_changed(sample_plan(), status="draft", id=secrets.token_hex(8)))

    def resume_plan(self, id, change=None, *, stop=None, here=None):
        """It can read only "drop" and a part of a stop's name, and "fine by me"."""
        change = f"drop {change.name}" if isinstance(change, DropPlace) else change
        plan = self.stored_plan(id)
        yield from self._working(change or "", stop, id=id, here=here)
        if change in (None, "", "fine by me"):
            return self._kept(_changed(plan, status="final"))
        verb, _, name = change.lower().partition(" ")
        days = [
            _changed(day, stops=[it for it in day.stops if name not in it.name.lower()]) for day in plan.days
        ]
        if verb != "drop" or days == plan.days:
            raise InputError("I could not read that change.")
        return self._kept(_changed(plan, status="draft", days=[day for day in days if day.stops]))

    def is_for_draft(self, message, draft):
        return message.startswith(("drop ", "fine by me"))

    def stored_plan(self, id):
        if id not in self.plans:
            raise NotFoundError("There is no plan with that id.")
        return self.plans[id]

    def forget_plan(self, id):
        self.plans.pop(id, None)

    def keep_in_memory(self):
        self.keeps_plans_in_memory = True

    def _kept(self, plan):
        self.plans[plan.id] = plan
        return plan

    def _working(self, words, stop, **more):
        """Any of the words may be "slow", "stuck", "fail" or "crash"."""
        if len(words) > LONGEST_QUESTION:
            raise InputError("The request is too long.")
        self.planned.append(SimpleNamespace(words=words, stop=stop, **more))
        scripts = words.split()
        try:
            yield Progress(node="choose", text="Choosing places")
            yield Progress(node="research", text="Looking up the tower")
            while "slow" in scripts and not self.go_on.wait(0.05):
                yield Progress(node="research", text="Looking up the tower")
            if "stuck" in scripts:
                stop.wait(120)
        except GeneratorExit:
            self.abandoned.set()
            raise
        if "fail" in scripts:
            raise ServiceError("The model server is down.")
        if "crash" in scripts:
            raise ValueError(words)


def _changed(model, **fields):
    return model.model_copy(update=fields)


if __name__ == "__main__":
    from localguide.cli import main

    sys.modules["localguide.assistant"] = SimpleNamespace(Assistant=ScriptedGuide)
    main()
