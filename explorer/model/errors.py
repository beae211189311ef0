"""The errors that reach users. Anything else that is raised is a bug."""


class ExplorerError(Exception):
    """Bad usage or unusable input. The message is one line that names the cause."""


class NotFoundError(ExplorerError):
    """Nothing in the index has that name."""


class SqlHint(UserWarning):
    """A query ran, but may not have asked what was meant."""
