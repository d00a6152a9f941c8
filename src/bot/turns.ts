import { setImmediate as nextTurn } from 'node:timers/promises';
import { atMost } from '../base/at-most.js';

/** Resolves when it is the caller's turn. */
export type Turn = () => Promise<void>;

/**
 * Lets one caller through in every `interval` turns of the event loop. Node accepts only one new connection a turn, so
 * a turn that serves everyone who is ready leaves new deliveries waiting for seconds. An empty turn takes no time.
 */
export function takingTurns(interval: number): Turn {
  const inOrder = atMost(1);
  return () =>
    inOrder(async () => {
      for (let turn = 0; turn < interval; turn++) await nextTurn();
    });
}

/** A `fetch` whose calls and replies wait for their turn. */
export function yieldingFetch(turn: Turn): typeof fetch {
  return async (target, options) => {
    await turn();
    return fetch(target, options).finally(turn);
  };
}
