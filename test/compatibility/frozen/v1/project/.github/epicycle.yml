# Epicycle's settings. A flag or an Action input overrides them. `epicycle doctor` checks this file.

epics-dir: ai/epics
out-dir: ai/memory
trackers-dir: agent_coordination/epics

# Mark an approved story DONE when its pull request merges.
close-on-merge: true

converge:
  agent: claude

  # The project's tests. No story is approved while they fail.
  verify: test -f vouchers.txt

  # Budgets for one run. A comment can lower them, and cannot raise them.
  max-cycles: 5
  pass-timeout: 30m
  timeout: 2h
  max-cost: 20 # US dollars

  # A story that an agent marks DONE with no approving review ends the run as STOPPED.
  require-review: true

  # Review comments and failed checks on a pull request reach the next run.
  live-reviews: true
