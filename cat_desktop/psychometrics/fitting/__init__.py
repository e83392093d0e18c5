"""Parameter estimation for student models, and diagnostics of a fit."""
