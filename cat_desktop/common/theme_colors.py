"""The colors of the light and dark themes, for the window and the browser page."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ThemeColors:
    """A palette. Each foreground meets WCAG AA on each background; backgrounds are listed first.

    The field names are also the variables of `resources/theme/style.qss`.
    """

    window: str
    surface: str
    sunken: str
    accent_soft: str
    good_soft: str
    warning_soft: str
    danger_soft: str
    text: str
    muted: str
    accent: str
    accent_strong: str
    good: str
    warning: str
    danger: str
    on_accent: str
    """The foreground on a fill of `accent`, `good`, `warning` or `danger`."""
    outline: str
    """The border of a control, with a contrast ratio of at least 3:1 against the backgrounds."""
    line: str
    """For decorative dividers and grid lines."""
    series: tuple[str, ...]
    """For curves and chart lines, which must also differ by dashes or markers."""


LIGHT = ThemeColors(
    window="#f3f5f8",
    surface="#ffffff",
    sunken="#e9edf2",
    accent_soft="#e2ecfb",
    good_soft="#e1f3e9",
    warning_soft="#fcf1d8",
    danger_soft="#fce8e6",
    text="#1a2330",
    muted="#525e6e",
    accent="#1f5bb5",
    accent_strong="#16458c",
    good="#166b44",
    warning="#835400",
    danger="#b0281e",
    on_accent="#ffffff",
    outline="#778394",
    line="#d9dfe7",
    series=("#1f5bb5", "#b4470b", "#166b44", "#8438a8", "#0b6e7d", "#835400", "#b02562"),
)
DARK = ThemeColors(
    window="#151a21",
    surface="#1e252e",
    sunken="#2a333f",
    accent_soft="#223651",
    good_soft="#1b382c",
    warning_soft="#3b3119",
    danger_soft="#432524",
    text="#e8ecf2",
    muted="#a7b2c1",
    accent="#86b6ff",
    accent_strong="#b0cfff",
    good="#6fd3a0",
    warning="#ecc063",
    danger="#ff9d93",
    on_accent="#10161e",
    outline="#7d8a9c",
    line="#364150",
    series=("#86b6ff", "#ffa66b", "#6fd3a0", "#d2a1f2", "#63d0e0", "#ecc063", "#ff94c0"),
)
