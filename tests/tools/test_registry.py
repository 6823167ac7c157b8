"""The tool of docs/extending.md, added as that page says."""

import re
import shutil
import sys

import pytest

from localguide import tools
from localguide.language.locale_files import Message, english_messages
from localguide.tools.registry import all_tools
from tests.conftest import ROOT
from tests.support.loopback import Response, serve


def block(kind):
    page = (ROOT / "docs" / "extending.md").read_text("utf-8")
    return re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture
def air_tool(tmp_path, monkeypatch):
    (tmp_path / "air.py").write_text(block("python"), "utf-8")
    monkeypatch.setattr(tools, "__path__", [*tools.__path__, str(tmp_path)])
    key, text = re.findall('"(.+)"', block("po"))
    monkeypatch.setitem(english_messages(), key, Message((text,), lambda _: 0))
    all_tools.cache_clear()
    yield
    all_tools.cache_clear()
    sys.modules.pop("localguide.tools.air", None)


def test_a_module_with_examples_and_a_message_is_a_tool(stage, air_tool, tmp_path, monkeypatch):
    guides = shutil.copytree(stage.town, tmp_path / "quillhaven")
    (guides / "locales" / "en").mkdir(parents=True)
    (guides / "locales" / "en" / "examples.yaml").write_text(f"intents:\n{block('yaml')}", "utf-8")
    with serve({"/v1/air-quality": Response({"current": {"european_aqi": 31.2}})}) as server:
        monkeypatch.setenv("LOCALGUIDE_AIR_API", server.url)
        guide = stage.guide(guides=guides)
        reply = guide.ask("Is the air polluted here today?")
        elsewhere = guide.ask("Is the air polluted in Tokyo?")
    assert (reply.status, reply.route) == ("answered", "tool")
    assert reply.text.startswith("The European air quality index in Quillhaven is 31.")
    assert elsewhere.route != "tool" and len(server.requests) == 1
