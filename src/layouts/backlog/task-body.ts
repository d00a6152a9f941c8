// Sorts the lines below a task's front matter. Backlog.md puts comments around its sections, such as `<!-- AC:BEGIN -->`,
// because a description may hold headings of its own. Older and hand-written tasks have only the headings.
import { keyOf } from '../../base/text.js';
import { refuseOver } from '../size-limits.js';

/** `record` is what agents write as they work. `description` is all that is nothing else. */
export type Role = 'description' | 'criteria' | 'definition of done' | 'record';

export interface BodyLine {
  line: number;
  text: string;
  role: Role;
  isMarked: boolean;
  /** In a code fence or an HTML comment, where nothing is a heading or a box. */
  isCode: boolean;
  isComment: boolean;
}

const ROLE_OF_MARKER: ReadonlyMap<string, Role> = new Map([
  ['SECTION:DESCRIPTION', 'description'],
  ['AC', 'criteria'],
  ['DOD', 'definition of done'],
  ['SECTION:PLAN', 'record'],
  ['SECTION:NOTES', 'record'],
  ['SECTION:FINAL_SUMMARY', 'record'],
  ['COMMENTS', 'record'],
]);

const ROLE_OF_HEADING: ReadonlyMap<string, Role> = new Map([
  ['description', 'description'],
  ['acceptance criteria', 'criteria'],
  ['definition of done', 'definition of done'],
  ['implementation plan', 'record'],
  ['implementation notes', 'record'],
  ['notes', 'record'],
  ['final summary', 'record'],
  ['comments', 'record'],
]);

const MARKER = /^<!-- ?([A-Z_:]{1,40}):(BEGIN|END) ?-->$/i;
const COMMENT = /^ {0,3}<!--/;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;

/** For each marker, the index of the last line that ends it. A BEGIN with no END after it opens nothing. */
function lastEnds(lines: readonly string[]): Map<string, number> {
  const ends = new Map<string, number>();

  for (let index = 0; index < lines.length; index++) {
    const marker = markerOn(lines[index] ?? '');
    if (marker?.isEnd) ends.set(marker.name, index);
  }
  return ends;
}

function markerOn(text: string): { name: string; isEnd: boolean } | undefined {
  const match = text.startsWith('<!--') ? MARKER.exec(text.trimEnd().toUpperCase()) : null;
  return match ? { name: match[1] ?? '', isEnd: match[2] === 'END' } : undefined;
}

/** The fence that is open after `text`, given the one that was open before it. */
function fenceAfter(text: string, open: string | undefined): string | undefined {
  const fence = FENCE.exec(text)?.[1];
  if (!open) return fence;

  const closes = fence?.startsWith(open) && text.trim() === fence;
  return closes ? undefined : open;
}

/** The lines from index `from` on, without blank ones and without the tool's own headings and markers. */
export function readBody(lines: readonly string[], from: number, file: string): BodyLine[] {
  const ends = lastEnds(lines);
  const body: BodyLine[] = [];

  let role: Role = 'description';
  let openMarker: string | undefined;
  let fence: string | undefined;
  let isCommentOpen = false;

  for (let index = from; index < lines.length; index++) {
    const text = (lines[index] ?? '').trimEnd();
    if (text === '') continue;

    // A section's end also closes a fence that was left open inside it.
    const marker = markerOn(text);
    if (marker) isCommentOpen = false;
    if (marker?.isEnd && marker.name === openMarker) {
      openMarker = undefined;
      fence = undefined;
      continue;
    }

    const isStructure = !openMarker && !fence && !isCommentOpen;
    if (marker && isStructure) {
      if (!marker.isEnd && (ends.get(marker.name) ?? 0) > index) openMarker = marker.name;
      role = ROLE_OF_MARKER.get(marker.name) ?? role;
      continue;
    }

    if (isStructure && text.startsWith('## ')) {
      const known = ROLE_OF_HEADING.get(keyOf(text.replace(/\(optional\)$/i, '')));
      role = known ?? 'description';
      if (known) continue;
    }

    const isComment: boolean = isCommentOpen || (!fence && COMMENT.test(text));
    isCommentOpen = isComment && !text.includes('-->');
    if (!isComment) fence = fenceAfter(text, fence);

    const isCode = isComment || fence !== undefined;
    body.push({ line: index + 1, text, role, isMarked: openMarker !== undefined, isCode, isComment });
    refuseOver('lines of text', body.length, file, index + 1);
  }

  return body;
}
