"""Adding guides from addresses, with sites on loopback."""

import gzip
import io
import itertools
import socket
from datetime import UTC, date, datetime
from email.utils import format_datetime
from types import SimpleNamespace

import pymupdf
import pytest
from typer.testing import CliRunner

from localguide.cli import app
from localguide.errors import InputError, SetupError
from localguide.library.chunking import cut_passages
from localguide.library.index.indexing import index_file, update_index
from localguide.library.index.store import read_index
from localguide.library.readers import read_guide
from localguide.operations.guide_files import list_guides
from localguide.operations.links import kinds
from localguide.operations.links.adding import add_link, refresh_links
from localguide.providers import own_network, web_files
from localguide.settings.options import Settings
from tests.operations.test_guide_files import WordEmbedder
from tests.support.loopback import CAPTIVE_PORTAL, DRIP, Response, serve
from tests.support.packed import MAY, Machine
from tests.support.saved_files import workbook

FARE = "The ferry to the lighthouse leaves from the north pier, and costs €20."
SHEET = "route,fare\nPier to lighthouse,€20\n"
SIGN_IN = f"<h1>Members</h1><p>{'Please give your name. ' * 5}</p><input type=Password>"


def page(text=FARE, title="Ferries", head="", **headers):
    return sent(f"<html><head>{head}</head><body><h1>{title}</h1><p>{text}</p>", "text/html", **headers)


def sent(body, kind, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Response([body], headers={"Content-Type": kind} | named)


def redirect(to):
    return Response(status=302, headers={"Location": to})


def pdf():
    with pymupdf.open() as document:
        document.new_page().insert_text((72, 144), "The ferry costs 20 euros.")
        return document.tobytes()


def xlsx():
    workbook([["route", "fare"], ["Pier to lighthouse", "€20"]]).save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def town(home):
    (home / "guides" / "town").mkdir(parents=True)
    return home / "guides" / "town"


@pytest.fixture
def settings(town):
    return Settings.load(city="town", profile="quote", offline=False, web="live")


@pytest.fixture
def site(settings):
    with serve({}) as server:

        def add(path, reply=None, host="127.0.0.1", public_only=False):
            if reply:
                server.routes[path.partition("?")[0]] = reply
            return add_link(settings, f"http://{host}:{server.server_port}{path}", public_only=public_only)

        server.add = add
        yield server


def refreshed(settings):
    return list(refresh_links(settings, public_only=False))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_page_is_saved_once_and_cited_by_its_address(site, settings, town):
    assert str(site.add("/visit", page())) == f"Added: web/ferries.html, from {site.url}/visit"
    site.routes["/visit/"] = page(head="<script>token = 2</script>")
    assert [site.add(it).state for it in ("/visit", "/visit/#fares")] == ["Unchanged"] * 2
    assert list_guides(settings) == ["web/ferries.html"]
    document = read_guide(town / "web/ferries.html")
    source = cut_passages(document, "web/ferries.html", "")[0].cite(FARE)
    assert (source.title, source.address, source.date) == ("Ferries", f"{site.url}/visit", None)
    assert f"fetched: {date.today()}" in (town / "web/ferries.html.yaml").read_text()


def test_the_kind_is_told_by_content_type_or_name(site, town):
    named = 'attachment; filename="../../places.csv"'
    cases = {
        "/get.php": (sent(pdf(), "text/html"), "get.pdf"),
        "/export": (sent(xlsx(), "application/octet-stream"), "export.xlsx"),
        "/fares.CSV?v=2": (sent(SHEET, "application/vnd.ms-excel"), "fares.csv"),
        "/con": (sent(SHEET, "text/csv"), "127-0-0-1.csv"),
        "/a": (sent(SHEET, "text/html", Content_Disposition=named), "places.csv"),
        "/b": (sent(SHEET, "", Content_Disposition="attachment; filename*=UTF-8''%C3%A7ay.csv"), "çay.csv"),
        "/notes.md": (sent(f"<!-- draft -->\n\n{FARE}", "text/plain"), "notes.md"),
        "/c": (sent(gzip.compress(SHEET.encode()), "text/csv", Content_Encoding="gzip"), "c.csv"),
        "/d": (page(title="City"), "city.html"),
        "/e": (page(title="CITY"), "city-2.html"),
    }
    for path, (reply, name) in cases.items():
        assert site.add(path, reply).location == f"web/{name}"
        assert "20" in read_guide(town / "web" / name).blocks[0].text
    assert [it.name for it in town.iterdir()] == ["web"]


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [("Паром", "koi8-r", "KOI8-R"), ("€", "cp1252", "iso-8859-1"), ("€", "utf-8", "iso-8859-1")],
)
def test_the_charset_of_the_header_is_honoured(site, town, text, codec, label):
    for body, kind in ((f"<meta charset=big5><p>{text} 20", "html"), (f"route,fare\nPier,{text} 20", "csv")):
        outcome = site.add(f"/{kind}", sent(body.encode(codec), f"text/{kind}; charset={label}"))
        assert f"{text} 20" in read_guide(town / outcome.location).blocks[0].text


def test_fetching_makes_no_page_look_fresh(site, town):
    now, old = datetime.now(UTC), "Tue, 05 May 2015 10:00:00 GMT"
    stamp = f'<meta name="date" content="{now.isoformat()}">'
    cases = [
        (page(Last_Modified=format_datetime(now, usegmt=True)), None),
        (page(head=stamp), None),
        (page(Last_Modified=old), "2015-05-05"),
        (page(f"{FARE}<p>Last updated: May 2012", head=stamp, Last_Modified=old), "2012-05"),
    ]
    for number, (reply, day) in enumerate(cases):
        assert read_guide(town / site.add(f"/{number}", reply).location).date == day


def test_a_refresh_asks_conditionally_and_keeps_what_the_user_wrote(site, settings, town):
    site.add("/a", lambda it: Response(status=304) if "if-none-match" in it.headers else page(ETag='"1"'))
    for name in "bc":
        site.add(f"/{name}", page(title=name))
        site.routes[f"/{name}"] = page(FARE.replace("20", "25"), title=name)
    with (town / "web/b.html.yaml").open("a") as sidecar:
        sidecar.write("# Checked at the pier\ntitle: Boats\n")
    (town / "web/c.html").write_text("<p>Mine")
    (town / "mine.md").write_text(FARE)
    (town / "mine.md.yaml").write_text(f"address: {site.url}/b")

    assert [it.state for it in refreshed(settings)] == ["Updated", "Kept as it was", "Unchanged"]
    assert site.requests[-1].headers["if-none-match"] == '"1"'
    updated = read_guide(town / "web/b.html")
    assert updated.title == "Boats" and "€25" in updated.blocks[0].text
    assert "# Checked at the pier" in (town / "web/b.html.yaml").read_text()
    assert "yours" in site.add("/b").problem
    assert ((town / "web/c.html").read_text(), (town / "mine.md").read_text()) == ("<p>Mine", FARE)


def test_a_bad_reply_is_explained_and_changes_nothing(site, settings, town, monkeypatch):
    monkeypatch.setattr(kinds, "MOST_TEXT_BYTES", 2_000_000)
    site.routes["/login"] = page(title="Welcome")
    faults = [
        (Response(status=404), "nothing at this address"),
        (Response(status=511), "sign-in"),
        (Response(""), "empty"),
        (Response(page().body, broken=True), "broke off"),
        (sent(gzip.compress(SHEET.encode())[:-9], "text/csv", Content_Encoding="gzip"), "broke off"),
        (CAPTIVE_PORTAL, "sign-in"),
        (sent(SIGN_IN, "text/html"), "sign-in page"),
        (redirect("/login"), "sign-in page"),
        (sent("<!doctype html><div id=app>Loading…</div><script src=a.js></script>", "text/html"), "scripts"),
        (
            Response(itertools.repeat("a" * 100_000), headers={"Content-Type": "text/html"}),
            "larger than 2 MB",
        ),
        (sent(gzip.compress(bytes(3_000_000)), "text/html", Content_Encoding="gzip"), "larger than 2 MB"),
        (lambda request: redirect(request.path), "redirects more than 10 times"),
        (redirect("ftp://127.0.0.1/a"), "not a web address"),
        (sent(b"\x89PNG", "image/png"), "not read"),
        (sent(b"%PDF-1.7 and no more", "application/pdf"), "damaged"),
    ]
    site.add("/a", page())
    before = contents(town)
    for reply, cause in faults:
        site.routes["/a"] = reply
        for outcome in (site.add("/new", reply), *refreshed(settings)):
            assert cause in outcome.problem
    site.routes["/a"] = page(
        "By using this network you accept our terms, which may change at any time.", "Wi-Fi"
    )
    assert "another page" in refreshed(settings)[0].problem
    assert "in place of the .pdf" in site.add("/map.pdf", page()).problem
    assert "in place of the .csv" in site.add("/fares.csv", sent(SIGN_IN, "text/html")).problem
    monkeypatch.setattr(web_files, "MOST_SECONDS", 0.2)
    assert "took more than" in site.add("/a", DRIP).problem
    assert contents(town) == before


def test_a_password_goes_to_its_own_site_and_nowhere_else(site, town):
    with serve({"/a": page()}) as other:
        outcome = site.add("/a?id=7&password=hunter2", redirect(f"{other.url}/a"), "ann:hunter2@127.0.0.1")
    assert outcome.address == f"{site.url}/a?id=7" and outcome.state == "Added"
    assert site.requests[0].headers["authorization"] == "Basic YW5uOmh1bnRlcjI="
    assert "authorization" not in other.requests[0].headers
    assert "hunter2" not in f"{contents(town)} {site.add('/none', host='ann:hunter2@127.0.0.1')}"


@pytest.mark.parametrize(
    "written", ["", "fares", "file:///fares.md", "http://", "http://a:hunter2/x@b", "./a.md"]
)
def test_anything_but_a_web_address_is_refused(settings, written):
    with pytest.raises(InputError, match=r"^That is not a web address\. Write it like \S+$"):
        add_link(settings, written, public_only=False)


def test_a_sidecar_gives_only_a_web_address(town):
    (town / "a.md").write_text(FARE)
    for written, address in (("javascript:a()", None), ("1 Pier Road", None), ("http://a:b@c/", "http://c/")):
        (town / "a.yaml").write_text(f"title: A\naddress: {written}")
        assert read_guide(town / "a.md").address == address


def test_nothing_is_asked_when_offline(site, settings):
    with pytest.raises(SetupError, match="--offline"):
        add_link(settings.model_copy(update={"offline": True}), site.url, public_only=False)
    assert site.requests == []


def test_the_command_indexes_what_came_and_fails_if_anything_did_not(site, settings, town, monkeypatch):
    def run(*arguments):
        result = CliRunner().invoke(app, ["add", "--city", "town", *arguments])
        return result.exit_code, result.output

    parts = town, settings.index_folder, settings.chosen_profile().embedder, "", WordEmbedder()
    monkeypatch.setattr("localguide.cli.add.update_index", lambda _: update_index(*parts, lambda *_: None))
    assert run()[0] == 2
    assert run("--refresh") == (0, "No guide of this city was added from an address.\n")
    site.routes["/a"] = page()
    code, output = run(f"{site.url}/a")
    assert code == 0 and "web/ferries.html: read, 1 passage, date unknown" in output
    site.routes.clear()
    code, output = run("--refresh")
    assert code == 1 and output.startswith("Kept as it was: web/ferries.html")


def test_a_pack_carries_the_address_and_what_a_refresh_needs(site, tmp_path):
    office, kiosk = Machine(tmp_path / "office").set_up(MAY), Machine(tmp_path / "kiosk")
    site.routes["/a"] = page()
    with office.in_use(city="quillhaven") as settings:
        add_link(settings, f"{site.url}/a", public_only=False)
    kiosk.unpack(office.pack())
    with kiosk.in_use() as settings:
        index = read_index(
            index_file(kiosk.guides, settings.index_folder, settings.chosen_profile().embedder)
        )
        assert {it.address for it in index.passages} == {None, f"{site.url}/a"}
        assert [it.state for it in refreshed(settings)] == ["Unchanged"]


def resolving(monkeypatch, resolve):
    """Fakes the resolver of the check alone."""

    def look_up(host, *_, **__):
        return [(0, 0, 0, "", (address, 0)) for address in resolve(host)]

    monkeypatch.setattr(own_network, "socket", SimpleNamespace(**vars(socket) | {"getaddrinfo": look_up}))


def test_the_check_passes_only_names_whose_every_address_is_public(monkeypatch):
    """No connection is made."""
    interface = [
        SimpleNamespace(family=socket.AF_INET, address="93.184.1.2", netmask="255.255.255.0"),
        SimpleNamespace(family=socket.AF_INET6, address="2a00:1:2:3::4%eth0", netmask=None),
    ]
    monkeypatch.setattr(own_network.psutil, "net_if_addrs", lambda: {"eth0": interface})
    resolving(monkeypatch, str.split)
    public = ["93.184.2.2", "2a00:1:2:4::4", "64:ff9b::5db8:202"]
    assert own_network.public_addresses(" ".join(public)) == public
    for address in (
        *("127.0.0.2", "0.0.0.0", "10.0.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
        *("93.184.1.2", "93.184.1.9", "2a00:1:2:3::9"),
    ):
        with pytest.raises(InputError, match="own network"):
            own_network.public_addresses(f"93.184.2.2 {address}")


def test_the_page_connects_to_the_checked_address_and_checks_each_redirect(site, monkeypatch):
    monkeypatch.setattr(own_network, "getproxies", dict)
    for host in ("127.0.0.1", "localhost"):
        assert "own network" in site.add("/a", page(), host, public_only=True).problem
    assert site.requests == []

    # Our own site passes for public twice. A second look-up would find no such name.
    verdicts = iter([True, True, False])
    monkeypatch.setattr(own_network, "is_public", lambda _: next(verdicts))
    resolving(monkeypatch, lambda _: ["127.0.0.1"])
    assert site.add("/a", host="museum.invalid", public_only=True).state == "Added"
    assert site.requests[0].headers["host"] == f"museum.invalid:{site.server_port}"
    assert "own network" in site.add("/b", redirect(f"{site.url}/a"), "museum.invalid", True).problem
    assert [it.path for it in site.requests] == ["/a", "/b"]

    monkeypatch.setattr(own_network, "getproxies", lambda: {"http": site.url})
    assert "behind a proxy" in site.add("/c", host="museum.invalid", public_only=True).problem
    assert len(site.requests) == 2
