"""Autosave of the item being edited in each bank, so that it survives closing or a crash."""

import base64
import json
from dataclasses import dataclass, field

from cat_desktop.item_bank.editing import Draft
from cat_desktop.services.stored_keys import ITEM_DRAFT, ITEM_DRAFT_VERSION
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import ItemDraft


@dataclass
class EditorDraft:
    """The state of the item editor: the form's fields and any images that were added."""

    fields: Draft
    replaced_item_id: str = ""
    """The id of the item being edited, or an empty string for a new item."""
    images: dict[str, bytes] = field(default_factory=dict)


class DraftRepository:
    """Stores at most one draft per bank."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save_draft(self, bank_id: str, draft: EditorDraft) -> None:
        images = {name: base64.b64encode(image).decode() for name, image in draft.images.items()}
        stored = ITEM_DRAFT.encode({"version": ITEM_DRAFT_VERSION, **vars(draft), "images": images})
        with self._database.transaction():
            document_id = self._database.store_document(json.dumps(stored).encode())
            if row := self._database.find_latest(ItemDraft, bank_id=bank_id):
                self._database.update(row, document_id=document_id)
            else:
                self._database.insert(ItemDraft, bank_id=bank_id, document_id=document_id)

    def load_draft(self, bank_id: str) -> EditorDraft | None:
        """Return the draft for `bank_id`, or None if there is none in a supported format."""
        with self._database.transaction():
            row = self._database.find_latest(ItemDraft, bank_id=bank_id)
            content = self._database.load_document(row.document_id) if row else b"{}"
        values = ITEM_DRAFT.decode(json.loads(content))
        if not values or values.get("version", 1) != ITEM_DRAFT_VERSION:
            return None
        images = {name: base64.b64decode(image) for name, image in values["images"].items()}
        return EditorDraft(values["fields"], values["replaced_item_id"], images)

    def discard_draft(self, bank_id: str) -> None:
        for row in self._database.find(ItemDraft, bank_id=bank_id):
            self._database.delete(row)
