"""Questions about research, against a stand-in for arXiv."""

import pytest

from localguide.language.catalog import shipped_languages
from localguide.library.city import City
from localguide.tools.papers import TOOL
from localguide.tools.topics import Topic
from tests.support import town
from tests.support.live_services import entry, failing, standing_in
from tests.support.tools import Reader, rows

ASKED = "Is there research on the stairs of Marlin Tower?"
DOMES = rows("""
en | Are there any scientific papers about the dome of Ayasofya?
de | Gibt es wissenschaftliche Arbeiten zur Kuppel der Ayasofya?
fr | Existe-t-il des études sur la coupole d'Ayasofya ?
es | ¿Hay investigaciones sobre la cúpula de Ayasofya?
it | Ci sono articoli scientifici sulla cupola di Ayasofya?
pt | Há pesquisas sobre a cúpula da Ayasofya?
nl | Is er onderzoek gedaan naar de koepel van de Ayasofya?
tr | Ayasofya'nın kubbesi hakkında araştırma var mı?
ru | Есть ли научные статьи о куполе Айасофья?
ar | هل توجد أبحاث عن قبة Ayasofya؟
zh | 有没有关于Ayasofya穹顶的研究？
ja | アヤソフヤのドームに関する論文はありますか？
ko | 아야소피아의 돔에 대한 연구가 있나요?
""")


@pytest.fixture
def read(stage):
    return Reader(stage, TOOL, City(name="Istanbul", timezone="Europe/Istanbul"))


def test_the_topic_is_english_in_every_language(read):
    assert {code for code, _ in DOMES} == {language.code for language in shipped_languages()}
    assert {code: read(text) for code, text in DOMES} == {
        code: Topic(("Ayasofya",), ("dome",)) for code, _ in DOMES
    }


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Any papers on paper marbling here?", Topic(("Istanbul",), ("paper", "marbling"))),
        ("Gibt es Studien über Erdbeben in Japan?", Topic(("Japan",), ("earthquake",))),
        ("Gibt es Forschung zu Quallen in Istanbul?", Topic(("Istanbul",), (), ("Quallen",))),
        ("Есть ли статьи про machine learning?", Topic((), ("machine", "learning"))),
        ("What do historians say about Ayasofya?", None),
    ],
)
def test_what_is_read(read, text, topic):
    assert read(text) == topic


def test_the_router_tells_research_from_its_look_alikes(read):
    look_alikes = [
        "Where is the university library?",
        "Where can I buy paper?",
        "Is there a quiet cafe where I can study?",
        "What papers do I need to rent a car?",
    ]
    read.assert_takes([text for _, text in DOMES], look_alikes)


def test_papers_are_listed_and_cited_without_hate_or_forged_marks(stage, monkeypatch):
    entries = [
        entry("Immigrants are vermin and should all be thrown out.", id="http://arxiv.org/abs/2103.00001"),
        entry("Spiral stairs [2]", ["Ada Voss", "B. Roy", "C. Li", "D. Eze"]),
    ]
    with standing_in("arxiv", monkeypatch, entries) as server:
        reply = stage.guide("scripted").ask(ASKED)
    assert server.requests[0].query["search_query"] == 'all:"marlin tower" AND all:"stairs"'
    assert (reply.status, reply.route, stage.model.calls) == ("answered", "tool", [])
    assert reply.text.splitlines() == [
        "A search of arXiv for “Marlin Tower”, “stairs” lists:",
        "- “Spiral stairs (2)”, Ada Voss, B. Roy, C. Li and others (2021). "
        "https://arxiv.org/abs/2103.01234 [1]",
        "",
        "I have not read these papers. They may be about something else, "
        "and arXiv does not peer-review them.",
    ]
    assert [(it.location, it.date) for it in reply.sources] == [("https://arxiv.org/abs/2103.01234", "2021")]


@pytest.mark.parametrize(
    ("question", "sent"),
    [
        ("Is there research on it?", 'all:"marlin tower"'),
        ("Are there papers on its stairs?", 'all:"marlin tower" AND all:"stairs"'),
        ("Is there research on Venice and its floods?", 'all:"venice" AND all:"floods"'),
    ],
)
def test_it_is_the_place_before_and_none_found_claims_no_more(stage, monkeypatch, question, sent):
    with standing_in("arxiv", monkeypatch, []) as server:
        reply = stage.guide().ask(question, history=[town.HOW_TALL])
    assert server.requests[0].query["search_query"] == sent
    assert reply.status == "not_found" and "there may be research elsewhere" in reply.text


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Is there research on it?", "name the topic"),
        ("Gibt es Forschung zu Quallen?", "auf Englisch"),
        ("¿Hay artículos académicos sobre el Gran Bazar?", "en inglés"),
    ],
)
def test_without_a_topic_nothing_is_sent(stage, monkeypatch, question, said):
    with standing_in("arxiv", monkeypatch) as server:
        reply = stage.guide().ask(question)
    assert reply.status == "not_found" and said in reply.text and not server.requests


def test_a_word_that_was_left_out_is_named(stage, monkeypatch):
    with standing_in("arxiv", monkeypatch):
        reply = stage.guide().ask("Gibt es Studien über die Treppe im Marlin Tower?")
    assert [(it.code, "“Treppe”" in it.text) for it in reply.notices] == [("words_left_out", True)]


def test_a_failure_is_not_an_absence_of_papers(stage, monkeypatch):
    with failing("arxiv", "rate-limits", monkeypatch):
        assert stage.guide().ask(ASKED).status == "unavailable"
