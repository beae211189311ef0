"""The two ways in which a real script can turn out to be of no use for a draft. Neither reaches the user."""


class UnwritableError(Exception):
    """The code of one card cannot be given the values of another."""


class UnusualScriptError(Exception):
    """A script is not written in a way that can be taken apart."""
