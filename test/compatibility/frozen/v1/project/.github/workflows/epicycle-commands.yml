# Answers `/converge` and `/epic` in comments, with no server. `/epic help` lists the commands.
name: Epicycle commands

on:
  issue_comment:
    types: [created]

permissions: {}

# One group for each comment. In a shared group, a stranger's comment could displace a waiting `/epic cancel`.
concurrency:
  group: epicycle-comment-${{ github.event.comment.id }}

jobs:
  command:
    name: Answer
    # Other comments start no runner. The Action checks the author's permission, which the event does not show.
    if: >-
      github.event.comment.user.type != 'Bot' &&
      (startsWith(github.event.comment.body, '/converge') || startsWith(github.event.comment.body, '/epic'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: write # to start and cancel runs
      checks: read # to pass failed checks on to the agents
      contents: write # for /epic apply, /epic sync and FRESH
      issues: write # to reply
      pull-requests: write # to reply, and to open a pull request for applied work
    steps:
      - name: Check out the Action
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          sparse-checkout: .github/actions/epicycle
          persist-credentials: false
      # Checks on what the default token pushes wait for approval. The Epicycle app has no such limit.
      - name: Carry out the command
        uses: ./.github/actions/epicycle
        with:
          command: comment
