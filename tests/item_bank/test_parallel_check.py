import json
import os

from cat_desktop.cli.main import main


def test_check_in_worker_processes_reports_the_same_faults(write_bank, monkeypatch, capsys):
    directory = write_bank(
        "".join(
            f"- id: q{n}\n  text: 'Work out {n} {'$' * (n == 41)}'\n  answer: {n + 1}/{n % 30}\n"
            for n in range(60)
        )
    )
    results = []
    for cpu_count in (1, 2):
        monkeypatch.setattr(os, "process_cpu_count", lambda count=cpu_count: count)
        assert main(["bank", "check", str(directory), "--json"]) == 1
        results.append(json.loads(capsys.readouterr().out))
    assert results[0] == results[1]
    assert [fault["item"] for fault in results[1]["faults"]] == ["q0", "q30", "q41"]
