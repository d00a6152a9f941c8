// The part of GitHub that carries out dispatched runs, and serves what they upload.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from '../../support/workspace.js';

/** Far more than any test's chain, so that one which never ends fails. */
const MOST_CHAINED_RUNS = 40;

/** `act(workflow, event, options)` starts a workflow of `repo`, as `startAct` does. */
export function dispatchedRuns(repo, act) {
  /** What the stand-in for upload-artifact has stored is served by the fake's API. */
  const stores = new Map<number, string>();
  const publishArtifacts = () => {
    for (const [id, store] of stores) {
      for (const name of existsSync(store) ? readdirSync(store) : []) {
        if (repo.run(id).artifacts.some((artifact) => artifact.name === name)) continue;
        const entries = readdirSync(join(store, name)).map((file) => [file, readFileSync(join(store, name, file))]);
        repo.addArtifact(id, name, Object.fromEntries(entries));
      }
    }
  };
  repo.fake.before(/^GET .*\/artifacts$/, publishArtifacts, Number.POSITIVE_INFINITY);

  /** Starts a dispatched run, or one job of it. */
  function startRun(run, options = {}) {
    if (!stores.has(run.id)) stores.set(run.id, workspace().root);
    run.status = 'in_progress';
    const given = { runId: run.id, artifacts: stores.get(run.id), env: { GITHUB_ACTOR: run.actor }, ...options };
    return act(run.workflow, repo.events.workflowDispatch(run), given);
  }

  /** Runs it to its end, and marks it completed. */
  async function execute(run) {
    const result = await startRun(run).finished;
    repo.finishRun(run.id, result.exitCode === 0 ? 'success' : 'failure');
    return result;
  }

  /** Executes the queued runs, oldest first, and those that they dispatch, until none is left. */
  async function followChain(onCompleted = async (_run) => {}) {
    const nextRun = () => repo.runs.find(({ status }) => status === 'queued');
    const ended = [];

    for (let run = nextRun(); run; run = nextRun()) {
      if (ended.length === MOST_CHAINED_RUNS) throw new Error(`The chain of runs does not end: ${run.title}`);
      ended.push({ run, ...(await execute(run)) });
      await onCompleted(run);
    }
    return ended;
  }

  return { startRun, execute, followChain };
}
