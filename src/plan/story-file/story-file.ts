import type { Files } from '../../base/files.js';
import { outsideRoot } from '../../base/paths.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { headerOf, type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { type FieldAt, plainValue, readFields } from '../../markdown/fields.js';
import type { Skim } from '../../markdown/skim.js';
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
  /** Set when `document` is parsed only on demand. A reader that can answer from this saves that work. */
  skim?: Skim | undefined;
}

/** `fields` are those above the first heading below the title. */
export function headerFrom(fields: readonly FieldAt[]): StoryFile['header'] {
  const field = (name: string): HeaderField | undefined => {
    const found = fields.find(({ key }) => key === name);
    return found && { text: plainValue(found.value), line: found.line };
  };

  return { status: field('status'), plan: field('plan') };
}

export function parseStoryFile(content: string | Uint8Array, path: string): StoryFile {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);

  const header = headerFrom(readFields(document, headerOf(document)));
  const title = document.sections.find(({ level }) => level === 1)?.title;
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { path, title, header, document, bytes };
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
  if (!story.path) throw storyFileNotFound(epic, story);

  const bytes = await files.read(story.path);
  if (bytes) return parse(bytes, story.path);

  // The epic's text is read as NFC, while a file named on a Mac may be in NFD.
  const macPath = story.path.normalize('NFD');
  const macBytes = macPath === story.path ? undefined : await files.read(macPath);
  if (macBytes) return parse(macBytes, macPath);

  throw storyFileNotFound(epic, story);
}
