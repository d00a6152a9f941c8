// What an epic's run does next, as one pure function of the epic, its stories' stages and the limits.
import type { EpicGraph, GraphStory } from './graph.js';

/**
 * Where a story is in a run. One that is `resuming` has begun, and needs an agent again: its question was answered,
 * or it was sent back from landing. One that is `done` was so before the run.
 */
export type Stage =
  'queued' | 'working' | 'asking' | 'resuming' | 'approved' | 'landing' | 'landed' | 'done' | 'stuck' | 'skipped';

export type Stages = ReadonlyMap<string, Stage>;

export interface Limits {
  parallel: number;
  /** Whether verify fails on the branch's tip. Stories that ran side by side would each mend it in their own way. */
  isBranchFailing: boolean;
  /** Whether something has happened that every story would meet, such as a spent budget. */
  isHalted: boolean;
}

export interface Moves<Story> {
  /** The stories that get an agent now. */
  start: Story[];
  land: Story | undefined;
  /** Whether nothing is going on, and nothing more can begin. */
  isOver: boolean;
}

/** A story keeps its place until it has landed, so that the next one starts from its code. A question frees it. */
const TAKES_A_PLACE: ReadonlySet<Stage | undefined> = new Set(['working', 'approved', 'landing'] as const);

export function isOnBranch(stage: Stage | undefined): boolean {
  return stage === 'landed' || stage === 'done';
}

/** A story at one of these stages will need no more money. */
const SETTLED: ReadonlySet<Stage> = new Set(['landed', 'done', 'stuck', 'skipped'] as const);

export function countOpen(positions: ReadonlyMap<string, { stage: Stage }>): number {
  return [...positions.values()].filter(({ stage }) => !SETTLED.has(stage)).length;
}

export function placesUnder({ parallel, isBranchFailing }: Omit<Limits, 'isHalted'>): number {
  return isBranchFailing ? 1 : parallel;
}

export function schedule<Story extends GraphStory>(
  { ranked }: EpicGraph<Story>,
  stages: Stages,
  limits: Limits,
): Moves<Story> {
  const at = (stage: Stage): Story[] => ranked.filter(({ key }) => stages.get(key) === stage);
  const isReady = ({ depends }: Story): boolean => depends.every((key) => isOnBranch(stages.get(key)));

  const taken = ranked.filter(({ key }) => TAKES_A_PLACE.has(stages.get(key))).length;
  const fresh = limits.isHalted ? [] : at('queued').filter(isReady);
  const start = [...at('resuming'), ...fresh].slice(0, Math.max(placesUnder(limits) - taken, 0));

  const land = at('landing').length === 0 ? at('approved')[0] : undefined;
  const isOver = taken === 0 && start.length === 0 && at('asking').length === 0;
  return { start, land, isOver };
}
