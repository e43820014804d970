#!/usr/bin/env python3
"""Gives a release build what is just past each limit, and what is just below it, under caps on memory and CPU time."""

import argparse
import bz2
import gzip
import io
import json
import os
import resource
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
MOST_SECONDS, MOST_MEBIBYTES = 60, 2048
# Four times the input may cost this many times as much. Quadratic work would cost 16.
STEEPEST_GROWTH = 8
NOISE_SECONDS = 0.05
TABLE = b"name,lat,lon\nMill,1,1\n"


@dataclass
class Case:
    name: str
    make: Callable[[int], bytes]
    # The sizes for `make` that are taken and refused.
    below: int | None
    past: int | None = None
    refusal: str = ""
    is_message: bool = False


def varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + varint(value >> 7)


def field(number: int, content: bytes | int) -> bytes:
    if isinstance(content, int):
        return varint(number << 3) + varint(content)
    return varint(number << 3 | 2) + varint(len(content)) + content


def pbf(block: bytes, copies: int = 1) -> bytes:
    def blob(kind: bytes, content: bytes) -> bytes:
        packed = field(2, len(content)) + field(3, zlib.compress(content))
        header = field(1, kind) + field(3, len(packed))
        return len(header).to_bytes(4) + header + packed

    return blob(b"OSMHeader", b"") + blob(b"OSMData", strings(b"", b"name", b"Mill") + MILL + block) * copies


def strings(*texts: bytes) -> bytes:
    return field(1, b"".join(field(1, text) for text in texts))


def element(kind: int, number: int, keys: bytes, values: bytes, *lists: bytes) -> bytes:
    """A node (1), way (3) or relation (4) in a group of its own."""
    parts = b"".join(field(8 + index, content) for index, content in enumerate(lists))
    return field(2, field(kind, field(1, number) + field(2, keys) + field(3, values) + parts))


MILL = element(1, 2, b"\1", b"\2", varint(10**8), varint(10**8))


def shared_way(relations: int) -> bytes:
    way = element(3, 1, b"", b"", b"\2" + b"\0" * 100_000)
    sites = (element(4, n, b"\1\3", b"\2\4", b"\0", b"\2", b"\1") for n in range(relations))
    return pbf(strings(b"type", b"site") + way + b"".join(sites))


def zigzag_range(turns: int) -> bytes:
    ends = [element(1, 4 + 2 * n, b"\3", bytes([4 + n]), varint(10**8 + n * 9999), varint(10**8)) for n in (0, 1)]
    way = element(3, 1, b"\6", b"\7", b"\4" + b"\2\1" * turns)
    return pbf(strings(b"addr:housenumber", b"1", b"500", b"addr:interpolation", b"all") + b"".join(ends) + way)


def zipped(members: Iterable[bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(members):
            archive.writestr(f"{number}.csv", content)
    return buffer.getvalue()


def feature(geometry: str, coordinates: object, **properties: object) -> bytes:
    shape = {"type": geometry, "coordinates": coordinates}
    return json.dumps({"geometry": shape, "properties": {"name": "Mill", **properties}}, separators=(",", ":")).encode()


def many_parts(geometry: str, count: int) -> bytes:
    long = [[1 + n / count, 1 + n % 2 / 10] for n in range(count)]
    return feature(geometry, [long] + [[[1, 1], [1.001, 1], [1, 1.001]]] * count)


def waypoint(content: bytes) -> bytes:
    return b'<gpx><wpt lat="1" lon="1"><name>Mill</name>' + content + b"</wpt></gpx>"


def tower(depth: int) -> bytes:
    return gzip.compress(tower(depth - 1)) if depth else TABLE


def call(method: str, **params: object) -> bytes:
    return json.dumps({"id": 1, "method": method, "params": params}, separators=(",", ":")).encode() + b"\n"


def nested(depth: int) -> object:
    return [nested(depth - 1)] if depth else 0


def pieces(count: int, text: str, per_call: int) -> bytes:
    rows = [{"id": str(n), "title": f"Note {n}", "text": text} for n in range(count)]
    parts = (rows[start : start + per_call] for start in range(0, count, per_call))
    return b"".join(call("setPieces", collection="c", append=True, pieces=part) for part in parts)


ROW, ITEM, BLOCK = 16 * MIB - 100, 64 * MIB - 200, 32 * MIB - 200
WIDE = b"name,lat,lon,note\nMill,1,1,"
FILES = [
    Case("a cell", lambda n: WIDE + b"x" * n + b"\n", ROW, 17 * MIB, "longer than 16 MiB"),
    Case("a cell of quotes", lambda n: WIDE + b'"' + b'""' * (n // 2) + b'"\n', ROW, 17 * MIB, "longer than 16 MiB"),
    Case("a row of commas", lambda n: WIDE + b"\nInn,2,2" + b"," * n + b"x\n", ROW, 17 * MIB, "longer than 16 MiB"),
    Case("a name", lambda n: b"name,lat,lon\n" + (b"n " * (n // 2) + b"n,1,1\n") * 500, 4094, 4096, "4096 bytes"),
    Case("other names", lambda n: b"name,lat,lon,alias\nMill,1,1," + b";".join(b"%d" % k for k in range(n)), 200_000),
    Case("columns", lambda n: b"name,lat,lon" + b",a" * n + (b"\nMill,1,1" + b",1" * n) * 1000, 2045, 2046, "2048"),
    Case("a header in each row", lambda n: b"name,lat,lon," + b"h" * n + b"\nMill,1,1,x" * (n // 10), 200_000),
    Case("a JSON feature", lambda n: feature("Point", [1, 1], a=[0] * (n // 2)), ITEM, 65 * MIB, "than 64 MiB"),
    Case("JSON nesting", lambda n: feature("Point", [1, 1], a=nested(n)), 62, 63, "deep"),
    Case("many lines", lambda n: many_parts("MultiLineString", n), 100_000),
    Case("many rings", lambda n: many_parts("Polygon", n), 100_000),
    Case("an XML text", lambda n: waypoint(b"<a>" + b"&lt;" * (n // 4) + b"</a>"), ROW, 17 * MIB, "than 16 MiB"),
    Case("XML attributes", lambda n: waypoint(b"<a" + b' a=""' * (n // 5) + b"/>"), ROW, 17 * MIB, "than 16 MiB"),
    Case("an XML element", lambda n: waypoint(b"<a/>" * (n // 4)), ITEM, 65 * MIB, "longer than 64 MiB"),
    Case("XML nesting", lambda n: waypoint(b"<a>" * n + b"</a>" * n), 62, 63, "nested more than 64"),
    Case("XML entities", lambda n: b'<!DOCTYPE a [<!ENTITY b "c">]>' + waypoint(b"&b;" * n), None, 1, "entities"),
    Case("packing upon packing", tower, 3, 4, "packed more than 3"),
    Case("gzip", lambda n: gzip.compress(TABLE + b"\n" * n), 64 * MIB, 256 * MIB, "over 250 times"),
    Case("bzip2", lambda n: bz2.compress(TABLE + b"\n" * n), 63 * MIB, 128 * MIB, "over 250 times"),
    Case("zip", lambda n: zipped([TABLE + b"\n" * n]), 64 * MIB, 256 * MIB, "over 250 times"),
    Case("a zip's files", lambda n: zipped([TABLE] * n), 20_000),
    Case("a PBF block", lambda n: pbf(field(99, b"\0" * n)), BLOCK, 32 * MIB, "over 32 MiB"),
    Case("PBF blocks", lambda n: pbf(field(99, b"\0" * MIB), copies=n), 64, 1000, "over 250 times"),
    Case("PBF string tables", lambda n: pbf(strings(b"") * n), 8_000_000),
    Case("PBF nodes", lambda n: pbf(field(2, field(2, b"".join(field(k, b"\4" * n) for k in (1, 8, 9))))), 3_000_000,
         10_000_000, "128 MiB"),
    Case("a shared string", lambda n: pbf(strings(b"x" * MIB) + element(3, 1, b"\1" * n, b"\3" * n)), 24, MIB,
         "128 MiB"),
    Case("a shared role", lambda n: pbf(strings(b"x" * n) + element(4, 1, b"", b"", b"\3" * n, *[b"\0" * n] * 2)), MIB),
    Case("a shared way", shared_way, 32, 100_000, "over 250 times"),
    Case("ranges of houses", zigzag_range, 400, 1_000_000, "over 250 times"),
]  # fmt: skip
EXCEEDED = "limitExceeded"
MESSAGES = [
    Case(name, make, below, past, EXCEEDED, is_message=True)
    for name, make, below, past in [
        ("a message", lambda n: call("getState", session="", a=[0] * (n // 2)), ROW, 16 * MIB),
        ("a message's nesting", lambda n: call("getState", session="", a=nested(n)), 62, 63),
        ("a fragment", lambda n: call("setQueryFragment", queryFragment=("san " * n)[:n]), 1024, 1025),
        ("a query", lambda n: call("search", naturalLanguageQuery=("a b 1 " * n)[:n]), 1024, 1025),
        ("a query of one word", lambda n: call("search", naturalLanguageQuery="東" * n), 1024, 1025),
        ("completions", lambda n: call("setOptions", limit=n) + call("setQueryFragment", queryFragment="s"), 100, 101),
        ("map items", lambda n: call("search", naturalLanguageQuery="s", limit=n), 10_000, 10_001),
        ("sessions", lambda n: b"".join(call("setQueryFragment", queryFragment="s", session=str(k)) for k in range(n)),
         1024, 1025),
        ("pieces", lambda n: pieces(n, "", per_call=100_000), 1_000_000, 1_000_001),
        ("the text of pieces", lambda n: pieces(n, "lorem ipsum " * (MIB // 12), per_call=15), 255, 257),
    ]
]  # fmt: skip


@dataclass
class Outcome:
    status: int
    output: str
    seconds: float
    mebibytes: int

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.mebibytes:5} MiB"


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    # An import reserves far more addresses than it uses, so this only stops a runaway. The peak is checked afterwards.
    resource.setrlimit(resource.RLIMIT_DATA, (3 * MOST_MEBIBYTES * MIB,) * 2)


def run(binary: str, case: Case, size: int, folder: Path) -> Outcome:
    source, log, usage = folder / "input", folder / "log", folder / "usage"
    source.write_bytes(case.make(size))
    arguments = ["--scripted"] if case.is_message else ["import", "-", "--output", str(folder / "out.places")]
    # A child of this process would count its parent's peak as its own.
    timed = ["time", "--quiet", "--format", "%U %S %M", "--output", str(usage), binary, *arguments]
    with source.open("rb") as stdin, log.open("wb") as out:
        status = subprocess.run(timed, stdin=stdin, stdout=out, stderr=out, preexec_fn=cap, check=False).returncode
    user, system, kibibytes = usage.read_text().split()
    return Outcome(status, log.read_text(errors="replace"), float(user) + float(system), int(kibibytes) >> 10)


def faults(binary: str, case: Case, folder: Path) -> list[str]:
    """Prints the case's costs."""
    found, line = [], f"{case.name:22}"
    outcomes = []
    if case.below:
        quarter, whole = (run(binary, case, size, folder) for size in (case.below // 4, case.below))
        outcomes.append(whole)
        line += f" a quarter {quarter}, below {whole}"
        if whole.status != 0 or '"error"' in whole.output:
            found.append(f"refused below the limit: {whole.output[-200:]}")
        if whole.seconds > STEEPEST_GROWTH * (quarter.seconds + NOISE_SECONDS):
            found.append("the time grows faster than the input")
    if case.past:
        past = run(binary, case, case.past, folder)
        outcomes.append(past)
        line += f", past {past}"
        if past.status != (0 if case.is_message else 1) or case.refusal not in past.output:
            found.append(f"no clear refusal: status {past.status}, {past.output[-200:]}")
    if any(outcome.mebibytes > MOST_MEBIBYTES for outcome in outcomes):
        found.append("too much memory")
    print(line, *found, sep="\n    ", flush=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=".build/release/placesd")
    parser.add_argument("names", nargs="*", help="the cases to run; all by default")
    arguments = parser.parse_args()
    os.environ["SWIFT_BACKTRACE"] = "enable=no"
    cases = [case for case in FILES + MESSAGES if case.name in arguments.names or not arguments.names]
    with tempfile.TemporaryDirectory() as folder:
        failed = [case.name for case in cases if faults(arguments.binary, case, Path(folder))]
    if failed:
        raise SystemExit("failed: " + ", ".join(failed))


if __name__ == "__main__":
    main()
