// Reads `_index.yaml`.
import { type Document, isMap, isSeq, LineCounter, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { type DecodedText, decode } from '../base/encoding.js';
import { inputError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { toEpicId } from './epic-id.js';
import { indexPath, summaryName } from './format.js';

/** What people set by hand, and a summary mirrors. */
export interface EntryFlags {
  indexable: boolean;
  archived: boolean;
  supersededBy: string | null;
}

export const NEW_ENTRY_FLAGS: EntryFlags = { indexable: true, archived: false, supersededBy: null };

export interface IndexEntry extends EntryFlags {
  epicId: string;
  /** The summary's file name. */
  summaryPath: string;
  summaryVersion: string | null;
  created: string | null;
  lastUpdated: string | null;
  line: number;
  node: YAMLMap.Parsed;
}

export interface MemoryIndex extends DecodedText {
  path: string;
  document: Document.Parsed;
  /** Undefined while there is no list under `entries:`. */
  list: YAMLSeq.Parsed | undefined;
  /** In file order. */
  entries: IndexEntry[];
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export function parseIndex(bytes: Uint8Array, path: string): MemoryIndex {
  const decoded = decode(bytes, path);
  const lineCounter = new LineCounter();
  // The parser does not know a lone CR or a non-breaking space. Swapping them keeps every offset.
  const readable = decoded.text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00A0', ' ');
  const document = parseDocument(readable, {
    schema: 'failsafe',
    customTags: ['null'],
    lineCounter,
    prettyErrors: false,
  });
  const fail = (message: string, offset: number): Error =>
    inputError({
      code: 'BAD_INDEX',
      message,
      fix: 'Repair that line, or restore the file from git. Epicycle never replaces an index that it cannot read.',
      file: path,
      line: lineCounter.linePos(offset).line,
    });

  const [error] = document.errors;
  if (error) throw fail(`the index is not valid YAML (${error.message})`, error.pos[0]);
  const top = document.contents;
  const list = isMap(top) ? top.get('entries', true) : undefined;
  const isShaped =
    top === null || (isMap(top) && (isSeq(list) || top.get('entries') === undefined || top.get('entries') === null));
  const strayKey = isMap(top) && !top.has('entries') && top.items.some(({ key }) => String(key) !== 'schemaVersion');
  if (!isShaped || strayKey) throw fail('the index has no list under `entries:`', 0);

  const entries = (isSeq(list) ? (list as YAMLSeq.Parsed).items : []).map((node): IndexEntry => {
    const offset = node?.range[0] ?? 0;
    const text = (key: string): string | null => {
      const value = isMap(node) ? node.get(key) : undefined;
      return typeof value === 'string' ? value : null;
    };
    const flag = (key: string, absent: boolean): boolean => {
      const value = BOOLEANS.get(text(key)?.toLowerCase() ?? String(absent));
      if (value === undefined) throw fail(`\`${key}\` is neither true nor false`, offset);
      return value;
    };
    const epicId = toEpicId(text('epic-id') ?? '');
    if (!epicId || !isMap(node)) throw fail('an entry has no `epic-id` such as EPIC-0061', offset);
    const supersededBy = text('superseded-by');
    return {
      epicId,
      summaryPath: text('summary-path') ?? summaryName(epicId),
      summaryVersion: text('summary-version'),
      indexable: flag('indexable', true),
      archived: flag('archived', false),
      supersededBy: supersededBy && (toEpicId(supersededBy) ?? supersededBy),
      created: text('created'),
      lastUpdated: text('last-updated'),
      line: lineCounter.linePos(offset).line,
      node,
    };
  });
  return { ...decoded, path, document, list: isSeq(list) ? (list as YAMLSeq.Parsed) : undefined, entries };
}

/** Undefined when there is no index yet. */
export async function readIndex(files: Files, outDir: string): Promise<MemoryIndex | undefined> {
  const bytes = await files.read(indexPath(outDir));
  return bytes && parseIndex(bytes, indexPath(outDir));
}
