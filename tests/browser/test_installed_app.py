"""The manifest and the service worker."""

import json
import shutil
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from grimdeck.server.routes.static_files import BUILT_CLIENT
from tests.browser.chromium import PHONE, open_profile
from tests.browser.player import button, play_now
from tests.server.harness import eventually, running_server

pytestmark = pytest.mark.slow

# A made-up click may not open or focus a window, so the worker's attempts are recorded instead.
CLICK = """async () => {
  const [notification] = await registration.getNotifications();
  const done = new Promise((resolve) => {
    clients.openWindow = (path) => resolve(`opened ${path}`);
    WindowClient.prototype.focus = function () { resolve(`focused ${new URL(this.url).pathname}`); };
  });
  ExtendableEvent.prototype.waitUntil = () => {};
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  return done;
}"""
# Chromium forgets a notification if it is asked for the list between storing that one and displaying it.
# So the test waits for `showNotification` to finish, and only then asks.
WATCH = """() => {
  self.finished = [];
  registration.showNotification = async function (title, options) {
    await ServiceWorkerRegistration.prototype.showNotification.call(this, title, options);
    finished.push(title);
  };
}"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"


def reload_under_the_worker(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert not page.reload().from_service_worker
    assert page.evaluate("navigator.serviceWorker.controller !== null")


def upgrade(client):
    (client / "assets/new.js").write_text("document.body.append('The new build')")
    (client / "index.html").write_text("<script type=module src=/assets/new.js></script><body>")


def test_chromium_reads_the_manifest_and_its_icons(visit):
    page = visit()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    app = json.loads(manifest["data"])
    assert (app["name"], app["start_url"], app["display"]) == ("grimdeck", "/", "standalone")
    sizes = [Image.open(BytesIO(page.request.get(icon["src"]).body())).size for icon in app["icons"]]
    assert [f"{width}x{height}" for width, height in sizes] == [icon["sizes"] for icon in app["icons"]]


def test_a_new_build_is_seen_at_once(browser, tmp_path):
    client = shutil.copytree(BUILT_CLIENT, tmp_path / "static")
    with running_server(tmp_path / "tables.db", client=client) as server:
        profile = open_profile(browser, str(server.http.base_url), {}, **PHONE)
        page = profile.new_page()
        page.goto("/")
        reload_under_the_worker(page)
        play_now(page).wait_for()
        upgrade(client)
        reload_under_the_worker(page)
        expect(page.locator("body")).to_have_text("The new build")
        assert page.evaluate("caches.keys()") == []
        profile.close()


def test_a_table_that_stays_open_through_an_upgrade_loads_the_new_client(browser, tmp_path):
    client = shutil.copytree(BUILT_CLIENT, tmp_path / "static")
    with running_server(tmp_path / "tables.db", client=client) as server:
        profile = open_profile(browser, str(server.http.base_url), {}, **PHONE)
        page = profile.new_page()
        page.goto(f"/tables/{server.open_table('human', 'human').table}")
        button(page, "Take a seat").wait_for()
        upgrade(client)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("body")).to_have_text("The new build")
        profile.close()


def test_a_push_is_shown_and_a_click_on_it_focuses_or_opens_its_page(visit, server):
    page = visit("/profile")
    page.context.grant_permissions(["notifications"])
    reload_under_the_worker(page)
    (worker,) = page.context.service_workers
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    target = {"origin": str(server.http.base_url), "registrationId": registrations[0]["registrationId"]}
    worker.evaluate(WATCH)

    for path, outcome in (("/profile", "focused"), ("/tables/abc", "opened")):
        message = {"title": "Your move", "body": "With <b>Bo</b>", "path": path}
        tools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(message)})
        eventually(lambda: worker.evaluate("finished.pop()"))
        assert worker.evaluate(SHOWN) == [["Your move", "With <b>Bo</b>"]]
        assert worker.evaluate(CLICK) == f"{outcome} {path}"
        eventually(lambda: not worker.evaluate(SHOWN))
