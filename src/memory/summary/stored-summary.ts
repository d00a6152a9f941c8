import { posix } from 'node:path';
import { type Files, readText } from '../../base/files.js';
import { joinInside } from '../../base/paths.js';
import { normalizeText } from '../../base/text.js';
import { GENERATED_MARKER, indexPath, REFINED_MARKER, summaryName } from '../conventions.js';
import { isCalendarDate } from '../extract/facts/dates.js';
import type { IndexEntry } from '../index/index-entry.js';
import type { Dates } from './render.js';

export interface StoredSummary extends Dates {
  path: string;
  /** With LF line endings, whatever git checked out. */
  text: string;
  origin: 'generated' | 'refined' | 'foreign';
  /** The line of the refinement marker. */
  markerLine: number | undefined;
  version: string | undefined;
  /** Which edition of Epicycle's extraction wrote it. See `EDITION`. */
  edition: number;
}

/** One scalar of the front matter. Read by line, so that a summary with damaged YAML can still be replaced. */
function scalar(frontMatter: string, key: string): string | undefined {
  return new RegExp(`^${key}: *["']?([\\w.-]+)`, 'm').exec(frontMatter)?.[1];
}

export function validDate(text: string | null | undefined): string | null {
  return text && isCalendarDate(text) ? text : null;
}

/** Where the entry says that its summary is. */
export function entrySummaryPath(outDir: string, entry: IndexEntry): string {
  return joinInside(outDir, entry.summaryPath, { file: indexPath(outDir), line: entry.line });
}

export async function readStoredSummary(files: Files, path: string): Promise<StoredSummary | undefined> {
  const raw = await readText(files, path);
  if (raw === undefined) return undefined;
  const text = raw.replace(/\r\n?/g, '\n');
  const marker = REFINED_MARKER.exec(normalizeText(text));
  const frontMatter = text.slice(0, Math.max(text.indexOf('\n---', text.indexOf('---')), 0));
  return {
    path,
    text,
    origin: marker ? 'refined' : GENERATED_MARKER.test(text) ? 'generated' : 'foreign',
    markerLine: marker?.input.slice(0, marker.index).split('\n').length,
    version: scalar(frontMatter, 'summary-version'),
    edition: Number(GENERATED_MARKER.exec(text)?.[1] ?? 1),
    created: validDate(scalar(frontMatter, 'created')),
    lastUpdated: validDate(scalar(frontMatter, 'last-updated')),
  };
}

export function summaryPath(outDir: string, epicId: string): string {
  return posix.join(outDir, summaryName(epicId));
}

/** What is stored for one epic. */
export interface Existing {
  stored: StoredSummary | undefined;
  entry: IndexEntry | undefined;
}

export async function readExisting(
  files: Files,
  outDir: string,
  epicId: string,
  entry: IndexEntry | undefined,
): Promise<Existing> {
  const paths = new Set([summaryPath(outDir, epicId), ...(entry ? [entrySummaryPath(outDir, entry)] : [])]);
  for (const path of paths) {
    const stored = await readStoredSummary(files, path);
    if (stored) return { stored, entry };
  }
  return { stored: undefined, entry };
}
