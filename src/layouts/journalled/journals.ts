// How a journal is read and given a status.

import { editLine } from '../../base/encoding.js';
import { type EpicycleError, inputError, isFileFault } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import type { Story } from '../../plan/epic.js';
import { headerEdits } from '../../plan/gate/header-edits.js';
import type { Plans } from '../../plan/plans.js';
import { readStatus, type Status, statusLabel } from '../../plan/statuses.js';
import { parseStoryFile, type StoryFile } from '../../plan/story-file/story-file.js';
import type { StoryId } from '../../plan/story-names.js';

/** A story as the plan's files have it, before any record is consulted. */
export type StoryOnFile = StoryId & Pick<Story, 'step' | 'fingerprint'>;

export interface JournalOptions extends Pick<Plans, 'planHeldBy'> {
  /**
   * Whether the story's newest run ended without approving it, or another story's run ticked its boxes. That
   * record outranks the story's boxes, which an agent can tick without building anything or writing a journal.
   */
  hasUnapprovedRun?: ((story: StoryOnFile) => Promise<boolean>) | undefined;
}

/** A journal that exists. One that cannot be read, or is another story's, has its `fault`, so that it hides no other story. */
export type StoredJournal =
  { file: StoryFile; fault?: undefined } | { file?: undefined; fault: EpicycleError; isLeftOver?: boolean };

export async function readJournal(files: Files, path: string): Promise<StoredJournal | undefined> {
  try {
    const bytes = await files.read(path);
    return bytes && { file: parseStoryFile(bytes, path) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { fault: error };
  }
}

/** The line goes below the title. Without a title it goes first, and the old first line moves down. */
function withStatusLine({ bytes, path, document }: StoryFile, line: string): Uint8Array {
  const [first] = document.sections;
  const lineEnd = Buffer.from(bytes).includes('\r') ? '\r\n' : '\n';
  const gap = lineEnd + lineEnd;

  const hasTitle = first?.level === 1;
  if (hasTitle) return editLine(bytes, path, first.start - 1, (title) => title + gap + line);
  return editLine(bytes, path, document.frontMatter?.end ?? 1, (text) => line + gap + text);
}

/** The edit that gives a journal that status. It starts the journal, under `title`, when there is none. */
export function journalEdits(file: StoryFile, title: string, status: Status): FileEdit[] {
  const { path } = file;
  const line = `Status: ${statusLabel(status)}`;
  if (file.bytes.length === 0) return [{ path, bytes: Buffer.from(`# ${title}\n\n${line}\n`) }];

  const { status: field } = file.header;
  const edits = field ? headerEdits(file, status) : [{ path, bytes: withStatusLine(file, line) }];
  const readsBack = ({ bytes }: FileEdit): boolean =>
    readStatus(parseStoryFile(bytes, path).header.status?.text ?? '') === status;
  if (edits.every(readsBack)) return edits;

  throw inputError({
    code: 'STATUS_NOT_EDITABLE',
    message: field
      ? `the journal's Status line would not read as ${status} with only its value changed`
      : 'the journal has no Status line, and its markup would hide a new one',
    fix: `Write \`${line}\` below its title by hand.`,
    file: path,
    line: field?.line,
  });
}
