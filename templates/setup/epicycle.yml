# Epicycle's settings. A flag or an Action input overrides them. `epicycle doctor` checks this file.

epics-dir: __EPICS_DIR__
out-dir: __OUT_DIR__
trackers-dir: __TRACKERS_DIR__

# The ways in which plans are written here. After a merge, the Action commits only for those that are listed.
#if layouts
layouts: __LAYOUTS__
#else
# No plan was found. Once there is one, run `epicycle init` again, or list it here:
# layouts: [tracker]
#end

# Mark an approved story DONE when its pull request merges.
close-on-merge: true

# Fail the check of a pull request whose story is not approved.
require-approval: true

converge:
  agent: __AGENT__

  # The project's tests. No story is approved while they fail.
  #if verify
  verify: __VERIFY__
  #else
  # None were found, so a review alone approves a story. Give the command here:
  # verify: make test
  #end

  # Budgets for one run. A comment can lower them, and cannot raise them.
  max-cycles: 5
  pass-timeout: 30m
  timeout: 2h
  #if reportsCost
  max-cost: 20 # US dollars
  #end

  # A story that an agent marks DONE with no approving review ends the run as STOPPED.
  require-review: true

  # Review comments and failed checks on a pull request reach the next run.
  live-reviews: true
