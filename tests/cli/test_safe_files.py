"""A file is replaced whole or not at all, and nothing else is touched."""

import os
import resource
import subprocess

import pytest
from harness import QUEENS, queens


@pytest.fixture
def page(tmp_path):
    queens("trace", 4, "--html", tmp_path / "page.html")
    return tmp_path / "page.html"


def test_a_full_disk_leaves_the_old_file_and_no_draft(page):
    before = page.read_bytes()
    queens(
        "trace",
        5,
        "--html",
        page,
        code=4,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert page.read_bytes() == before and os.listdir(page.parent) == [page.name]


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(page):
    before = page.read_bytes()
    page.chmod(0o640)
    link = page.with_name("link.html")
    link.symlink_to(page.name)
    queens("trace", 5, "--html", link)
    assert link.is_symlink() and page.read_bytes() != before
    assert page.stat().st_mode & 0o777 == 0o640 and len(os.listdir(page.parent)) == 2


@pytest.mark.parametrize("command", ["trace 4 --html", "play 4 --save"])
def test_a_link_to_nothing_is_not_followed(tmp_path, command):
    (tmp_path / "link").symlink_to(tmp_path / "elsewhere")
    said = subprocess.run(
        [QUEENS, *command.split(), tmp_path / "link"], input="1,2\n", text=True, capture_output=True
    )
    assert "can't write" in said.stdout + said.stderr and os.listdir(tmp_path) == ["link"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a link for another user")
def test_a_strangers_link_is_not_followed(page):
    before = page.read_bytes()
    link = page.with_name("link.html")
    link.symlink_to(page)
    os.lchown(link, 12345, 12345)
    queens("trace", 5, "--html", link, code=2)
    assert page.read_bytes() == before


def test_a_link_with_a_drafts_likely_name_is_not_followed(page):
    victim = page.with_name("victim")
    victim.write_text("mine")
    queens(
        "trace",
        5,
        "--html",
        page,
        preexec_fn=lambda: os.symlink(victim, f"{page}.part{os.getpid()}"),
    )
    assert victim.read_text() == "mine"
