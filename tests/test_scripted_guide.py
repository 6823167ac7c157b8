"""The fronts are tested on `ScriptedGuide`, so it must not drift from `Assistant`."""

from inspect import ismethod, signature

from localguide.assistant import Assistant
from localguide.settings.options import Settings
from tests.support.scripted_guide import ScriptedGuide

ONLY_FOR_TESTS = {"asked", "planned", "plans", "go_on", "abandoned"}


def parameters(method):
    return [(it.name, it.kind, it.default) for it in signature(method).parameters.values()]


def test_the_stand_in_offers_only_what_the_assistant_does(home):
    settings = Settings.load(profile="quote")
    scripted = ScriptedGuide(settings)
    with Assistant(settings) as real:
        for name in {name for name in dir(scripted) if not name.startswith("_")} - ONLY_FOR_TESTS:
            assert hasattr(real, name), name
            if ismethod(getattr(scripted, name)):
                assert parameters(getattr(scripted, name)) == parameters(getattr(real, name)), name
