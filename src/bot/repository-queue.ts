import type { UnlistedRuns } from '../automation/runs/find-run.js';

interface Lane {
  last: Promise<void>;
  waiting: number;
  unlisted: UnlistedRuns;
}

/** Beyond this, a flood of comments in one repository is turned away rather than held in memory. */
const MAX_WAITING = 1000;

/** An idle repository is forgotten once GitHub's list of runs has surely caught up. */
const REMEMBER_MS = 5 * 60_000;

/**
 * Runs each repository's work in the order of its arrival, and different repositories' side by side. So two requests
 * for one story never race within this process, and a busy repository delays only itself.
 */
export class RepositoryQueue {
  readonly #lanes = new Map<string, Lane>();

  /** False when the repository has too much waiting. `work` must not reject. */
  add(repository: string, work: (unlisted: UnlistedRuns) => Promise<void>): boolean {
    const lane = this.#lanes.get(repository) ?? { last: Promise.resolve(), waiting: 0, unlisted: new Set() };
    if (lane.waiting >= MAX_WAITING) return false;
    this.#lanes.set(repository, lane);
    lane.waiting++;
    const last = lane.last.then(async () => {
      await work(lane.unlisted);
      lane.waiting--;
      const forget = (): unknown => lane.last === last && this.#lanes.delete(repository);
      if (lane.waiting === 0) setTimeout(forget, REMEMBER_MS).unref();
    });
    lane.last = last;
    return true;
  }

  get pending(): number {
    return [...this.#lanes.values()].reduce((sum, { waiting }) => sum + waiting, 0);
  }

  async idle(): Promise<void> {
    while (this.pending > 0) await Promise.all([...this.#lanes.values()].map(({ last }) => last));
  }
}
