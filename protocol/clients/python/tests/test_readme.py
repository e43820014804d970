import re
from pathlib import Path

README = (Path(__file__).parent.parent / "README.md").read_text("utf-8")
BLOCKING, STREAMING, TESTING = re.findall(r"```python\n(.*?)```", README, re.DOTALL)


def test_the_blocking_example(capsys):
    exec(BLOCKING, {})
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("Ateneum") and len(lines) == 5


def test_the_streaming_example(capsys):
    exec(STREAMING, {})
    assert "Lisbon" in capsys.readouterr().out


def test_the_fixture_example(pytester):
    pytester.makepyfile(TESTING)
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
