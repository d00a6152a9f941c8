import { decode } from '../../base/encoding.js';
import type { Files } from '../../base/files.js';
import { outsideRoot } from '../../base/paths.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { headerOf, type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { plainValue, readFields } from '../../markdown/fields.js';
import { type Epic, placeOfStory, type Story } from '../epic.js';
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

/** Front matter, a fence, a comment, a conflict marker, a deep indent, or an odd space that could disguise one. */
const MAY_HIDE_OR_FAIL =
  /^\s*---|```|~~~|<!--|<{7}|>{7}|[\n\r][ \t>*+\d.)-]{25}|[\u00A0\u2007\u200B\u2028\u2029\u202F\uFEFF]/;

/** As `parseStoryFile`, for a reader that needs only the header and the file's faults. The rest may be left out. */
export function parseStoryHeader(bytes: Uint8Array, path: string): StoryFile {
  const { text } = decode(bytes, path);
  const headerEnd = text.indexOf('\n## ');

  const isRestHarmless = headerEnd >= 0 && !MAY_HIDE_OR_FAIL.test(text);
  return parseStoryFile(isRestHarmless ? text.slice(0, headerEnd) : bytes, path);
}

function storyFileNotFound(epic: Epic, story: Story): Error {
  const named = story.path ? `${story.path}, which does not exist` : 'no file';
  return unresolved({
    code: 'STORY_FILE_NOT_FOUND',
    message: `step ${story.step} names ${named}`,
    fix: epic.wording.missingFileFix(story),
    ...placeOfStory(epic, story),
  });
}

/** Throws STORY_FILE_NOT_FOUND or PATH_OUTSIDE_ROOT, pointing at where the epic lists the story. */
export async function loadStoryFile(
  files: Files,
  epic: Epic,
  story: Story,
  parse: (bytes: Uint8Array, path: string) => StoryFile = parseStoryFile,
): Promise<StoryFile> {
  if (story.journal) return story.journal.file();
  if (story.spec && !story.path) throw outsideRoot(story.spec, placeOfStory(epic, story));

  // The epic's text is read as NFC, while a file named on a Mac may be in NFD.
  for (const path of new Set(story.path ? [story.path, story.path.normalize('NFD')] : [])) {
    const bytes = await files.read(path);
    if (bytes) return parse(bytes, path);
  }

  throw storyFileNotFound(epic, story);
}
