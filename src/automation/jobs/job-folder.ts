// The folder that a job uploads as its artifact. The steps of the agent's job also pass their state on in it.

import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits } from '../../base/atomic-write.js';
import { diskFiles } from '../../base/disk-files.js';
import { asEpicycleError, inPlace, usageError } from '../../base/errors.js';
import { redactSecrets } from '../../base/secrets.js';
import { firstFew } from '../../base/text.js';
import type { RecordedPass, RunRecord } from '../../engine/records/record.js';
import { formatTrailer } from '../../engine/records/trailer.js';
import type { LoopReport } from '../../engine/report/report.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { Assignment } from '../epics/story-ticket.js';
import { ALL_ENTRIES, ARTIFACT_ENTRIES, type Manifest, manifestOf } from '../runs/protocol.js';
import { fitReport, splitReport } from '../runs/stored-report.js';
import type { Upstream } from './base-merge.js';

/** Where the agents began. */
export interface Start {
  /** The commit that the run was started on. */
  base: string;
  /** `base` with the saved work, and with the base branch if the two conflicted. */
  commit: string;
  /** The same without the base branch. */
  unmerged: string;
  upstream: Upstream | undefined;
  /** The files that the agents are to resolve. */
  conflicts: string[];
  /** In milliseconds since 1970. */
  at: number;
  /** For a story of an epic's run. */
  assignment?: Assignment | undefined;
}

const START_FILE = 'start.json';
const PASSES_FILE = 'passes.json';

/** These keep a manifest far below the size that the bot reads. */
const MAX_LISTED_PATHS = 200;
const MAX_PATH_LENGTH = 300;
const MAX_PROBLEM_LENGTH = 4000;
const MAX_FINDINGS = 25;
const MAX_FINDING_LENGTH = 400;

export function problemOf(thrown: unknown): NonNullable<Manifest['problem']> {
  const { code, message, fix, file, line } = asEpicycleError(thrown);
  return { code, message: message + inPlace(file, line), fix };
}

function fitted(manifest: Manifest): Manifest {
  const { base, olderRun, saved, merged, dropped, problem, conflicts, withheld, leftOut, findings } = manifest;
  const fit = (text: string, length = MAX_PROBLEM_LENGTH): string => redactSecrets(text).slice(0, length);
  const listed = (paths: string[]): string[] =>
    paths.slice(0, MAX_LISTED_PATHS).map((path) => fit(path, MAX_PATH_LENGTH));
  const lines = (texts: string[]): string[] => firstFew(texts, MAX_FINDINGS, (text) => fit(text, MAX_FINDING_LENGTH));

  return manifestOf({
    base,
    olderRun,
    saved,
    merged,
    dropped: dropped?.slice(0, MAX_LISTED_PATHS),
    problem: problem && { code: fit(problem.code), message: fit(problem.message), fix: fit(problem.fix) },
    conflicts: listed(conflicts),
    withheld: listed(withheld),
    leftOut: listed(leftOut),
    findings: findings && {
      ...findings,
      oversteps: lines(findings.oversteps),
      checks: lines(findings.checks),
      unresolved: findings.unresolved && listed(findings.unresolved),
    },
  });
}

export class JobFolder {
  constructor(readonly path: string) {}

  get reportPath(): string {
    return join(this.path, ARTIFACT_ENTRIES.report);
  }

  /** A runner of the team's own may still hold the files of an earlier run. */
  clear(): void {
    for (const name of [START_FILE, PASSES_FILE, ...ALL_ENTRIES]) rmSync(join(this.path, name), { force: true });
  }

  /** Changes these fields and keeps the others. */
  record(fields: Partial<Manifest>): Manifest {
    const manifest = fitted({ ...manifestOf(), ...this.#read<Manifest>(ARTIFACT_ENTRIES.manifest), ...fields });
    this.#write(ARTIFACT_ENTRIES.manifest, JSON.stringify(manifest));
    return manifest;
  }

  /** Runs `work`. If it throws, the manifest says why, and so will the report in the thread. */
  async recordingFailure<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      this.record({ problem: problemOf(error) });
      throw error;
    }
  }

  writeReport(report: LoopReport): void {
    this.#write(ARTIFACT_ENTRIES.report, JSON.stringify(fitReport(report)));
  }

  /** Writes the report in the form that the app of every release can read. */
  writeResultReport(report: ConvergeReport): void {
    const { basic, additions } = splitReport(fitReport(report));
    this.#write(ARTIFACT_ENTRIES.report, JSON.stringify(basic));
    this.#write(ARTIFACT_ENTRIES.additions, JSON.stringify(additions));
  }

  writePatch(patch: Uint8Array, name: string = ARTIFACT_ENTRIES.patch): void {
    this.#write(name, patch);
  }

  /** Keeps what the later steps need of the run's record. A run with no pass and no overstep has no verdict to claim. */
  writeRecord(record: RunRecord): void {
    const oversteps = record.oversteps.filter(({ runId }) => runId === record.id);
    if (record.passes.length === 0 && oversteps.length === 0) return;

    // The saving job works out the files, the decisions and the root for itself.
    const claim = formatTrailer({ ...record, oversteps, files: [], decisions: null }, { root: '.' });
    this.#write(ARTIFACT_ENTRIES.claim, claim);
    this.#write(PASSES_FILE, JSON.stringify(record.passes));
  }

  readPasses(): RecordedPass[] {
    return this.#read<RecordedPass[]>(PASSES_FILE) ?? [];
  }

  writeStart(start: Start): void {
    this.#write(START_FILE, JSON.stringify(start));
  }

  readStart(): Start {
    const start = this.#read<Start>(START_FILE);
    if (start) return start;
    throw usageError(
      'this job has not restored the saved work',
      'Run `command: restore-work` in an earlier step, with the same `artifact-dir`.',
    );
  }

  #read<Data>(name: string): Data | undefined {
    const path = join(this.path, name);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  }

  /** A kill leaves the file as it was, or whole. */
  #write(name: string, content: string | Uint8Array): void {
    mkdirSync(this.path, { recursive: true });
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    applyEdits(diskFiles(this.path), [{ path: name, bytes }]);
  }
}
