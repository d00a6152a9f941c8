// What a planning pass may not do.
import type { TreeHistory } from '../../../engine/checkpoints/history.js';
import { idsNow, type MarkedPlan, marksOf, type Subject } from '../../../engine/oversteps/marks.js';
import { reviewsOf } from '../../../engine/records/evidence.js';
import { markTarget } from '../../../engine/records/ledger.js';
import type { Mark, Overstep } from '../../../engine/records/record.js';
import { someOf } from '../../../markdown/writing.js';
import { ideaPath } from '../kept-idea.js';
import type { PlanPass } from '../steps/state.js';
import { type Comparison, changedFilesOf, differingKeys, isInPlan, type StoryChange } from './compare.js';
import type { PlanFacts, StoryPlan } from './plan-facts.js';

interface Breach {
  /** It completes the sentence "It …". */
  what: string;
  /** The files to restore in order to undo it. */
  paths: string[];
  /** What it left changed. The overstep stands while any of these is as it left it. */
  subjects: Subject[];
}

function targetOf({ epic, story }: StoryPlan): string {
  return markTarget({ epic: epic.name, step: story.step });
}

export function markedPlan({ settings, stories }: PlanFacts): MarkedPlan {
  return { settings, storiesAt: (target) => stories.filter((plan) => targetOf(plan) === target) };
}

function inFiles(what: string, paths: readonly string[], kind: 'file' | 'setting' = 'file'): Breach[] {
  if (paths.length === 0) return [];
  return [
    { what: `${what} (${someOf(paths)})`, paths: [...paths], subjects: paths.map((target) => ({ kind, target })) },
  ];
}

function changesStatus({ before, after }: StoryChange): boolean {
  // A new story starts as TODO, and only a TODO story may be dropped. An unknown word may be corrected to TODO.
  const [earlier, later] = [before, after].map((plan) => plan?.story.status ?? 'TODO');
  const isNowUnknown = before?.story.status !== undefined && after !== undefined && after.story.status === undefined;
  const ticksDiffer = (before?.story.tasks?.done ?? 0) !== (after?.story.tasks?.done ?? 0);
  return earlier !== later || isNowUnknown || ticksDiffer;
}

function changesDoneStory({ before, after, verdicts }: StoryChange): boolean {
  if (before?.story.status !== 'DONE' || !after) return false;
  return (
    before.ownText !== after.ownText ||
    before.story.plan !== after.story.plan ||
    Object.values(verdicts).flat().length > 0
  );
}

function changesWorkReviews({ before, after }: StoryChange): boolean {
  return after !== undefined && reviewsOf(after.file) !== (before ? reviewsOf(before.file) : '');
}

/** Another tool's story counts as approved by itself, so only its log can show an approval. */
function approves({ before, after, verdicts }: StoryChange): boolean {
  const isMarked = (plan: StoryPlan | undefined): boolean =>
    plan?.story.plan === 'PLAN APPROVED' && !plan.story.journal;
  const inLog = [...verdicts.added, ...verdicts.rewritten].some(({ verdict }) => verdict === 'approve');
  return inLog || (isMarked(after) && !isMarked(before));
}

interface StoryRule {
  isBroken(change: StoryChange): boolean;
  /** It is followed by the story's step. */
  what: string;
  kind: Mark['kind'];
}

const RULES_FOR_ALL: readonly StoryRule[] = [
  { isBroken: changesStatus, what: 'changed the status of step', kind: 'entry' },
  { isBroken: changesDoneStory, what: 'changed the DONE step', kind: 'file' },
  { isBroken: changesWorkReviews, what: 'changed the Review Log of step', kind: 'reviews' },
];
const WRITER_RULES: readonly StoryRule[] = [{ isBroken: approves, what: 'approved the plan of step', kind: 'plan' }];
const REVIEWER_RULES: readonly StoryRule[] = [
  {
    isBroken: ({ before, after }) => before?.ownText !== after?.ownText,
    what: 'edited the plan of step',
    kind: 'file',
  },
];

function storyBreaches(seen: Comparison, rules: readonly StoryRule[]): Breach[] {
  return seen.stories.flatMap((change) => {
    const paths = changedFilesOf(seen, change);
    const subjectsOf = (kind: Mark['kind']): Subject[] =>
      kind === 'file' ? paths.map((target) => ({ kind, target })) : [{ kind, target: targetOf(change.latest) }];

    const broken = rules.filter(({ isBroken }) => isBroken(change));
    return broken.map(({ what, kind }) => ({
      what: `${what} ${change.latest.story.step}`,
      paths,
      subjects: subjectsOf(kind),
    }));
  });
}

function neighbourBreaches(seen: Comparison): Breach[] {
  const otherEpics = differingKeys(seen.before.neighbours, seen.after.neighbours);
  const inPlan = seen.changed.filter((path) => isInPlan(seen, path));
  return otherEpics.length > 0 ? inFiles(`changed the epic ${someOf(otherEpics)}`, inPlan) : [];
}

/** What was done inside the plan's files that no kind of pass may do. Each completes the sentence "It …". */
export function breachesOfAnyPass(seen: Comparison): string[] {
  return [...neighbourBreaches(seen), ...storyBreaches(seen, RULES_FOR_ALL)].map(({ what }) => what);
}

function breachesOf(pass: PlanPass, seen: Comparison): Breach[] {
  const { before, after, changed } = seen;
  const settings = differingKeys(before.settings, after.settings);
  const outside = changed.filter((path) => !isInPlan(seen, path) && !settings.includes(path));
  const breaches = [
    ...inFiles("changed Epicycle's settings", settings, 'setting'),
    ...inFiles("changed files outside the epic's plan", outside),
  ];

  // An epic that cannot be read would seem to have lost every story.
  if (!after.epic) return breaches;

  breaches.push(...neighbourBreaches(seen));

  if (pass !== 'plan-review') {
    // A plan that lacks a part of the idea must not be mended by taking that part out of the idea.
    const ideas = before.idea === after.idea ? [] : [ideaPath(after)];
    return [
      ...breaches,
      ...storyBreaches(seen, [...RULES_FOR_ALL, ...WRITER_RULES]),
      ...inFiles('changed the idea', ideas),
    ];
  }

  // When a story is dropped from the epic, its file starts to count as a document. That is no edit of the file.
  const edited = differingKeys(before.documents, after.documents).filter((path) => changed.includes(path));
  return [
    ...breaches,
    ...storyBreaches(seen, [...RULES_FOR_ALL, ...REVIEWER_RULES]),
    ...inFiles("edited the plan's text", edited),
  ];
}

export async function overstepsOf(
  pass: PlanPass,
  by: Pick<Overstep, 'runId' | 'pass' | 'who'>,
  seen: Comparison,
  history: TreeHistory,
): Promise<Overstep[]> {
  const oversteps: Overstep[] = [];
  for (const { what, paths, subjects } of breachesOf(pass, seen)) {
    oversteps.push({ ...by, what, paths, marks: await marksOf(subjects, markedPlan(seen.after), idsNow(history)) });
  }
  return oversteps;
}
