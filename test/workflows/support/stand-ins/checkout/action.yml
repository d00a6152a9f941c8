name: checkout stand-in
description: Fetches one commit from the fake GitHub's repository, at depth 1 and detached.
inputs:
  ref: { description: A branch or a commit }
  path: { description: The folder, default: . }
  fetch-depth: { description: 0 for all history, default: "1" }
  sparse-checkout: { description: Folders }
  persist-credentials: { description: Must be false, default: "true" }
runs:
  using: node24
  main: main.mjs
