"""Class and student results: pages, PDF reports and spreadsheet exports."""
