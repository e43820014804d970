"""What the blocking and the asyncio connection share: everything but the waiting."""

import itertools
import json
import os
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from ._coding import decode, encode
from .errors import PlacesError, ServerUnavailable
from .events import CompletionsFailed, CompletionsUpdated, Event, SearchFailed, SearchResults

Executable = str | os.PathLike[str]

# Python counts a string in code points.
INITIALIZE_PARAMS = {"positionEncoding": "utf-32"}
# How long a server may take to finish after its input has ended, in seconds.
CLOSING_TIME = 5
# The server answers a longer message without an id, so that no call could be told.
LARGEST_MESSAGE = 16 << 20
# Every update carries a whole list, so the oldest of those that nobody reads can go.
MOST_UNREAD_EVENTS = 256
# What reading a line raises when it is not the protocol.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)

_EVENTS: dict[str, type[Event]] = {
    "completionsUpdated": CompletionsUpdated,
    "completionsFailed": CompletionsFailed,
    "searchResults": SearchResults,
    "searchFailed": SearchFailed,
}


class Answer(Protocol):
    """What the two kinds of future have in common."""

    def done(self) -> bool: ...
    def set_result(self, result: Any, /) -> None: ...
    def set_exception(self, exception: BaseException, /) -> None: ...


def command(executable: Executable | None, arguments: Sequence[Executable]) -> list[str]:
    if isinstance(arguments, str):
        raise TypeError("arguments must be a list, such as ['--index', 'berlin.places']")
    return [os.fspath(part) for part in (executable or os.environ.get("PLACESD") or "placesd", *arguments)]


def not_started(command: list[str], error: OSError) -> ServerUnavailable:
    return ServerUnavailable(f"cannot run {command[0]}: {error.strerror}. Put placesd on PATH, or set PLACESD to it.")


def not_understood(error: Exception) -> ServerUnavailable:
    return ServerUnavailable(f"the program does not speak placesd's protocol: {error}")


def ended(status: int) -> ServerUnavailable:
    cause = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
    return ServerUnavailable(f"placesd {cause}")


def line(method: str, params: Mapping[str, Any], number: int | None = None) -> bytes:
    message = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
    text = json.dumps(message, default=encode, allow_nan=False, ensure_ascii=False)
    # A lone surrogate has no UTF-8 form, and its escape is JSON's too.
    data = text.encode(errors="backslashreplace")
    if len(data) > LARGEST_MESSAGE:
        raise PlacesError(f"the {method} message is longer than {LARGEST_MESSAGE} bytes", reason="limitExceeded")
    return data + b"\n"


class Exchange:
    """Matches responses with their calls, and keeps each session's unread events."""

    def __init__(self) -> None:
        self.failure: ServerUnavailable | None = None
        self.events: dict[str, deque[Event]] = defaultdict(lambda: deque(maxlen=MOST_UNREAD_EVENTS))
        self._numbers = itertools.count(1)
        self._waiting: dict[int, Answer] = {}

    def begin(self, method: str, params: Mapping[str, Any], answer: Answer) -> tuple[int, bytes]:
        """The call's id and the bytes to send."""
        if self.failure:
            raise self.failure
        number = next(self._numbers)
        data = line(method, params, number)
        self._waiting[number] = answer
        return number, data

    def receive(self, data: bytes) -> None:
        message = json.loads(data)
        if event := _EVENTS.get(message.get("method")):
            self.events[message["params"].get("session", "")].append(decode(event, message["params"]))
        elif (answer := self._waiting.pop(message.get("id"), None)) and not answer.done():
            if "error" in message:
                answer.set_exception(decode(PlacesError, message["error"]))
            else:
                answer.set_result(message["result"])

    def end(self, failure: ServerUnavailable) -> None:
        self.failure = failure
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(failure)
        self._waiting.clear()

    def is_ready(self, session: str) -> bool:
        return bool(self.events[session] or self.failure)

    def take_event(self, session: str) -> Event:
        if self.failure and not self.events[session]:
            raise self.failure
        return self.events[session].popleft()

    def take_events(self, session: str) -> list[Event]:
        return list(self.events.pop(session, ()))

    def take_completions(self, session: str) -> CompletionsUpdated:
        """The completer's last answer, or its failure. The search stream's events stay unread."""
        answer: list[CompletionsUpdated | CompletionsFailed] = []
        for event in self.take_events(session):
            if isinstance(event, SearchResults | SearchFailed):
                self.events[session].append(event)
            elif answer and isinstance(answer[-1], CompletionsUpdated) and not answer[-1].is_searching:
                answer = [event]
            else:
                answer.append(event)
        if not answer or not isinstance(last := answer[-1], CompletionsUpdated):
            raise PlacesError("another reader of this session's events took the answer")
        for event in answer:
            if isinstance(event, CompletionsFailed) and not last.completions:
                raise event.error
        return last
