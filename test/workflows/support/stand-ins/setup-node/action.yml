name: setup-node stand-in
description: Uses the Node that is already on PATH.
inputs:
  node-version: { description: Ignored }
  package-manager-cache: { description: Ignored }
runs:
  using: node24
  main: main.mjs
