"""Reading and writing spreadsheets: score sheets, Q-matrices and rosters."""
