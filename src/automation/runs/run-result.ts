import validateReport from '../../../schemas/converge-report.json?validator';
import validateManifest from '../../../schemas/run-manifest.json?validator';
import { EpicycleError } from '../../base/errors.js';
import { schemaProblems, type Validator } from '../../base/schema.js';
import { readArtifact } from '../../github/artifacts.js';
import type { GitHub } from '../../github/client.js';
import { isGitHubError } from '../../github/errors.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import type { BasicReport, ConvergeReport } from '../../loops/story/report/report.js';
import { ARTIFACT_ENTRIES, MAX_RESULT_BYTES, type Manifest, resultArtifact } from './protocol.js';
import { upgradeReport } from './stored-report.js';
import type { ThreadMarkers } from './thread-markers.js';

/** What a run left behind. Any of it may be missing, and all of it passed through an agent's job. */
export interface RunResult {
  manifest?: Manifest | undefined;
  report?: ConvergeReport | undefined;
  /** Why something that should be here is not. */
  fault?: string | undefined;
}

/** A run that has ended, and the thread that asked for it. */
export interface EndedInThread {
  run: WorkflowRun;
  epic: string;
  request: number;
  thread: number;
  markers: ThreadMarkers;
  result: RunResult;
}

function parseEntry<T>(name: string, bytes: Uint8Array | undefined, validate: Validator): { data?: T; fault?: string } {
  if (!bytes) return {};
  if (bytes.length > MAX_RESULT_BYTES) return { fault: `${name} is too large` };
  let data: unknown;
  try {
    data = JSON.parse(Buffer.from(bytes).toString());
  } catch {
    return { fault: `${name} is not JSON` };
  }
  const [problem] = schemaProblems(validate, data);
  return problem ? { fault: `${name} is not valid: ${problem.message.slice(0, 200)}` } : { data: data as T };
}

/** Additions that are damaged, or that come from a later version and do not fit, cost only themselves. */
function withAdditions(basic: BasicReport, entries: ReadonlyMap<string, Uint8Array>): ConvergeReport {
  const name = ARTIFACT_ENTRIES.additions;
  const additions = Object.entries(parseEntry<object>(name, entries.get(name), () => true).data ?? {});

  let report = basic;
  for (const [key, value] of additions) {
    const extended = { ...report, [key]: value };
    if (validateReport(extended)) report = extended;
  }
  return upgradeReport(report);
}

/** Validates an artifact's manifest and report. A bad one becomes the `fault`, and does not hide the other. */
export function parseRunResult(entries: ReadonlyMap<string, Uint8Array>): RunResult {
  const entry = <T>(name: string, validate: Validator): { data?: T; fault?: string } =>
    parseEntry<T>(name, entries.get(name), validate);
  const manifest = entry<Manifest>(ARTIFACT_ENTRIES.manifest, validateManifest);
  const report = entry<BasicReport>(ARTIFACT_ENTRIES.report, validateReport);

  return {
    manifest: manifest.data,
    report: report.data && withAdditions(report.data, entries),
    fault: manifest.fault ?? report.fault,
  };
}

/**
 * Whatever is wrong with the artifact, the thread still gets its report. When GitHub does not hand the artifact over
 * this throws, because a report is final and would call a good run STOPPED.
 */
export async function downloadRunResult(github: GitHub, run: WorkflowRun): Promise<RunResult> {
  const name = resultArtifact(run.attempt);
  const wanted = [ARTIFACT_ENTRIES.manifest, ARTIFACT_ENTRIES.report, ARTIFACT_ENTRIES.additions];
  try {
    const entries = await readArtifact(github, { runId: run.id, name, entries: wanted, maxBytes: MAX_RESULT_BYTES });
    return entries ? parseRunResult(entries) : { fault: `the artifact ${name} is missing or has expired` };
  } catch (error) {
    const isWithheld = isGitHubError(error) && error.code !== 'GITHUB_NOT_FOUND';
    if (error instanceof EpicycleError && !isWithheld) return { fault: error.message };
    throw error;
  }
}
