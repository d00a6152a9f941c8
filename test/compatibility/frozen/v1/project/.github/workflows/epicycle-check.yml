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
      # This job can write, so it runs the default branch's copy of the Action and never the pull request's.
      - name: Check out the Action
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: trusted
          sparse-checkout: .github/actions/epicycle
          persist-credentials: false
      - name: Wait for the first merge
        if: hashFiles('trusted/.github/actions/epicycle/action.yml') == ''
        run: echo "::notice title=Epicycle::The Action is not on the default branch yet. Checks start once it is merged."
      - name: Check epics and stories
        if: hashFiles('trusted/.github/actions/epicycle/action.yml') != ''
        uses: ./trusted/.github/actions/epicycle
        with:
          root: change
