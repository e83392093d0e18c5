import csv

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.studies.zheng_wang_designs import STUDIES, run_study
from cat_desktop.services.school import School
from cat_desktop.ui.teacher.simulation import metrics, plots
from cat_desktop.ui.teacher.simulation.page import SimulationPage

TIMEOUT_MS = 60_000


@pytest.fixture(scope="module")
def school():
    return School()


@pytest.fixture
def page(qtbot, school):
    page = SimulationPage(school)
    qtbot.addWidget(page)
    page.show()
    return page


def run_page_simulation(page, qtbot, student_count=30):
    page.settings.student_count_box.setValue(student_count)
    page.run_button.click()
    qtbot.waitUntil(lambda: not page.runner.is_busy, timeout=TIMEOUT_MS)


def test_study_results_match_library_and_export(page, qtbot, tmp_path):
    page.settings.source_box.setCurrentIndex(page.settings.source_box.findData("variable"))
    page.settings.cdm_box.setCurrentIndex(page.settings.cdm_box.findData("ncrum"))
    run_page_simulation(page, qtbot)
    study = STUDIES["variable"]
    expected = run_study(study.generate_model(0, "ncrum"), study.build_config("shtvor"), 30)
    assert [row.config.selector for row in page.table.rows] == ["balanced", "pwkl", "shtvor", "dbs"]
    assert page.table.rows[2].lengths.tolist() == expected.lengths.tolist()

    metrics.export_table(tmp_path / "table.csv", "=Title", page.results)
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as file:
        row = list(csv.DictReader(file))[2]
    assert float(row["Mean number of questions"]) == pytest.approx(expected.mean_length)
    for _, plot in plots.get_plot_options():
        plots.export_plot(tmp_path / "plot.svg", r"Costs $\oops$", plot, page.results)
        assert "SHTVOR" in (tmp_path / "plot.svg").read_text(encoding="utf-8")
    with pytest.raises(UserError, match="must end in"):
        plots.export_plot(tmp_path / "plot.doc", "", plot, page.results)


def test_user_bank_results_use_skill_names(page, qtbot, school):
    page.settings.set_checked_selectors(("balanced",))
    run_page_simulation(page, qtbot)
    bank = school.content.get_bank(page.settings.bank_box.currentData())
    assert page.results[0].skills == tuple(skill.name for skill in bank.skills)
    assert len(page.results[0].exposure_rates) == len(bank.items)


def test_invalid_settings_show_error(page, qtbot):
    page.settings.stopping_rule_box.setCurrentIndex(
        page.settings.stopping_rule_box.findData("length")
    )
    page.settings.length_box.setValue(200)
    run_page_simulation(page, qtbot)
    assert "needs 200 questions" in page.notice.text()
    page.settings.set_checked_selectors(())
    run_page_simulation(page, qtbot)
    assert "Tick at least one" in page.notice.text()


def test_cancelled_simulation_result_is_discarded(page, qtbot):
    page.settings.student_count_box.setValue(9000)
    page.run_button.click()
    assert not page.run_button.isEnabled()
    page.progress_panel.cancel_button.click()
    assert page.run_button.isEnabled()
    page.settings.set_checked_selectors(("random",))
    run_page_simulation(page, qtbot, 5)
    assert [len(result.lengths) for result in page.results] == [5]


def test_course_runs_only_the_selectors_that_can_test_all_its_skills(page, qtbot):
    settings = page.settings
    settings.bank_box.setCurrentIndex(settings.bank_box.findData("course"))
    settings.length_box.setValue(5)
    run_page_simulation(page, qtbot, 4)
    assert [row.config.selector for row in page.results] == ["balanced", "entropy", "random"]
    assert len(page.results[0].skills) == 120

    settings.set_skill_ids(("surds", "vectors"))
    run_page_simulation(page, qtbot, 4)
    assert "dbs" in [row.config.selector for row in page.results]
    assert page.results[0].skills == ("Surds", "Vectors")
