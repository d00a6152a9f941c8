import type { Files } from '../../base/files.js';
import { outsideRoot } from '../../base/paths.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { headerOf, type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { plainValue, readFields } from '../../markdown/fields.js';
import { unresolved } from '../unresolved.js';

export interface HeaderField {
  /** As written, without bold and backticks. */
  text: string;
  line: number;
}

/** A story file. Its sections and logs are read on demand, because the gate needs few of them. */
export interface StoryFile {
  path: string;
  title: string | undefined;
  /** Advisory: the tracker is the authority. */
  header: { status: HeaderField | undefined; plan: HeaderField | undefined };
  document: MarkdownDocument;
  /** The file as it was read, for edits that keep every other byte. */
  bytes: Uint8Array;
}

export function parseStoryFile(content: string | Uint8Array, path: string): StoryFile {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);

  const fields = readFields(document, headerOf(document));
  const field = (name: string): HeaderField | undefined => {
    const found = fields.find(({ key }) => key === name);
    return found && { text: plainValue(found.value), line: found.line };
  };

  const title = document.sections.find(({ level }) => level === 1)?.title;
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { path, title, header: { status: field('status'), plan: field('plan') }, document, bytes };
}

function storyFileNotFound(tracker: Tracker, row: TrackerRow): Error {
  const shifted = row.cells.length > row.table.titles.length;
  return unresolved({
    code: 'STORY_FILE_NOT_FOUND',
    message: row.path ? `step ${row.step} names ${row.path}, which does not exist` : `step ${row.step} names no file`,
    fix: shifted
      ? 'The row has more cells than its table has columns. Write a pipe inside a cell as `\\|`.'
      : "Write the story file, or correct the row's Spec cell, which is relative to the epic's folder.",
    file: tracker.path,
    line: row.line,
  });
}

/** The story of `row`. Throws STORY_FILE_NOT_FOUND or PATH_OUTSIDE_ROOT, pointing at the row. */
export async function loadStoryFile(files: Files, tracker: Tracker, row: TrackerRow): Promise<StoryFile> {
  if (row.spec && !row.path) throw outsideRoot(row.spec, { file: tracker.path, line: row.line });
  // The tracker's text is read as NFC, while a file named on a Mac may be in NFD.
  for (const path of new Set(row.path ? [row.path, row.path.normalize('NFD')] : [])) {
    const bytes = await files.read(path);
    if (bytes) return parseStoryFile(bytes, path);
  }
  throw storyFileNotFound(tracker, row);
}
