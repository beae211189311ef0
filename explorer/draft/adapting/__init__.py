"""Changes one real card's code to fit another text. `adapter.py` has the order of the changes."""
