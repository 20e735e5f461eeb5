import mimetypes

import pytest

from grimdeck.server.app import create_api
from tests.server.harness import running_server


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (folder / "static" / "assets").mkdir(parents=True)
    (folder / "static" / "index.html").write_text("<h1>The table</h1>")
    (folder / "static" / "assets" / "main-1a2b.js").write_text("play();" * 500)
    with running_server(folder / "tables.db", client=folder / "static") as server:
        yield server.http


@pytest.mark.parametrize("path", ["/", "/tables/abc", "/docs", "/%00", "/%2e%2e/tables.db"])
def test_every_address_of_the_client_gets_its_page(built, path):
    page = built.get(path)
    assert (page.text, page.headers["Cache-Control"]) == ("<h1>The table</h1>", "no-store")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_assets_are_packed_and_kept(built):
    asset = built.get("/assets/main-1a2b.js")
    assert asset.headers["Content-Encoding"] == "gzip"
    assert "immutable" in asset.headers["Cache-Control"]


def test_media_types_do_not_come_from_the_system(built, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    assert built.get("/assets/main-1a2b.js").headers["Content-Type"].startswith("text/javascript")
    assert built.get("/").headers["Content-Type"].startswith("text/html")


def test_a_missing_asset_and_the_api_are_never_kept(built):
    missing = built.get("/assets/old-9z8y.js")
    assert (missing.status_code, missing.headers["Cache-Control"]) == (404, "no-store")
    assert built.get("/api/games").headers["Cache-Control"] == "no-store"


def test_a_missing_client_says_how_to_build_it(server):
    assert "make run" in server.http.get("/").text


def test_the_openapi_document_names_every_answer(server):
    document = server.http.get("/openapi.json").json()
    assert document == create_api().openapi()
    schemas = set(document["components"]["schemas"])
    assert {"GameInfo", "OptionInfo", "Rulebook", "SceneInfo", "TableState", "SeatInfo", "Replay"} <= schemas
    assert "HTTPValidationError" not in schemas
