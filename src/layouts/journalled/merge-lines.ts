// A three-way merge of a file that several stories share, such as a task list. Git takes edits of adjacent lines for a
// conflict. So each box or key stands in the text as a token without its state, and text and states are merged apart.

import { decode, encode } from '../../base/encoding.js';
import { isFileFault } from '../../base/errors.js';
import type { FileMerge, FileVersions } from '../../base/file-merge.js';
import { INSIDE_BOX } from '../../plan/contract-words.js';
import { mergeSkeletons } from '../merge-skeletons.js';

/** Each has two groups: what comes before a line's state, and that state. */
const BOX = new RegExp(String.raw`^([ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]*\[)(${INSIDE_BOX})(?=\])`);
const KEY = /^([ \t]*(?:# ?(?=last_updated))?["']?[\w.-]+["']?:[ \t]+)([^\r\n]+)/;

/** Both sides refresh such a line with every edit, so the later time is kept. */
const TIMESTAMP = /^[\s#]*last_updated:/;

/** No text file holds a NUL, so no line can be taken for a token. */
const GAP = '\0';

interface Side {
  /** The lines with their endings, and a token in place of each that has a state. */
  skeleton: string[];
  states: Map<string, string>;
}

function readSide(text: string, form: RegExp): Side {
  const side: Side = { skeleton: [], states: new Map() };
  const counts = new Map<string, number>();

  for (const line of text.split(/(?<=\n)/)) {
    const [whole, before, state] = form.exec(line) ?? [];
    if (whole === undefined || state === undefined) {
      side.skeleton.push(line);
      continue;
    }

    const name = before + GAP + line.slice(whole.length);
    counts.set(name, (counts.get(name) ?? 0) + 1);

    const token = name + GAP + counts.get(name);
    side.skeleton.push(token);
    side.states.set(token, state);
  }

  return side;
}

function lineOf(token: string, state: string): string {
  const [before, after] = token.split(GAP);
  return `${before}${state}${after}`;
}

function mergeSides(base: Side, ours: Side, theirs: Side): { text: string; conflicts: string[] } {
  const regions = mergeSkeletons(base.skeleton, ours.skeleton, theirs.skeleton);
  if (!regions?.every((region) => Array.isArray(region)))
    return { text: '', conflicts: ['Both sides changed the same text'] };

  const states = new Map<string, string | undefined>();
  const conflicts: string[] = [];

  // A line that one side removed or reworded has no state there, so the other side's tick on it is a conflict too.
  for (const token of new Set([...ours.states.keys(), ...theirs.states.keys()])) {
    const [was, mine, other] = [base, ours, theirs].map((side) => side.states.get(token));

    if (mine === was || mine === other) states.set(token, other);
    else if (other === was) states.set(token, mine);
    else if (TIMESTAMP.test(token)) states.set(token, [mine ?? '', other ?? ''].sort().at(-1));
    else conflicts.push(`Both sides changed "${lineOf(token, was ?? mine ?? '').trim()}"`);
  }

  const lines = regions.flat().map((line) => {
    if (!line.includes(GAP)) return line;
    return lineOf(line, states.get(line) ?? base.states.get(line) ?? '');
  });
  return { text: lines.join(''), conflicts };
}

/** A YAML file is merged by key, and any other by box. Undefined for a file that is not text. */
export function mergeLines(path: string, versions: FileVersions): FileMerge | undefined {
  const form = /\.ya?ml$/i.test(path) ? KEY : BOX;
  const sideOf = (bytes: Uint8Array): Side => readSide(decode(bytes, path).text, form);

  try {
    const { text, conflicts } = mergeSides(sideOf(versions.base), sideOf(versions.ours), sideOf(versions.theirs));
    if (conflicts.length > 0) return { bytes: undefined, conflicts: conflicts.map((message) => ({ message })) };

    return { bytes: encode({ text, encoding: decode(versions.ours, path).encoding }), conflicts: [] };
  } catch (error) {
    if (isFileFault(error)) return undefined;
    throw error;
  }
}
