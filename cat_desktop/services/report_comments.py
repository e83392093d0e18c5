"""The teacher's comments for reports for home. A comment is deleted with its attempt."""

from cat_desktop.services.school import School
from cat_desktop.storage.rows import ReportComment


def get_comment(school: School, attempt_id: int) -> str:
    """Return the comment on `attempt_id`, or an empty string."""
    comment = school.database.find_latest(ReportComment, attempt_id=attempt_id)
    return comment.text if comment else ""


def set_comment(school: School, attempt_id: int, text: str) -> None:
    """Replace the comment on `attempt_id` with `text`, or delete it if `text` is blank."""
    database = school.database
    with database.transaction():
        if comment := database.find_latest(ReportComment, attempt_id=attempt_id):
            database.delete(comment)
        if text.strip():
            database.insert(ReportComment, attempt_id=attempt_id, text=text.strip())
