"""Time to open the markbook of 2,000 simulated students, who each took ten tests.

    python -m tests.benchmarks.markbook

It opens a real window, so on Linux without a display run it under `xvfb-run -a`.
"""

import tempfile
from functools import partial
from pathlib import Path

from cat_desktop.services.passwords import DatabaseCredentials
from cat_desktop.services.results.markbook import Markbook
from cat_desktop.services.school import School
from cat_desktop.ui.app import create_application
from tests.benchmarks.teacher_screens import ScreenTimer
from tests.support.large_school import populate_school

PASSWORD = "simulated school records"


def time_markbook(path):
    from cat_desktop.ui.teacher.dashboard import Dashboard

    school = School(path)
    DatabaseCredentials(school.database).set_password(PASSWORD)
    populate_school(school, paper_row_count=20)
    dashboard = Dashboard(school)
    dashboard.resize(1366, 768)
    dashboard.show()
    timer = ScreenTimer(dashboard)
    timer("Once: 20,000 attempts never seen before", partial(Markbook, school), is_screen=False)
    school.database.finish_deferred_work()
    timer("Open, all 2,000 students", partial(dashboard.open_page, "markbook"))
    page = dashboard.pages["markbook"]
    page.watcher.stop()  # A reload would fall inside a later measurement.
    assert len(page.table.rows) == 2000
    timer("Open again", page.refresh)
    school.database.query("DELETE FROM markbook_entries WHERE id <= 25")
    timer("Open after a class's new results", page.refresh)
    timer("Compare 80 classes", partial(page.tabs.setCurrentIndex, 1))
    school.close()


if __name__ == "__main__":
    application = create_application()
    with tempfile.TemporaryDirectory() as directory:
        time_markbook(Path(directory) / "records.db")
