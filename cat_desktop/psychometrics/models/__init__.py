"""The tabular representation that every student model compiles to, and inference on it."""
