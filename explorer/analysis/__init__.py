"""The one place where a file is parsed, linked, described and checked. It does no I/O."""
