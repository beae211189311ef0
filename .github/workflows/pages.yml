# The site holds third-party scripts and card text, so it is published only on request. See docs/site.md.
name: Publish the Rush site
on:
  workflow_dispatch:
permissions:
  contents: read
  id-token: write
  pages: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/configure-pages@v6
        id: pages
      - run: pip install --constraint requirements.lock .
      - run: rush-explorer fetch rush
      - run: rush-explorer index --corpus rush
      - run: rush-explorer build --site-url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
