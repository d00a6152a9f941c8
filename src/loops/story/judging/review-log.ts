// What a pass did to the Review Log, found by comparing it before and after. Neither order nor timestamps are trusted.
import { keyOf } from '../../../base/text.js';
import { without } from '../../../base/without.js';
import { approvesWithEvidence, type LogEntry } from '../../../plan/logs/entries.js';
import type { Decision, Review } from '../steps/state.js';
import { type StoryFacts, timelessKey } from './story-facts.js';

const outcome = (entry: LogEntry): string => `${entry.verdict} ${approvesWithEvidence(entry)}`;
const datedOutcome = (entry: LogEntry): string => `${outcome(entry)} ${entry.timestamp}`;
const firstLine = ({ text }: LogEntry): string => keyOf(text.split('\n', 1)[0] ?? '');

/** An entry is still itself when it was reformatted, remarked on or redated. The closest likeness is tried first. */
const LIKENESSES: readonly ((entry: LogEntry) => string)[] = [
  (entry) => `${outcome(entry)} ${keyOf(entry.text)}`,
  datedOutcome,
  (entry) => `${outcome(entry)} ${timelessKey(entry.text)}`,
];

export interface LogChanges {
  added: LogEntry[];
  /** Earlier entries that now decide something else. */
  rewritten: LogEntry[];
  removed: LogEntry[];
}

/** The entries that state no decision are remarks. */
const decisionsOf = ({ reviews }: StoryFacts): LogEntry[] =>
  reviews.filter(({ statedVerdict }) => statedVerdict !== undefined);

export function decisionChanges(before: StoryFacts, after: StoryFacts): LogChanges {
  let [gone, fresh] = [decisionsOf(before), decisionsOf(after)];
  for (const key of LIKENESSES) [gone, fresh] = [without(gone, fresh, key), without(fresh, gone, key)];
  // An entry that stood elsewhere in the file, as in a comment or under no heading, is not new for joining the log.
  const newLines = fresh.length > 0 ? without(after.story.document.lines, before.story.document.lines, keyOf) : [];
  const written = new Set(newLines.map(keyOf));
  const [goneHeads, freshHeads] = [new Set(gone.map(firstLine)), new Set(fresh.map(firstLine))];
  return {
    added: fresh.filter((entry) => written.has(firstLine(entry))),
    rewritten: fresh.filter((entry) => !written.has(firstLine(entry)) && goneHeads.has(firstLine(entry))),
    removed: gone.filter((entry) => entry.verdict && !freshHeads.has(firstLine(entry))),
  };
}

/** Whether moving, redating or removing decisions has put an approval on top, where `epicycle done` would accept it. */
export function promotesApproval(before: StoryFacts, after: StoryFacts): boolean {
  const order = (facts: StoryFacts): string => decisionsOf(facts).map(datedOutcome).join('\n');
  const promoted = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  return promoted && order(before) !== order(after);
}

/** `Addressed the request_changes findings` names a decision in order to answer it. */
export function isReply({ verdict, headline, fields }: LogEntry): boolean {
  const answers = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/.test(keyOf(headline));
  return answers && verdict !== 'approve' && !fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
}

export interface NewReview extends Review {
  /** The files that its findings cite. */
  cited: string[];
  /** Why it is not taken as written. */
  remark: string | undefined;
}

const WORST_FIRST: readonly Decision[] = ['blocked', 'request_changes', 'not_reviewable', 'approve'];

function citedFiles({ keyFindings }: LogEntry): string[] {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}

/** The decision of the review pass that made these changes. */
export function newReview({ added, rewritten }: LogChanges): NewReview {
  const decisions = added.map(({ verdict }) => verdict ?? 'not_reviewable');
  const decision = WORST_FIRST.find((candidate) => decisions.includes(candidate)) ?? 'not_reviewable';
  const remarks: [applies: boolean, text: string][] = [
    [added.length === 0 && rewritten.length > 0, 'edited an earlier Review Log entry and added none'],
    [added.length === 0, 'added no decision to the Review Log'],
    [added.some(({ verdict }) => !verdict), 'wrote an unknown or conditional decision'],
    [new Set(decisions).size > 1, 'added entries that disagree'],
  ];
  return {
    decision,
    evidence: decision === 'approve' && added.some(approvesWithEvidence),
    cited: [...new Set(added.flatMap(citedFiles))],
    remark: remarks.find(([applies]) => applies)?.[1],
  };
}
