"""Use cases and their transactions: assign, administer, proctor, calibrate and review."""
