#!/usr/bin/env python3
"""Times what the server itself adds: start-up, the pipe, a keystroke with nothing to search, and a saved recent."""

import argparse
import time
from collections.abc import Callable

from connection import Connection, percentile


def report(name: str, milliseconds: list[float]) -> None:
    print(f"{name:36} p50 {percentile(milliseconds, 0.5):7.3f} ms   p99 {percentile(milliseconds, 0.99):7.3f} ms")


def timed(server: Connection, exchange: Callable[[int], object], count: int) -> list[float]:
    times = []
    for number in range(count):
        exchange(number)
        times.append(server.milliseconds)
    return times


def first_answer(binary: str) -> float:
    start = time.perf_counter()
    with Connection(binary) as server:
        server.complete("oslo")
        return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=".build/release/placesd")
    binary = parser.parse_args().binary
    report("from spawn to the first completions", [first_answer(binary) for _ in range(50)])
    with Connection(binary, "--no-default-data") as server:
        report("synchronize", timed(server, lambda _: server.request("synchronize"), 10_000))
        report("a keystroke with no data", timed(server, lambda _: server.complete("oslo"), 10_000))
        server.request("cancel")
        report("addRecent", timed(server, lambda n: server.request("addRecent", naturalLanguageQuery=str(n)), 300))


if __name__ == "__main__":
    main()
