"""The two representations of a student model.

Both have `id`, `blueprint`, `skill_names`, `pattern_shape`, `response_counts` and
`covariate_tables`. `inference.compute_posterior` accepts either.
"""

from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.table_model import TableModel

StudentModel = TableModel | MasteryNetwork
