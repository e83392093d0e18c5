"""The examples in docs/api.md, run in order in one namespace."""

import re
from pathlib import Path

from cat_desktop import psychometrics
from cat_desktop.psychometrics import adaptive_api, api

PAGE_PATH = Path(__file__).parents[2] / "docs" / "api.md"
PAGE = PAGE_PATH.read_text(encoding="utf-8")
EXAMPLE_PATTERN = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)


def test_examples_run_and_print_their_documented_output(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples, namespace = list(EXAMPLE_PATTERN.finditer(PAGE)), {}
    assert 0 < len(examples) == PAGE.count("```python")
    for example in examples:
        # Leading newlines make a traceback's line numbers those of the page.
        source = "\n" * PAGE.count("\n", 0, example.start(1)) + example[1]
        exec(compile(source, PAGE_PATH, "exec"), namespace)
        output = capsys.readouterr().out
        if example[2] is not None:
            assert output == example[2]


def test_every_public_name_is_exported_and_documented():
    assert sorted(psychometrics.__all__) == sorted(api.__all__ + adaptive_api.__all__)
    assert [name for name in psychometrics.__all__ if f"`{name}" not in PAGE] == []
    assert [code for code in psychometrics.FitWarningCode if f"`{code}`" not in PAGE] == []
