#!/usr/bin/env python3
"""Loads an index into OpenSearch, and compares what is found there, and how fast, with the local engine.

Start the server with opensearch-server. Queries are made from the index's own places, with the map near each. A place
is found when its id is among the ten rows. The local engine sets the mark: "of local" is the share of the queries that
it finds which OpenSearch finds too.
"""

import argparse
import csv
import io
import random
import subprocess
import sys
import time
from collections.abc import Callable

from connection import Connection, percentile

Place = dict[str, str]


def with_typo(name: str, rng: random.Random) -> str:
    """Swaps, drops, doubles or replaces one letter of the longest word."""
    word = max(name.split(), key=len)
    if len(word) < 5 or not word.isalpha():
        return ""
    at = rng.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = [head + tail[0] + letter + tail[1:], head + tail, head + letter * 2 + tail, head + tail[0] + tail]
    return name.replace(word, rng.choice(slips), 1)


KINDS: dict[str, Callable[[Place, random.Random], str]] = {
    "names": lambda place, _: place["name"],
    "prefixes": lambda place, rng: place["name"][: max(3, int(len(place["name"]) * rng.uniform(0.4, 0.8)))],
    "typos": lambda place, rng: with_typo(place["name"], rng),
    "addresses": lambda place, rng: rng.choice([place["name"], f"{place['name']}, {place['locality']}"]),
}


def make_queries(places: list[Place], kind: str, count: int, rng: random.Random) -> list[tuple[str, Place]]:
    fitting = [place for place in places if (place["kind"] == "address") == (kind == "addresses")]
    rng.shuffle(fitting)
    queries = ((KINDS[kind](place, rng).lower(), place) for place in fitting[: count * 10])
    return [query for query in queries if query[0].strip()][:count]


def run(server: Connection, queries: list[tuple[str, Place]], seed: int) -> tuple[list[bool], list[float]]:
    rng, found, times = random.Random(seed), [], []
    for text, place in queries:
        center = {axis: float(place[axis]) + rng.uniform(-0.01, 0.01) for axis in ["latitude", "longitude"]}
        server.request("cancel")
        server.request("setRegion", region={"center": center, "radius": 3000})
        found.append(any(row["id"] == place["id"] for row in server.complete(text)))
        times.append(server.milliseconds)
        if server.failures:
            sys.exit(f"{text}: {server.failures[0]['message']}")
    return found, times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("index", help="a .places file")
    parser.add_argument("--binary", default=".build/release/placesd")
    parser.add_argument("--url", default="http://127.0.0.1:19200/benchmark")
    parser.add_argument("--no-load", action="store_true", help="use what an earlier run loaded")
    parser.add_argument("--queries", type=int, default=1000, help="of each kind")
    parser.add_argument("--kind", action="append", choices=KINDS, help="the default is all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", type=int, default=0, help="show so many of each kind")
    args = parser.parse_args()

    if not args.no_load:
        began = time.perf_counter()
        load = ["export", args.index, "--opensearch", args.url, "--shards", "3", "--replicas", "0"]
        subprocess.run([args.binary, *load], check=True)
        print(f"loaded in {time.perf_counter() - began:.0f} s")
    table = subprocess.check_output([args.binary, "export", args.index, "--format", "csv"], text=True)
    places = list(csv.DictReader(io.StringIO(table)))

    local = Connection(args.binary, "--no-default-data", "--index", args.index)
    remote = Connection(args.binary, "--no-default-data", "--provider", f"opensearch={args.url}")
    print("| queries | local finds | OpenSearch finds | of local | local p50, p99 | OpenSearch p50, p99 |")
    print("|---|---|---|---|---|---|")
    with local, remote:
        for kind in args.kind or KINDS:
            queries = make_queries(places, kind, args.queries, random.Random(args.seed))
            # The JVM needs a few hundred requests to reach its speed.
            run(remote, make_queries(places, kind, args.queries // 10, random.Random(args.seed + 1)), args.seed)
            (here, here_ms), (there, there_ms) = run(local, queries, args.seed), run(remote, queries, args.seed)
            missed = [query for query, a, b in zip(queries, here, there, strict=True) if a and not b]
            print(
                f"| {len(queries)} {kind} | {sum(here) / len(queries):.1%} | {sum(there) / len(queries):.1%}"
                f" | {1 - len(missed) / sum(here):.1%}"
                f" | {percentile(here_ms, 0.5):.2f}, {percentile(here_ms, 0.99):.2f} ms"
                f" | {percentile(there_ms, 0.5):.0f}, {percentile(there_ms, 0.99):.0f} ms |",
                flush=True,
            )
            for text, place in missed[: args.misses]:
                print(f"  {text!r} missed {place['name']}, {place['subtitle']} ({place['id']})", file=sys.stderr)


if __name__ == "__main__":
    main()
