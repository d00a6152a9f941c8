schemaVersion: "1.0"
entries:
  - epic-id: EPIC-0001
    slug: prices
    summary-path: epic-0001-summary.md
    summary-version: "1.0"
    indexable: true
    archived: false
    superseded-by: null
    created: "2026-02-09"
    last-updated: "2026-02-09"

  - epic-id: EPIC-0002
    slug: refunds
    summary-path: epic-0002-summary.md
    summary-version: "1.0"
    indexable: true
    archived: false
    superseded-by: null
    created: "2026-02-09"
    last-updated: "2026-02-09"
