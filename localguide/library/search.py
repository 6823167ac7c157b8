"""Finding passages by meaning and by keyword."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from copy import copy
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

import bm25s
import numpy as np

from localguide.errors import SetupError
from localguide.language.folding import terms
from localguide.library.answers import OperatorAnswer
from localguide.library.documents import Passage
from localguide.library.map_files import MapFiles
from localguide.library.place_table.place import Place
from localguide.library.vectors import nearest
from localguide.library.vocabulary import Vocabulary, wording_of
from localguide.providers.protocols import Embedder, Vectors

if TYPE_CHECKING:
    from localguide.maps.city_map import CityMap

_DEPTH = 50
_RANK_DAMPING = 20


class Library:
    """One city's passages, places and answers. It never changes, so threads share it freely."""

    def __init__(
        self,
        passages: list[Passage],
        vectors: Vectors,
        embedder: Embedder,
        places: Sequence[Place] = (),
        stored_wording: bytes = b"",
    ) -> None:
        self.passages = passages
        self.places = list(places)
        self.answers: list[OperatorAnswer] = []
        self.own: frozenset[str] = frozenset()
        """The locations of the operator's files, which outrank the other guides."""
        self.partly_read: frozenset[str] = frozenset()
        """The files of which something was left out."""
        self.map_files = MapFiles()
        self._vectors = vectors
        self._embedder = embedder
        self._digest: str | None = None
        wording = wording_of(passages, stored_wording)
        corpus = wording.terms
        self._passages_with = Counter(term for passage in corpus for term in set(passage))
        self._keywords = bm25s.BM25()
        self._keyword_rows = np.arange(len(passages))
        if corpus:
            self._keywords.index(corpus, show_progress=False)
        self._guides_vocabulary = Vocabulary(wording.spellings)
        self.vocabulary = self._guides_vocabulary.with_places(places)
        languages = Counter(passage.language for passage in passages)
        self.language = languages.most_common(1)[0][0] if languages else "en"

    def revised(
        self,
        locations: Container[str],
        places: list[Place],
        answers: list[OperatorAnswer],
        own: frozenset[str] = frozenset(),
    ) -> "Library":
        """Returns a copy with only these files' passages, and these places and answers. It is quick."""
        library = copy(self)
        rows = [row for row, passage in enumerate(self.passages) if passage.location in locations]
        if len(rows) < len(self.passages):
            library.passages = [self.passages[row] for row in rows]
            library._vectors = self._vectors[rows]
            library._keyword_rows = self._keyword_rows[rows]
        if places != self.places:
            library.places, library.vocabulary = places, self._guides_vocabulary.with_places(places)
        library.answers, library.own, library._digest = answers, own, None
        return library

    @property
    def map(self) -> "CityMap":
        """The city's map, which is loaded when it is first needed."""
        return self.map_files.open()

    @property
    def digest(self) -> str:
        """A hash that differs between any two libraries that could answer differently."""
        if self._digest is None:
            content = repr((self.passages, self.places, self.answers, sorted(self.own), self.map_files))
            self._digest = hashlib.sha256(content.encode(errors="replace")).hexdigest()
        return self._digest

    def rarity(self, term: str) -> float:
        """Returns from near 0 for a term in every passage to 1 for a term in none."""
        total = len(self.passages) + 1
        return math.log((total + 1) / (self._passages_with[term] + 1)) / math.log(total + 1)

    def neighbour(self, passage: Passage, step: Literal[-1, 1]) -> Passage | None:
        """Returns the passage after this very one, or with -1 the one before it."""
        return next((other for one, other in pairwise(self.passages[::step]) if one is passage), None)

    def by_meaning(self, query: str) -> list[tuple[int, float]]:
        """Returns rows of `passages` with their cosine similarity, most similar first."""
        if not self.passages:
            return []
        [vector] = self._embedder.embed_queries([query])
        if len(vector) != self._vectors.shape[1]:
            raise SetupError(
                "The embedder no longer matches the index. Delete the index folder to rebuild it."
            )
        return nearest(self._vectors, vector, _DEPTH)

    def by_keyword(self, query: str) -> list[tuple[int, float]]:
        """Returns rows of `passages` with their BM25 score, the best first."""
        known = [term for term in terms(query) if term in self._passages_with]
        if not known:
            return []
        scores = self._keywords.get_scores(known)[self._keyword_rows]
        # Only what can be among the best is sorted.
        least = np.partition(scores, -_DEPTH)[-_DEPTH] if len(scores) > _DEPTH else 0
        rows = np.flatnonzero((scores >= least) & (scores > 0))
        best = rows[np.argsort(-scores[rows], kind="stable")[:_DEPTH]]
        return [(int(row), float(scores[row])) for row in best]

    def search(
        self, queries: Sequence[str], limit: int, keyword_weight: float, names: Sequence[str] = ()
    ) -> list[Passage]:
        """Returns the best passages by meaning and by keyword.

        The rankings are fused by rank, so that no embedder needs a threshold of its own.
        """
        fused: defaultdict[int, float] = defaultdict(float)
        for query in queries:
            keywords = self.by_keyword(" ".join([query, *names]))
            for ranking, weight in ((self.by_meaning(query), 1.0), (keywords, keyword_weight)):
                for rank, (row, _) in enumerate(ranking):
                    fused[row] += weight / (_RANK_DAMPING + rank)
        return [self.passages[row] for row in sorted(fused, key=lambda row: -fused[row])[:limit]]
