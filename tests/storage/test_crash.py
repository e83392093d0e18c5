import pytest

from tests.support.crash_harness import run_kill_cycles


@pytest.mark.crash
def test_process_kill_preserves_acknowledged_answers_and_next_item(tmp_path):
    assert run_kill_cycles(tmp_path, kill_count=5) >= 5
