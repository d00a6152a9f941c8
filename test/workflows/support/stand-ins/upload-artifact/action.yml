name: upload-artifact stand-in
description: Copies a folder or a file to the run's artifact store.
inputs:
  name: { description: Its name, default: artifact }
  path: { description: One folder or file }
  if-no-files-found: { description: warn or error or ignore, default: warn }
  include-hidden-files: { description: Whether to keep dot files, default: "false" }
  retention-days: { description: Ignored }
runs:
  using: node24
  main: main.mjs
