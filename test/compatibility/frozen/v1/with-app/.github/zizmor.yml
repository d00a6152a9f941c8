# Settings for zizmor, the workflow linter.
rules:
  unpinned-uses:
    config:
      policies:
        # These may follow a tag. Every other action must be pinned to a commit.
        "actions/*": ref-pin
        "acme/epicycle/*": ref-pin
