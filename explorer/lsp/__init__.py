"""The language server. Each feature is a plain function of a `Document` and a position; `server.py` serves them."""
