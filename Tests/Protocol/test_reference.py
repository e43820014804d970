"""Holds protocol/ to the executable: the README's snippets, the examples and the OpenRPC document."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from connection import PATIENCE, PROTOCOL, encode, run
from jsonschema import Draft7Validator, ValidationError

README = (PROTOCOL / "README.md").read_text()
DOCUMENT = json.loads((PROTOCOL / "openrpc.json").read_text())
METHODS = {method["name"]: method for method in DOCUMENT["methods"]}
TRANSCRIPTS = sorted((PROTOCOL / "examples").glob("*.transcript"))
FIRST_SESSION = (PROTOCOL / "examples/first-session.jsonl").read_bytes()


def snippets(language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", README, re.MULTILINE | re.DOTALL)


def marked(transcript: str, mark: str) -> list[Any]:
    return [json.loads(line[3:]) for line in transcript.splitlines() if line.startswith(mark)]


def play(messages: list[Any], *flags: str) -> list[Any]:
    done = run("--scripted", *flags, stdin="".join(json.dumps(message) + "\n" for message in messages).encode())
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def shortened(actual: Any, like: Any) -> Any:
    """`actual` with only the fields and the first rows that `like` shows."""
    if isinstance(like, dict) and isinstance(actual, dict):
        return {name: shortened(actual[name], value) for name, value in like.items() if name in actual}
    if like and isinstance(like, list) and isinstance(actual, list):
        return [shortened(*pair) for pair in zip(actual, like, strict=False)]
    return actual


def test_every_snippet_is_of_a_kind_that_is_run() -> None:
    assert set(re.findall(r"^```(\w+)", README, re.MULTILINE)) == {"python", "json", "sh", "transcript"}


def test_the_search_box_works_in_twenty_lines() -> None:
    [program] = snippets("python")
    assert len(program.splitlines()) <= 20
    typed = "x" * 2000 + "\nstokmann\n"
    shown = subprocess.check_output([sys.executable, "-c", program], input=typed, text=True, timeout=PATIENCE)
    assert "longer than 1024" in shown.splitlines()[0]
    assert shown.splitlines()[1].startswith("Stockmann · ")


@pytest.mark.parametrize("snippet", snippets("transcript"))
def test_the_answers_shown_are_real(snippet: str) -> None:
    expected, actual = marked(snippet, "<--"), play(marked(snippet, "-->"))
    assert len(actual) == len(expected)
    assert shortened(actual, expected) == expected


def test_the_commands_run() -> None:
    [commands] = snippets("sh")
    assert subprocess.check_output(["sh", "-ec", commands], text=True).endswith("no difference\n")


def test_the_settings_start_every_session() -> None:
    [settings] = snippets("json")
    Path("config.json").write_text(settings)
    state = play([{"id": 1, "method": "getState"}], "--config", "config.json")[0]["result"]
    assert (round(state["region"]["center"]["latitude"]), state["options"]["language"]) == (60, "sv")


def test_scripted_output_is_the_same_on_every_run() -> None:
    assert len({run("--scripted", stdin=FIRST_SESSION).stdout for _ in range(3)}) == 1


def test_a_difference_is_shown_and_can_be_accepted() -> None:
    recording = Path("session.transcript")
    run("--record", recording.name, stdin=FIRST_SESSION)
    original = recording.read_text()
    recording.write_text(original.replace('"title":"Stockmann"', '"title":"Elsewhere"', 1))
    replayed = run("replay", recording.name)
    assert replayed.returncode == 1
    assert b'params.completions[0].title: expected "Elsewhere", got "Stockmann"' in replayed.stdout
    assert run("replay", "--update", recording.name).returncode == 0
    assert recording.read_text() == original


def test_the_documents_schemas_are_valid_and_its_references_resolve() -> None:
    described = [part for method in METHODS.values() for part in (*method["params"], method.get("result")) if part]
    for schema in [*DOCUMENT["components"]["schemas"].values(), *(part["schema"] for part in described)]:
        Draft7Validator.check_schema(schema)
    referred = set(re.findall(r'"#/components/(\w+)/(\w+)"', json.dumps(DOCUMENT)))
    assert [name for kind, name in referred if name not in DOCUMENT["components"][kind]] == []


def test_the_document_and_the_readme_have_every_method() -> None:
    served = json.loads(run("--scripted", stdin=encode("initialize", id=1)).stdout)["result"]["capabilities"]["methods"]
    assert set(served) == {name for name, method in METHODS.items() if "x-sender" not in method}
    assert [name for name in METHODS if not name.startswith("textDocument/") and f"`{name}" not in README] == []


def closed(schema: Any) -> Any:
    """The schema with no room for a field that it does not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    closing = {"additionalProperties": False} if "properties" in schema else {}
    return {name: closed(part) for name, part in schema.items()} | closing


def validate(value: Any, schema: Any) -> None:
    Draft7Validator(closed(schema | {"components": DOCUMENT["components"]})).validate(value)


def validate_call(message: Any) -> None:
    params = METHODS[message["method"]]["params"]
    properties = {param["name"]: param["schema"] for param in params}
    required = [param["name"] for param in params if param.get("required")]
    validate(message.get("params", {}), {"type": "object", "properties": properties, "required": required})


def exchanges() -> Iterator[tuple[Any, list[Any]]]:
    for path in TRANSCRIPTS:
        for exchange in re.split(r"^(?=-->)", path.read_text(), flags=re.MULTILINE)[1:]:
            yield marked(exchange, "-->")[0], marked(exchange, "<--")
    # These answers are too long to make good examples.
    for method in ("listCategories", "listDatasets", "listRecents", "clearRecents", "synchronize"):
        yield {"id": 1, "method": method}, play([{"id": 1, "method": method}])


def test_the_examples_traffic_fits_the_document() -> None:
    heard = set()
    for sent, answers in exchanges():
        if not any(answer.get("method") in ("notificationRejected", "window/showMessage") for answer in answers):
            validate_call(sent)
        for answer in answers:
            if "method" in answer:
                validate_call(answer)
                heard.add(answer["method"])
            elif "error" in answer:
                validate(answer["error"], {"$ref": "#/components/schemas/Error"})
            else:
                validate(
                    answer["result"], METHODS[sent["method"]].get("result", {"schema": {"type": "null"}})["schema"]
                )
    assert heard == {name for name, method in METHODS.items() if "x-sender" in method}


def test_an_undocumented_field_is_caught() -> None:
    with pytest.raises(ValidationError):
        validate_call(
            {"method": "setProximity", "params": {"coordinate": {"latitude": 0, "longitude": 0, "height": 1}}}
        )
