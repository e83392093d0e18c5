"""The teacher's controls for network delivery and offline packages."""
