// Changes `_index.yaml` by splicing its text. Printing the parsed document again would reformat what people wrote.
import { isMap, isScalar, type Pair, type ParsedNode } from 'yaml';
import { encode } from '../../base/encoding.js';
import { inputError } from '../../base/errors.js';
import { summaryName } from '../conventions.js';
import { compareEpicIds } from '../epic-id.js';
import type { Dates } from '../summary/render.js';
import { plainEntries } from './index-entries.js';
import { isWithinLimits, type MemoryIndex, type PlacedEntry, parseIndex } from './index-file.js';

export interface EntryUpdate extends Dates {
  epicId: string;
  slug: string;
  summaryVersion: string;
}

interface Splice {
  from: number;
  to: number;
  text: string;
}

export const EMPTY_INDEX = 'schemaVersion: "1.0"\nentries: []\n';

/** A name such as `2024` or `no` is quoted, so that no reader takes it for a number or a boolean. */
function yamlName(name: string): string {
  const readsAsText = /^[a-zA-Z]/.test(name) && !/^(?:null|true|false|yes|no|on|off)$/.test(name);
  return readsAsText ? name : JSON.stringify(name);
}

/** Each key of a new entry with its value as YAML, in order. */
function fieldsOf(update: EntryUpdate): [key: string, yaml: string][] {
  return [
    ['epic-id', yamlName(update.epicId)],
    ['slug', yamlName(update.slug)],
    ['summary-path', summaryName(update.epicId)],
    ['summary-version', JSON.stringify(update.summaryVersion)],
    ['indexable', 'true'],
    ['archived', 'false'],
    ['superseded-by', 'null'],
    ['created', JSON.stringify(update.created)],
    ['last-updated', JSON.stringify(update.lastUpdated)],
  ];
}

const KEPT_KEYS = new Set(['epic-id', 'indexable', 'archived', 'superseded-by']);

const insert = (at: number, text: string): Splice => ({ from: at, to: at, text });

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(text[start - 1] ?? '')) start--;
  return start;
}

function lineEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && !'\r\n'.includes(text[end] ?? '')) end++;
  return end;
}

/** The end of the last line that `node` has text on. */
function endOf(text: string, node: ParsedNode): number {
  let end = node.range[1];
  while (end > node.range[0] && /\s/.test(text[end - 1] ?? '')) end--;
  return lineEnd(text, end);
}

function changeEntry({ text }: MemoryIndex, { node }: PlacedEntry, update: EntryUpdate): Splice[] {
  const indent = ' '.repeat(node.range[0] - lineStart(text, node.range[0]));
  return fieldsOf(update).flatMap(([key, yaml]): Splice[] => {
    if (KEPT_KEYS.has(key)) return [];
    const value = node.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.value;
    if (!value)
      return [
        node.flow
          ? insert(node.range[0] + 1, `${key}: ${yaml}, `)
          : insert(endOf(text, node), `\n${indent}${key}: ${yaml}`),
      ];
    if (isScalar(value) && String(value.value) === yaml.replaceAll('"', '')) return [];
    const [from, to] = value.range;
    const gap = text[from - 1] === ':' ? ' ' : '';
    return [{ from, to, text: `${gap}${yaml}${text[to] === '#' ? ' ' : ''}` }];
  });
}

function blockEntry(update: EntryUpdate, dash: string): string {
  return fieldsOf(update)
    .map(([key, yaml], index) => `\n${index === 0 ? dash : ' '.repeat(dash.length)}${key}: ${yaml}`)
    .join('');
}

function entriesPair({ document: { contents } }: MemoryIndex): Pair<ParsedNode, ParsedNode | null> | undefined {
  return isMap(contents) ? contents.items.find(({ key }) => isScalar(key) && key.value === 'entries') : undefined;
}

/** The first entries of an index that has none. */
function startList(index: MemoryIndex, updates: readonly EntryUpdate[]): Splice[] {
  const { text, document } = index;
  const entries = updates.map((update) => blockEntry(update, '  - ')).join('\n');
  const pair = entriesPair(index);
  if (!pair) {
    const opening = `${text === '' || /[\r\n]$/.test(text) ? '' : '\n'}${document.contents ? '' : 'schemaVersion: "1.0"\n'}`;
    return [insert(text.length, `${opening}entries:${entries}\n`)];
  }
  const afterColon = text.indexOf(':', pair.key.range[1]) + 1;
  const [from, to] = pair.value?.range ?? [0, 0];
  const valueEnd = to > from ? to : afterColon;
  return [{ from: afterColon, to: valueEnd, text: '' }, insert(lineEnd(text, valueEnd), entries)];
}

/** New entries in id order, laid out like those around them. */
function addEntries(index: MemoryIndex, updates: readonly EntryUpdate[]): Splice[] {
  const { text, list, entries } = index;
  const [first, second] = entries;
  if (!list || !first) return updates.length > 0 ? startList(index, updates) : [];
  const dashAt = text.lastIndexOf('-', first.node.range[0] - 1);
  const dash = `${' '.repeat(dashAt - lineStart(text, dashAt))}- `;
  const between = second ? text.slice(endOf(text, first.node), second.node.range[0]) : '\n\n';
  const gap = /\n[ \r]*\n/.test(between) ? '\n' : '';

  return updates.map((update) => {
    const previous = entries.findLast(({ epicId }) => compareEpicIds(epicId, update.epicId) < 0);
    if (list.flow) {
      const flow = `{${fieldsOf(update)
        .map((field) => field.join(': '))
        .join(', ')}}`;
      return previous ? insert(previous.node.range[1], `, ${flow}`) : insert(first.node.range[0], `${flow}, `);
    }
    if (previous) return insert(endOf(text, previous.node), gap + blockEntry(update, dash));
    return insert(lineEnd(text, entriesPair(index)?.key.range[1] ?? 0), blockEntry(update, dash) + gap);
  });
}

/** The index with these entries added or brought up to date, and every other byte kept. Undefined when nothing changes. */
export function updateIndex(index: MemoryIndex, updates: readonly EntryUpdate[]): Uint8Array | undefined {
  const existing = new Map(index.entries.toReversed().map((entry) => [entry.epicId, entry]));
  const added = updates
    .filter(({ epicId }) => !existing.has(epicId))
    .sort((a, b) => compareEpicIds(a.epicId, b.epicId));
  const changes = updates.flatMap((update) => {
    const entry = existing.get(update.epicId);
    return entry ? changeEntry(index, entry, update) : [];
  });
  const splices = [...changes, ...addEntries(index, added)].sort((a, b) => a.from - b.from);
  if (splices.length === 0) return undefined;

  const lineEnding = /\r\n|\r|\n/.exec(index.text)?.[0] ?? '\n';
  let text = '';
  let done = 0;
  for (const splice of splices) {
    text += index.text.slice(done, splice.from) + splice.text.replaceAll('\n', lineEnding);
    done = splice.to;
  }
  const bytes = encode({ text: text + index.text.slice(done), encoding: index.encoding });
  if (!readsBack(bytes, index, added.length)) {
    throw inputError({
      code: 'BAD_INDEX',
      message: 'the index is laid out in a way that cannot be edited in place',
      fix: 'Write `entries:` as a plain list with one `key: value` per line.',
      file: index.path,
    });
  }
  return bytes;
}

function readsBack(bytes: Uint8Array, before: MemoryIndex, added: number): boolean {
  try {
    if (!isWithinLimits(bytes, Buffer.from(bytes).toString())) return false;

    const entries = plainEntries(Buffer.from(bytes).toString(), before.path) ?? parseIndex(bytes, before.path).entries;
    return entries.length === before.entries.length + added;
  } catch {
    return false;
  }
}
