# Whatever your project's tests need on a runner. The agents' job and the job that verifies both run these steps,
# from the default branch. This file is yours: once you have edited it, `epicycle init` leaves it alone.
#
# - The project is in `work`, so give each `run` step `working-directory: work`. It also needs `shell: bash`.
# - A file like this one has no `secrets`, `vars` or `services`. Give those to both jobs in the converge workflow.
# - Save no cache: a cache from these jobs would reach the default branch's builds.
name: Set up the project
description: Prepares the checkout in `work` for its tests.

runs:
  using: composite
  steps:
    - name: Install dependencies
      shell: bash
      working-directory: work
      #if extendsPath
      # The comment tells the linter that adding this one fixed folder to PATH is meant.
      run: __INSTALL__ # zizmor: ignore[github-env]
      #else
      run: __INSTALL__
      #end
