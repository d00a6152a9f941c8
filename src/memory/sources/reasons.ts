// Reads the files in which another tool's plan keeps its reasons.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { keyOf } from '../../base/text.js';
import { decodeUrlPath } from '../../base/url-path.js';
import { type MarkdownDocument, parseMarkdown, readMarkdown } from '../../markdown/document.js';
import { valueKey } from '../../markdown/fields.js';
import type { Epic } from '../../plan/epic.js';
import { OVERTURNED_STATUS } from '../extract/decisions/overturned.js';
import { describingFields } from '../extract/facts/file-fields.js';
import { architecturePart } from './architecture-part.js';

/** Of a file that has a section for each epic, as BMAD's has, only this epic's. Every line keeps its number. */
function ownPart(document: MarkdownDocument, { title }: Epic): MarkdownDocument {
  const ofEpics = document.sections.filter(({ key, level }) => level > 1 && /^epic \d\w{0,4} /.test(key));
  const own = ofEpics.findLast(({ key }) => key.replace(/^epic \w+ /, '') === keyOf(title));
  if (!own) return document;

  const body = document.lines.slice(own.start - 1, own.end - 1);
  return parseMarkdown(`${'\n'.repeat(own.start - 2)}# ${title}\n${body.join('\n')}`, document.path);
}

/** A relative link into a folder of decision records. */
const RECORD_LINK = /\]\(<?((?:[\w.%-]{1,100}\/){0,8}(?:decisions|adrs?)\/[^()<>#/\n]{1,300}\.md)/gi;
const NOT_YET_IN_FORCE = /^(?:proposed|draft)\b/;

/** The decision records that the documents link to, and that are in force. Nothing else ties a record to an epic. */
async function linkedRecords(files: Files, documents: readonly MarkdownDocument[]): Promise<MarkdownDocument[]> {
  const paths = documents.flatMap(({ path, visible }) =>
    [...visible.join('\n').matchAll(RECORD_LINK)].map(([, link = '']) =>
      posix.join(posix.dirname(path), decodeUrlPath(link)),
    ),
  );
  const known = new Set(documents.map(({ path }) => path));

  const records: MarkdownDocument[] = [];
  for (const path of new Set(paths)) {
    const record = path.startsWith('../') || known.has(path) ? undefined : await readMarkdown(files, path);
    if (record && isInForce(record)) records.push(record);
  }

  return records;
}

/** False for a decision record whose status says that it was rejected, replaced or is only proposed. */
export function isInForce(record: MarkdownDocument): boolean {
  const status = describingFields(record).find(({ key }) => key === 'status');
  const key = valueKey(status?.value ?? '');
  return !NOT_YET_IN_FORCE.test(key) && !OVERTURNED_STATUS.test(key);
}

/** The main file first. An epic with none gets an empty one, so that its summary still links its plan. */
export async function readReasons(files: Files, plan: Epic): Promise<[MarkdownDocument, ...MarkdownDocument[]]> {
  const read = await Promise.all((await plan.reasons()).map((path) => readMarkdown(files, path)));
  const documents = read.flatMap((document) => (document ? ownPart(document, plan) : []));

  const [main = parseMarkdown('', plan.path), ...others] = documents;
  const shared = await Promise.all(((await plan.architecture?.()) ?? []).map((path) => readMarkdown(files, path)));
  const parts = shared.flatMap((document) => (document && architecturePart(document, plan.name, documents)) ?? []);

  return [main, ...others, ...parts, ...(await linkedRecords(files, documents))];
}
