"""A server process, and the task that reads it."""

import asyncio
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self, cast

from . import _wire
from .events import Event


class AsyncConnection:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.exchange = _wire.Exchange()
        self._input = cast(asyncio.StreamWriter, process.stdin)
        self._changed = asyncio.Condition()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, command: list[str], environment: Mapping[str, str] | None) -> Self:
        pipe = asyncio.subprocess.PIPE
        try:
            return cls(
                await asyncio.create_subprocess_exec(
                    *command, stdin=pipe, stdout=pipe, env=environment, limit=sys.maxsize
                )
            )
        except OSError as error:
            raise _wire.not_started(command, error) from error

    async def request(self, method: str, params: Mapping[str, Any]) -> Any:
        answer = asyncio.get_running_loop().create_future()
        number, data = self.exchange.begin(method, params, answer)
        self._write(data)
        try:
            return await answer
        except asyncio.CancelledError:
            self._write(_wire.line("$/cancelRequest", {"id": number}))
            raise

    async def next_event(self, session: str) -> Event:
        async with self._changed:
            await self._changed.wait_for(lambda: self.exchange.is_ready(session))
            return self.exchange.take_event(session)

    async def close(self) -> None:
        self._input.close()
        await asyncio.wait([self._reader], timeout=_wire.CLOSING_TIME)
        self._kill()
        await self._reader

    def _write(self, data: bytes) -> None:
        # When the server is gone, the reader tells every call why.
        if not self._input.is_closing():
            self._input.write(data)

    def _kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()

    async def _read(self) -> None:
        failure = None
        output = cast(asyncio.StreamReader, self.process.stdout)
        try:
            while (data := await output.readline()).endswith(b"\n"):
                async with self._changed:
                    self.exchange.receive(data)
                    self._changed.notify_all()
        except _wire.UNREADABLE as error:
            failure = _wire.not_understood(error)
            self._kill()
        status = await self.process.wait()
        async with self._changed:
            self.exchange.end(failure or _wire.ended(status))
            self._changed.notify_all()
