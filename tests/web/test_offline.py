"""On a site, the page can be installed, and opens when the site can't be reached."""

import json
import os
import shutil
import time
from urllib.parse import urljoin

import pytest
from conftest import PAGE, App, serving

BESIDE = [
    "queens.webmanifest",
    "queens-index.webmanifest",
    "queens-offline.js",
    "queens-192.png",
    "queens-512.png",
]


@pytest.fixture
def site(tmp_path):
    for name in PAGE.name, *BESIDE:
        shutil.copy(PAGE.parent / name, tmp_path)
    return tmp_path


def visit(app):
    """Gives the release that the page says it is."""
    app.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
    app.open("#explore?n=8")
    app.says("92", "main")
    return app["html"].get_attribute("data-release")


def wait_for_the_copy(app):
    app.run("return navigator.serviceWorker.ready.then(() => {})")


def test_it_installs_works_offline_and_takes_a_new_release(app, site):
    page = site / PAGE.name
    with serving(site) as address:
        app = App(app.browser, address + PAGE.name)
        assert visit(app) is None
        wait_for_the_copy(app)
        assert app["link[rel=manifest]"]
        ask = app.browser.execute_cdp_cmd
        assert ask("Page.getAppManifest", {})["errors"] == []
        assert ask("Page.getInstallabilityErrors", {})["installabilityErrors"] == []

        page.write_bytes(page.read_bytes().replace(b"<html", b'<html data-release="2"', 1))
        os.utime(page, (time.time() + 60,) * 2)
        assert visit(app) == "2"
        page.unlink()
        assert visit(app) == "2"
    assert visit(app) == "2"
    app.browser.get_log("browser")  # It may note that the site is gone.


@pytest.mark.parametrize(
    "name, visited", [("queens.html",) * 2, ("index.html", ""), ("index.html",) * 2]
)
def test_in_a_sub_folder_the_installed_page_starts_offline(app, site, name, visited):
    (site / PAGE.name).rename(site / name)
    ask = app.browser.execute_cdp_cmd
    with serving(site.parent) as address:
        app = App(app.browser, f"{address}{site.name}/{visited}")
        visit(app)
        wait_for_the_copy(app)
        assert app["link[rel=manifest]"]
        assert ask("Page.getInstallabilityErrors", {})["installabilityErrors"] == []
        manifest = ask("Page.getAppManifest", {})
    visit(App(app.browser, urljoin(manifest["url"], json.loads(manifest["data"])["start_url"])))
    visit(app)
    app.browser.get_log("browser")


def test_it_works_offline_after_one_visit_under_another_name(app, site):
    (site / PAGE.name).rename(site / "puzzles.html")
    (site / "other.html").write_text('<link rel="icon" href="data:,">Another page')
    with serving(site) as address:
        app = App(app.browser, address + "puzzles.html")
        visit(app)
        wait_for_the_copy(app)
        assert not app.all("link[rel=manifest]")  # It would start queens.html.
        app.browser.get(address + "other.html")
        app.says("Another page")
    visit(app)
    app.browser.get_log("browser")


def test_served_alone_it_works_and_offers_nothing(app, tmp_path):
    shutil.copy(PAGE, tmp_path)
    with serving(tmp_path) as address:
        app = App(app.browser, address + PAGE.name)
        visit(app)
        assert not app.all("link[rel=manifest]")
        assert app.run("return navigator.serviceWorker.getRegistrations()") == []
        assert app[".messages"].text == ""
        # Its one request shows among the developer's tools, as any for a missing file does.
        assert all("(404)" in entry["message"] for entry in app.browser.get_log("browser"))
