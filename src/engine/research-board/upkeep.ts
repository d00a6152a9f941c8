// Keeps the Research Board and the notebook up to date with what passes report, and the board within its limit.
import { count } from '../../base/text.js';
import type { Recalled } from '../../memory/recall.js';
import type { StepOutcome } from '../loop.js';
import type { AgentResponse } from '../passes/response.js';
import type { Run } from '../run.js';
import { describeError, type Stop } from '../stops.js';
import type { Anchor } from './anchors.js';

/** What the operator chose for a board that is over its limit. The choice holds for the rest of the run. */
export type Overflow = 'keep' | 'trim';

/** Finds the anchor in an event's source, if it has one that exists. */
export type AnchorCheck = (source: string) => Promise<Anchor | undefined>;

/** Takes in one pass's events. `who` names the pass, as `claim in cycle 1` does. */
export async function absorbEvents(
  { board, notebook }: Run,
  who: string,
  responses: readonly AgentResponse[],
  checkAnchor: AnchorCheck,
): Promise<void> {
  if (responses.length === 0) return;

  let dropped = 0;
  for (const event of responses.flatMap(({ research }) => research ?? [])) {
    const isKept = board.apply({ ...event, anchor: await checkAnchor(event.source) });
    if (!isKept) dropped++;
  }
  if (dropped > 0) {
    notebook.remark(`Dropped ${count(dropped, 'research item')} of the ${who}: unanchored, or a verdict or opinion.`);
  }

  for (const event of responses.flatMap(({ operational }) => operational)) notebook.reported(`the ${who}`, event);
  if (responses.every(({ research }) => !research)) notebook.gaveNoResearch(`the ${who}`);
}

/** Adds what `find` recalls, as far as the board has room. Memory is a help, so a fault in it is a note and stops nothing. */
export async function recallInto({ board, notebook, parts }: Run, find: () => Promise<Recalled[]>): Promise<void> {
  try {
    for (const entry of await find()) if (board.entries.length < parts.settings.boardLimit) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError('Nothing was recalled, because the epic memory cannot be read', error));
  }
}

export function isBoardFull({ board, parts }: Run): boolean {
  return board.entries.length > parts.settings.boardLimit;
}

export function trimBoard({ board, notebook, parts }: Run): void {
  const ids = board.trim(parts.settings.boardLimit);
  if (ids.length > 0) notebook.remark(`Left off the board, as the operator chose: ${ids.join(', ')}.`);
}

/** No entry is removed without the operator's consent, so the run stops if the operator does not choose. */
async function askAboutBoard(run: Run): Promise<Overflow | Stop> {
  const size = `The Research Board has ${run.board.entries.length} entries, over its limit of ${run.parts.settings.boardLimit}`;
  const text = `${size}. Answer "trim" to leave the least used out, now and for the rest of this run. Any other answer keeps them all.`;

  const { reply, cut } = await run.ask({ from: 'coordinator', text });
  if (cut) return cut;
  if (typeof reply === 'string') {
    const silence = reply === 'absent' ? 'was not there' : 'declined';
    return { reason: 'BOARD_FULL', detail: `${size}, and the operator ${silence} to say what to leave out.` };
  }

  if (!/^\W{0,3}trim\b/i.test(reply.answer.trim())) return 'keep';
  trimBoard(run);
  return 'trim';
}

/**
 * The loop step that asks about a full board. The operator may edit files before answering, and the next pass must not
 * be blamed for that, so `lookAgain` takes those edits in.
 */
export async function settleBoard<State extends { overflow: Overflow | undefined }>(
  run: Run,
  state: State,
  lookAgain: (pause: string) => Promise<StepOutcome<State>>,
): Promise<StepOutcome<State>> {
  const overflow = await askAboutBoard(run);
  if (typeof overflow !== 'string') return { state, stop: overflow };

  const looked = await lookAgain('the question about the board');
  return { state: { ...looked.state, overflow }, stop: looked.stop };
}
