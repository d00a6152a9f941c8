// How an epic's branch takes in a base that has moved. Only git's objects change.
import { descendsFrom } from '../../git/trees.js';
import { type BaseMerger, mergeBase } from './merge-base.js';

export interface BaseMove {
  /** Where the epic's branch is. */
  tip: string;
  base: string;
  /** The base's commit that the branch last took in, if that is known. */
  earlier: string | undefined;
}

/**
 * - `restart`: the branch has no work of its own, so it can simply start from the base.
 * - `current`: it has the base already.
 * - `rewritten`: the base has dropped commits that the branch was built on.
 */
export type BaseJoin =
  | { kind: 'restart' | 'current' | 'rewritten' }
  | { kind: 'conflict'; conflicts: string[] }
  | { kind: 'merge'; tree: string };

/** Whether the epic's branch would bring back commits that the base has dropped, perhaps for a good reason. */
async function keepsDropped(repo: string, tip: string, base: string, earlier: string): Promise<boolean> {
  if (await descendsFrom(repo, base, earlier)) return false;
  if (!(await descendsFrom(repo, tip, earlier))) return false;

  // Someone who has merged the new base in by hand has chosen to keep them.
  const wasMergedByHand = (await descendsFrom(repo, tip, base)) && !(await descendsFrom(repo, earlier, base));
  return !wasMergedByHand;
}

export async function joinBase(repo: string, { tip, base, earlier }: BaseMove, merger: BaseMerger): Promise<BaseJoin> {
  if (tip === earlier || (await descendsFrom(repo, base, tip))) return { kind: 'restart' };
  if (earlier && (await keepsDropped(repo, tip, base, earlier))) return { kind: 'rewritten' };
  if (await descendsFrom(repo, tip, base)) return { kind: 'current' };

  const { tree, conflicts } = await mergeBase(repo, { tip, base }, merger);
  return conflicts.length > 0 ? { kind: 'conflict', conflicts } : { kind: 'merge', tree };
}
