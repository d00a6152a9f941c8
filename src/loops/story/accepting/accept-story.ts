// Accepts a story on this machine, for `epicycle done` and the library alike.
import type { Config } from '../../../base/config.js';
import type { DiskFiles } from '../../../base/disk-files.js';
import { EpicycleError } from '../../../base/errors.js';
import { localRuns, openRecords, presentOnDisk } from '../../../engine/records/local-runs.js';
import type { GateResult } from '../../../plan/gate/decide.js';
import type { DonePlan } from '../../../plan/gate/done.js';
import { loadStory, type StoryRequest } from '../../../plan/gate/gate.js';
import { markDone, type Verifier } from '../../../plan/gate/mark-done.js';
import type { Plans } from '../../../plan/plans.js';
import type { StandingName } from '../../../plan/standing/standing.js';
import type { Environment } from '../../../process/environment.js';
import { resolveSettings } from '../settings.js';
import { doubtedDoneRefusal } from './doubted-done.js';
import { requireTrustedConfig } from './trusted-config.js';
import { verifyStory } from './verify-story.js';

export interface AcceptOptions {
  /** Accepts the story whatever its status and standing are. */
  force?: boolean | undefined;
  /** The command that tests a story which has changed since its approval. By default it is `converge.verify`. */
  verify?: string | undefined;
  /** Aborting ends `verify`, and the story is then refused. */
  signal?: AbortSignal | undefined;
}

export interface AcceptRequest extends StoryRequest, AcceptOptions {
  files: DiskFiles;
  plans: Plans;
  config: Config;
  env: Environment;
  /** Is called just before `verify` starts, if it does. */
  onVerify?: (() => void) | undefined;
}

export interface DoneResult {
  /** The files that were edited. */
  changed: string[];
  /** The stories that became ready. */
  ready: GateResult[];
  /** How the story stood. Null when it was forced, and was neither IN REVIEW nor IN PR. */
  standing: StandingName | null;
  /** What is doubtful about the acceptance. */
  warnings: string[];
}

export function doneResult({ edits, ready, standing, warnings }: DonePlan): DoneResult {
  return { changed: edits.map(({ path }) => path), ready, standing: standing?.name ?? null, warnings };
}

function verifierFor({ files, config, env, signal, verify, onVerify }: AcceptRequest): Verifier {
  const { verify: command, passTimeoutMs } = resolveSettings({ verify }, config.converge);

  return async ({ file }) => {
    if (verify === undefined) {
      const { folder, ledger } = await openRecords(files.root, env);
      requireTrustedConfig(ledger.unsettled(), config, presentOnDisk(folder.root));
    }
    if (command === undefined) return undefined;

    onVerify?.();
    return verifyStory(file, { command, root: files.root, env, timeoutMs: passTimeoutMs, signal });
  };
}

/** Marks the story DONE, or throws the refusal. */
export async function acceptStory(request: AcceptRequest): Promise<DonePlan> {
  const { files, plans, env, epic, story, force } = request;
  const runs = localRuns(files.root, env);

  const marking = markDone(files, plans, { epic, story, force, runs: runs.lookup, verify: verifierFor(request) });
  const plan = await marking.catch(async (error) => {
    if (!(error instanceof EpicycleError) || error.code !== 'ALREADY_DONE') throw error;

    const { ledger } = await openRecords(files.root, env);
    throw doubtedDoneRefusal(ledger, await loadStory(plans, request)) ?? error;
  });

  // From now on this DONE is the operator's, so no later run doubts it.
  await runs.accepted({ epic: plan.epic.name, step: plan.story.step, slug: plan.story.slug });
  return plan;
}
