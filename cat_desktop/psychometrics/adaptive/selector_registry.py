"""The ids of the built-in selectors."""

DEFAULT_SELECTOR = "balanced"

SELECTORS = (
    *("balanced", "entropy", "she", "kl", "pwkl", "mpwkl", "gdi"),
    *("rp", "rt", "shtvor", "linear", "dbs", "sdbs", "random"),
)

MARGINAL_SELECTORS = ("balanced", "entropy", "random")
"""These need no joint distribution of skills, so they also work for a placement test."""
