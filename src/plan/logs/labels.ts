/** The labels of a review's fields, as patterns for their keys. */
export const LABELS = {
  verdict: /^(?:(?:plan|review|plan review|final|overall) )?(?:decision|verdict)(?: (?:round |pass )?\d+)?$/,
  /** These hold a verdict only when their value reads as one. */
  outcome: /^(?:review )?(?:outcome|result)$/,
  riskLenses: /^(?:risk lenses (?:reviewed|activated)|activated risk lenses)$/,
  findingClosure: /^(?:prior )?finding closure$/,
  keyFindings: /^(?:key )?findings$/,
  suggestions:
    /^(?:(?:optional |minor |other )?(?:suggestions?|nits?|nitpicks?|follow ?ups?)(?: non ?blocking| optional)?|(?:non ?blocking|optional)(?: (?:suggestions?|findings?|notes?|comments?|remarks?|observations?|issues?|nits?|improvements?|follow ?ups?))?|nice to haves?)$/,
};
