name: download-artifact stand-in
description: Copies an artifact out of the run's artifact store.
inputs:
  name: { description: Its name }
  path: { description: The folder, default: . }
runs:
  using: node24
  main: main.mjs
