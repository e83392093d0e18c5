"""Theme, formatting, background tasks and shared widgets."""
