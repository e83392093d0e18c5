"""Helpers for scoring imported items."""

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.typesetting import to_plain_text

EMPTY_BANK = Bank(id="new", title="New")


def build_moodle_question(kind, text, content="", text_format="html"):
    """Return a Moodle XML document with one question, `q`."""
    return (
        f'<quiz><question type="{kind}"><name><text>q</text></name>'
        f'<questiontext format="{text_format}"><text><![CDATA[{text}]]></text></questiontext>'
        f"{content}</question></quiz>"
    )


def build_moodle_answer(text, percent=100, **fields):
    children = "".join(f"<{tag}>{value}</{tag}>" for tag, value in fields.items())
    return f'<answer fraction="{percent}"><text><![CDATA[{text}]]></text>{children}</answer>'


def join_messages(notes):
    return " ".join(str(note.message) for note in notes)


def compute_score(bank, item_id, *answers):
    """Return the score of `answers`, one per part. Choices are given as texts joined by `&`."""
    instance = generate_item(bank, item_id, 0)
    parts = []
    for part, answer in zip(instance.presentation.parts, answers, strict=True):
        if hasattr(part.input_spec, "choices"):
            choice_texts = [to_plain_text(choice) for choice in part.input_spec.choices]
            parts.append(
                PartAnswer(
                    choice_indices=[
                        choice_texts.index(choice_text) for choice_text in answer.split("&")
                    ]
                )
            )
        else:
            parts.append(PartAnswer(text=answer))
    return score_item(instance, Answer(parts=parts)).score
