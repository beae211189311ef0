site_name: Rush Script Explorer
site_description: Search, query and check Yu-Gi-Oh! Rush Duel card scripts.

# No web fonts and no repo_url: both make requests to other hosts.
theme:
  name: material
  font: false
  favicon: assets/icon.svg
  palette:
    scheme: default
    primary: custom
    accent: custom

plugins:
  - rush-explorer

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc:
      permalink: "#"
  - pymdownx.highlight
  - pymdownx.inlinehilite
  - pymdownx.superfences

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

# The plugin supplies each `<section>/index.md` from the index.
nav:
  - Home: index.md
  - Explorer: explorer/index.md
  - Precedents: precedents/index.md
  - Cards: cards/index.md
  - Helpers: helpers/index.md
  - Constants: constants/index.md
  - Library: library/index.md
  - SQL: sql/index.md
  - Insights: insights/index.md
  - Findings: findings/index.md
  - Guides:
      - guides/reading.md
      - guides/costs.md
      - guides/selection.md
      - guides/stats.md
      - guides/fusion.md
      - guides/ritual.md
      - guides/new-card.md
  - Manual:
      - start.md
      - Read and search:
          - read-a-card.md
          - find-an-example.md
          - browsing.md
      - Write a card:
          - drafts.md
          - editors.md
      - Check a set:
          - checks.md
          - card-text.md
          - ci.md
          - comparing.md
          - rules.md
      - Ask questions:
          - sql.md
          - python.md
      - Publish:
          - site.md
      - Reference:
          - commands.md
          - corpora.md
          - contracts.md
      - For contributors:
          - contributing.md
          - architecture.md
          - testing.md
          - accuracy.md
          - performance.md
