"""Fixtures, which pytest finds by itself once this package is installed."""

from collections.abc import Iterator

import pytest

from .client import Client


@pytest.fixture
def places_arguments() -> list[str]:
    """More arguments for the server of `places`. Override it to add `--index` or `--now`."""
    return []


@pytest.fixture
def places(places_arguments: list[str]) -> Iterator[Client]:
    """A new scripted server: its answers repeat, and it uses none of the user's datasets, settings or history."""
    with Client(["--scripted", *places_arguments]) as client:
        yield client
