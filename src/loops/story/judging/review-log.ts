// Tells an honest edit of the Review Log from one that decides something.

import { keyOf } from '../../../base/text.js';
import { approvesWithEvidence, type LogEntry } from '../../../plan/logs/entries.js';
import { datedOutcome, decisionsIn } from '../../../plan/standing/likeness.js';
import type { StoryFacts } from './story-facts.js';

/** Whether moving, redating or removing decisions has put an approval on top, where `epicycle done` would accept it. */
export function promotesApproval(before: StoryFacts, after: StoryFacts): boolean {
  const isNowApproved = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  if (!isNowApproved) return false;

  const order = (facts: StoryFacts): string => decisionsIn(facts.reviews).map(datedOutcome).join('\n');
  return order(before) !== order(after);
}

const ANSWERING = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/;

/** Whether an entry names a decision only to answer it, as `Addressed the request_changes findings` does. */
export function isReply({ verdict, headline, fields }: LogEntry): boolean {
  const hasDecisionField = fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
  return ANSWERING.test(keyOf(headline)) && verdict !== 'approve' && !hasDecisionField;
}
