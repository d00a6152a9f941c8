# Runs coding agents. `/converge`, `/epic plan` and `/epic run` start it, and so does "Run workflow" for one story.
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
        description: "Set by a command: the issue or pull request that asked"
      request:
        description: "Set by a command: the id of the comment that asked, and the run's task"

permissions: {}

# No two runs share a group, where one would wait unseen or be dropped. A run that finds an older one for its story exits.
concurrency:
  group: epicycle-converge-${{ github.run_id }}

# The input `request` says which jobs a run needs.
# What your tests need goes in .github/actions/epicycle-setup/action.yml, so that `init` can keep this file up to date.
jobs:
  # An agent can reach whatever this job holds. Give it no more permissions, and no secret that it can do without.
  agent:
    name: Converge
    if: ${{ !contains(inputs.request, '-epic-verify') && !contains(inputs.request, '-epic-advance') }}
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
      - name: Set up the project
        # A lockfile may be among the conflicts that the agents are to resolve.
        continue-on-error: ${{ steps.restore.outputs.conflicts == 'true' }}
        uses: ./trusted/.github/actions/epicycle-setup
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
    # In an epic's run, `advance` saves the work.
    if: always() && !contains(inputs.request, '-epic-')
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

  # Tests a commit before it lands on an epic's branch. Its conclusion decides, whatever the agent's job has reported.
  # It runs code that nobody has read yet, so give it no secret, no environment and no permission to write.
  verify:
    name: Verify
    if: contains(inputs.request, '-epic-verify')
    # The agents' image, so that the tests find the same tools.
    runs-on: ubuntu-24.04
    # `converge.pass-timeout` in the config limits the tests. This must leave room for the set-up as well.
    timeout-minutes: 120
    permissions:
      contents: read
    outputs:
      failure: ${{ steps.verify.outputs.failure }}
    steps:
      - name: Check out the default branch
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: trusted
          persist-credentials: false
      - name: Check out the commit
        uses: actions/checkout@v7
        with:
          ref: ${{ inputs.commit }}
          path: work
          fetch-depth: 0
          persist-credentials: false
      - name: Set up Node.js
        uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Set up the project
        uses: ./trusted/.github/actions/epicycle-setup
      - name: Run the tests
        id: verify
        uses: __TRUSTED_ACTION__
        with:
          command: verify
          request: ${{ toJSON(inputs) }}
          root: work
          trusted-root: trusted

  # Ends each run of an epic: saves the agents' work, lands what has passed, and starts what is ready.
  # This job can write, so it runs no agent and no code from a branch. Add no step that does.
  advance:
    name: Advance the epic
    needs: [agent, verify]
    if: always() && contains(inputs.request, '-epic-')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      actions: write # to start the next runs
      contents: write # to land stories, and to keep the run's state
      issues: write # to edit the board, and to ask
      pull-requests: write # the same, and to open the epic's pull request
      statuses: write # to show on it that the tests passed
    steps:
      #if copied
      - name: Check out the Action
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          sparse-checkout: .github/actions/epicycle
          persist-credentials: false
      #end
      # Keep the default token here. With an App's, the agents' code would reach your other workflows and their
      # secrets before anyone has read it.
      - name: Advance the epic
        uses: __ACTION__
        with:
          command: advance-epic
          request: ${{ toJSON(inputs) }}
          agent-job-result: ${{ needs.agent.result }}
          verify-job-result: ${{ needs.verify.result }}
          verify-failure: ${{ needs.verify.outputs.failure }}
