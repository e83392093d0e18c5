import pytest

from cat_desktop.ui.core import formatting, theme


@pytest.fixture(scope="session")
def themed_app(qapp):
    theme.apply_theme("light", 1)


@pytest.fixture(autouse=True)
def default_appearance(themed_app):
    """Restore the light theme, the normal text size and the decimal point after each test."""
    yield
    formatting.set_decimal_separator("point")
    if (theme.get_mode(), theme.get_text_scale()) != ("light", 1):
        theme.apply_theme("light", 1)


@pytest.fixture
def window(qtbot):
    """The active `MainWindow`, with an empty database."""
    from cat_desktop.ui.main_window import MainWindow
    from tests.support.ui.driver import activate_window, wait_until

    main_window = MainWindow()
    qtbot.addWidget(main_window, before_close_func=MainWindow.hide)
    yield activate_window(main_window)
    if student_window := main_window.student_window:
        student_window.close()
        wait_until(student_window.isHidden)
    main_window.database_loader.close()
