"""Names, types, values, effects and stages of one script, given the library. No I/O."""
