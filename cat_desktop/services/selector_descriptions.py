"""Teacher-facing names and summaries of the built-in selectors and stopping rules."""

from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.adaptive.config import StoppingRule


class SelectorDescription(NamedTuple):
    """The display texts of one selector."""

    name: Message
    published_name: str | None
    """The selector's name in the literature, if it has one."""
    summary: Message


SELECTOR_DESCRIPTIONS = {
    "balanced": SelectorDescription(
        Message("Balanced"),
        None,
        Message("A short test that also shares the questions out around the class."),
    ),
    "entropy": SelectorDescription(
        Message("Settle each skill"),
        "Entropy",
        Message("Asks what should settle the separate skills most. Many start alike."),
    ),
    "she": SelectorDescription(
        Message("Settle the whole profile"),
        "SHE",
        Message("Asks what should settle the skills most, taken together. Many start alike."),
    ),
    "kl": SelectorDescription(
        Message("Best guess against all"),
        "KL",
        Message("Tests the likeliest profile against every other, so tests run long."),
    ),
    "pwkl": SelectorDescription(
        Message("Best guess against rivals"),
        "PWKL",
        Message("Tests the likeliest profile against the other likely ones."),
    ),
    "mpwkl": SelectorDescription(
        Message("Tell profiles apart"),
        "MPWKL",
        Message("Asks what the likely profiles would answer most differently."),
    ),
    "gdi": SelectorDescription(
        Message("Most telling question"),
        "GDI",
        Message("Asks the question whose expected score depends most on the profile."),
    ),
    "rp": SelectorDescription(
        Message("Varied first, sharper later"),
        "RP",
        Message("Starts at random and grows more selective, with a cap on each question's use."),
    ),
    "rt": SelectorDescription(
        Message("Any of the best few"),
        "RT",
        Message("Draws from a shrinking shortlist, with a cap on each question's use."),
    ),
    "shtvor": SelectorDescription(
        Message("Ration favourites"),
        "SHTVOR",
        Message("A lottery holds back the questions that earlier students were given most."),
    ),
    "linear": SelectorDescription(
        Message("Match the student's skills"),
        "Linear",
        Message("Asks a question that needs just the skills that the student seems to have."),
    ),
    "dbs": SelectorDescription(
        Message("Even chance"),
        "DBS",
        Message("Asks any question that the student is about as likely to be ready for as not."),
    ),
    "sdbs": SelectorDescription(
        Message("Even chance, best last"),
        "SDBS",
        Message("Like Even chance, but keeps the most telling questions for the end."),
    ),
    "random": SelectorDescription(
        Message("At random"),
        None,
        Message("Does not adapt. For comparison, or to gather answers on every question."),
    ),
}

STOPPING_RULE_LABELS: dict[StoppingRule, Message] = {
    "skills": Message("When every skill is fairly certain"),
    "pattern": Message("When the profile is fairly certain"),
    "length": Message("After a fixed number of questions"),
}
