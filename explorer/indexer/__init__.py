"""Runs the layers in order: sources, lua, link, meaning, wording, checks, store."""
