"""Search, query and check Yu-Gi-Oh! Rush Duel card scripts."""
