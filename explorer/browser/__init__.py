"""The code that runs in the browser: one npm project, and the Python that builds it."""
