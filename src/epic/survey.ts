// Reads an epic for a run: what each story waits for, which are done, and which must not start with nobody watching.
import { isFileFault } from '../base/errors.js';
import { hashedName } from '../engine/records/state-folder.js';
import type { Epic, Story } from '../plan/epic.js';
import { placeOfStory } from '../plan/epic.js';
import { type GatedStory, gateInEpic } from '../plan/gate/gate.js';
import { commandTarget, storyArguments } from '../plan/gate/next-action.js';
import { epicsNeeded, type ResolvedDependency, resolveDependencies } from '../plan/graph/dependencies.js';
import { resolveStory, selectorOf } from '../plan/graph/resolve.js';
import { formatPlace } from '../plan/place.js';
import { type EpicFinder, epicFinder, type Plans } from '../plan/plans.js';
import { acceptanceItemsOf } from '../plan/story-file/acceptance-items.js';
import type { Position } from './drive.js';
import { buildGraph, type EpicGraph, type GraphStory, inDependencyOrder } from './schedule/graph.js';
import { isOnBranch } from './schedule/scheduler.js';
import { type Setback, setbackFromError } from './setback.js';

export interface EpicStory extends GraphStory {
  step: string;
  slug: string;
  title: string;
  /** What to type for it in a command. */
  selector: string;
  /** A hash of what it must build. An approval or an open question holds only while this stays the same. */
  contract: string;
}

export interface Survey {
  epic: Epic;
  /** In the epic's order. */
  stories: EpicStory[];
  graph: EpicGraph<EpicStory>;
  /** Each story is `done`, `queued` or `skipped`. */
  positions: Map<string, Position>;
}

/** The advice that differs between a terminal and a thread. */
export interface SurveyWording {
  /** Follows the advice to edit a file. */
  thenRunAgain: string;
  gateAction(gated: GatedStory): string;
  /** What to do about a DONE that is not believed. */
  doubtedDone(epic: Epic, story: Story): string;
  /** The command that shows the board, as code. */
  status: string;
}

export interface SurveyOptions {
  /** By default, that for a terminal. */
  wording?: SurveyWording;
  /** The stories that the operator named. With none, all are chosen. */
  chosen: readonly string[];
  /** Why a story's DONE is not believed, if it is not. It completes "It says DONE, but …". */
  doubt(epic: Epic, story: Story): string | undefined;
}

export const NOT_CHOSEN: Setback = { reason: 'NOT_CHOSEN', detail: 'It was not named.' };

export const DROPPED: Setback = { reason: 'DROPPED', detail: 'Its status says that it was dropped.' };

/** Whether the epic is ready for its summary: each story is on the branch, or was dropped. */
export function isEpicBuilt(positions: ReadonlyMap<string, Position>): boolean {
  return [...positions.values()].every(({ stage, setback }) => isOnBranch(stage) || setback === DROPPED);
}

const FOR_TERMINAL: SurveyWording = {
  thenRunAgain: 'Commit that, then run the command again.',
  gateAction: ({ result }) => `${result.nextAction} ${FOR_TERMINAL.thenRunAgain}`,
  doubtedDone(epic, story): string {
    const words = storyArguments(commandTarget(epic, story));
    return `Have it judged with \`epicycle converge ${words}\`, or make that DONE your own with \`epicycle done ${words} --force\`. Then run the command again.`;
  },
  status: '`epicycle status`',
};

interface Reading extends Required<SurveyOptions> {
  plans: Plans;
  epic: Epic;
  find: EpicFinder;
}

async function dependenciesOf({ epic, find }: Reading, story: Story): Promise<ResolvedDependency[]> {
  const others = new Map<string, Epic | undefined>();
  for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  return resolveDependencies(epic, story, others);
}

/** What the run cannot wait for: a dependency that names nothing, or an unfinished story of another epic. */
function dependencySetback(reading: Reading, story: Story, all: ResolvedDependency[]): Setback | undefined {
  const { epic, doubt, wording } = reading;
  const field = `the ${epic.wording.dependsField} at ${formatPlace(placeOfStory(epic, story))}`;

  const unknown = all.find(({ stories }) => stories.length === 0);
  if (unknown) {
    const detail = `It depends on “${unknown.text}”, which ${unknown.offBoard ? `is ${unknown.offBoard}` : 'names no story'}.`;
    return { reason: 'DEPENDENCY_UNRESOLVED', detail, fix: `Correct ${field}. ${wording.thenRunAgain}` };
  }

  const isOpen = ({ epic: home, stories }: ResolvedDependency): boolean =>
    home !== epic && stories.some((other) => other.status !== 'DONE' || doubt(home, other));
  const open = all.find(isOpen);
  if (!open) return undefined;

  const detail = `It depends on ${open.text}, which is in another epic and is not done.`;
  return {
    reason: 'DEPENDENCY_NOT_DONE',
    detail,
    fix: `Finish ${open.text}, or change ${field}. ${wording.thenRunAgain}`,
  };
}

const GATE_DETAILS: Record<string, string> = {
  PLAN_NOT_APPROVED: 'Its plan is not approved.',
  STORY_BLOCKED: 'It is BLOCKED.',
  PR_NOT_REQUESTING_CHANGES: 'It is in a pull request of its own.',
  STATUS_DRIFT: 'It is TODO, but has work on record.',
  UNKNOWN_STATUS: 'Its status is not a known one.',
};

async function planSetback({ wording }: Reading, gated: GatedStory): Promise<Setback | undefined> {
  const { result, epic, story } = gated;

  // The scheduler waits for dependencies, so the gate's word on them is not final.
  if (result.reason && result.reason !== 'DEPENDENCY_NOT_DONE') {
    const detail = GATE_DETAILS[result.reason] ?? 'The gate rejects it.';
    return { reason: result.reason, detail, fix: wording.gateAction(gated) };
  }
  if ((await acceptanceItemsOf(gated)).length > 0) return undefined;

  const file = story.contract ? epic.path : gated.file.path;
  const fix = `List in ${file} what must be true when the story is finished. ${wording.thenRunAgain}`;
  return { reason: 'NO_ACCEPTANCE', detail: 'It has no acceptance items, so no review could judge it.', fix };
}

function donePosition({ epic, doubt, wording }: Reading, story: Story): Position {
  const why = doubt(epic, story);
  if (why === undefined) return { stage: 'done' };

  const fix = wording.doubtedDone(epic, story);
  return { stage: 'skipped', setback: { reason: 'DONE_DOUBTED', detail: `It says DONE, but ${why}.`, fix } };
}

async function contractOf({ story, file }: GatedStory): Promise<string> {
  const parts = (await story.contract?.())?.parts.map(({ text }) => text) ?? file.document.lines;
  // A box says how far the work is, and not what it is.
  return hashedName(parts.join('\n').replace(/\[[ xX-]\]/g, ''));
}

interface Finding {
  position: Position;
  depends?: Story[];
  contract?: string;
}

async function examine(reading: Reading, story: Story): Promise<Finding> {
  const { plans, epic, find } = reading;
  try {
    const gated = await gateInEpic(plans, epic, story, { find });
    const dependencies = await dependenciesOf(reading, story);
    const setback = (await planSetback(reading, gated)) ?? dependencySetback(reading, story, dependencies);
    if (setback) return { position: { stage: 'skipped', setback } };

    const depends = dependencies.filter((each) => each.epic === epic).flatMap(({ stories }) => stories);
    return { position: { stage: 'queued' }, depends, contract: await contractOf(gated) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { position: { stage: 'skipped', setback: setbackFromError(error) } };
  }
}

/** A story's key is its slug. Only the first of several stories with one file has it, since they would share a branch. */
function keysOf({ stories }: Epic): Map<Story, string> {
  const seen = new Set<string>();
  const keys = new Map<Story, string>();

  for (const [index, story] of stories.entries()) {
    keys.set(story, seen.has(story.slug) ? `${story.slug}/${index}` : story.slug);
    seen.add(story.slug);
  }
  return keys;
}

function sharedName({ epic, wording }: Reading, story: Story): Position {
  const detail = `An earlier story also has the name ${story.slug}.`;
  const fix = `Give the story at ${formatPlace(placeOfStory(epic, story))} a file of its own. ${wording.thenRunAgain}`;
  return { stage: 'skipped', setback: { reason: 'AMBIGUOUS_STORY', detail, fix } };
}

function skipCycles({ epic, wording }: Reading, stories: readonly EpicStory[], positions: Map<string, Position>): void {
  const ordered = new Set(inDependencyOrder(stories));
  const setback = {
    reason: 'DEPENDENCY_CYCLE',
    detail: 'Its dependencies lead into a circle.',
    fix: `Break the circle in ${epic.path}, which ${wording.status} names. ${wording.thenRunAgain}`,
  };

  for (const { key } of stories.filter((story) => !ordered.has(story)))
    positions.set(key, { stage: 'skipped', setback });
}

/** Throws, with exit code 2, when the epic or a chosen story cannot be found. */
export async function surveyEpic(plans: Plans, name: string, options: SurveyOptions): Promise<Survey> {
  const epic = await plans.load(name, { exact: true });
  const reading = { wording: FOR_TERMINAL, ...options, plans, epic, find: epicFinder(plans, [epic]) };
  const chosen = new Set(options.chosen.map((selector) => resolveStory(epic, selector)));
  const keys = keysOf(epic);

  const findingOf = async (story: Story, key: string): Promise<Finding> => {
    const done = story.status === 'DONE' ? donePosition(reading, story) : undefined;
    if (done?.stage === 'done') return { position: done };

    const isDropped = story.isOptional && !story.status;
    if (isDropped && !chosen.has(story)) return { position: { stage: 'skipped', setback: DROPPED } };
    if (chosen.size > 0 && !chosen.has(story)) return { position: { stage: 'skipped', setback: NOT_CHOSEN } };
    if (done) return { position: done };

    return key === story.slug || story.slug === '' ? examine(reading, story) : { position: sharedName(reading, story) };
  };

  const stories: EpicStory[] = [];
  const positions = new Map<string, Position>();
  for (const [story, key] of keys) {
    const { position, depends = [], contract = '' } = await findingOf(story, key);
    const { step, slug, title } = story;
    const dependsOn = depends.flatMap((other) => keys.get(other) ?? []);

    stories.push({ key, step, slug, title, selector: selectorOf(epic, story), contract, depends: dependsOn });
    positions.set(key, position);
  }

  skipCycles(reading, stories, positions);
  return { epic, stories, graph: buildGraph(stories), positions };
}
