"""PDF output. `document.Document` paginates the blocks that the other modules lay out."""
