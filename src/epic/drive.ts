// Runs an epic in one process: it asks the scheduler, has a crew make the moves, and asks again when anything changes.
import type { EpicGraph, GraphStory } from './schedule/graph.js';
import { type Limits, type Stage, schedule } from './schedule/scheduler.js';
import { type Setback, setbackFromError } from './setback.js';

/** A story's stage, with what is known about it. */
export interface Position {
  stage: Stage;
  /** For a story that is stuck or skipped, or that was sent back. */
  setback?: Setback | undefined;
  /** For a story that is on the branch. */
  commit?: string | undefined;
}

/** Frees the story's place while `wait` goes on, and returns its result once the story has a place again. */
export type StepAside = <Result>(wait: () => Promise<Result>) => Promise<Result>;

export interface Crew<Story> {
  /** Works on the story until it is `approved` or `stuck`. */
  work(story: Story, stepAside: StepAside): Promise<Position>;
  /** Leaves the story `landed`, `stuck` or `resuming`. */
  land(story: Story): Promise<Position>;
}

export interface DriveOptions<Story extends GraphStory> {
  graph: EpicGraph<Story>;
  crew: Crew<Story>;
  /** By key. The run keeps them up to date. */
  positions: Map<string, Position>;
  limits: Omit<Limits, 'isHalted'>;
  /** Why nothing may start now, for a cause outside the stories, such as an interrupt. */
  halt(): Setback | undefined;
  onMove(story: Story, position: Position): void;
}

class Driver<Story extends GraphStory> {
  #halt: Setback | undefined;
  #isBranchFailing: boolean;
  /** The stories that stepped aside, each with the call that lets it go on. */
  readonly #paused = new Map<string, () => void>();
  #wake: () => void = () => {};

  constructor(private readonly options: DriveOptions<Story>) {
    this.#isBranchFailing = options.limits.isBranchFailing;
  }

  async run(): Promise<Setback | undefined> {
    const { graph, positions, limits, crew } = this.options;

    for (;;) {
      const halt = this.#halt ?? this.options.halt();
      const stages = new Map([...positions].map(([key, { stage }]) => [key, stage]));
      const now = { ...limits, isBranchFailing: this.#isBranchFailing, isHalted: halt !== undefined };
      const { start, land, isOver } = schedule(graph, stages, now);
      if (isOver) return halt;

      for (const story of start) this.#start(story);
      if (land) this.#follow(land, 'landing', () => crew.land(land));

      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  #move(story: Story, position: Position): void {
    // Verify has passed on whatever lands.
    if (position.stage === 'landed') this.#isBranchFailing = false;
    if (position.setback?.haltsEpic) this.#halt ??= position.setback;

    this.options.positions.set(story.key, position);
    this.#wake();
    this.options.onMove(story, position);
  }

  /** The work begins in a later turn, so that the loop is waiting by the time that anything changes. */
  #follow(story: Story, stage: Stage, work: () => Promise<Position>): void {
    this.#move(story, { stage });

    void Promise.resolve()
      .then(work)
      .catch((error): Position => ({ stage: 'stuck', setback: setbackFromError(error) }))
      .then((position) => {
        this.#paused.delete(story.key);
        this.#move(story, position);
      });
  }

  #start(story: Story): void {
    const goOn = this.#paused.get(story.key);
    if (!goOn) {
      this.#follow(story, 'working', () => this.options.crew.work(story, (wait) => this.#stepAside(story, wait)));
      return;
    }

    this.#paused.delete(story.key);
    this.#move(story, { stage: 'working' });
    goOn();
  }

  async #stepAside<Result>(story: Story, wait: () => Promise<Result>): Promise<Result> {
    this.#move(story, { stage: 'asking' });
    try {
      return await wait();
    } finally {
      // The story's work may have ended meanwhile, as it does when its time runs out.
      const isStillAside = this.options.positions.get(story.key)?.stage === 'asking';
      if (isStillAside) {
        await new Promise<void>((resolve) => {
          this.#paused.set(story.key, resolve);
          this.#move(story, { stage: 'resuming' });
        });
      }
    }
  }
}

/** Runs until nothing more can happen. Returns what stopped new starts, if anything did. */
export function drive<Story extends GraphStory>(options: DriveOptions<Story>): Promise<Setback | undefined> {
  return new Driver(options).run();
}
