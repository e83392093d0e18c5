"""The Qt user interface. It contains no statistics and no SQL."""
