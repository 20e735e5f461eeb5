import io
import zipfile

import pytest
from PIL import Image

from grimdeck.cli import main
from grimdeck.server import limits
from tests.server.sample_sheet import ROWS, host, imp
from tests.server.shared_set import designer_at, duel_of, png, share, table_of, upload
from tests.server.test_profiles import device_at, sheet
from tests.server.test_pruning import DAY, ids


@pytest.fixture
def ada(server):
    with device_at(server) as device:
        yield device


def zipped(*others, **pictures):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in [*others, *((f"art/{name}.png", data) for name, data in pictures.items())]:
            archive.writestr(name, content)
    return file.getvalue()


def stored(device, colour):
    return upload(device, "imp.png", png(colour)).json()["pictures"]["imp.png"]


def pictured(picture):
    return [imp(0, art="imp.png", picture=picture), *ROWS[1:]]


def test_a_picture_is_served_as_it_was_encoded_anew_and_reaches_a_table_and_its_record(server, ada):
    ids = upload(ada, "art.zip", zipped(imp=png("red") + b"<script>", twin=png("red"))).json()["pictures"]
    picture = stored(ada, "red")
    assert ids == dict.fromkeys(["art/imp.png", "art/twin.png"], picture)
    answer = server.http.get(f"/api/pictures/{picture}")
    assert (Image.open(io.BytesIO(answer.content)).format, b"<script>" in answer.content) == ("WEBP", False)
    assert (answer.headers["content-type"], answer.headers["x-content-type-options"]) == (
        "image/webp",
        "nosniff",
    )
    assert "immutable" in answer.headers["cache-control"]
    lost = server.http.get(f"/api/pictures/{'0' * 32}")
    assert (lost.status_code, lost.headers["cache-control"]) == (404, "no-store")

    player, _ = duel_of(server, share(ada, cards={"only": pictured(picture)}))
    player.do("/concede")
    replay = server.http.post("/api/replays", json={"record": player.get("/record").json()}).json()
    for view in (player.look()["view"], replay["start"]["view"]):
        assert view["cards"]["imp-00"]["picture"] == picture


def test_a_zip_gives_back_its_only_sheet(ada):
    def sheet_among(*files):
        return upload(ada, "set.zip", zipped(*files, imp=png("red"))).json()["sheet"]

    imps, litter = (
        ("set/Imps.csv", "name"),
        [("__MACOSX/set/._Imps.csv", ""), ("~$Imps.xlsx", ""), ("a.txt", "")],
    )
    assert sheet_among(imps, *litter) == {"name": "Imps.csv", "base64": "bmFtZQ=="}
    assert sheet_among(*litter) is sheet_among(imps, ("credits.csv", "")) is None


def test_art_is_matched_to_files_and_a_missing_one_is_named(server):
    body = {"art": ["Ash Moth", "imps.png", "butterfly"], "files": ["art/ash_moth.JPG", "imp.png"]}
    assert server.http.post("/api/pictures/matches", json=body).json() == {
        "files": {"Ash Moth": "art/ash_moth.JPG"},
        "faults": {"imps.png": "The picture 'imps.png' is missing. Did you mean 'imp.png'?"},
    }


def test_a_match_of_very_many_like_names_is_stopped(database, monkeypatch):
    monkeypatch.setattr(limits, "ART_MATCH_SECONDS", 0.1)
    names = [f"{folder}/art.png" for folder in range(2000)]
    with designer_at(database) as (server, _):
        assert (
            server.http.post("/api/pictures/matches", json={"art": names, "files": names}).status_code == 503
        )


def test_a_refused_upload_stores_nothing(url, monkeypatch):
    with designer_at(url) as (_, ada):
        for name, content, why in [
            ("art.zip", zipped(good=png("red"), bad=png("blue")[:60]), "'art/bad.png' is damaged"),
            ("art.zip", zipped(good=png("red"), bomb=bytes(21 * 2**20)), "also when unzipped"),
            ("art.zip", zipped(("bomb.csv", bytes(6 * 2**20)), good=png("red")), "larger than 5 MB"),
            ("page.svg", b"<svg onload='alert(1)'/>", "is not a PNG"),
        ]:
            assert why in upload(ada, name, content).json()["detail"]
        assert ada.http.post("/api/profile/pictures?name=a.png", content=png("red")).status_code == 403
        kept = stored(ada, "green")
        monkeypatch.setattr(limits, "MAX_BYTES_OF_ALL_PICTURES", 1)
        assert "is full" in upload(ada, "more.png", png("blue")).json()["detail"]
        assert (stored(ada, "green"), ids(url, "pictures")) == (kept, {kept})


@pytest.mark.slow
def test_pruning_removes_the_pictures_and_sets_that_nothing_holds(url, prune, let_pass):
    one_picture = "\n  0 campaign groups with no member left\n  1 picture"
    with designer_at(url) as (server, ada):
        in_set, in_profile, at_table, _ = (
            stored(ada, colour) for colour in ("red", "green", "blue", "white")
        )
        share(ada, cards={"only": pictured(in_set)})
        ada.change(sheets={"devacurse": sheet(*pictured(in_profile))})
        host(server, cards={"only": pictured(at_table)})
        assert "0 pictures" in prune("--yes")
        let_pass(3 * DAY)
        assert f"0 shared sets with no owner left{one_picture}" in prune("--yes")
        assert ids(url, "pictures") == {in_set, in_profile, at_table}
        assert f"1 shared set with no owner left, or unused for 2 days{one_picture}" in prune("--sets", "2")
        ada.change(sheets={"devacurse": None})
        let_pass(3 * DAY)
    assert "Kept: 1 unseen profile" in prune("--profiles", "2", "--yes")
    assert f"1 shared set with no owner left{one_picture}" in prune(
        "--profiles", "2", "--collections", "--yes"
    )
    assert (ids(url, "sets"), ids(url, "pictures")) == (set(), {at_table})


@pytest.mark.slow
def test_a_set_counts_as_used_though_its_last_table_has_gone(url, let_pass):
    with designer_at(url) as (server, ada):
        shared = share(ada)
        let_pass(3 * DAY)
        table_of(server, shared).delete().raise_for_status()
    assert main(["prune", "--database", url, "--sets", "2", "--yes"]) == 0
    assert ids(url, "sets") == {shared["id"]}
