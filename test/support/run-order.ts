import type { RunOrder } from '../../src/automation/epics/commands.js';

/** `/epic run shop`, given in issue 7. */
export const RUN_ORDER: RunOrder = {
  id: 1,
  at: '2026-03-02T10:00:00Z',
  epic: 'shop',
  thread: 7,
  board: 8,
  chosen: [],
  target: 'main',
  from: undefined,
  issue: undefined,
  planPull: undefined,
  doneElsewhere: [],
  inPulls: [],
  liveTickets: [],
  givenUp: [],
};
