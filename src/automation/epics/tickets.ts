// Every chained workflow run needs a ticket, and one command can lead to only so many, for only so long.
import { parseDuration } from '../../base/duration.js';
import { NO_VERIFY, outOfTime, tooManyRuns } from './setbacks.js';
import type { Site } from './site.js';
import type { EpicState, Ticket } from './state.js';

/** Each cycle of a story can take a run with an agent, and a test that is tried twice. */
const RUNS_PER_CYCLE = 3;
/** For the tests of the branch, of its merges and of the summary, and for dispatches that are lost. */
const SPARE_RUNS = 20;

export function issueTicket({ github }: Site, state: EpicState, commit: string): { state: EpicState; ticket: Ticket } {
  const number = state.tickets + 1;
  const issuedAt = new Date(github.clock.now()).toISOString();
  return { state: { ...state, tickets: number }, ticket: { number, request: state.request, issuedAt, commit } };
}

export function msLeft({ github, config }: Site, { requestedAt }: EpicState): number {
  return Date.parse(requestedAt) + (parseDuration(config.run.timeout) ?? 0) - github.clock.now();
}

/** Why no more tickets may be issued, if that is so. */
export function refusalOfTickets(site: Site, state: EpicState): EpicState['halt'] {
  const { converge, run } = site.config;
  if (site.verify === undefined && !run['no-verify']) return NO_VERIFY;
  if (msLeft(site, state) <= 0) return outOfTime(run.timeout);

  const issued = state.tickets - state.ticketsAtRequest;
  const most = SPARE_RUNS + state.stories.length * converge['max-cycles'] * RUNS_PER_CYCLE;
  return issued >= most ? tooManyRuns(issued) : undefined;
}
