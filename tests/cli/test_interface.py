"""The commands, flags and exit codes that users' scripts rely on, and what describes them.

tests/fixtures/interface.txt may gain words, but never lose one.
"""

import re
import shutil
import subprocess
import time

import pytest
from harness import BIN, ROOT, run

DESCRIBED = BIN.parent / "described"
PROMISED = {
    tuple(line.split(":")[0].split()): set(line.split(":")[1].split())
    for line in (ROOT / "tests/fixtures/interface.txt").read_text().splitlines()
}
COMMANDS = [key for key in PROMISED if (BIN / key[0]).exists()]
PROGRAMS = sorted({program for program, _ in COMMANDS})


def offered(program, command):
    """Each flag in the help, and `flag=choice` for each of its choices."""
    words = set()
    text = run(BIN / program, command, "--help").stdout
    for names, value in re.findall(r"^  (--[\w,-]+|[A-Z]\w*) ?(\S*)", text, re.M):
        for name in names.split(","):
            words |= {f"{name}={choice}" for choice in value.split("|")} if "|" in value else {name}
    return words


def flags(words):
    return {word.split("=")[0] for word in words if word.startswith("--")}


def bash_completes(line):
    words = re.findall(r"=|[^ =]+", line) + ([""] if line.endswith(" ") else [])
    script = (
        'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); compopt() { echo FILES; }; '
        '"_$1"; echo "${COMPREPLY[@]}"'
    )
    return set(run("bash", "-c", script, DESCRIBED / f"{words[0]}.bash", *words).stdout.split())


@pytest.mark.parametrize("program, command", COMMANDS)
def test_the_flags_are_those_promised(program, command):
    assert offered(program, command) == PROMISED[program, command]


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_command_is_promised(program):
    listed = run(BIN / program, "--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    names = {name for line in listed.splitlines() for name in line[2:30].replace(",", " ").split()}
    assert names == {command for owner, command in PROMISED if owner == program}
    assert re.fullmatch(rf"{program} \d+\.\d+\.\d+\n", run(BIN / program, "--version").stdout)


@pytest.mark.parametrize(
    "code, line, stdin",
    [
        (0, "queens count 3", ""),
        (0, "queens list 8 --limit 1", ""),
        (0, "queens play", "quit\n"),
        (0, "backtrack knight count 4x4", ""),
        (1, "queens solve 3", ""),
        (1, "queens list 2", ""),
        (1, "queens best -", "1 2\n3 4\n"),
        (1, "queens check -", "1 2 3 4\n"),
        (1, "backtrack knight solve 4x4", ""),
        (2, "queens", ""),
        (2, "queens count 33", ""),
        (2, "queens solve no-such-file", ""),
        (2, "backtrack maze solve -", "1 1\n1\n1 1\n"),
        (3, "queens count 25 --device cpu --time-limit 0.05", ""),
        (3, "backtrack knight count 8x8 --time-limit 0.05", ""),
    ],
)
def test_exit_codes(code, line, stdin):
    program, *arguments = line.split()
    result = run(BIN / program, *arguments, stdin=stdin, code=code)
    assert code < 2 or (result.stdout == "" and result.stderr != "")


@pytest.mark.parametrize("line", ["queens count 8", "backtrack knight solve 8x8"])
def test_a_full_disk_is_exit_code_4(line):
    assert "space" in run("bash", "-c", f"'{BIN}'/{line} >/dev/full", code=4).stderr


@pytest.mark.skipif(not shutil.which("groff"), reason="groff is missing")
@pytest.mark.parametrize("program", PROGRAMS)
def test_the_manual_page_has_every_flag(program):
    page = run("groff", "-man", "-Tascii", "-ww", "-P-cbou", DESCRIBED / f"{program}.man")
    assert page.stderr == ""
    assert set(re.findall(r"--[\w-]+", page.stdout)) - {"--help", "--version", "--bind-to"} == {
        flag for (owner, _), words in PROMISED.items() if owner == program for flag in flags(words)
    }


@pytest.mark.parametrize("program, command", COMMANDS)
def test_bash_completes_every_flag(program, command):
    wanted = flags(PROMISED[program, command]) | {"--help"}
    assert bash_completes(f"{program} {command} --") == wanted


@pytest.mark.parametrize(
    "line, words",
    [
        ("queens s", "solve selftest"),
        ("queens list ", "FILES"),
        ("queens list 8 ", ""),
        ("queens list --format c", "columns coords chess"),
        ("queens list 8 --format=ch", "chess"),
        ("queens count --threads 2 ", "FILES"),
        ("queens count --threads=2 ", "FILES"),
        ("queens count 20 --threads ", ""),
        ("queens count 20 --checkpoint ", "FILES"),
        ("queens merge a b ", "FILES"),
        ("backtrack maze ", "solve list count best trace"),
        ("backtrack color best ", "FILES"),
    ],
)
def test_bash_completes_values(line, words):
    assert bash_completes(line) == set(words.split())


@pytest.mark.skipif(not all(map(shutil.which, ["zsh", "tmux"])), reason="it needs zsh and tmux")
def test_zsh_completes(tmp_path):
    for program in PROGRAMS:
        shutil.copy(DESCRIBED / f"{program}.zsh", tmp_path / f"_{program}")
    (tmp_path / "graph.col").touch()
    tmux = ["tmux", "-S", tmp_path / "socket"]

    def expect(keys, shown):
        run(*tmux, "send-keys", "C-u", keys)
        for _ in range(400):
            if shown in (screen := run(*tmux, "capture-pane", "-p").stdout):
                return
            time.sleep(0.05)
        pytest.fail(f"no {shown!r} in\n{screen}")

    run(*tmux, "new-session", "-d", "-x", 150, "-c", tmp_path, "zsh -f")
    try:
        expect("fpath+=$PWD; autoload compinit; compinit -Du; echo $((6*7))!\n", "42!")
        expect("queens puz\t8 --diff\th\t", "queens puzzle 8 --difficulty=hard")
        expect("backtrack colour b\tgr\t--ign\t", "backtrack colour best graph.col --ignore-loops")
    finally:
        subprocess.run([*tmux, "kill-server"])
