"""What the package makes of a descriptor. tests/toy_problem is one that it has never heard of."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import queens
from queens import classics


def test_a_range_is_the_librarys():
    with pytest.raises(ValueError, match="colours must be from 1 to 1000000"):
        classics.colouring.count([(0, 1)], 10**6 + 1)
    with pytest.raises(ValueError, match="limit must be from 1 "):
        classics.knight.solutions(5, limit=0)


def test_wide_amounts_keep_every_digit():
    wide = [10**29 + 1, -(2**63) - 1, 2**63, 2**64 + 1]
    assert classics.subset_sum.read("\n".join(map(str, wide))) == wide
    assert classics.subset_sum.solve(wide, 2**64 + 1 + 2**63) == [2, 3]


def test_a_problem_in_one_new_folder_gets_a_module(root, tmp_path):
    """It is only in the target `extended`, whose module goes into a copy of the package."""
    assert not hasattr(classics, "toy_problem")
    build = Path(os.environ.get("QUEENS_WHEEL_BUILD", root / "build-wheel"))
    subprocess.run(["cmake", "--build", build, "--target", "extended"], check=True)
    shutil.copytree(Path(queens.__file__).parent, tmp_path / "queens")
    module = build / "extended/bin" / Path(queens._core.__file__).name
    shutil.copy(module, tmp_path / "queens")
    shutil.copy(root / "tests/toy_problem/from_python.py", tmp_path)
    subprocess.run([sys.executable, "-B", "from_python.py"], cwd=tmp_path, check=True)
