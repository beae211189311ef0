"""Reads Rush card text, in Chinese and English, into the records of `meaning`. It never sees a script."""
