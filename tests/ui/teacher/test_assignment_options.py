import pytest

from cat_desktop.ui.teacher.assignment_form import AssignmentFormPage
from cat_desktop.ui.teacher.proctor_dialogs import SwitchDialog
from tests.support.classroom import create_classroom
from tests.support.timed_sessions import write_large_bank


def get_enabled_options(box):
    return [box.itemData(row) for row in range(box.count()) if box.model().item(row).isEnabled()]


@pytest.fixture
def form(qtbot, school, tmp_path):
    school.content.save_bank(write_large_bank(tmp_path / "large", 16))
    page = AssignmentFormPage(school)
    qtbot.addWidget(page)
    page.bank_box.setCurrentIndex(page.bank_box.findData("large"))
    return page


def test_form_disables_joint_pattern_choices_past_15_skills(form):
    options, selector_box = form.config_form, form.config_form.selector_field.selector_box
    assert get_enabled_options(selector_box) == ["balanced", "entropy", "random"]
    families = [choice.family for choice in get_enabled_options(options.model_box)]
    assert families == ["recommended", "b3"]
    assert "This test has 16" in options.restriction_label.text()

    form.skill_tree.set_checked_ids(form.skill_tree.get_listed_ids() - {"s0"})
    selector_box.setCurrentIndex(selector_box.findData("rp"))
    options.selector_field.weight_box.setValue(4)
    form.standard_box.setValue(75)
    config = form.build_assignment_config()
    assert len(get_enabled_options(options.model_box)) == 3
    assert (config.standard, config.adaptive_config.importance_weight) == (0.75, 4)

    form.skill_tree.check_all_button.click()
    assert form.build_assignment_config().adaptive_config.selector == "balanced"


def test_switch_dialog_disables_joint_pattern_choices(form, school):
    assignment = create_classroom(school, bank_id="large").assignment
    dialog = SwitchDialog(form, school, assignment, None, "everyone")
    assert "pwkl" not in get_enabled_options(dialog.selector_field.selector_box)
    assert "dina" not in [choice.family for choice in get_enabled_options(dialog.model_box)[1:]]


def test_new_form_starts_on_the_bank_of_the_latest_assignment(qtbot, school):
    create_classroom(school, bank_id="functions")
    qtbot.addWidget(page := AssignmentFormPage(school))
    assert page.build_assignment_config().bank_id == "functions"
