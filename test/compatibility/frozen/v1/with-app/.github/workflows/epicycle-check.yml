# Previews the summary of each epic that a pull request closes, and gates the stories that it concerns.
# It has no `paths` filter, so that it can be a required check.
name: Epicycle check

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: epicycle-check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Epicycle
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # for the one comment
    steps:
      - name: Check out the change
        uses: actions/checkout@v7
        with:
          path: change
          persist-credentials: false
      - name: Check epics and stories
        uses: acme/epicycle@v1
        with:
          root: change
