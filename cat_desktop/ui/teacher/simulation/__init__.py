"""The simulation page, which compares selectors on simulated students."""
