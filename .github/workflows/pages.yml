# Publishes the static site on GitHub Pages. docs/publishing.md tells how to switch it on.
name: Publish the site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - name: Build, with every pack in my-packs/
        shell: bash
        run: |
          shopt -s nullglob
          packs=()
          for file in my-packs/*; do packs+=(--pack "$file"); done
          python run.py site public "${packs[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - id: deploy
        uses: actions/deploy-pages@v4
