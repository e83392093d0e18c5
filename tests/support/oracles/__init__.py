"""Independent computations of the shipped items' keys."""
