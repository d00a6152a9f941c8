# Runs the committed Action on the example repository. It reads and writes only the checkout.
name: Epicycle

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: epicycle-${{ github.ref }}
  cancel-in-progress: true

jobs:
  example:
    name: Bookshop
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Show the board
        uses: ./
        with:
          command: status
          root: examples/bookshop
      - name: Summarise the complete epics
        uses: ./
        with:
          command: retro-seed
          root: examples/bookshop
      - name: Audit the memory
        uses: ./
        with:
          command: audit
          root: examples/bookshop
