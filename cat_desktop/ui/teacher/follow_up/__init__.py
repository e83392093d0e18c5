"""The screens that follow up a result."""
