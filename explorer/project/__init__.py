"""Keeps an index in step with the files that it was made from. Commands and the API open an index through here."""
