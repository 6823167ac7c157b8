"""How often a tool takes people's own wordings, from MASSIVE, in each language.

python benchmarks/intents.py [--tuning] [--list] [LANGUAGE…]

Weights, examples and thresholds are fitted to one half of the rows, and the other half is reported. Sums and
conversions of time are left out, since a tool rightly takes some of them and not others.
"""

import argparse
from collections import defaultdict

from corpora import DATA, guides_of, is_held_out, read_rows
from recording import RecordedAssistant

from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_requests import tool_request
from localguide.settings.options import Settings

TOOLS = {"weather_query": "weather", "datetime_query": "clock", "qa_currency": "exchange"}
LEFT_OUT = ("qa_maths", "datetime_convert")


def massive(tuning):
    """One half of the rows. A row and its translations are in the same half."""
    rows = read_rows(DATA / "public" / "massive-intents.jsonl")
    return [row for row in rows if is_held_out(row["id"], 2) != tuning and row["intent"] not in LEFT_OUT]


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--tuning", action="store_true", help="use the half that may be looked at")
    parser.add_argument("--list", action="store_true", help="print each mistake")
    options = parser.parse_args()
    rows = [it for it in massive(options.tuning) if it["lang"] in (options.languages or [it["lang"]])]
    with RecordedAssistant(
        Settings.load(profile="quote", guides=guides_of("starter"), offline=True)
    ) as guide:
        run, results = guide.new_run(), defaultdict(lambda: defaultdict(list))
        run.encoders.similarity.embed_queries([row["text"] for row in rows])
        for row in rows:
            query, wanted = Query(row["text"], run.language_of(row["text"])), TOOLS.get(row["intent"])
            request = tool_request(query, (), run)
            taken = request and request.tool.name
            for name in (wanted, "all three") if wanted else ():
                results[row["lang"]][name].append(taken == wanted)
            results[row["lang"]]["language known"].append(query.language == row["lang"])
            if not wanted:
                results[row["lang"]]["others taken"].append(taken is not None)
            if options.list and taken != wanted:
                chance = run.intents.chances(query).of(wanted or taken)
                print(f"{row['lang']}/{query.language} {row['intent']} > {taken} {chance:.2f}: {row['text']}")
    columns = [*TOOLS.values(), "all three", "others taken", "language known"]
    print("| Language | " + " | ".join(columns) + " |")
    for language, its in results.items():
        print(f"| {language} | " + " | ".join(f"{sum(its[it]) / len(its[it]):.1%}" for it in columns) + " |")
    print({column: len(its[column]) for column in columns})
