import { setImmediate as nextTurn } from 'node:timers/promises';
import { atMost } from '../base/at-most.js';

/**
 * Lets one caller through in each turn of the event loop. Node accepts only one new connection a turn, so a turn that
 * serves everyone who is ready leaves new deliveries waiting for seconds.
 */
export function oneATurn(): () => Promise<void> {
  const inOrder = atMost(1);
  return () => inOrder(() => nextTurn());
}

/** A `fetch` whose calls and replies take short turns, between which deliveries are answered. */
export function yieldingFetch(turn: () => Promise<void>): typeof fetch {
  return async (target, options) => {
    await turn();
    return fetch(target, options).finally(turn);
  };
}
