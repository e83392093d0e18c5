"""The adaptive testing engine: item selection, exposure control, constraints and stopping."""
