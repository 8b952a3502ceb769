name: Attach the game to a release

on:
  release:
    types: [published]

permissions:
  contents: read

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm run build && npm run build:single
      - name: Name the files with the tag
        run: |
          name="blocos-de-bolso-${TAG//\//-}"
          mkdir release
          (cd dist && zip -r "../release/$name-site.zip" .)
          cp dist-single/blocos-de-bolso.html "release/$name.html"
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release

  # A job of its own, so that no dependency runs with the right to write.
  attach:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: gh release upload "$TAG" blocos-de-bolso-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
