"""Names, types, values, effects and filters of one script, given the library. No I/O."""
