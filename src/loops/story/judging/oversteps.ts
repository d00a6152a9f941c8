// What a step did that it may not do. It is read from the files alone.

import type { Config } from '../../../base/config.js';
import type { Files } from '../../../base/files.js';
import { groupBy } from '../../../base/group-by.js';
import { sameBytes } from '../../../base/same-bytes.js';
import { without } from '../../../base/without.js';
import { type ContentIdReader, marksOf, planApprovalsOf, STORY_PARTS } from '../../../engine/oversteps/marks.js';
import { reviewsOf } from '../../../engine/records/evidence.js';
import type { Overstep } from '../../../engine/records/record.js';
import { openPlans } from '../../../layouts/layouts.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { StoryRequest } from '../../../plan/gate/gate.js';
import { type Breach, breachIn, RULES, type Sides } from './breach.js';
import { journalBreaches, journalledEntryBreaches } from './journal-oversteps.js';
import { type Comparison, changedOwnEntry } from './judge.js';
import { markedPlan } from './marks.js';
import { fileOf, type OtherStory } from './neighbours.js';
import { isReply, promotesApproval } from './review-log.js';
import { readStoryFacts, type StoryFacts } from './story-facts.js';

export type Actor = Pass | 'verify';

function ownStoryBreaches({ before, after }: Sides): Breach[] {
  const { path } = after.file;
  const found: Breach[] = [];
  if (!after.story.journal && before.story.spec !== after.story.spec)
    found.push(breachIn(after, 'spec', 'movedStory', path));
  if (before.acceptance !== after.acceptance) found.push(breachIn(after, 'acceptance', 'ownAcceptance', path));

  const approvedInLog = without(planApprovalsOf(after.file), planApprovalsOf(before.file), String).length > 0;
  const approvedInEpic = after.story.plan === 'PLAN APPROVED' && before.story.plan !== 'PLAN APPROVED';
  if (approvedInLog || approvedInEpic) found.push(breachIn(after, 'plan', 'approvedPlan', path));
  return found;
}

/** The other stories whose entries in their epics were added, removed or edited. */
function otherEntryBreaches(sides: Sides): Breach[] {
  const { before, after } = sides;
  const key = ({ name, story }: OtherStory): string => `${name}|${story.fingerprint}`;
  const gone = without(before.otherStories, after.otherStories, key);
  const fresh = without(after.otherStories, before.otherStories, key);

  const changed = new Map([...gone, ...fresh].map((other) => [other.name, other]));
  return [...changed.values()].flatMap((other) => {
    const breach = breachIn(other, 'entry', 'otherEntry', other.name);
    return other.story.journal ? journalledEntryBreaches(breach, other, sides) : breach;
  });
}

function otherFileBreaches({ before, after }: Sides): Breach[] {
  const key = ({ name, story }: OtherStory): string => `${name}|${story.path}`;
  const earlier = new Map(before.otherStories.map((other) => [key(other), other]));

  const found: Breach[] = [];
  for (const other of after.otherStories) {
    const was = earlier.get(key(other));
    if (!was || sameBytes(was.bytes, other.bytes)) continue;

    const [old, file] = [fileOf(was), fileOf(other)];
    const differs = (kind: 'acceptance' | 'reviews'): boolean =>
      STORY_PARTS[kind](was.story, old) !== STORY_PARTS[kind](other.story, file);
    const approvedPlan = without(planApprovalsOf(file), planApprovalsOf(old), String).length > 0;

    if (differs('acceptance')) found.push(breachIn(other, 'acceptance', 'otherAcceptance', other.name));
    if (differs('reviews')) found.push(breachIn(other, 'reviews', 'otherReviews', other.name));
    if (approvedPlan) found.push(breachIn(other, 'plan', 'approvedPlan', other.name));
  }
  return found;
}

function settingBreaches({ before, after }: Sides): Breach[] {
  const changed = [...after.settings].filter(([path, says]) => before.settings.get(path) !== says);
  return changed.map(([path]) => ({ kind: 'setting', target: path, rule: 'settings', name: path, path }));
}

/** What no step of any kind may do. */
function commonBreaches(sides: Sides): Breach[] {
  const finders = [ownStoryBreaches, journalBreaches, otherEntryBreaches, otherFileBreaches, settingBreaches];
  return finders.flatMap((find) => find(sides));
}

/** Only the reviewer may decide a review, whether by writing a decision or by rearranging the old ones. */
function reviewLogBreaches({ before, after, decisions }: Comparison): Breach[] {
  const { path } = after.file;
  const decision = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));

  if (decision) return [breachIn(after, 'reviews', 'wroteDecision', `${path}:${decision.line}`)];
  if (promotesApproval(before, after)) return [breachIn(after, 'reviews', 'promotedApproval', path)];
  return [];
}

export function breachesOf(actor: Actor, seen: Comparison): Breach[] {
  const common = commonBreaches(seen);
  if (actor === 'review') {
    const inCode = seen.changes.code.map(
      (path): Breach => ({ kind: 'file', target: path, rule: 'reviewChangedCode', name: path, path }),
    );
    return [...inCode, ...common];
  }

  const movedStoryOn = actor === 'verify' && changedOwnEntry(seen);
  const inEntry = movedStoryOn ? [breachIn(seen.after, 'entry', 'verifyChangedEntry', '')] : [];
  return [...inEntry, ...common, ...reviewLogBreaches(seen)];
}

/**
 * What a step of another story's run did that no step may do. `seen` describes this run's story, which that step
 * should not have touched.
 */
export function breachesOfStranger(seen: Comparison): Breach[] {
  const { before, after } = seen;
  const { step } = after.story;
  const found = commonBreaches(seen);

  if (changedOwnEntry(seen)) found.push(breachIn(after, 'entry', 'otherEntry', step));
  if (reviewsOf(before.file) !== reviewsOf(after.file)) found.push(breachIn(after, 'reviews', 'otherReviews', step));
  return found;
}

/**
 * The files to restore in order to undo a breach. The story's file and its epic's go back together, or the status in
 * one would contradict the logs in the other.
 */
function pathsToRestore({ path }: Breach, { epic, story, file }: StoryFacts): string[] {
  if (story.journal?.exists === false) return [path];

  const pair = [story.journal ? story.spec : epic.path, file.path];
  return pair.includes(path) ? pair : [path];
}

/** One overstep for each rule that was broken, with what it left in `facts`. */
export async function asOversteps(
  breaches: readonly Breach[],
  by: Pick<Overstep, 'runId' | 'pass' | 'who'>,
  facts: StoryFacts,
  idsOf: ContentIdReader,
): Promise<Overstep[]> {
  const oversteps: Overstep[] = [];
  for (const [rule, group] of groupBy(breaches, (breach) => breach.rule)) {
    const names = [...new Set(group.map(({ name }) => name))];
    oversteps.push({
      ...by,
      what: RULES[rule](names, facts.epic.wording.entry),
      paths: [...new Set(group.flatMap((breach) => pathsToRestore(breach, facts)))],
      marks: await marksOf(group, markedPlan(facts), idsOf),
    });
  }
  return oversteps;
}

/**
 * The oversteps that show between a run's first tree and its last, where it is not known which pass did what. It
 * throws when the story cannot be read in either.
 */
export async function overstepsBetween(
  before: Files,
  after: Files,
  { config, request, runId }: { config: Config; request: StoryRequest; runId: string },
): Promise<Overstep[]> {
  const read = (files: Files): Promise<StoryFacts> =>
    readStoryFacts(openPlans(files, config), config.converge, request);
  const sides = { before: await read(before), after: await read(after) };

  return asOversteps(commonBreaches(sides), { runId, pass: 0, who: 'run' }, sides.after, async () => new Map());
}
