"""Plain records shared by every layer. Nothing here imports the rest of the package."""
