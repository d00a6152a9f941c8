// Finds the tickets whose workflow runs have ended, and settles them. A job normally finds only its own. It finds
// another's when that run's last job failed, or when a dispatch never became a run.
import type { FailedCheck } from '../../epic/landing/messages.js';
import { descendsFrom } from '../../git/trees.js';
import { listWorkflowRuns, type WorkflowRun } from '../../github/workflow-runs.js';
import { isStuck } from '../runs/active-runs.js';
import { LISTED_WITHIN_MS } from '../runs/find-run.js';
import { afterLanding, type CheckEnding, settleCheck } from './settle-check.js';
import { type StoryEnding, settleStory } from './settle-story.js';
import type { Site, Turn } from './site.js';
import {
  type CheckTicket,
  type EpicState,
  openTickets,
  type Progress,
  type StoryTicket,
  type Ticket,
  withProgress,
} from './state.js';
import { runOfTicket } from './workflow-runs.js';

/** What the job knows of the workflow run that it is the last job of. */
export interface OwnRun {
  id: number;
  attempt: number;
  request: number | undefined;
  ticket: number | undefined;
  /** The commit that the run was dispatched for. */
  commit: string | undefined;
  /** How its earlier jobs ended, such as `success` or `cancelled`. */
  agentJobResult: string | undefined;
  verifyJobResult: string | undefined;
  /** How verify failed. It is undefined when the job failed before that, in the set-up. */
  verifyFailure: Pick<FailedCheck, 'exitCode' | 'lastLines'> | undefined;
}

export type EndedRun = Pick<WorkflowRun, 'id' | 'attempt' | 'conclusion'>;

export interface RunList {
  runs: readonly WorkflowRun[];
  /** When it was asked for. Saving a story can take minutes, and the list says nothing of that time. */
  listedAt: number;
}

export interface Collector extends RunList {
  own: OwnRun;
  /** Saves the work of a story's run. */
  save(story: Progress, ticket: Ticket, run: EndedRun): Promise<StoryEnding>;
}

type Fate = 'going' | 'lost' | 'own' | EndedRun;

const LIST_MARGIN_MS = 60_000;
const FIRST_PAUSE_MS = 1000;

function isOwn({ number, request, commit }: Ticket, own: OwnRun): boolean {
  return number === own.ticket && request === own.request && commit === own.commit;
}

/** A run may have read its ticket just before that was excused, and not be listed yet. So the wait begins again then. */
function msUntilLost({ issuedAt, missedAt = issuedAt }: Ticket, listedAt: number): number {
  return Math.min(Date.parse(missedAt) - listedAt, 0) + LISTED_WITHIN_MS;
}

/** The workflow's newest runs, back to the oldest ticket. `isPatient` waits until each ticket has its run, or is lost. */
export async function listRuns(site: Site, state: EpicState, own: OwnRun, isPatient: boolean): Promise<RunList> {
  const { github, config } = site;
  const tickets = openTickets(state).filter((ticket) => !isOwn(ticket, own));
  const oldest = Math.min(github.clock.now(), ...tickets.map(({ issuedAt }) => Date.parse(issuedAt)));
  const since = new Date(oldest - LIST_MARGIN_MS).toISOString();

  // This clock may be behind that of the job which issued a ticket, so the pauses are counted too.
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const listedAt = github.clock.now();
    const runs = await listWorkflowRuns(github, config.converge.workflow, since);
    const waits = tickets
      .filter((ticket) => !runOfTicket(runs, state, ticket))
      .map((each) => msUntilLost(each, listedAt));
    const wait = Math.max(0, ...waits);
    if (!isPatient || wait === 0 || pause > 2 * LISTED_WITHIN_MS) return { runs, listedAt };

    await github.clock.sleep(Math.min(pause, wait));
  }
}

function fateOf(site: Site, state: EpicState, ticket: Ticket, { own, runs, listedAt }: Collector): Fate {
  const run = runOfTicket(runs, state, ticket);

  // A dispatch that was doubled makes two runs, and the older one has the ticket.
  const hasOlderTwin = run !== undefined && run.id < own.id;
  if (isOwn(ticket, own) && !hasOlderTwin) return 'own';

  if (!run) return msUntilLost(ticket, listedAt) > 0 ? 'going' : 'lost';
  return run.active && !isStuck(site.github, site.config.converge, run) ? 'going' : run;
}

/**
 * The dispatch may only be slow, and its run must not work beside a second one. So the ticket is excused first, which
 * turns away a run that starts later. The story is queued again once a newer list still has no run for it.
 */
function afterLoss({ github }: Site, story: Progress, ticket: StoryTicket): Progress {
  if (ticket.missedAt) return { ...story, stage: 'queued', ticket: undefined };

  const missedAt = new Date(github.clock.now()).toISOString();
  return { ...story, ticket: { ...ticket, isExcused: true, missedAt } };
}

/** Whether `collect` has found a lost ticket that needs such a newer list. */
export function needsSecondLook(before: EpicState, after: EpicState): boolean {
  const missed = (state: EpicState): number[] =>
    openTickets(state).flatMap(({ number, missedAt }) => (missedAt ? number : []));
  return missed(after).some((number) => !missed(before).includes(number));
}

async function collectStory(site: Site, state: EpicState, story: Progress, collector: Collector): Promise<EpicState> {
  const { ticket } = story;
  const fate = ticket && fateOf(site, state, ticket, collector);
  if (!ticket || !fate || fate === 'going') return state;
  if (fate === 'lost') return withProgress(state, afterLoss(site, story, ticket));

  const { own } = collector;
  const run = fate === 'own' ? { ...own, conclusion: own.agentJobResult } : fate;
  return settleStory(state, story, ticket, await collector.save(story, ticket, run));
}

/** The job's conclusion decides. Its output, which the branch's code can write, only explains a failure. */
function ownEnding({ verify = '' }: Site, { id: run, verifyJobResult, verifyFailure }: OwnRun): CheckEnding {
  if (verifyJobResult === 'success') return { outcome: 'passed', run };
  if (verifyJobResult !== 'failure') return { outcome: verifyJobResult === 'cancelled' ? 'cancelled' : 'unknown' };

  const name = verifyFailure ? 'verify' : 'set-up';
  return { outcome: 'failed', run, failure: { name, command: verify, exitCode: 1, lastLines: [], ...verifyFailure } };
}

async function collectCheck(site: Site, turn: Turn, check: CheckTicket, collector: Collector): Promise<Turn> {
  const { state, tip } = turn;
  const fate = fateOf(site, state, check, collector);
  if (fate === 'going') return turn;

  // A job may have died between its push and its record. Only a commit that had passed was ever pushed.
  const isNew = check.subject.kind !== 'branch';
  if (isNew && tip && (await descendsFrom(site.remote.repo, tip, check.commit))) {
    const run = typeof fate === 'object' ? fate.id : collector.own.id;
    const tested = { commit: check.commit, passed: true, run };
    return { ...turn, state: await afterLanding(site, { ...state, tested, check: undefined }, check) };
  }

  if (fate === 'own') return settleCheck(site, turn, check, ownEnding(site, collector.own));

  const wasCancelled = fate !== 'lost' && fate.conclusion === 'cancelled';
  return settleCheck(site, turn, check, { outcome: wasCancelled ? 'cancelled' : 'unknown' });
}

export async function collect(site: Site, before: Turn, collector: Collector): Promise<Turn> {
  let { state } = before;
  for (const story of before.state.stories) state = await collectStory(site, state, story, collector);

  const turn = { ...before, state };
  return state.check ? collectCheck(site, turn, state.check, collector) : turn;
}
