"""The teacher's pages for browsing, editing, importing, exporting and printing item banks."""
