"""A stand-in for the MediaWiki API on loopback, following its documented replies."""

from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from tests.support.loopback import Response, serve


class Wiki:
    def __init__(self):
        self.pages = {}
        self.redirects = {}
        self.asked = []
        self.downloaded = []
        self.interfere = lambda query: None
        """Gives a `Response` to send in place of the proper one."""
        self._revision = 100

    def edit(self, title, text, day="2026-03-04"):
        self._revision += 1
        self.pages[title] = {"revid": self._revision, "timestamp": f"{day}T10:00:00Z", "text": text}

    def __call__(self, request):
        query = dict(parse_qsl(urlsplit(request.path).query))
        self.asked.append(query)
        assert (query["action"], query["format"], query["formatversion"]) == ("query", "json", "2")
        return self.interfere(query) or Response(self._reply(query))

    def _reply(self, query):
        if query.get("list") == "prefixsearch":
            found = [title for title in self.pages if title.lower().startswith(query["pssearch"].lower())]
            return {"query": {"prefixsearch": [{"ns": 0, "title": title} for title in found]}}
        if query.get("list") == "allpages":
            start = max(query.get("apcontinue", ""), query["apprefix"])
            found = sorted(t for t in self.pages if t.startswith(query["apprefix"]) and t >= start)
            more = {"continue": {"apcontinue": found[3], "continue": "-||"}} if found[3:] else {}
            return {"query": {"allpages": [{"ns": 0, "title": title} for title in found[:3]]}, **more}
        titles = [title[0].upper() + title[1:] for title in query["titles"].split("|")]
        assert len(titles) <= 50
        return {"query": {"pages": [self._page(self.redirects.get(t, t), query) for t in titles]}}

    def _page(self, title, query):
        if title not in self.pages:
            return {"ns": 0, "title": title, "missing": True}
        held = self.pages[title]
        revision = {"revid": held["revid"], "timestamp": held["timestamp"]}
        if "content" in query["rvprop"]:
            self.downloaded.append(title)
            revision["slots"] = {"main": {"contentmodel": "wikitext", "content": held["text"]}}
        page = {"ns": 0, "title": title, "revisions": [revision]}
        if "pageprops" in query["prop"] and "{{disamb}}" in held["text"]:
            page["pageprops"] = {"disambiguation": ""}
        return page


def needing_a_contact(route):
    """Wikimedia refuses a program that gives no email or web address."""
    refusal = Response("Please respect our robot policy.", 403)
    return lambda request: route(request) if "(" in request.headers["user-agent"] else refusal


@contextmanager
def fake_wiki():
    wiki = Wiki()
    with serve({"/w/api.php": needing_a_contact(wiki)}) as server:
        wiki.url, wiki.requests = server.url, server.requests
        yield wiki
