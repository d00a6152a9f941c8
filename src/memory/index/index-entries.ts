// The index's entries, for readers. Parsing YAML would be two fifths of a search, so the usual layout is read by line.
import { type Files, readText } from '../../base/files.js';
import { indexPath } from '../conventions.js';
import { type IndexEntry, toEntry } from './index-entry.js';

const HEADER = /^(?:schemaVersion: "[\d.]+"\n)?entries:$/;
const ENTRY_LINE = /^ {2}([- ]) ([a-z][a-z-]{0,60}): (?:"([\w .-]*)"|(\w[\w.-]*))$/;

/** Undefined unless every line is a comment or a plain `key: value` in its usual place. A property test holds it equal to YAML. */
export function plainEntries(text: string, file: string): IndexEntry[] | undefined {
  const header: string[] = [];
  const entries: { line: number; values: Map<string, string | null> }[] = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (/^ *(?:#.*)?$/.test(line)) continue;
    const [, dash, key, quoted, bare = ''] = ENTRY_LINE.exec(line) ?? [];
    if (dash === '-') entries.push({ line: index + 1, values: new Map() });
    const values = entries.at(-1)?.values;
    if (!values) header.push(line);
    else if (!key || values.has(key)) return undefined;
    else values.set(key, quoted ?? (/^(?:null|Null|NULL)$/.test(bare) ? null : bare));
  }
  if (!HEADER.test(header.join('\n'))) return undefined;
  return entries.map(({ line, values }) => toEntry((key) => values.get(key) ?? null, file, line));
}

/** In file order. Undefined when there is no index yet. */
export async function readEntries(files: Files, outDir: string): Promise<IndexEntry[] | undefined> {
  const path = indexPath(outDir);
  const text = await readText(files, path);
  if (text === undefined) return undefined;
  return plainEntries(text, path) ?? (await import('./index-file.js')).parseIndex(Buffer.from(text), path).entries;
}
