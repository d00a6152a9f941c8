// What one review decided about each story. Only the entries that it added count.
import { keyOf } from '../../../base/text.js';
import { newReview } from '../../../engine/oversteps/log-changes.js';
import type { Verdict } from '../../../plan/logs/verdict.js';
import type { Comparison, StoryChange } from './compare.js';
import type { StoryPlan } from './plan-facts.js';

export interface StoryVerdict {
  plan: StoryPlan;
  /** An `unsettled` story got no verdict, or an approval that does not count. */
  decision: Verdict | 'unsettled';
  /** Why it is unsettled. It completes the sentence "The review …". */
  lack?: string;
  findings: string[];
  suggestions: string[];
  /** The files that its findings cite. */
  cited: string[];
}

function lackOf({ verdicts, latest }: StoryChange, hasEvidence: boolean): string | undefined {
  const { step } = latest.story;
  if (verdicts.added.length === 0) return `added no verdict to the Plan Review Log of step ${step}`;
  if (!hasEvidence) return `approved step ${step} without \`Risk lenses reviewed\` and \`Finding closure\``;

  const hasRemark = verdicts.added.some(({ statedVerdict = '' }) => !/^approved?$/.test(keyOf(statedVerdict)));
  if (hasRemark) return `approved step ${step} with a remark beside the verdict`;

  return latest.isApproved ? undefined : `approved step ${step}, but the plan's files do not show it as approved`;
}

function verdictOf(change: StoryChange): StoryVerdict {
  const { added } = change.verdicts;
  const { decision, evidence, cited } = newReview(change.verdicts);
  const said = {
    plan: change.latest,
    findings: added.flatMap(({ keyFindings }) => keyFindings.map(({ text }) => text)),
    suggestions: added.flatMap(({ suggestions }) => suggestions.map(({ text }) => text)),
    cited,
  };

  const isAdverse = added.length > 0 && decision !== 'approve';
  const lack = isAdverse ? undefined : lackOf(change, evidence);
  return lack ? { ...said, decision: 'unsettled', lack } : { ...said, decision };
}

/**
 * A verdict for each story that was under review. A reviewer sees the whole epic, so it may also object to a story that
 * was approved before. It cannot approve one that it was not asked about, since that story has not been checked.
 */
export function verdictsOf({ stories }: Comparison, underReview: readonly StoryPlan[]): StoryVerdict[] {
  return stories.flatMap((change) => {
    const verdict = verdictOf(change);
    const wasAsked = change.before !== undefined && underReview.includes(change.before);
    const objects = verdict.decision !== 'approve' && verdict.decision !== 'unsettled';
    return wasAsked || objects ? [verdict] : [];
  });
}
