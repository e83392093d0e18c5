"""Locations of the checkout and of the external validation data."""

from pathlib import Path

PROJECT_DIRECTORY = Path(__file__).parents[2]
TESTS_DIRECTORY = PROJECT_DIRECTORY / "tests"
SHARED_DIRECTORY = PROJECT_DIRECTORY.parent / "shared"
