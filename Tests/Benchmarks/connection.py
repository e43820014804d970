"""A bare connection to placesd that times each exchange from the write to the last byte of its answer."""

from __future__ import annotations

import json
import subprocess
import tempfile
import time
from os import environ
from typing import Any

Message = dict[str, Any]


def encode(method: str, params: Message, request_id: int | None = None) -> bytes:
    message = {"method": method, "params": params} | ({} if request_id is None else {"id": request_id})
    return json.dumps(message).encode() + b"\n"


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


class Connection:
    """A server that sees none of the user's datasets, settings or history."""

    def __init__(self, binary: str, *arguments: str) -> None:
        self._home = tempfile.TemporaryDirectory()
        private = dict.fromkeys(["XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"], self._home.name)
        self.process = subprocess.Popen(
            [binary, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=dict(environ) | private
        )
        self.milliseconds = 0.0
        """How long the last exchange took."""
        self.failures: list[Message] = []
        """The errors that the last `complete` met on its way."""
        self._start = 0.0

    def __enter__(self) -> Connection:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()
        self._home.cleanup()

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self._start = time.perf_counter()
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def read(self) -> Message:
        assert self.process.stdout
        line = self.process.stdout.readline()
        self.milliseconds = (time.perf_counter() - self._start) * 1000
        message: Message = json.loads(line)
        if "error" in message or message.get("method") == "notificationRejected":
            raise RuntimeError(message)
        return message

    def request(self, method: str, **params: Any) -> Any:
        self.write(encode(method, params, request_id=1))
        while "result" not in (message := self.read()):
            pass
        return message["result"]

    def complete(self, fragment: str) -> list[Message]:
        """The final rows for one keystroke."""
        self.failures = []
        self.write(encode("setQueryFragment", {"queryFragment": fragment}))
        while True:
            params = self.read().get("params", {})
            if params.get("queryFragment") != fragment:
                continue
            if "error" in params:
                self.failures.append(params["error"])
            elif not params["isSearching"]:
                rows: list[Message] = params["completions"]
                return rows
