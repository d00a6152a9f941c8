// The last job of every workflow run of an epic. It is told nothing about the epic: it reads what GitHub holds, and does
// what is due. So it may run twice, late, or beside another of its kind.
//
//   collect     settles the tickets whose runs have ended: saves their work, or lands their commit
//   makeMoves   asks the scheduler, and issues new tickets
//   writeState  fails if another job wrote first, and all of this starts again
//   launch      dispatches the new tickets' runs
//   publish     brings the board, the notices and the pull request up to date
import { asEpicycleError, EpicycleError, EXIT, isFileFault } from '../../base/errors.js';
import { branchTip } from '../../github/branches.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch } from '../../plan/story-names.js';
import type { Environment } from '../../process/environment.js';
import type { RemoteProject } from '../events/remote-project.js';
import { withRemote } from '../jobs/remote.js';
import type { RunRequest } from '../jobs/request.js';
import { runsWithAgents } from '../runs/active-runs.js';
import { type Collector, collect, listRuns, needsSecondLook, type OwnRun } from './collect.js';
import { type Mover, makeMoves } from './moves.js';
import { announceFault } from './notices.js';
import { publish } from './publish.js';
import { storySaver } from './save-story.js';
import { openSite, type Site, type Turn } from './site.js';
import type { EpicState } from './state.js';
import { MOST_WRITE_TRIES, readState, type StoredState, tooManyWriters, writeState } from './state-store.js';
import { type RunSurvey, surveyCommit } from './survey-run.js';
import { dispatchTickets, runsOfEpic } from './workflow-runs.js';

export interface AdvanceOrder extends Partial<Pick<OwnRun, 'agentJobResult' | 'verifyJobResult' | 'verifyFailure'>> {
  project: RemoteProject;
  /** For git. */
  token: string;
  request: RunRequest;
  defaultBranch: string;
  runId: number;
  runAttempt?: number;
  env?: Environment;
}

/** What one job keeps through all of its tries. */
interface Job extends Pick<Mover, 'site' | 'survey'>, Pick<Collector, 'own' | 'save'> {
  epic: string;
}

const RETRY_PAUSES_MS = [2000, 20_000];

function ownRunOf({ request, runId, runAttempt = 1, ...order }: AdvanceOrder): OwnRun {
  const { agentJobResult, verifyJobResult, verifyFailure } = order;
  const { ticket, commit } = request;
  return {
    id: runId,
    attempt: runAttempt,
    request: request.request,
    ticket,
    commit,
    agentJobResult,
    verifyJobResult,
    verifyFailure,
  };
}

/** Reading a whole epic is the slowest thing that a job does, and most moves leave the tip where it is. */
function surveyor(site: Site): Mover['survey'] {
  const surveys = new Map<string, Promise<RunSurvey>>();

  return (state, commit) => {
    const key = JSON.stringify([commit, state.chosen, state.doneElsewhere]);
    const survey = surveys.get(key) ?? surveyCommit(site, state, commit);
    surveys.set(key, survey);
    return survey;
  };
}

/** Other runs' agents count against `converge.max-parallel`. The epic keeps one place, since only its own runs wake it. */
function placesLeft({ config }: Site, runs: readonly WorkflowRun[], epic: string): number {
  const agents = runsWithAgents(runs);
  return Math.max(config.converge['max-parallel'] - agents.length + runsOfEpic(agents, epic).length, 1);
}

async function decide(job: Job, state: EpicState, isPatient: boolean): Promise<Turn> {
  const { site, epic, own } = job;
  const list = state.isOver ? undefined : await listRuns(site, state, own, isPatient);
  const found = { state, tip: await site.remote.fetchBranch(epicBranch(epic)), pushes: [] };
  if (!list) return found;

  const collected = await collect(site, found, { ...job, ...list });
  return makeMoves({ ...job, parallel: placesLeft(site, list.runs, epic) }, collected);
}

async function launch({ site }: Job, { state, pushes }: Turn, before: StoredState): Promise<void> {
  const { github, remote, config, defaultBranch } = site;
  for (const { commit, ref, force } of pushes) await (force ? remote.overwrite(commit, ref) : remote.push(commit, ref));

  await dispatchTickets(github, { file: config.converge.workflow, defaultBranch }, state, before.state.tickets);
}

/** Undefined when the epic has no run. `isPatient` waits to learn whether a ticket without a run is lost. */
async function advance(job: Job, isPatient: boolean): Promise<EpicState | undefined> {
  const { epic, own } = job;
  const { github } = job.site;

  for (let tries = 0; tries < MOST_WRITE_TRIES; tries++) {
    const before = await readState(github, epic);
    if (!before) return undefined;

    const turn = await decide(job, before.state, isPatient);
    const written = await writeState(github, before, turn.state, `Workflow run ${own.id}`);
    if (!written) continue;

    await launch(job, turn, before);
    if (needsSecondLook(before.state, turn.state)) return advance(job, true);

    const editedBoard = await publish(job, turn);

    // Another job may have written a newer state and its board just before this one's edit arrived.
    const isOvertaken = editedBoard && (await branchTip(github, epicBranch(epic, 'run'))) !== written.commit;
    if (!isOvertaken) return turn.state;
  }
  throw tooManyWriters(epic);
}

/** Every step can be repeated, so after a failure of GitHub's or of git's the whole job starts again. */
async function withRetries<Result>(
  { project }: AdvanceOrder,
  attempt: (isRetry: boolean) => Promise<Result>,
): Promise<Result> {
  for (const [index, pause] of RETRY_PAUSES_MS.entries()) {
    try {
      return await attempt(index > 0);
    } catch (error) {
      const mayPass = error instanceof EpicycleError && error.exitCode !== EXIT.config && !isFileFault(error);
      if (!mayPass) throw error;
      await project.github.clock.sleep(pause);
    }
  }
  return attempt(true);
}

/** Returns the state that the job leaves, or undefined when the epic has no run. If it throws, the thread has been told. */
export async function advanceEpic(order: AdvanceOrder): Promise<EpicState | undefined> {
  const { project, token, request, defaultBranch, env = {} } = order;
  const { github } = project;

  try {
    return await withRemote(github, token, async (remote) => {
      let job: Job | undefined;

      return withRetries(order, async (isRetry) => {
        if (!job) {
          const site = await openSite(project, remote, { defaultBranch, env });
          const save = storySaver(site, { project, token, epic: request.epic });
          job = { site, epic: request.epic, own: ownRunOf(order), survey: surveyor(site), save };
        }
        return advance(job, isRetry || request.task === 'epic-advance');
      });
    });
  } catch (error) {
    if (request.thread)
      await announceFault(github, { ...request, thread: request.thread }, order.runId, asEpicycleError(error));
    throw error;
  }
}
