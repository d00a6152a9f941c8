// A pass, and the looks at the files that tell what it did.
//
// A person may edit files while a pass waits for a usage limit or for an answer. So such a wait divides a pass into
// stretches. Each has its own checkpoint and is judged by itself, and what changes between two is not the pass's doing.
import type { Snapshot } from '../../git/tree-state.js';
import { firstStop, type StepOutcome } from '../loop.js';
import type { RecordedPass } from '../records/record.js';
import type { Run } from '../run.js';
import type { Stop } from '../stops.js';
import { type Conversation, converse } from './conversation.js';
import type { PassOrder } from './pass-order.js';

export interface JudgedStretch<State, Seen> {
  state: State;
  seen: Seen;
  /** The reasons to stop that it gave, with damage to the files first. */
  stops: (Stop | undefined)[];
}

/** How one kind of loop looks at the files. */
export interface PassWatcher<State, Seen> {
  /** Records that a stretch begins. */
  open(state: State): RecordedPass;
  /** Is told that the agent has ended well, before that is judged. */
  ended?(conversation: Conversation): Promise<void>;
  judge(state: State, opened: RecordedPass): Promise<JudgedStretch<State, Seen>>;
  /** False while the plan is half edited. The retry is to mend that, so the stretch then goes on through the wait. */
  canJudge(): Promise<boolean>;
  /** Records that the last stretch has been judged. A kill during the wait then leaves nothing to blame on the pass. */
  recordWait(state: State, seen: Seen): void;
  /** Takes in what a person changed during the wait. */
  afterWait(state: State): Promise<StepOutcome<State>>;
  /** The same after a question. Without it, a question does not end a stretch. */
  afterQuestion?(state: State): Promise<StepOutcome<State>>;
}

export interface WatchedPass<State, Seen> {
  conversation: Conversation;
  state: State;
  /** What was seen after each stretch. */
  stretches: Seen[];
  /** The last of those. */
  seen: Seen;
  /** The trees before that last stretch. */
  checkpoint: Snapshot;
  stop: Stop | undefined;
}

export async function watchPass<State, Seen>(
  run: Run,
  order: PassOrder,
  before: State,
  watcher: PassWatcher<State, Seen>,
): Promise<WatchedPass<State, Seen>> {
  const stretches: Seen[] = [];
  const lastSeen = (): Seen => stretches.at(-1) as Seen;
  let state = before;
  let opened = watcher.open(state);
  let isOpen = true;

  async function closeStretch(): Promise<(Stop | undefined)[]> {
    if (!isOpen) return [];

    const judged = await watcher.judge(state, opened);
    isOpen = false;
    state = judged.state;
    stretches.push(judged.seen);
    return judged.stops;
  }

  async function pause(
    sleep: () => Promise<Stop | undefined>,
    wake: (state: State) => Promise<StepOutcome<State>>,
  ): Promise<Stop | undefined> {
    if (!(await watcher.canJudge())) return sleep();

    const fault = firstStop(run, await closeStretch());
    if (fault) return fault;

    watcher.recordWait(state, lastSeen());
    const cut = await sleep();
    const woken = await wake(state);
    state = woken.state;

    const stop = firstStop(run, [woken.stop, cut]);
    if (stop) return stop;

    opened = watcher.open(state);
    isOpen = true;
    return undefined;
  }

  const { afterWait, afterQuestion } = watcher;
  const conversation = await converse(run, {
    ...order,
    waitOutLimit: (sleep) => pause(sleep, afterWait),
    waitForAnswer: afterQuestion && ((ask) => pause(ask, afterQuestion)),
  });
  if (!conversation.stop) await watcher.ended?.(conversation);

  const stop = firstStop(run, [...(await closeStretch()), conversation.stop]);
  return { conversation, state, stretches, seen: lastSeen(), checkpoint: opened.checkpoint, stop };
}
