"""Rules over linked facts. A script's findings depend on nothing but that script and the library record."""
