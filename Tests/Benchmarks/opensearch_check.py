#!/usr/bin/env python3
"""Checks export and the opensearch provider against a real server, which it starts and stops.

It covers TLS and basic authentication, the alias swap, and a restart in the middle of a session. conda-forge's server
has no security plugin, so a small proxy in front of it does the TLS and checks the password.
"""

import argparse
import base64
import http.client
import http.server
import json
import os
import ssl
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from connection import Connection

LOGIN = "reader:p@ss w0rd"
PLACES = "name,category,latitude,longitude\nCafé {0},cafe,47.14,9.52\n{0} Museum,museum,47.15,9.53\n"


def start_proxy(folder: Path, port: int) -> int:
    """Returns the proxy's port. Its certificate is cert.pem in `folder`."""

    class Proxy(http.server.BaseHTTPRequestHandler):
        def forward(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, content = 401, b""
            if self.headers.get("Authorization") == "Basic " + base64.b64encode(LOGIN.encode()).decode():
                upstream = http.client.HTTPConnection("127.0.0.1", port)
                upstream.request(self.command, self.path, body, dict(self.headers))
                reply = upstream.getresponse()
                status, content = reply.status, reply.read()
            self.send_response_only(status)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_PUT = do_POST = do_DELETE = forward

    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=placesd-check"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request.split(), *names], cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    proxy = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Proxy)
    proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    return proxy.server_port


def titles(server: Connection, fragment: str) -> list[str]:
    return [row["title"] for row in server.complete(fragment) if row["source"] == "opensearch"]


def reasons(server: Connection) -> list[str]:
    return [failure["data"]["reason"] for failure in server.failures]


def check(binary: str, control: list[str], port: int, folder: Path) -> None:
    def build(word: str) -> str:
        index = str(folder / f"{word}.places")
        subprocess.run([binary, "import", "-", "--output", index], input=PLACES.format(word).encode(), check=True)
        return index

    def serve(url: str) -> Connection:
        # A server that has just started is slow, and speed is not what is checked.
        settings = folder / "config.json"
        settings.write_text(json.dumps({"providers": {"opensearch": {"url": url, "timeout": 120}}}))
        return Connection(binary, "--no-default-data", "--config", str(settings))

    def control_server(command: str) -> None:
        subprocess.run([control[0], command, *control[1:]], check=True)

    old, new = build("Alder"), build("Birch")
    secure = f"https://127.0.0.1:{start_proxy(folder, port)}/check"
    with serve(secure) as server:
        assert titles(server, "alder") == [] and reasons(server) == ["providerUnavailable"], "an unknown certificate"
    os.environ["CURL_CA_BUNDLE"] = str(folder / "cert.pem")
    with serve(secure) as server:
        assert titles(server, "alder") == [] and reasons(server) == ["providerUnauthorized"], "no password"
    os.environ["PLACESD_OPENSEARCH_USER"], os.environ["PLACESD_OPENSEARCH_PASSWORD"] = LOGIN.split(":")
    subprocess.run([binary, "export", old, "--opensearch", secure, "--shards", "3"], check=True)

    with Connection(binary, "--no-default-data", "--index", old) as local, serve(secure) as server:
        place_id = local.complete("alder mus")[0]["id"]
        item = server.request("retrieve", id=place_id)
        assert item == local.request("retrieve", id=place_id) | {"source": "opensearch"}, item
        nearby = server.request("search", completionId="category:cafe", proximity=item["coordinate"])
        assert [item["name"] for item in nearby["mapItems"]] == ["Café Alder"], nearby

        export = subprocess.Popen([binary, "export", new, "--opensearch", secure, "--shards", "3"])
        while export.poll() is None:
            assert titles(server, "museum") in (["Alder Museum"], ["Birch Museum"]), server.failures
        assert export.returncode == 0 and titles(server, "museum") == ["Birch Museum"]

    with serve(f"http://127.0.0.1:{port}/check") as server:
        assert titles(server, "brich m") == ["Birch Museum"]
        control_server("stop")
        assert titles(server, "birch") == [] and reasons(server) == ["providerUnavailable"]
        control_server("start")
        deadline = time.monotonic() + 90
        while titles(server, "cafe b") != ["Café Birch"]:
            assert time.monotonic() < deadline, server.failures
            time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", help="where opensearch-server keeps the server")
    parser.add_argument("--binary", default=".build/release/placesd")
    parser.add_argument("--port", type=int, default=19200)
    args = parser.parse_args()

    script = str(Path(__file__).with_name("opensearch-server").resolve())
    place = [args.directory, str(args.port)]
    try:
        for command in ["install", "start"]:
            subprocess.run([script, command, *place], check=True)
        with tempfile.TemporaryDirectory() as folder:
            check(args.binary, [script, *place], args.port, Path(folder))
    finally:
        subprocess.run([script, "stop", *place], check=True)
    print("OpenSearch passed every check.")


if __name__ == "__main__":
    main()
