"""What the server sends on a session's two streams."""

from collections.abc import Sequence
from dataclasses import dataclass

from .errors import PlacesError
from .values import Completion, Notice, SearchResponse


@dataclass(frozen=True)
class CompletionsUpdated:
    query_fragment: str
    completions: Sequence[Completion]
    is_searching: bool
    attribution: Sequence[str]
    notice: Notice | None = None
    version: int | None = None


@dataclass(frozen=True)
class CompletionsFailed:
    query_fragment: str
    error: PlacesError
    version: int | None = None


@dataclass(frozen=True)
class SearchResults(SearchResponse):
    is_searching: bool = False
    search_id: str | int | None = None
    version: int | None = None


@dataclass(frozen=True)
class SearchFailed:
    error: PlacesError
    search_id: str | int | None = None
    version: int | None = None


Event = CompletionsUpdated | CompletionsFailed | SearchResults | SearchFailed
