"""A server process, and the thread that reads it."""

import subprocess
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import IO, Any, TypeVar, cast

from . import _wire
from .events import Event

Value = TypeVar("Value")


class Connection:
    def __init__(self, command: list[str], environment: Mapping[str, str] | None, timeout: float | None) -> None:
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        except OSError as error:
            raise _wire.not_started(command, error) from error
        self._input = cast(IO[bytes], self.process.stdin)
        self._timeout = timeout
        self._exchange = _wire.Exchange()
        self._changed = threading.Condition()
        self._writing = threading.Lock()
        self._reader = threading.Thread(target=self._read, name="placesd reader", daemon=True)
        self._reader.start()

    def request(self, method: str, params: Mapping[str, Any]) -> Any:
        answer: Future[Any] = Future()
        with self._changed:
            number, data = self._exchange.begin(method, params, answer)
        self._write(data)
        try:
            return answer.result(self._timeout)
        except TimeoutError:
            self._write(_wire.line("$/cancelRequest", {"id": number}))
            raise TimeoutError(f"placesd did not answer {method} within {self._timeout} s") from None

    def next_event(self, session: str, timeout: float | None) -> Event:
        with self._changed:
            if not self._changed.wait_for(lambda: self._exchange.is_ready(session), timeout):
                raise TimeoutError(f"placesd sent no event within {timeout} s")
            return self._exchange.take_event(session)

    def take(self, taking: Callable[[_wire.Exchange, str], Value], session: str) -> Value:
        with self._changed:
            return taking(self._exchange, session)

    def close(self) -> None:
        with self._writing, suppress(BrokenPipeError):
            self._input.close()
        self._reader.join(_wire.CLOSING_TIME)
        self.process.kill()
        self._reader.join()

    def _write(self, data: bytes) -> None:
        # When the server is gone, the reader tells every call why.
        with self._writing, suppress(BrokenPipeError, ValueError):
            self._input.write(data)
            self._input.flush()

    def _read(self) -> None:
        failure = None
        with cast(IO[bytes], self.process.stdout) as output:
            try:
                for data in output:
                    if data.endswith(b"\n"):
                        with self._changed:
                            self._exchange.receive(data)
                            self._changed.notify_all()
            except _wire.UNREADABLE as error:
                failure = _wire.not_understood(error)
                self.process.kill()
        status = self.process.wait()
        with self._changed:
            self._exchange.end(failure or _wire.ended(status))
            self._changed.notify_all()
