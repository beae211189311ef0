"""What helpers mean: written YAML, joined with the signatures that the indexed source really has."""
