"""What a teacher sets after a result: practice, worksheets, a starter and retests."""
