# Pushing the tag v1.2.3 publishes a release with the npm tarball, and moves v1 to it.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency:
  group: release

jobs:
  check:
    name: Check the tag
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - run: npm ci
      - run: npm test
      - name: dist/ is current
        run: |
          npm run bundle
          test -z "$(git status --porcelain -- dist)"

  publish:
    name: Publish
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # for the release and the major tag
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Create the release
        run: gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --verify-tag --generate-notes
      - name: Move the major tag
        run: |
          major=${GITHUB_REF_NAME%%.*}
          commit=$(git rev-parse HEAD)
          if gh api "repos/$GITHUB_REPOSITORY/git/ref/tags/$major" --silent; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$commit" -F force=true
          else
            gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$commit"
          fi
