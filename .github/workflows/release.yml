name: Release

# On the tag, because an immutable release takes no files once it is published.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  TAG: ${{ github.ref_name }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run build && npm run build:single
      - name: Name the files with the tag
        run: |
          name="blocos-de-bolso-${TAG//\//-}"
          mkdir release
          # Without the compressed copies, which would go stale when a host edits the page.
          (cd dist && zip -r "../release/$name-site.zip" . -x '*.br' '*.gz')
          cp dist-single/blocos-de-bolso.html "release/$name.html"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  # A job of its own, so that no dependency runs with the right to write.
  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Publish the release with its files, or add them to one that was made by hand
        run: |
          if gh release view "$TAG" > /dev/null 2>&1; then
            gh release upload "$TAG" blocos-de-bolso-* --clobber
          else
            gh release create "$TAG" blocos-de-bolso-* --verify-tag --generate-notes
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
