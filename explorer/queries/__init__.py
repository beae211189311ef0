"""The one read path for the CLI, the Python API and the site. Nothing here prints."""
