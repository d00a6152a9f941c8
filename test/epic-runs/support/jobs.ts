// The jobs of the two workflows, step by step as their templates have them. `npm run test:workflows` runs the files themselves.
import { resultArtifact, workArtifact } from '../../../src/automation/runs/protocol.js';
import { jobPermissions } from '../../support/fake-github/workflow-file.js';
import { scriptedAgents, type Turn } from './agent.js';
import { Runner, writeFile } from './runner.js';
import type { Job } from './stage.js';
import type { World } from './world.js';

export const WORKFLOW = 'epicycle-converge.yml';

const IN_CHECKOUTS = { root: 'work', 'trusted-root': 'trusted' };
const IN_AGENT_JOB = { ...IN_CHECKOUTS, 'artifact-dir': 'out' };

/** The run's jobs in their order. Each after the first has `if: always()`. */
export function jobNamesOf({ inputs: { request } }): string[] {
  if (request.includes('-epic-advance')) return ['advance'];
  if (request.includes('-epic-verify')) return ['verify', 'advance'];
  return request.includes('-epic-') ? ['agent', 'advance'] : ['agent', 'save'];
}

const requestOf = ({ run }: Job) => ({ request: JSON.stringify(run.inputs) });

function checkOutBoth({ repo }: World, { run: { inputs } }: Job, runner: Runner) {
  runner.checkOut('trusted', repo.defaultBranch);
  runner.checkOut('work', inputs.commit || inputs.branch || repo.defaultBranch);
}

function recordTurn(world: World, job: Job, turn: Partial<Turn>): Turn {
  const { repo, turns } = world;
  const { epic, story } = job.run.inputs;
  const count = turns.filter(({ step, pass }) => step === turn.step && pass === turn.pass).length + 1;

  const saved = Object.entries(world.branches()).filter(([name]) => name.startsWith(`epicycle/wip/${epic}/`));
  const approval = new RegExp(`^Epicycle-Run: ${epic}/${story}/\\S+ APPROVED`, 'm');
  const followsApproval = saved.some(([, tip]) => approval.test(repo.git.commit(tip).message));

  turns.push({ cost: 0, ...turn, count, runId: job.run.id, followsApproval });
  return turns.at(-1);
}

/** The steps from the loop to the packed work. */
async function convergeAndPack(world: World, job: Job, runner: Runner) {
  const agents = scriptedAgents(world.options.script ?? (() => undefined), async (turn) => {
    // A pass is long, so anything may happen meanwhile.
    await job.pause();
    return job.isDead || job.run.cancelRequested ? undefined : recordTurn(world, job, turn);
  });

  const forgery = world.options.forge?.(job.run);
  const inputs = { command: 'converge', ...requestOf(job), ...IN_AGENT_JOB, timeout: '5h40m', ...forgery?.inputs };
  const converged = await runner.action(inputs, { agents });
  const packed = await runner.action({ command: 'pack-work', root: 'work', 'artifact-dir': 'out' });

  for (const [name, content] of Object.entries(forgery?.edit?.(runner.filesIn('out')) ?? {})) {
    writeFile(runner.path(`out/${name}`), content);
  }
  return converged.failed || packed.failed;
}

/**
 * The loop takes most of a play's time. So where the same story starts from the same files again, its artifact is the
 * one that the real loop and `pack-work` made the first time.
 */
async function convergeOrRepeat(world: World, job: Job, runner: Runner) {
  const { repo, artifacts } = world;
  if (!world.options.repeatsWork || job.fault) return convergeAndPack(world, job, runner);

  const { base, saved } = JSON.parse(runner.filesIn('out')['manifest.json']);
  const key = [job.run.inputs.story, ...[base, saved ?? base].map((commit) => repo.git.commit(commit).tree)].join();
  const known = artifacts.get(key);

  if (!known) {
    const failed = await convergeAndPack(world, job, runner);
    const { 'manifest.json': _, 'start.json': __, ...files } = runner.filesIn('out');
    if (!failed) artifacts.set(key, { files, turns: world.turns.filter(({ runId }) => runId === job.run.id) });
    return failed;
  }

  await job.pause();
  if (job.run.cancelRequested) return convergeAndPack(world, job, runner);

  for (const turn of known.turns) recordTurn(world, job, turn);
  for (const [name, content] of Object.entries(known.files)) writeFile(runner.path(`out/${name}`), content);
  return false;
}

/** Each returns whether it failed. */
const JOBS: Record<string, (world: World, job: Job, runner: Runner) => Promise<boolean>> = {
  async agent(world, job, runner) {
    checkOutBoth(world, job, runner);
    const restored = await runner.action({ command: 'restore-work', ...requestOf(job), ...IN_AGENT_JOB });
    const failed = restored.failed || (await convergeOrRepeat(world, job, runner));

    runner.upload(workArtifact(1), 'out');
    return failed;
  },

  async save(world, job, runner) {
    const { failed } = await runner.action({
      command: 'save-work',
      ...requestOf(job),
      'artifact-dir': 'result',
      'agent-job-result': job.run.results.agent,
      'post-report': !world.options.app,
    });

    runner.upload(resultArtifact(1), 'result');
    return failed;
  },

  async verify(world, job, runner) {
    checkOutBoth(world, job, runner);
    await job.pause();
    if (world.options.setUpFails?.(job.run)) return true;

    const { failed, outputs } = await runner.action({ command: 'verify', ...requestOf(job), ...IN_CHECKOUTS });
    job.run.verifyFailure = outputs?.failure;
    return failed;
  },

  async advance(_, job, runner) {
    const { results, verifyFailure } = job.run;
    const { failed } = await runner.action({
      command: 'advance-epic',
      ...requestOf(job),
      'agent-job-result': results.agent ?? 'skipped',
      'verify-job-result': results.verify ?? 'skipped',
      'verify-failure': verifyFailure,
    });
    return failed;
  },
};

/** Runs `work` on a new machine, with a token that has the permissions which the workflow gives the job. */
async function onRunner(world: World, job: Job, [workflow, name]: string[], event, work): Promise<string> {
  const { repo } = world;
  job.token = repo.token(jobPermissions(repo.read(`.github/workflows/${workflow}`), name));

  const runner = new Runner(repo, job, event, world.options.root);
  try {
    return (await work(runner)) ? 'failure' : 'success';
  } finally {
    runner.remove();
  }
}

export async function playJob(world: World, job: Job): Promise<string> {
  const { name, run } = job;
  const isCancelled = () => run.cancelRequested && name === jobNamesOf(run)[0] && name !== 'advance';
  if (isCancelled()) return 'cancelled';

  const event = { name: 'workflow_dispatch', payload: { repository: { default_branch: world.repo.defaultBranch } } };
  const result = await onRunner(world, job, [WORKFLOW, name], event, (runner) => JOBS[name](world, job, runner));
  return isCancelled() ? 'cancelled' : result;
}

export function playComment(world: World, job: Job, event): Promise<string> {
  const answer = async (runner: Runner) => (await runner.action({ command: 'comment' })).failed;
  return onRunner(world, job, ['epicycle-commands.yml', 'command'], event, answer);
}
