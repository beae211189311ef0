"""A git URL can hold a secret in its user part, its query and its fragment. Only the rest is ever shown or stored."""

import re
from urllib.parse import unquote

_URL = re.compile(r"(https?|ssh|git|file)://[^-\s].*|\w[\w.-]*@\w[\w.-]*:[^-:].*")


def check_url(url: str) -> None:
    """The message never quotes the URL."""
    if not _URL.fullmatch(url):
        raise ValueError("`url` must be an https, http, ssh, git or file URL, or user@host:path")
    if not url.startswith("file:") and re.search("[?#].*@", url):  # which part is the secret cannot be told
        raise ValueError("`url` is ambiguous; write ? and # in a password as %3F and %23, and @ in a query as %40")


def public_url(url: str) -> str:
    if url.startswith("file:"):
        return url
    address = re.split("[?#]", url)[0]
    return re.sub(r"(?<=://).*@", "", address) if "://" in address else f"git@{address.rpartition('@')[2]}"


def without_secrets(text: str, url: str) -> str:
    """Git quotes a URL in several forms, so each private part of it is taken out by itself."""
    public = public_url(url)
    text = re.sub(r"(?<=://)[^/\s']*@", "", text.replace(url, public))
    private = {form for part in re.split("[/:@?#;&=]", url) if part not in public for form in (part, unquote(part))}
    for part in sorted(private, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(part)}(?!\w)", "***", text)
    return text
