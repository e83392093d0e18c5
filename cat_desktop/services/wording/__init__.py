"""The text that students read, shared by the window, the browser page and PDFs."""
