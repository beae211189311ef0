"""The static site. MkDocs renders `docs/` and one shell per section; the other pages are written into those shells."""
