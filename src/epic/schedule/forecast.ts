// The order that the scheduler would choose, for a dry run.
import type { EpicGraph, GraphStory } from './graph.js';
import { isOnBranch, type Stages } from './scheduler.js';

/** Adds `rank` to `ranks`, which are in falling order. */
function insert(ranks: number[], rank: number): void {
  let [low, high] = [0, ranks.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranks[middle] ?? 0) > rank) low = middle + 1;
    else high = middle;
  }
  ranks.splice(low, 0, rank);
}

/**
 * The stories that would run side by side, round after round, if each took equally long and all were approved.
 * Asking `schedule` for each round gives the same, but looks at every story every time.
 */
export function forecast<Story extends GraphStory>(
  { ranked, dependents }: EpicGraph<Story>,
  stages: Stages,
  parallel: number,
): Story[][] {
  const waiting = new Map<string, { rank: number; unmet: number }>();
  const ready: number[] = [];

  for (const [rank, { key, depends }] of ranked.entries()) {
    if (stages.get(key) !== 'queued') continue;

    const unmet = new Set(depends.filter((dependency) => !isOnBranch(stages.get(dependency)))).size;
    if (unmet === 0) ready.push(rank);
    else waiting.set(key, { rank, unmet });
  }
  ready.reverse();

  const rounds: Story[][] = [];
  while (ready.length > 0) {
    const ranks = ready.splice(-parallel).reverse();
    const round = ranks.flatMap((rank) => ranked[rank] ?? []);
    rounds.push(round);

    for (const { key } of round.flatMap((story) => dependents.get(story.key) ?? [])) {
      const dependent = waiting.get(key);
      if (dependent && --dependent.unmet === 0) insert(ready, dependent.rank);
    }
  }
  return rounds;
}
