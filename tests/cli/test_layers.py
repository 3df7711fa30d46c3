"""Includes follow the dependencies that each folder declares, as docs/architecture.md says."""

import re

import pytest
from harness import ROOT

SRC = ROOT / "src"
PROBLEMS = sorted(path.parent.name for path in SRC.glob("classics/*/include"))
PUBLIC = [ROOT / "include", *SRC.glob("classics/*/include")]
# The private headers through which every front end learns of the problems and their settings.
DESCRIPTORS = {'"classics/common/descriptor.hpp"', '"text/settings.hpp"'}


def declared_parts():
    """By name: each part's folder, and the parts that its CMakeLists.txt says it uses."""
    parts = {}
    for file in SRC.rglob("CMakeLists.txt"):
        for name, rest in re.findall(r"queens_part\((\w+)(.*?)\)", file.read_text(), re.S):
            uses = re.search(r"USES ([a-z_\s]+)", rest)
            parts[name] = (file.parent, uses[1].split() if uses else [])
        for rest in re.findall(r"queens_problem\((.*?)\)", file.read_text(), re.S):
            uses = re.search(r"USES ([a-z_\s]+)", rest)
            parts[file.parent.name] = (
                file.parent,
                ["classics_common", *(uses[1].split() if uses else [])],
            )
    return parts


PARTS = declared_parts()


def folders_below(name):
    folder, uses = PARTS[name]
    return {folder}.union(*map(folders_below, uses))


def sources(folder):
    found = [path for path in folder.rglob("*") if path.suffix in (".cpp", ".hpp", ".cu")]
    assert found, folder
    return found


def includes(path):
    return re.findall(r'^#include ([<"].*[>"])', path.read_text(), re.M)


def test_every_source_belongs_to_a_part():
    assert set(sources(SRC)) == {path for folder, _ in PARTS.values() for path in sources(folder)}


@pytest.mark.parametrize("name", sorted(PARTS))
def test_a_part_includes_only_the_parts_that_it_uses(name):
    for path in sources(PARTS[name][0]):
        for header in includes(path):
            if header.startswith('"'):
                assert folders_below(name) & set((SRC / header[1:-1]).parents), (path, header)


def test_the_classics_and_the_queens_know_nothing_of_each_other():
    for name, (folder, _) in PARTS.items():
        tops = {below.relative_to(SRC).parts[0] for below in folders_below(name)}
        assert not {"classics", "queens"} <= tops, folder


def test_the_engine_needs_only_the_standard_library():
    for path in sources(ROOT / "include/backtrack"):
        if path.name != "require_cxx20.hpp":
            assert all(re.fullmatch(r"<(\w+|backtrack/.*)>", name) for name in includes(path)), path


def test_the_library_never_prints_or_exits():
    for path in sources(SRC):
        assert not re.search(
            r"std::(cout|cerr|exit|abort)\b|\bstd(out|err)\b|fmt::print", path.read_text()
        ), path


def test_the_programs_include_few_private_headers():
    """Each of these is for our own front ends, and is of no use to any other program."""
    programs = sources(ROOT / "apps/cli")
    private = {
        header[1:-1]
        for path in programs
        for header in includes(path)
        if header.startswith('"')
        and not header.startswith(('"cli/', '"common/'))
        and header not in DESCRIPTORS
    }
    assert private == {
        "classics/common/answers.hpp",
        "queens/cluster/cluster.hpp",
        "queens/count/rough_time.hpp",
        "queens/formats/write/regions.hpp",
        "queens/formats/write/reports.hpp",
        "queens/game/words.hpp",
        "replay/recognise.hpp",
        "text/phrase.hpp",
        "text/strings.hpp",
    }
    for path in programs:
        for header in includes(path):
            if header.startswith(("<queens/", "<backtrack/")):
                assert any((folder / header[1:-1]).exists() for folder in PUBLIC), header
                assert "/detail/" not in header


def test_the_python_package_includes_only_the_public_headers():
    for path in sources(ROOT / "apps/python"):
        for header in includes(path):
            if header.startswith(("<queens/", "<backtrack/")):
                assert any((folder / header[1:-1]).exists() for folder in PUBLIC), header
                assert "/detail/" not in header
            elif header not in {*DESCRIPTORS, '"text/amount.hpp"'}:
                others = r'<\w+>|<(unistd|pthread)\.h>|<nanobind/.*>|"(python|common)/.*"'
                assert re.fullmatch(others, header), path


def test_no_front_end_includes_a_problems_header():
    for path in sources(ROOT / "apps"):
        for header in includes(path):
            assert not re.search(f"classics/({'|'.join(PROBLEMS)})", header), (path, header)


def test_every_problem_has_the_same_layout():
    folders = {path.name for path in (SRC / "classics").iterdir() if path.is_dir()}
    assert folders == {"common", *PROBLEMS}
    for name in PROBLEMS:
        for file in ["descriptor.cpp", f"include/queens/classics/{name}.hpp"]:
            assert (SRC / "classics" / name / file).exists(), (name, file)


def test_the_library_names_no_flag():
    for path in sources(SRC) + sources(ROOT / "include"):
        for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', path.read_text()):
            assert not re.search(r"(?<![\w-])--[a-z]", text), (path, text)
