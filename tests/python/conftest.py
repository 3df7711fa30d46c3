"""These test an installed package. `scripts/test python` builds one, and runs them."""

import os
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def from_environment():
    return lambda name: os.environ.get(name) or pytest.skip(f"{name} is not set")
