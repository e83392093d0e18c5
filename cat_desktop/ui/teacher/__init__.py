"""The teacher's dashboard: classes, assignments, proctoring and settings."""
