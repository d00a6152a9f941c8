// What an audit can find, and how each finding is worded.
import type { EpicycleError } from '../../base/errors.js';
import { MAX_SUMMARY_LINES } from '../conventions.js';
import { isEpicFault } from '../errors.js';

export interface Finding {
  code: string;
  file: string;
  line: number | null;
  message: string;
  fix: string;
}

type Fault = Pick<Finding, 'code' | 'message' | 'fix'>;

const regenerate = (epicId: string): string =>
  `Correct the file, or generate it again with \`epicycle summarize ${epicId}\`.`;

export const FAULTS = {
  summaryMissing: (): Fault => ({
    code: 'SUMMARY_MISSING',
    message: 'the epic is complete, but has no summary',
    fix: 'Run `epicycle retro-seed`, or list the epic under `memory.exempt` in the config.',
  }),
  summaryStale: (epicId: string, usedFallback: boolean): Fault => ({
    code: 'SUMMARY_STALE',
    message: 'the summary no longer matches its sources',
    fix: `Run \`epicycle summarize ${epicId}${usedFallback ? ' --allow-legacy-fallback' : ''}\`.`,
  }),
  otherVersion: (): Fault => ({
    code: 'SUMMARY_STALE',
    message: 'the summary has another `summary-version` than the template',
    fix: 'Run `epicycle retro-seed --regenerate`.',
  }),
  earlierEdition: (): Fault => ({
    code: 'SUMMARY_OUTDATED',
    message: 'another release of Epicycle wrote the summary',
    fix: 'Run `epicycle retro-seed` to refresh it.',
  }),
  reformatted: (): Fault => ({
    code: 'SUMMARY_OUTDATED',
    message: 'a formatter has rewrapped the summary or its epic',
    fix: 'Run `epicycle retro-seed` to refresh it.',
  }),
  archived: (): Fault => ({
    code: 'SUMMARY_OUTDATED',
    message: 'the epic was archived, so the links are out of date',
    fix: 'Run `epicycle retro-seed` to refresh it.',
  }),
  summaryWithoutEntry: (index: string): Fault => ({
    code: 'SUMMARY_WITHOUT_ENTRY',
    message: 'the summary has no entry in the index',
    fix: `Add one to ${index}. For a generated summary, \`epicycle retro-seed\` does that.`,
  }),
  entryWithoutSummary: (path: string): Fault => ({
    code: 'ENTRY_WITHOUT_SUMMARY',
    message: `the entry names ${path}, which does not exist`,
    fix: 'Restore the file, generate it, or remove the entry.',
  }),
  entryRepeated: (): Fault => ({
    code: 'ENTRY_REPEATED',
    message: 'the epic has more than one entry',
    fix: 'Remove this one.',
  }),
  unknownSuccessor: (successor: string): Fault => ({
    code: 'SUPERSEDED_BY_UNKNOWN',
    message: `\`superseded-by\` names ${successor}, which is neither an epic nor in the index`,
    fix: 'Name the epic that replaced it, or write null.',
  }),
  invalidFrontMatter: (epicId: string, problems: readonly string[]): Fault => ({
    code: 'INVALID_FRONT_MATTER',
    message: `the front matter is invalid: ${problems.join('; ')}`,
    fix: regenerate(epicId),
  }),
  sectionMissing: (epicId: string, title: string): Fault => ({
    code: 'SECTION_MISSING',
    message: `the section "## ${title}" is missing`,
    fix: regenerate(epicId),
  }),
  tooLong: (lines: number): Fault => ({
    code: 'MEMORY_SUMMARY_TOO_LONG',
    message: `it has ${lines} lines, over ${MAX_SUMMARY_LINES}`,
    fix: 'Shorten it.',
  }),
};

export function findingAt({ code, message, fix }: Fault, file: string, line: number | null = null): Finding {
  return { code, file, line, message, fix };
}

export function findingOfError(error: EpicycleError, fallbackFile: string): Finding {
  return findingAt(error, error.file ?? fallbackFile, error.line);
}

/** Runs one check. A file that cannot be read becomes a finding, and the other checks still run. */
export async function guarded(file: string, check: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!isEpicFault(error)) throw error;
    return [findingOfError(error, file)];
  }
}
