# After a merge: marks its stories DONE, and commits the summary of each epic that closed.
# Every week, and on request: proposes summaries for older epics in one pull request.
name: Epicycle memory

on:
  push:
    branches: [__DEFAULT_BRANCH__]
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions: {}

# One group for each commit. In a shared group a third merge would cancel the second one's run, and its story would
# stay open. Runs that overlap are safe: the one that loses the race starts again from the new tip.
concurrency:
  group: epicycle-memory-${{ github.event_name }}-${{ github.sha }}

jobs:
  memory:
    name: Record
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: read # to leave running stories out of those that are ready
      contents: write # to commit
      pull-requests: write # to comment, and to open a pull request where the branch is protected
    steps:
      - name: Check out the default branch
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      # Checks on a pull request that the default token opens wait for approval. To avoid that, pass a GitHub App's
      # token as the input `token`.
      - name: Record stories and epics
        id: epicycle
        uses: __ACTION__
