"""Import of a Bayesian network from other software as a model for one of the school's banks."""

from dataclasses import replace
from pathlib import Path

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.services.school import School


def import_network_model(school: School, bank_id: str, path: Path) -> list[Message]:
    """Save the network at `path` as a model of `bank_id`, matching items by id.

    Returns:
        Notes on the assumptions made, and the number of matched items.
    """
    bank_blueprint = school.content.get_bank(bank_id).build_blueprint()
    bank_ids = {*bank_blueprint.skills, *bank_blueprint.index_by_item_id}
    model, notes = import_network(path, retained_ids=bank_ids)
    items = []
    for item in model.blueprint.items:
        bank_item = (
            bank_blueprint.items[bank_blueprint.index_by_item_id[item.id]]
            if item.id in bank_blueprint.index_by_item_id
            else None
        )
        # Only networks exported by this app specify item versions.
        use_bank_item = (
            bank_item
            and not item.version
            and len(bank_item.score_categories) == len(item.score_categories)
        )
        items.append(bank_item if bank_item and use_bank_item else item)
    matched_count = sum(
        item.id in bank_blueprint.index_by_item_id and bool(item.version) for item in items
    )
    if not matched_count:
        raise UserError(
            "No question in {name} has the id and the number of scores of a question in this bank.",
            name=path.name,
        )
    model = replace(model, blueprint=replace(model.blueprint, items=tuple(items)))
    school.content.save_model(bank_id, path.stem, model, {"Network file": path.name})
    return [*notes, Message("Questions matched to the bank: {count}.", count=matched_count)]
