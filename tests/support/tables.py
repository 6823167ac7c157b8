"""Generated files of tables, asked with no model."""

import numpy as np

from localguide.library.chunking import cut_passages
from localguide.library.city import City
from localguide.library.readers import read_guide
from localguide.library.search import Library
from localguide.pipeline.tables.answering import from_tables
from localguide.pipeline.understanding.query import Query
from localguide.places.city_places import Places
from tests.support.languages import LANGUAGES

CITY = City(name="Quillhaven", timezone="Europe/Oslo")


def library_of(folder, places=(), **files):
    """Each file is a CSV file by its stem."""
    passages = []
    for name, text in files.items():
        (path := folder / f"{name}.csv").write_text(text.strip(), "utf-8")
        passages += cut_passages(read_guide(path), path.name, name)
    return Library(passages, np.empty((0, 1)), None, places)


def ask(library, question, language="en", reply_in="en"):
    return from_tables(Query(question, language), LANGUAGES[reply_in], Places(library, CITY.name), CITY)


def codes(reply):
    return {notice.code for notice in reply.notices}
