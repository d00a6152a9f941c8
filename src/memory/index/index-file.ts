// Reads `_index.yaml` as YAML, keeping the place of every value so that it can be edited.
import { type Document, isMap, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { type DecodedText, decode } from '../../base/encoding.js';
import type { Files } from '../../base/files.js';
import { namingYamlFault, parseYaml } from '../../base/yaml.js';
import { indexPath } from '../conventions.js';
import { badIndex, type IndexEntry, toEntry } from './index-entry.js';

export interface PlacedEntry extends IndexEntry {
  node: YAMLMap.Parsed;
}

export interface MemoryIndex extends DecodedText {
  path: string;
  document: Document.Parsed;
  /** Undefined while there is no list under `entries:`. */
  list: YAMLSeq.Parsed | undefined;
  /** In file order. */
  entries: PlacedEntry[];
}

// The YAML parser needs some hundred times its input in memory, and more for text that is all punctuation.
const MAX_MARKS = 100_000;
const YAML_MARK = /[\n[\]{},:>|?&*!]|[-"'] |["']{2}/;
const MAX_INDEX_KIB = 1024;

export function isWithinLimits(bytes: Uint8Array, text: string): boolean {
  return bytes.length <= MAX_INDEX_KIB * 1024 && text.split(YAML_MARK, MAX_MARKS + 1).length <= MAX_MARKS;
}

export function parseIndex(bytes: Uint8Array, path: string): MemoryIndex {
  const decoded = decode(bytes, path);
  if (!isWithinLimits(bytes, decoded.text)) {
    throw badIndex('the index is over the limit of 1 MiB, or about 4,000 entries', path, 1);
  }

  // The parser does not know a lone CR or a non-breaking space. Swapping them keeps every offset.
  const readable = decoded.text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00A0', ' ');
  const { document, lineAt } = namingYamlFault(
    () => parseYaml(readable, { maxKiB: MAX_INDEX_KIB, schema: 'failsafe', customTags: ['null'] }),
    ({ message, line }) => badIndex(`the index is not valid YAML (${message})`, path, line),
  );

  const top = document.contents;
  const list = isMap(top) ? top.get('entries', true) : undefined;
  const isShaped =
    top === null || (isMap(top) && (isSeq(list) || top.get('entries') === undefined || top.get('entries') === null));
  const strayKey = isMap(top) && !top.has('entries') && top.items.some(({ key }) => String(key) !== 'schemaVersion');
  if (!isShaped || strayKey) throw badIndex('the index has no list under `entries:`', path, 1);

  const entries = (isSeq(list) ? (list as YAMLSeq.Parsed).items : []).map((node): PlacedEntry => {
    const text = (key: string): string | null => {
      const value = isMap(node) ? node.get(key) : undefined;
      return typeof value === 'string' ? value : null;
    };
    // Anything but a map has no id, and is refused for that.
    return { ...toEntry(text, path, lineAt(node?.range[0])), node: node as YAMLMap.Parsed };
  });
  return { ...decoded, path, document, list: isSeq(list) ? (list as YAMLSeq.Parsed) : undefined, entries };
}

/** Undefined when there is no index yet. */
export async function readIndex(files: Files, outDir: string): Promise<MemoryIndex | undefined> {
  const bytes = await files.read(indexPath(outDir));
  return bytes && parseIndex(bytes, indexPath(outDir));
}
