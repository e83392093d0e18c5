"""The command-line interface. A command's module is imported only when that command runs."""
