"""The light and dark themes, and text scaling up to 200%."""

import re
from dataclasses import asdict
from string import Template
from typing import Literal

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from cat_desktop.common.paths import RESOURCES_DIRECTORY
from cat_desktop.common.theme_colors import DARK as DARK
from cat_desktop.common.theme_colors import LIGHT as LIGHT
from cat_desktop.common.theme_colors import ThemeColors as ThemeColors

ThemeMode = Literal["system", "light", "dark"]
TEXT_SCALES = (1.0, 1.25, 1.5, 1.75, 2.0)
BODY_FONT_PIXELS = 14


class _ThemeState(QObject):
    changed = Signal()
    mode: ThemeMode = "system"
    colors = LIGHT
    text_scale = 1.0
    is_initialized = False


_state = _ThemeState()
changed = _state.changed
"""Emitted after the colors or the text scale change."""


def get_colors() -> ThemeColors:
    """Return the current palette. Call this when painting, because the theme can change."""
    return _state.colors


def get_mode() -> ThemeMode:
    return _state.mode


def get_text_scale() -> float:
    return _state.text_scale


def scale_pixels(pixels: float) -> int:
    """Return `pixels` multiplied by the current text scale."""
    return round(pixels * _state.text_scale)


def load_app_icon() -> QIcon:
    return QIcon(str(RESOURCES_DIRECTORY / "icon.svg"))


def apply_theme(mode: ThemeMode | None = None, text_scale: float | None = None) -> None:
    """Apply `mode` and `text_scale` to the application. None keeps the current value."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not _state.is_initialized:
        _state.is_initialized = True
        app.setStyle("Fusion")
        app.setWindowIcon(load_app_icon())
        app.styleHints().colorSchemeChanged.connect(lambda _scheme: apply_theme())
    _state.mode = mode or _state.mode
    requested_scale = text_scale or _state.text_scale
    _state.text_scale = min(TEXT_SCALES, key=lambda scale: abs(scale - requested_scale))
    is_system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    is_dark = _state.mode == "dark" or (_state.mode == "system" and is_system_dark)
    _state.colors = DARK if is_dark else LIGHT
    # Qt restyles a widget once for each of its ancestors if one sheet directly replaces another.
    app.setStyleSheet("")
    font = app.font()
    font.setPixelSize(scale_pixels(BODY_FONT_PIXELS))
    app.setFont(font)
    app.setPalette(_build_palette(_state.colors))
    app.setStyleSheet(_build_style_sheet("dark" if is_dark else "light"))
    changed.emit()


def set_role(widget: QWidget, role: str) -> None:
    """Set the `role` property that selects the style sheet rules for `widget`."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


def _build_style_sheet(shade: str) -> str:
    directory = RESOURCES_DIRECTORY / "theme"
    style_sheet = (directory / "style.qss").read_text(encoding="utf-8")
    style_sheet = re.sub(
        r"\b(\d+)sp\b", lambda match: f"{scale_pixels(int(match[1]))}px", style_sheet
    )
    return Template(style_sheet).substitute(
        asdict(get_colors()), images=directory.as_posix(), shade=shade
    )


def _build_palette(colors: ThemeColors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colors.surface), QColor(colors.window))
    text_roles = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, color in (
        (text_roles, colors.text),
        ((role.Base, role.ToolTipBase), colors.surface),
        ((role.AlternateBase,), colors.window),
        ((role.PlaceholderText,), colors.muted),
        ((role.Highlight, role.Accent, role.Link, role.LinkVisited), colors.accent),
        ((role.HighlightedText,), colors.on_accent),
        ((role.Light, role.Midlight, role.Mid, role.Dark), colors.line),
    ):
        for color_role in roles:
            palette.setColor(color_role, QColor(color))
    for color_role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, color_role, QColor(colors.outline))
    return palette
