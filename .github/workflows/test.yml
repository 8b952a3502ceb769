name: Test

on:
  # The other two workflows call this one for `main` and for tags.
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # The oldest that package.json allows.
          node-version: "20.19"
          cache: npm
      - run: bash .ci/run
