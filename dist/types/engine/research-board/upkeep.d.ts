import type { Recalled } from '../../memory/recall.js';
import type { StepOutcome } from '../loop.js';
import type { AgentResponse } from '../passes/response.js';
import type { Run } from '../run.js';
import type { Anchor } from './anchors.js';
/** What the operator chose for a board that is over its limit. The choice holds for the rest of the run. */
export type Overflow = 'keep' | 'trim';
/** Finds the anchor in an event's source, if it has one that exists. */
export type AnchorCheck = (source: string) => Promise<Anchor | undefined>;
/** Takes in one pass's events. `who` names the pass, as `claim in cycle 1` does. */
export declare function absorbEvents({ board, notebook }: Run, who: string, responses: readonly AgentResponse[], checkAnchor: AnchorCheck): Promise<void>;
/** Adds what `find` recalls, as far as the board has room. Memory is a help, so a fault in it is a note and stops nothing. */
export declare function recallInto({ board, notebook, parts }: Run, find: () => Promise<Recalled[]>): Promise<void>;
export declare function isBoardFull({ board, parts }: Run): boolean;
export declare function trimBoard({ board, notebook, parts }: Run): void;
/**
 * The loop step that asks about a full board. The operator may edit files before answering, and the next pass must not
 * be blamed for that, so `lookAgain` takes those edits in.
 */
export declare function settleBoard<State extends {
    overflow: Overflow | undefined;
}>(run: Run, state: State, lookAgain: (pause: string) => Promise<StepOutcome<State>>): Promise<StepOutcome<State>>;
