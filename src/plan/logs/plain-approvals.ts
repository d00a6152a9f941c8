// Most logs end with an approval in the very form that the prompts ask for. A skim of the story is enough to recognise
// those, and every other entry is left to the full readers. A property test holds both ways equal.
import { fold } from '../../base/text.js';
import { firstLineOf } from '../../markdown/skim.js';
import type { StoryFile } from '../story-file/story-file.js';
import { isEvidence } from './entries.js';
import { lastEntryOf } from './last-entry.js';
import { saysVeto } from './work-review/work-verdict.js';

/** The plan's verdict, with nothing nested below it. */
const PLAN_APPROVAL = /\n {2}- Verdict: approve(?=\n {2}-|\n*$)/;
/** Without these words, an entry has no second verdict and is no answer to a review. */
const MAY_SAY_OTHERWISE = /verdict|decision|feedback/;

const WORK_APPROVAL = new RegExp(
  [
    String.raw`^\n- [\dT:-]+Z (\w[\w ,.-]*)`,
    '  - Decision: approve',
    '  - Risk lenses reviewed: (.*)',
    String.raw`  - Finding closure: (.*)(?:\n  - Key findings: none)?(?:\n  - Suggestions: .*)?\n*$`,
  ].join('\n'),
);

/** The line of the newest entry in the Plan Review Log, if that is a plain approval. */
export function plainPlanApproval({ skim }: StoryFile): number | undefined {
  const span = skim && lastEntryOf(skim, 'Plan Review Log');
  if (!span) return undefined;

  const entry = skim.text.slice(span.from, span.to);
  const rest = entry.replace(PLAN_APPROVAL, '');
  const isPlainApproval = rest.length < entry.length && !MAY_SAY_OTHERWISE.test(fold(rest));
  return isPlainApproval ? firstLineOf(skim, span) : undefined;
}

/** Whether the newest entry in the Review Log is a plain approval, with its evidence. */
export function hasPlainWorkApproval({ skim }: StoryFile): boolean {
  const span = skim && lastEntryOf(skim, 'Review Log');
  const entry = span && WORK_APPROVAL.exec(skim.text.slice(span.from, span.to));
  if (!entry) return false;

  const { 1: headline = '', 2: riskLenses = '', 3: findingClosure = '' } = entry;
  return !saysVeto(headline.trim()) && isEvidence(riskLenses.trim()) && isEvidence(findingClosure.trim());
}
