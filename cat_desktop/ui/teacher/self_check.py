"""Self-check scenarios for the full edition, which load the libraries that start-up skips."""

import sys
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QAbstractButton, QApplication, QWizard, QWizardPage

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.paths import get_data_directory
from cat_desktop.item_bank.serialization import list_builtin_banks
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.models.bayesian_networks.exporter import export_network
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.services.preview_session import TRIAL_BANK_ID
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.spreadsheets.writer import write_table
from cat_desktop.ui.core.preferences import open_preferences
from cat_desktop.ui.core.widgets.chart import Chart
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.font_coverage import find_missing_fonts
from cat_desktop.ui.self_check.runner import AppDriver, create_sample_assignment
from cat_desktop.ui.teacher.calibration.wizard import CalibrationWizard
from cat_desktop.ui.teacher.dashboard import PAGES
from cat_desktop.ui.teacher.hosting.host_controller import host_controller
from cat_desktop.ui.teacher.hosting.network_interfaces import LOOPBACK_ADDRESS, get_local_addresses
from cat_desktop.ui.teacher.login import LoginForm

_Button = QWizard.WizardButton
_PASSWORD = "self-check"
_BLUEPRINT = Blueprint(tuple(ItemSpec(f"q{n}", skills=("sums",)) for n in range(6)), ("sums",))
_SAMPLE_NAMES = (
    *("Žofie Nguyễn", "Ελένη", "Олена", "محمد", "שרה", "प्रिया", "শ্রাবন্তী", "முருகன்"),
    *("สมศักดิ์", "王秀英", "佐藤 さくら", "김민준", "ኃይሌ"),
)


def check_dashboard(driver: AppDriver) -> Iterator[str]:
    """Check the database, a local test, every dashboard page and hosting."""
    window = driver.window
    window.database_loader.call_when_open(lambda _: None)
    driver.wait_until("opening the records", lambda: window.database_loader.school)
    school = window.database_loader.school
    assert school is not None
    driver.require("the question banks", list_builtin_banks() and school.content.list_banks())
    yield "the records and the question banks open"

    assignment, student = create_sample_assignment(school, TRIAL_BANK_ID)
    window.start_screen.local_button.click()
    response_count = driver.complete_test(school, assignment, student)
    yield f"on this computer, {response_count} questions are typeset, answered, marked and stored"

    school.authentication.set_password(_PASSWORD)
    window.start_screen.teacher_button.click()
    login_screen = driver.wait_for_screen(LoginForm)
    login_screen.password_edit.setText(_PASSWORD)
    login_screen.submit_button.click()
    driver.wait_until("the teacher's password", lambda: window.dashboard)
    assert window.dashboard is not None
    for page_name in PAGES:
        driver.wait_until(f"the {page_name} page", window.dashboard.open_page(page_name).isVisible)
    yield "each of the teacher's pages opens"

    # Listening only on the loopback address avoids a firewall prompt.
    open_preferences().setValue("room/listen", LOOPBACK_ADDRESS)
    open_preferences().setValue("room/port", 0)
    host_controller.start_session(school, assignment)
    driver.wait_until("hosting", lambda: host_controller.join_code or host_controller.error_message)
    driver.require(f"hosting ({host_controller.error_message})", host_controller.join_code)
    assert host_controller.host is not None
    _check_browser_page(driver, host_controller.host.credentials.state.port)
    host_controller.stop_session()
    address_count = len(get_local_addresses())
    yield f"a sitting starts, serves the browser page and stops; network addresses: {address_count}"


def _check_browser_page(driver: AppDriver, port: int) -> None:
    with closing(HTTPConnection(LOOPBACK_ADDRESS, port, timeout=60)) as connection:
        for path in ("/", "/page.js", "/page.css", "/math.woff2", "/licenses.txt"):
            connection.request("GET", path)
            response = connection.getresponse()
            driver.require(f"the browser page ({path})", response.status == 200 and response.read())


def check_calibration(driver: AppDriver) -> Iterator[str]:
    """Check spreadsheets, the wizard, network export, charts and PDFs on simulated scores."""
    directory, is_master = get_data_directory(), np.arange(60) % 2 == 0
    success_probabilities = np.where(is_master, 0.9, 0.1)[:, None]
    uniform_samples = np.random.default_rng(0).random((60, len(_BLUEPRINT.items)))
    response_matrix = (uniform_samples < success_probabilities).astype(float)
    _check_spreadsheets(driver, directory, response_matrix)
    yield "a workbook and a CSV file are written and read"

    _check_wizard(driver, directory / "marks.xlsx")
    yield "the wizard takes a simulated class from the workbook to a saved model"

    model = fit_blueprint("dina", _BLUEPRINT, response_matrix).model
    mastery_probabilities = diagnose_students(model, response_matrix).skill_estimates[:, 0]
    driver.require("fitting", np.mean((mastery_probabilities > 0.5) == is_master) > 0.9)
    for file_name in ("model.net", "model.bif", "model.xmlbif", "model.xdsl"):
        export_network(model, directory / file_name)
        reimported_probabilities = diagnose_students(
            import_network(directory / file_name).model, response_matrix
        ).skill_estimates[:, 0]
        driver.require(
            f"exporting {file_name}", np.allclose(reimported_probabilities, mastery_probabilities)
        )
    yield "a model is exported as a Bayesian network, and imported again"

    _check_chart_and_pdf(driver, directory, mastery_probabilities)
    yield "a chart is drawn, and a PDF is written"


def _check_spreadsheets(driver: AppDriver, directory: Path, response_matrix: FloatArray) -> None:
    headers = ["Élève", *(item.id for item in _BLUEPRINT.items)]
    rows = [[f"Zoë {index}", *map(int, scores)] for index, scores in enumerate(response_matrix)]
    for name in ("marks.xlsx", "marks.csv"):
        write_table(directory / name, headers, rows)
        grid = read_grids(directory / name)[0]
        actual_rows = [grid.get_row(row) for row in grid.filled_rows]
        driver.require(
            f"reading {name}", actual_rows == [headers, *([*map(str, row)] for row in rows)]
        )
    # chardet loads its tables only for a legacy encoding.
    name = "Žofie Příliš žluťoučká"
    (directory / "older.csv").write_text(f"Jméno a příjmení;Úloha\n{name};1\n", "cp1250")
    driver.require(
        "reading an older encoding", read_grids(directory / "older.csv")[0].get_row(1)[0] == name
    )


def _check_wizard(driver: AppDriver, sheet_path: Path) -> None:
    assert driver.window.dashboard is not None
    wizard = CalibrationWizard(driver.window.dashboard.school, driver.window)
    wizard.show()
    wizard.sources_step.open_files([sheet_path])
    next_button, finish_button = map(wizard.button, (_Button.NextButton, _Button.FinishButton))
    while (page := wizard.currentPage()) is not wizard.save_step:
        if page is wizard.fit_step:
            wizard.fit_step.fold_count_box.setValue(2)
            driver.wait_until("the wizard's fit button", wizard.fit_step.fit_button.isEnabled)
            wizard.fit_step.fit_button.click()
        _advance_wizard(driver, wizard, page, next_button)
    driver.wait_until("the wizard's last step", finish_button.isEnabled)
    finish_button.click()
    driver.wait_until("saving the wizard's model", wizard.isHidden)


def _advance_wizard(
    driver: AppDriver, wizard: QWizard, page: QWizardPage, next_button: QAbstractButton
) -> None:
    def try_advance() -> bool:
        if wizard.currentPage() is page and not QApplication.activeModalWidget():
            next_button.click()
        return wizard.currentPage() is not page

    driver.wait_until(page.accessibleName(), try_advance)


def _check_chart_and_pdf(
    driver: AppDriver, directory: Path, mastery_probabilities: FloatArray
) -> None:
    chart = Chart("")
    chart.plot(lambda figure: figure.subplots().hist(mastery_probabilities))
    driver.wait_until("the chart", lambda: chart.canvas and chart.canvas.figure.axes)
    driver.require("painting the chart", not chart.grab().isNull())
    report = Document("CAT Desktop")
    report.add_item_text(r"$\frac{1}{2}$")
    report.save(directory / "report.pdf")
    pdf_bytes = (directory / "report.pdf").read_bytes()
    driver.require("the PDF", pdf_bytes.startswith(b"%PDF") and b"/FontFile" in pdf_bytes)


def check_name_fonts(driver: AppDriver) -> Iterator[str]:
    """Print names in the common scripts, and report the fonts that the system lacks for them."""
    if sys.platform == "win32" and QApplication.platformName() == "offscreen":
        return  # This platform plugin does not load the fonts of Windows.
    printable_names = [name for name in _SAMPLE_NAMES if not find_missing_fonts([name])]
    slips = Document("CAT Desktop")
    slips.add_slips([[name] for name in printable_names])
    slips.save(slips_path := get_data_directory() / "slips.pdf")
    driver.require("printing names", b"/FontFile" in slips_path.read_bytes())
    families = ", ".join(find_missing_fonts(_SAMPLE_NAMES))
    summary = f"names print in {len(printable_names)} of {len(_SAMPLE_NAMES)} scripts"
    yield f"{summary}; the others need {families}" if families else summary


TEACHER_SCENARIOS = (check_dashboard, check_calibration, check_name_fonts)
