import { type Config, loadConfig } from '../../base/config.js';
import { EpicycleError, formatError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { PathSource } from '../../base/paths.js';
import { codeBlock } from '../../github/safe-text.js';
import { type MemorySettings, memorySettings } from '../../memory/settings.js';
import type { GateResult } from '../../plan/gate/decide.js';
import type { Problem } from '../../plan/problem.js';

/** What the workflow says, over the config. */
export interface EventOptions {
  overrides: Partial<Config>;
  /** An epic that counts as closed. */
  epicId?: string | undefined;
  date?: string | undefined;
  env: Record<string, string | undefined>;
  /** What runs have recorded against the ticked boxes of the files that are read. */
  records?: MemorySettings['records'];
  /** Post no comment. */
  dryRun: boolean;
  /** Where the whole report can be read. */
  runUrl: string;
}

export interface Settings {
  config: Config;
  memory: MemorySettings;
}

export async function settingsOf(
  files: Files,
  options: Pick<EventOptions, 'overrides' | 'date' | 'env' | 'records'>,
): Promise<Settings> {
  const config = { ...(await loadConfig(files)), ...options.overrides };
  const memory = memorySettings(config, { date: options.date }, options.env);
  return { config, memory: { ...memory, records: options.records } };
}

export interface Note extends PathSource {
  level: 'notice' | 'warning';
  message: string;
}

/** What handling an event found. Any error fails the run. */
export interface Report {
  /** Markdown that is safe to post. */
  blocks: string[];
  errors: EpicycleError[];
  notes: Note[];
  summaryPaths: string[];
  /** The decision on each story that a pull request concerns. */
  decisions: GateResult[];
  ready: GateResult[];
}

export function emptyReport(): Report {
  return { blocks: [], errors: [], notes: [], summaryPaths: [], decisions: [], ready: [] };
}

export function errorBlock(error: EpicycleError): string {
  return codeBlock(formatError(error), 'text');
}

export function noteOf(level: Note['level'], error: EpicycleError): Note {
  return { level, message: formatError(error), file: error.file, line: error.line };
}

/** A finding that was collected and not thrown, as the error that it fails a run with. */
export function errorOf(
  finding: Pick<Problem, 'code' | 'message' | 'fix' | 'file'> & { line: number | null | undefined },
): EpicycleError {
  return new EpicycleError({ ...finding, exitCode: 1, fix: finding.fix ?? '', line: finding.line ?? undefined });
}
