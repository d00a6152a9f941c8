# Converges one story with coding agents. `/converge` in a comment starts it, and so does "Run workflow".
name: Epicycle converge
# Comment commands know a run by this name, so leave it as it is.
run-name: Converge ${{ inputs.epic }}/${{ inputs.story }} (thread ${{ inputs.thread || 'none' }}, request ${{ inputs.request || 'none' }})

on:
  workflow_dispatch:
    inputs:
      epic:
        description: The epic's folder
        required: true
      story:
        description: The story's Step, Spec or slug
        required: true
      branch:
        description: "The branch to work on (default: the default branch)"
      commit:
        description: "The commit to work on (default: the branch's tip)"
      max-cycles:
        description: The most cycles, up to what the config allows
      note:
        description: Changes that you want
      answer:
        description: The last run's question, with its answer. Or ACCEPT, to accept an overstep
      changes-requested:
        description: "`true` when reviewers of the pull request ask for changes"
      thread:
        description: "Set by /converge: the issue or pull request that asked"
      request:
        description: "Set by /converge: the id of the comment that asked"

permissions: {}

# No two runs share a group, where one would wait unseen or be dropped. A run that finds an older one for its story exits.
concurrency:
  group: epicycle-converge-${{ github.run_id }}

jobs:
  # An agent can reach whatever this job holds. Give it no more permissions, and no secret that it can do without.
  agent:
    name: Converge
    # On newer images, AppArmor keeps the agents' sandboxes from starting.
    runs-on: ubuntu-24.04
    environment:
      name: epicycle
      deployment: false
    # `converge.timeout` in the config limits a run. If you lower this, lower `timeout` below as well.
    timeout-minutes: 360
    permissions:
      actions: read # to find an older run
      contents: read
      #if waits
      issues: write # to ask in the thread, because `converge.answer-timeout` is set
      pull-requests: write # the same
      #else
      pull-requests: read # to count stories that are DONE in the rolling pull request
      #end
    outputs:
      attempt: ${{ github.run_attempt }}
    steps:
      - name: Check out the default branch
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: trusted
          persist-credentials: false
      - name: Check out the story's branch
        uses: actions/checkout@v7
        with:
          ref: ${{ inputs.commit || inputs.branch || github.event.repository.default_branch }}
          path: work
          fetch-depth: 0
          persist-credentials: false
      - name: Continue from the saved work
        id: restore
        uses: __TRUSTED_ACTION__
        with:
          command: restore-work
          request: ${{ toJSON(inputs) }}
          root: work
          trusted-root: trusted
          artifact-dir: ${{ runner.temp }}/epicycle-work
      - name: Set up Node.js
        uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      #each agents
      - name: __INSTALL_NAME__
        run: __INSTALL__
      #if SANDBOX_SET_UP
      - name: __SANDBOX_NAME__
        if: runner.environment == 'github-hosted'
        run: __SANDBOX_SET_UP__
      #end
      #end

      # ---- Your project's set-up goes here: whatever its tests need. ----
      # The project is in `work`. Save no cache: a cache from this job would reach the default branch's builds.
      #if install
      - name: Install dependencies
        # A lockfile may be among the conflicts that the agents are to resolve.
        continue-on-error: ${{ steps.restore.outputs.conflicts == 'true' }}
        working-directory: work
        run: __INSTALL__
      #else
      #
      # - name: Install dependencies
      #   working-directory: work
      #   run: npm ci
      #
      #end
      # ---- End of your project's set-up. ----

      - name: Converge
        uses: __TRUSTED_ACTION__
        #if needsKey
        env:
          #each secrets
          __SECRET__: ${{ secrets.__SECRET__ }}
          #end
        #end
        with:
          command: converge
          request: ${{ toJSON(inputs) }}
          root: work
          trusted-root: trusted
          artifact-dir: ${{ runner.temp }}/epicycle-work
          # What this job can afford, set-up included. The rest of its time is for packing the work.
          timeout: 5h40m
      - name: Pack the work
        if: always() && steps.restore.outcome == 'success'
        uses: __TRUSTED_ACTION__
        #if needsKey
        # So that a file which holds the key is withheld, whatever the key looks like.
        env:
          #each secrets
          __SECRET__: ${{ secrets.__SECRET__ }}
          #end
        #end
        with:
          command: pack-work
          root: work
          artifact-dir: ${{ runner.temp }}/epicycle-work
      - name: Upload the work
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: epicycle-work-${{ github.run_attempt }}
          path: ${{ runner.temp }}/epicycle-work

  # This job can write, so it runs no agent and no code from the story's branch. Add no step that does.
  save:
    name: Save
    needs: agent
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: read # to download the work
      contents: write # to commit it under epicycle/wip/
      #if bot
      pull-requests: read # to learn which branch a run may have merged
      #else
      issues: write # to post the report
      pull-requests: write # the same
      #end
    steps:
      #if copied
      - name: Check out the Action
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          sparse-checkout: .github/actions/epicycle
          persist-credentials: false
      #end
      - name: Save the work
        uses: __ACTION__
        with:
          command: save-work
          request: ${{ toJSON(inputs) }}
          artifact-dir: ${{ runner.temp }}/epicycle-result
          agent-job-result: ${{ needs.agent.result }}
          agent-job-attempt: ${{ needs.agent.outputs.attempt }}
          #if bot
          #else
          post-report: true
          #end
      - name: Upload the result
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: epicycle-result-${{ github.run_attempt }}
          path: ${{ runner.temp }}/epicycle-result
