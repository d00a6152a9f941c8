// The parts of a trailer that hold sentences and paths, as compressed rows of JSON. This is stored format.

import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { redactSecrets } from '../../base/secrets.js';
import type { ChangedCheck } from '../changed-checks/change.js';
import type { Mark, Overstep } from './record.js';

const MAX_CHECKS = 20;
const MAX_OVERSTEPS = 20;
/** Marks and paths, for each overstep. */
const MAX_ITEMS = 100;
const MAX_SENTENCE_LENGTH = 600;
const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;

function pack(rows: readonly unknown[]): string {
  return deflateRawSync(JSON.stringify(rows), { level: 9 }).toString('base64').replace(/=+$/, '');
}

function listIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new Error('A list was expected.');
  return value;
}

function unpack(packed: string): unknown[][] {
  const json = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES });
  return listIn(JSON.parse(json.toString())).map(listIn);
}

/** No later redaction can see into compressed text. */
function sentence(text: string): string {
  return redactSecrets(text).slice(0, MAX_SENTENCE_LENGTH);
}

export function packChecks(checks: readonly ChangedCheck[]): string {
  return pack(checks.slice(0, MAX_CHECKS).map(({ path, kind, detail }) => [path, kind, sentence(detail)]));
}

/** Throws if the text is not what `packChecks` gives. */
export function unpackChecks(packed: string): ChangedCheck[] {
  return unpack(packed).map(([path, kind, detail]) => ({
    path: String(path),
    kind: String(kind) as ChangedCheck['kind'],
    detail: String(detail),
  }));
}

/** Only marks of plain files come in great numbers, so those are left out when there are too many. */
function keptMarks(marks: readonly Mark[]): readonly Mark[] {
  if (marks.length <= MAX_ITEMS) return marks;

  const files = marks.filter(({ kind }) => kind === 'file');
  const others = marks.filter(({ kind }) => kind !== 'file');
  return [...others, ...files].slice(0, MAX_ITEMS);
}

export function packOversteps(oversteps: readonly Overstep[]): string {
  const rows = oversteps.slice(0, MAX_OVERSTEPS).map(({ runId, pass, who, what, paths, marks }) => {
    const markRows = keptMarks(marks).map(({ kind, target, value }) => [kind, target, value]);
    return [runId, pass, sentence(who), sentence(what), paths.slice(0, MAX_ITEMS), markRows];
  });
  return pack(rows);
}

function markIn(row: unknown): Mark {
  const [kind, target, value] = listIn(row);
  return { kind: String(kind) as Mark['kind'], target: String(target), value: String(value) };
}

/** Throws if the text is not what `packOversteps` gives. */
export function unpackOversteps(packed: string): Overstep[] {
  return unpack(packed).map(([runId, pass, who, what, paths, marks]) => ({
    runId: String(runId),
    pass: Number(pass),
    who: String(who),
    what: String(what),
    paths: listIn(paths).map(String),
    marks: listIn(marks).map(markIn),
  }));
}
