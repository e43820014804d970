#!/usr/bin/env python3
"""Kills imports and downloads at random moments and starves them of disk, and checks that a dataset stays whole."""

import argparse
import hashlib
import json
import os
import random
import resource
import signal
import subprocess
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

OLD_COUNT, NEW_COUNT = 3, 20_000


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Mirror(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """A killed client breaks its connection."""


def table(count: int) -> str:
    return "name,lat,lon\n" + "".join(f"Stall {n},{47 + n / 1e5:.5f},9.5\n" for n in range(count))


def start_mirror(folder: Path) -> str:
    region = {"properties": {"id": "stalls", "urls": {"pbf": "new.csv"}}}
    (folder / "index-v1.json").write_text(json.dumps({"features": [region]}))
    (folder / "new.csv.md5").write_text(hashlib.md5((folder / "new.csv").read_bytes()).hexdigest())
    server = Mirror(("127.0.0.1", 0), partial(QuietHandler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def check(binary: str, wanted_kills: int, home: Path) -> None:
    for variable in "DATA", "STATE", "CONFIG", "CACHE":
        os.environ[f"XDG_{variable}_HOME"] = str(home / variable)
    (home / "old.csv").write_text(table(OLD_COUNT))
    (home / "new.csv").write_text(table(NEW_COUNT))
    commands = [
        ["import", str(home / "new.csv"), "--name", "stalls"],
        ["download", "stalls", "--from", start_mirror(home)],
    ]

    def run(*arguments: str) -> str:
        return subprocess.run([binary, *arguments], check=True, capture_output=True, text=True).stdout

    def installed_count() -> int:
        run("verify", "stalls")
        return int(json.loads(run("list", "--format", "json"))[0]["placeCount"])

    start = time.perf_counter()
    run(*commands[0])
    rng, span, survivors = random.Random(1), 1.5 * (time.perf_counter() - start), 0
    kills, round_number = [0] * len(commands), 0
    while min(kills) < wanted_kills:
        round_number += 1
        run("import", str(home / "old.csv"), "--name", "stalls")
        # A kill between naming a finished file and renaming it leaves that file, until the next write.
        assert os.listdir(home / "DATA/placesd") == ["stalls.places"], f"round {round_number}: litter"
        # Two writers at once, so that they may also collide.
        writers = [
            subprocess.Popen([binary, *c], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for c in commands
        ]
        time.sleep(rng.triangular(0, span, span))
        for writer in writers:
            writer.kill()
        statuses = [writer.wait() for writer in writers]
        kills = [done + (status == -signal.SIGKILL) for done, status in zip(kills, statuses, strict=True)]
        count = installed_count()
        assert set(statuses) <= {0, -signal.SIGKILL}, f"round {round_number}: a writer failed"
        assert count == NEW_COUNT or (count == OLD_COUNT and 0 not in statuses), f"round {round_number}: {count} places"
        # The kills close in on the moment at which the file is written.
        span *= 0.9 if count == NEW_COUNT else 1.1
        survivors += count == OLD_COUNT
    print(f"{kills[0]} imports and {kills[1]} downloads were killed in {round_number} rounds")
    print(f"{survivors} rounds left the old dataset, {round_number - survivors} the new one")

    run("import", str(home / "old.csv"), "--name", "stalls")
    for command in commands:
        for size in 0, 4096, 200_000:
            starve = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))
            result = subprocess.run([binary, *command], preexec_fn=starve, capture_output=True, text=True, check=False)
            assert result.returncode == 1 and "cannot write" in result.stderr, result
            assert installed_count() == OLD_COUNT
    print("6 refused writes left the old dataset")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=".build/release/placesd")
    parser.add_argument("--kills", type=int, default=200, help="of each command")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        check(arguments.binary, arguments.kills, Path(home))


if __name__ == "__main__":
    main()
