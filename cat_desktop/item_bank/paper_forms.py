"""Generation of parallel versions of a paper test."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Figure, ItemPresentation
from cat_desktop.psychometrics.models.blueprint import ItemSpec

MAX_VERSION_COUNT = 26
_MAX_SEEDS_PER_VERSION = 12


class PaperItem(NamedTuple):
    """A numbered item on a paper test."""

    number: str
    """Such as 7, or 7.2 for the second item of a testlet."""
    instance: ItemInstance
    presentation: ItemPresentation
    """The presentation without the text and figures that its testlet prints."""


class PaperTestlet(NamedTuple):
    """Consecutive items that are printed under one number."""

    number: str
    text: str
    figures: tuple[Figure, ...]
    """`text` and `figures` are the shared stem. Both are empty for a standalone item."""
    items: tuple[PaperItem, ...]


class PaperVersion(NamedTuple):
    """One version of a paper test, identified by a capital letter."""

    letter: str
    testlets: tuple[PaperTestlet, ...]

    @property
    def items(self) -> list[PaperItem]:
        return [item for testlet in self.testlets for item in testlet.items]


def group_ids_by_testlet(bank: Bank, item_ids: Sequence[str]) -> list[list[str]]:
    """Return `item_ids` in printing order, with one list per testlet or standalone item."""
    groups: dict[tuple[str, str], list[str]] = {}
    for item in map(bank.get_item, dict.fromkeys(item_ids)):
        groups.setdefault((item.testlet_id, "" if item.testlet_id else item.id), []).append(item.id)
    return list(groups.values())


def get_item_specs_by_number(bank: Bank, item_ids: Sequence[str]) -> dict[str, ItemSpec]:
    """Return the `ItemSpec` of each of `item_ids`, keyed by its printed number."""
    blueprint = bank.build_blueprint()
    return {
        _format_item_number(testlet_number, item_number, len(testlet_item_ids)): blueprint.items[
            blueprint.index_by_item_id[item_id]
        ]
        for testlet_number, testlet_item_ids in enumerate(group_ids_by_testlet(bank, item_ids), 1)
        for item_number, item_id in enumerate(testlet_item_ids, 1)
    }


def _format_item_number(testlet_number: int | str, item_number: int, item_count: int) -> str:
    return f"{testlet_number}.{item_number}" if item_count > 1 else str(testlet_number)


def generate_paper_versions(
    bank: Bank,
    item_ids: Sequence[str],
    version_count: int,
    seed: int,
    decimal_separator: DecimalSeparator,
) -> list[PaperVersion]:
    """Return `version_count` versions of the test on `item_ids`, determined by `seed`.

    Versions differ in parameter values and choice order but not in item order, so they share
    one score sheet.
    """
    if not item_ids:
        raise UserError("Choose at least one item.")
    if not 1 <= version_count <= MAX_VERSION_COUNT:
        raise UserError("A paper test has from 1 to {limit} versions.", limit=MAX_VERSION_COUNT)
    versions_by_testlet = [
        [
            _build_testlet(str(number), instances)
            for instances in _generate_distinct_versions(
                bank, testlet_item_ids, version_count, seed, decimal_separator
            )
        ]
        for number, testlet_item_ids in enumerate(group_ids_by_testlet(bank, item_ids), 1)
    ]
    return [
        PaperVersion(chr(ord("A") + index), testlets)
        for index, testlets in enumerate(zip(*versions_by_testlet, strict=True))
    ]


def _generate_distinct_versions(
    bank: Bank,
    item_ids: list[str],
    version_count: int,
    seed: int,
    decimal_separator: DecimalSeparator,
) -> list[list[ItemInstance]]:
    """Return each version's instances. To deter copying, adjacent versions' keys differ."""
    versions: list[list[ItemInstance]] = []
    for version_index in range(version_count):
        recent_keys = [[item.keys for item in instances] for instances in versions[-3:]]
        for attempt_index in range(_MAX_SEEDS_PER_VERSION):
            version_seed = (
                seed * MAX_VERSION_COUNT + version_index
            ) * _MAX_SEEDS_PER_VERSION + attempt_index
            instances = [
                generate_item(bank, item_id, version_seed, decimal_separator)
                for item_id in item_ids
            ]
            if [item.keys for item in instances] not in recent_keys:
                break
        versions.append(instances)
    return versions


def _build_testlet(number: str, instances: list[ItemInstance]) -> PaperTestlet:
    if len(instances) == 1:
        return PaperTestlet(
            number, "", (), (PaperItem(number, instances[0], instances[0].presentation),)
        )
    texts = [instance.presentation.text.split("\n\n") for instance in instances]
    shared_text = texts[0][: _get_common_prefix_length(texts)]
    shared_figure_count = _get_common_prefix_length(
        [instance.presentation.figures for instance in instances]
    )
    items = []
    for index, (instance, text) in enumerate(zip(instances, texts, strict=True), 1):
        unshared_fields = {
            "text": "\n\n".join(text[len(shared_text) :]),
            "figures": instance.presentation.figures[shared_figure_count:],
        }
        items.append(
            PaperItem(
                _format_item_number(number, index, len(instances)),
                instance,
                instance.presentation.model_copy(update=unshared_fields),
            )
        )
    figures = instances[0].presentation.figures[:shared_figure_count]
    return PaperTestlet(number, "\n\n".join(shared_text), figures, tuple(items))


def _get_common_prefix_length(sequences: Sequence[Sequence[object]]) -> int:
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))))
