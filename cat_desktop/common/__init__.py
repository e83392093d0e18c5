"""Messages, progress, paths and atomic writes, shared by every layer."""
