"""The index file: its tables, its public views, and writing it."""
