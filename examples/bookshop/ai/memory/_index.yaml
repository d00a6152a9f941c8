schemaVersion: "1.0"
entries:
  - epic-id: EPIC-0001
    slug: exact-prices
    summary-path: epic-0001-summary.md
    summary-version: "1.0"
    indexable: true
    archived: false
    superseded-by: null
    created: "2026-03-02"
    last-updated: "2026-03-02"

  - epic-id: EPIC-0002
    slug: busca-no-catalogo
    summary-path: epic-0002-summary.md
    summary-version: "1.0"
    indexable: true
    archived: false
    superseded-by: null
    created: "2026-03-16"
    last-updated: "2026-03-16"

  - epic-id: EPIC-0003
    slug: order-emails
    summary-path: epic-0003-summary.md
    summary-version: "1.0"
    indexable: true
    archived: false
    superseded-by: null
    created: "2026-04-20"
    last-updated: "2026-04-20"
