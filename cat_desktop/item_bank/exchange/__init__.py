"""Item import and export: Moodle XML, GIFT and QTI 2.1."""
