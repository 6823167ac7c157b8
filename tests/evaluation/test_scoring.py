import pytest

from localguide.evaluation.calibrating import Read, Trial, best_reading, best_threshold
from localguide.evaluation.drafting import ask_about, place_of, unanswerable_about
from localguide.evaluation.questions import Question
from localguide.evaluation.scoring import MeasuredReply, Proportion, score, summarize
from localguide.library.documents import Passage
from localguide.settings.profiles import Reading, Thresholds
from tests.support.scripted_guide import REPLY


def scored(kind="guide", status="answered", text="", seconds=1.0, **labels):
    question = Question(id="1", kind=kind, question="?", **{"answers": ["90"]} | labels)
    reply = REPLY.model_copy(update={"status": status, "text": text, "seconds": seconds})
    return question, score(question, MeasuredReply(reply=reply))


@pytest.mark.parametrize(
    ("kind", "status", "text", "outcome"),
    [
        ("guide", "answered", "It has 90 steps.", "right"),
        ("followup", "quoted", "有٩٠级", "right"),
        ("guide", "quoted", "Built in 1902. [90]", "wrong"),
        ("guide", "quoted", "." * 498 + "90", "right"),
        ("guide", "quoted", "." * 499 + "90", "wrong"),
        ("guide", "not_found", "90", "missed"),
        ("unanswerable", "not_found", "", "right"),
        ("unanswerable", "quoted", "90", "wrong"),
        ("unanswerable", "unavailable", "", "missed"),
        ("live", "unavailable", "", "right"),
        ("live", "not_found", "", "missed"),
        ("chat", "chat", "", "right"),
        ("chat", "answered", "", "wrong"),
    ],
)
def test_outcomes(kind, status, text, outcome):
    assert scored(kind, status, text)[1].outcome == outcome


@pytest.mark.parametrize(("count", "of", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_wilson_intervals(count, of, low, high):
    rate = Proportion.among(case < count for case in range(of))
    assert (rate.low, rate.high) == (low, high)


def test_each_share_counts_only_the_replies_that_it_is_about():
    summary = summarize(
        [
            scored(text="90", stale=["80"]),
            scored(status="quoted", text="90 steps", lang="de"),
            scored(text="80 steps high", answers=["95"], stale=["80"], seconds=9),
            scored("unanswerable", "not_found", "No." * 50),
        ]
    )
    shares = {name: (rate.count, rate.of) for name, rate in summary if isinstance(rate, Proportion)}
    assert shares == {
        "right": (3, 4),
        "wrong": (1, 4),
        "missed": (0, 4),
        "answered_of_right": (1, 2),
        "cited_holds_answer": (2, 3),
        "stale": (1, 2),
        "in_visitors_language": (3, 4),
        "out_of_time": (0, 4),
    }
    assert (summary.median_characters, summary.median_seconds, summary.slowest_seconds) == (8, 1, 9)


@pytest.mark.parametrize(("answerable", "threshold"), [(1, 0.6), (3, 0.1)])
def test_a_threshold_gives_up_one_answer_but_not_three_to_avoid_a_wrong_one(answerable, threshold):
    trials = [Trial("english", 0.2, True, True)] * answerable
    trials += [Trial("english", 0.4, False, False), Trial("english", 0.8, True, True)]
    assert best_threshold(trials, "english", 0.3) == threshold


def test_a_threshold_that_cannot_be_bettered_stays():
    trials = [Trial("english", 0.9, True, True), Trial("english", None, False, False)]
    assert best_threshold(trials, "english", 0.33) == 0.33


def test_a_model_that_reads_well_is_trusted_further_than_one_that_never_declines():
    def trials(doubt_of_guesses):
        found = [Trial("english", 0.12, True, True, Read(0.001, 0.12, True))] * 5
        return (
            found
            + [Trial("english", 0.6, False, False, Read(doubt_of_guesses, 0.12, False))]
            + [Trial("english", 0.12, False, False, Read(doubt_of_guesses, 0.12, False))] * 5
        )

    careful, careless = (best_reading(trials(doubt), Thresholds(), Reading()) for doubt in (0.3, 0.001))
    assert careful.least_support <= 0.12 and careful.most_doubt < 0.3 and careful.sure > 0.6
    assert careless == Reading()


@pytest.mark.parametrize(
    ("sentence", "asked"),
    [
        ("It was finished by Odo Brenn in 1388.", ("When was the Old Tower finished?", "1388")),
        ("Admission is €4.50 for adults.", ("How much is admission to the Old Tower?", "4.50")),
        ("The café closes at 17:30.", ("What time does the café at the Old Tower close?", "17:30")),
        ("The tower is about 47 metres tall.", ("How tall is the Old Tower?", "47")),
        ("This was built in 1388.", None),
    ],
)
def test_templates(sentence, asked):
    assert ask_about(sentence, "the Old Tower") == asked


def test_nothing_that_a_guide_touches_on_is_drafted_as_unanswerable():
    passage = Passage(("Climb the Old Tower.", "Tel. 555 0100."), "Sights", "a.md", "Visiting Old Tower")
    assert place_of(passage, passage.text) == "the Old Tower"
    questions = " ".join(unanswerable_about("the Old Tower", [passage]))
    assert "director of the Old Tower" in questions
    assert "phone" not in questions
