# The GitHub App that `epicycle bot --setup` registers. GitHub reads this once: later changes are made in its settings.
name: Epicycle
description: Converges stories with coding agents, from comments on issues and pull requests.
# GitHub requires a home page, and lets you change it afterwards.
url: https://github.com
public: false

default_events:
  - issue_comment # commands
  - workflow_run # a run has ended, so its report is due

default_permissions:
  actions: write # start and cancel runs, read their artifacts
  checks: read # pass failed checks on to the agents
  contents: write # read trackers; /epic apply, /epic sync and FRESH move branches
  issues: write # reply on issues
  metadata: read # look up who may give commands
  pull_requests: write # reply on pull requests, read reviews, open one for applied work
