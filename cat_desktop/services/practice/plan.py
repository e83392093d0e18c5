"""What one student practises. It is fixed when the practice is set."""

from typing import Literal

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.services import stored_keys


class PracticePlan(FrozenModel, alias_generator=stored_keys.PRACTICE_PLAN):
    """One student's skills, by id in the practice's bank, and their abilities in logits."""

    version: Literal[1] = stored_keys.PRACTICE_PLAN_VERSION
    focus_skills: tuple[str, ...] = ()
    """The skills that the student is ready to learn, most urgent first."""
    extension_skills: tuple[str, ...] = ()
    """Harder skills, for when `focus_skills` is empty or completed."""
    review_skills: tuple[str, ...] = ()
    """Mastered skills that have not been used for a while, longest ago first."""
    abilities: dict[str, float]
    """By each skill that may be asked. Those with no other role supply easier items."""
    general_ability: float = 0
    """The ability for a skill that is not in `abilities`."""

    @property
    def main_skills(self) -> tuple[str, ...]:
        """The skills to work through, in order."""
        return (*self.focus_skills, *self.extension_skills)
