"""Runs the layers in order: sources, lua, link, describe, checks, store."""
