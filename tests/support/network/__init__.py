"""Host, student and proxy processes on loopback."""
