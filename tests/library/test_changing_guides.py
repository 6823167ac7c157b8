"""A guide that is never restarted, on real encoders, while its folder changes."""

from localguide.library.index import live_index
from tests.support.town import HOW_MUCH, MUCH, write_guides


def test_a_replaced_price_is_quoted_and_a_deleted_one_refused(stage, tmp_path, monkeypatch):
    monkeypatch.setattr(live_index, "PATIENCE_SECONDS", 60)
    guides = write_guides(tmp_path / "quillhaven", {"museum.md": MUCH.replace("12", "20")})
    guide = stage.guide(guides=guides, offline=True)
    assert "20 euros" in guide.ask(HOW_MUCH).text
    write_guides(guides, {"museum.md": MUCH.replace("12", "30")})
    assert "30 euros" in guide.ask(HOW_MUCH).text
    (guides / "museum.md").unlink()
    for reply in (guide.ask(HOW_MUCH), guide.ask("Сколько это стоит?", history=["Где находится музей?"])):
        assert (reply.status, reply.sources) == ("not_found", [])
