"""Work on top of an index: the audit, the comparison of two corpora and editor definitions."""
