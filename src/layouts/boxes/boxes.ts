// The checkboxes of a task file, and the status that they add up to.
import type { MarkdownDocument } from '../../markdown/document.js';
import { LineKind } from '../../markdown/scan.js';
import type { Status } from '../../plan/statuses.js';
import type { ToolStory } from '../reader.js';
import { refuseOver } from '../size-limits.js';

export interface Box {
  line: number;
  /** What the brackets hold, in lower case. It is a space for an empty box. */
  mark: string;
  /** What follows the brackets. */
  text: string;
}

export interface NestedBox extends Box {
  /** The columns before its bullet. */
  indent: number;
  /** The line of the next box or heading, where its own notes end. */
  end: number;
}

/** A bracket that goes on as a link, as in `- [1](notes.md)`, is no box unless it is blank. */
const BOX = /^(\s*)(?:[-*+]|\d{1,9}[.)])\s*\[(?:\s*(?:([^\]\s])\s*)?\](?![([])|\s+\])/;

export const isTicked = ({ mark }: Box): boolean => mark === 'x';

/** Kiro writes `[-]` for a task that it is working on. */
const isBegun = (box: Box): boolean => isTicked(box) || box.mark === '-';

export function parseBox(text: string, line: number): NestedBox | undefined {
  const match = BOX.exec(text);
  if (!match) return undefined;

  const [whole, indent = '', mark = ' '] = match;
  const columns = indent.replaceAll('\t', '    ').length;
  return { line, mark: mark.toLowerCase(), text: text.slice(whole.length), indent: columns, end: line + 1 };
}

/** The boxes outside code fences and comments. */
export function readBoxes(document: MarkdownDocument): NestedBox[] {
  const boxes: NestedBox[] = [];
  let current: NestedBox | undefined;

  for (let line = 1; line < document.end; line++) {
    const box = parseBox(document.visible[line - 1] ?? '', line);

    if (box) {
      boxes.push(box);
      refuseOver('boxes', boxes.length, document.path, line);
      current = box;
    } else if (document.kinds[line - 1] === LineKind.heading) {
      current = undefined;
    } else if (current) {
      current.end = line + 1;
    }
  }

  return boxes;
}

function statusOf(required: readonly Box[], all: readonly Box[]): Status {
  if (required.length > 0 && required.every(isTicked)) return 'DONE';
  return all.some(isBegun) ? 'IN PROGRESS' : 'TODO';
}

/** `all` also holds the boxes that need no tick, such as optional tasks. */
export function progressOf(
  required: readonly Box[],
  all: readonly Box[] = required,
): Pick<ToolStory, 'status' | 'tasks' | 'boxes'> {
  return {
    status: statusOf(required, all),
    tasks: { done: required.filter(isTicked).length, total: required.length },
    boxes: all.map(({ mark }) => mark).join(''),
  };
}
