"""Puts the fragments that were chosen together as one script. `script.py` is the place to start."""
