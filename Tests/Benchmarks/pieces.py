#!/usr/bin/env python3
"""Times loading pieces, and each keystroke among them, over the pipe.

The pieces are seeded: made-up words with Zipf's distribution, in a title of 2 to 6, two keywords and a text of 30.
The same keystrokes go to a session of pieces alone, and to one that also searches the embedded world.
"""

import argparse
import itertools
import random
import time

from connection import Connection, Message, encode, percentile

VOCABULARY = 50_000
FILTERS: dict[str, Message] = {"pieces alone": {"kinds": ["piece"]}, "beside places": {}}


def make_pieces(count: int, rng: random.Random) -> list[Message]:
    syllables = ["".join(parts) for parts in itertools.product("bcdfghklmnprstvw", "aeiou", ["", "", "n", "r", "s"])]
    vocabulary = ["".join(rng.choices(syllables, k=rng.randint(1, 4))) for _ in range(VOCABULARY)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def words(length: int) -> list[str]:
        return rng.choices(vocabulary, cum_weights=weights, k=length)

    return [
        {
            "id": str(number),
            "title": " ".join(words(rng.randint(2, 6))).title(),
            "keywords": words(2),
            "text": " ".join(words(30)),
            "payload": {"page": number},
        }
        for number in range(count)
    ]


def query_for(piece: Message, kind: str) -> str:
    if kind == "text":
        return " ".join(piece["text"].split()[10:15])
    title: str = piece["title"].lower()
    if kind == "title":
        return title
    word = max(title.split(), key=len)
    return title.replace(word, word[:2] + word[3:4] + word[2:3] + word[4:], 1)


def load(server: Connection, pieces: list[Message], batch: int) -> None:
    """Loads in batches, and keeps typing in another session while each is being indexed."""
    messages = [
        encode("setPieces", {"collection": "pages", "pieces": pieces[start : start + batch], "append": True}, 1)
        for start in range(0, len(pieces), batch)
    ]
    waits: list[float] = []
    began = time.perf_counter()
    for message in messages:
        server.write(message)
        is_loaded = False
        while not is_loaded:
            # A load ends by answering the last keystroke again, so only a version tells this one's answer.
            version = len(waits)
            server.write(encode("setQueryFragment", {"queryFragment": "paris", "session": "other", "version": version}))
            while (answer := server.read()).get("params", {}).get("version") != version:
                is_loaded = is_loaded or "result" in answer
            waits.append(server.milliseconds)
            time.sleep(0.002)
    seconds = time.perf_counter() - began
    server.write(encode("closeSession", {"session": "other"}))
    megabytes = sum(map(len, messages)) / 1e6
    print(f"load {len(pieces)} pieces, {megabytes:.0f} MB in {len(messages)} messages: {seconds:.2f} s")
    print(f"another session meanwhile: {spread(waits)}, worst {max(waits):.2f} ms")


def spread(times: list[float]) -> str:
    return f"p50 {percentile(times, 0.5):.2f} ms, p99 {percentile(times, 0.99):.2f} ms"


def type_queries(server: Connection, wanted: list[Message], kind: str) -> str:
    times, found = [], 0
    for piece in wanted:
        query = query_for(piece, kind)
        for length in range(1, len(query) + 1):
            rows = server.complete(query[:length])
            times.append(server.milliseconds)
        found += any(row.get("pieceId") == piece["id"] for row in rows)
    return f"{spread(times)}, found {found / len(wanted):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=".build/release/placesd")
    parser.add_argument("--pieces", type=int, default=100_000)
    parser.add_argument("--batch", type=int, default=25_000, help="pieces in one message")
    parser.add_argument("--queries", type=int, default=300, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    pieces = make_pieces(args.pieces, rng)
    with Connection(args.binary) as server:
        server.complete("warm")
        server.write(encode("cancel", {}))
        load(server, pieces, args.batch)
        samples = {kind: rng.sample(pieces, args.queries) for kind in ["title", "typo", "text"]}
        for name, session_filter in FILTERS.items():
            server.request("cancel")
            server.request("setFilter", **session_filter)
            for kind, wanted in samples.items():
                print(f"{name}, {kind}: {type_queries(server, wanted, kind)}")


if __name__ == "__main__":
    main()
