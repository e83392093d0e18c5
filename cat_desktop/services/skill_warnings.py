"""The wizard's warnings about skills, which are stored with a paper test."""

import json
from collections.abc import Mapping, Sequence

from cat_desktop.common.messages import Message
from cat_desktop.storage.rows import Assignment


def encode_skill_warnings(warnings: Mapping[str, Sequence[Message]]) -> str:
    """Return the value of `Assignment.skill_warnings` for `warnings` by skill id."""
    return json.dumps(
        {skill: [message.to_json() for message in messages] for skill, messages in warnings.items()}
    )


def get_skill_warnings(assignment: Assignment) -> dict[str, list[Message]]:
    """Return the warnings of `assignment` by skill id."""
    return {
        skill: list(map(Message.from_json, messages))
        for skill, messages in json.loads(assignment.skill_warnings).items()
    }
