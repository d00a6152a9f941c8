name: Epicycle
description: Gate, converge and remember epics built by coding agents.
branding:
  icon: refresh-cw
  color: purple

inputs:
  command:
    description: >-
      What to do. `auto` follows the event; or `summarize`, `retro-seed`, `audit`, `gate`, `status`, `converge`, `comment`.
      The converge workflow also runs `restore-work`, `pack-work`, `save-work`, `verify` and `advance-epic`.
    default: auto
  root:
    description: The folder to work in, relative to the workspace.
    default: .
  token:
    description: The token for GitHub's API. An App's token lets checks start on what the Action pushes.
    default: ${{ github.token }}
  commit:
    description: How changes reach GitHub, as `push`, `pull-request` or `none`. A named command commits nothing by default.
  dry-run:
    description: Show what would happen, and write nothing.

  epic-id:
    description: The epic to summarise, such as `EPIC-0061` or `wishlist`. With `auto`, an epic that the pull request closes.
  epics-dir:
    description: The folder of epic folders.
  out-dir:
    description: The folder of summaries and their index.
  allow-legacy-fallback:
    description: For `summarize`, accept an epic with no decisions.
  date:
    description: The date to record in summaries, as YYYY-MM-DD.
  all:
    description: For `retro-seed`, include epics that are not complete.
  from:
    description: For `retro-seed`, the first epic.
  to:
    description: For `retro-seed`, the last epic.
  regenerate:
    description: For `retro-seed`, rewrite every summary but the manually refined.

  epic:
    description: The epic's name, as `epicycle status` shows it.
  story:
    description: The story's Step or Spec. An epic with one story needs none.
  trackers-dir:
    description: The folder of `<epic>/MASTER.md` trackers.
  fail-on-reject:
    description: Fail the step when the gate rejects a story.
  close-on-merge:
    description: Mark an approved story DONE when its pull request merges.
  require-approval:
    description: Fail the check of a pull request whose story is not approved.

  agent:
    description: Who implements, such as `claude`, `codex` or `gemini`.
  model:
    description: The agent's model.
  reviewer:
    description: Who reviews, when it is another.
  reviewer-model:
    description: The reviewer's model.
  agent-command:
    description: A shell command to use as the agent.
  agent-acp:
    description: A shell command that starts an agent which speaks the Agent Client Protocol. It is refused with `trusted-root`.
  reviewer-command:
    description: A shell command to use as the reviewer.
  verify:
    description: The shell command that runs the project's tests.
  max-cycles:
    description: The most cycles in the run, from 1 to 50.
  pass-timeout:
    description: The longest that one pass may take, such as `30m`.
  timeout:
    description: The longest that the run may take, such as `3h`.
  max-cost:
    description: The most that the run may cost, in US dollars, or `none`.
  max-tokens:
    description: The most tokens that the run may use, or `none`.
  idle-timeout:
    description: How long an agent may be silent while it runs no command, such as `10m`, or `none`.
  retries:
    description: How often a pass is tried again after an overload, a lost connection, a short rate limit or silence.
  wait-for-limit:
    description: Sleep until a usage limit resets, if that is inside `timeout`.
  note:
    description: Changes that the operator wants.
  answer:
    description: The question that stopped the last run, with its answer.
  require-review:
    description: Count DONE without an approving review as STOPPED.
  accept-changes:
    description: Keep what an earlier run's overstep changed, and go on.
  request:
    description: The inputs of the dispatched converge workflow, as JSON.
  trusted-root:
    description: A checkout of the default branch, which supplies the config and the agent's instructions.
  artifact-dir:
    description: The folder that carries a run's report and patch between jobs.
  post-report:
    description: Post the run's report as a comment, where no app does.
  agent-job-result:
    description: For `save-work` and `advance-epic`, how the agent's job ended, from `needs`.
  agent-job-attempt:
    description: For `save-work`, the attempt in which the agent's job ran. It is lower than the run's after a re-run of the saving job alone.
  verify-job-result:
    description: For `advance-epic`, how the job that verifies ended, from `needs`.
  verify-failure:
    description: For `advance-epic`, that job's output `failure`.

outputs:
  result:
    description: The outcome in one word, such as `OK` or `eligible`, or the error's code.
  exit-code:
    description: The exit code that the CLI would give.
  changed:
    description: Whether any file changed, `true` or `false`. With `dry-run`, whether one would.
  summary-path:
    description: The summary's path, relative to `root`. One a line when there are several.
  eligible:
    description: Whether agents may work on the story, `true` or `false`.
  pass:
    description: The pass that an eligible story needs, `claim`, `resume` or `review`.
  next-action:
    description: What to do next with the story.
  standing:
    description: For a story that is IN REVIEW or IN PR, `approved`, `changed-since`, `not-approved` or `log-only`.
  ready:
    description: The eligible stories, as a JSON array to use as a matrix.
  commit-sha:
    description: The commit that this step made.
  pull-request-url:
    description: The pull request that holds this step's changes.
  report-path:
    description: The file that holds a converge run's report.
  artifact-name:
    description: The name under which to upload `artifact-dir`.
  conflicts:
    description: From `restore-work`, `true` when the checkout has conflicts with the base branch for the agents to resolve.
  saved-commit:
    description: The commit that holds a converge run's saved work.
  failure:
    description: From `verify`, when the tests fail, JSON with their `exitCode` and `lastLines`. The code is null when time ran out.

runs:
  using: node24
  main: dist/action.mjs
