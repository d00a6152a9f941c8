// A run's essentials as one line of a commit message. This is stored format: add fields, and change none.
//
//   Epicycle-Run: shop/2/coupons APPROVED 261225-1310-k3f9 v1 t=mjm0ld34 ok d=Qm9vay1rZWVw f=c3JjL7mQx sum=Zk3a
//
// The story, the reason and the run's id are for people. After the version come `in` (the root), `t` (the start), the
// flags `ok` and `doubt`, `d` (decisions), `f` or `all` (files), `o` (oversteps), `c` (changed checks) and a checksum.

import { shortHash } from '../../base/short-hash.js';
import type { ChangedCheck } from '../changed-checks/change.js';
import { STOP_REASONS } from '../stops.js';
import { type FilePrints, printFiles } from './file-prints.js';
import type { RunEssentials } from './record.js';
import { packChecks, packOversteps, unpackChecks, unpackOversteps } from './trailer-lists.js';

export interface TrailerOptions {
  /** The root's path in the repository. It is empty or `.` for the top. */
  root: string;
  checks?: readonly ChangedCheck[] | undefined;
}

export interface Trailer extends Omit<RunEssentials, 'files'> {
  /** The root's path in the repository, which is `.` for the top. */
  root: string;
  files: FilePrints;
  checks: ChangedCheck[];
  /** How many more changed checks there were than a trailer has room for. */
  checksLeftOut: number;
  /** Whether only its story could be read. It then stands for a run that did not finish. */
  damaged: boolean;
}

const KEY = 'Epicycle-Run:';
const VERSION = 'v1';
const SUM_LENGTH = 4;

/** `git merge --squash` indents the messages that it joins. */
const START = /^[ \t]*Epicycle-Run:/im;

/** Leaves nothing that a shell, git or GitHub gives a meaning to. */
function encode(text: string): string {
  return text.replace(/[^\w.-]/gu, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'));
}

export function normalRoot(root: string): string {
  return root.replace(/^\.\/|\/$/g, '') || '.';
}

function sumOf(words: readonly string[]): string {
  return `sum=${shortHash(words.join(' '), SUM_LENGTH)}`;
}

/** One line, which is safe inside double quotes in a shell. */
export function formatTrailer(run: RunEssentials, options: TrailerOptions): string {
  const root = normalRoot(options.root);
  const checks = [...(options.checks ?? [])];
  return trailerLine({ ...run, root, files: printFiles(run.files, root), checks, checksLeftOut: 0 });
}

/** The line for a trailer that was read, and perhaps amended. */
export function trailerLine(run: Omit<Trailer, 'damaged'>): string {
  const { root, files, checks } = run;

  const story = [run.epic, run.step, run.slug].map(encode).join('/');
  const words = [story, run.reason, encode(run.id), VERSION];
  if (root !== '.') words.push(`in=${root.split('/').map(encode).join('/')}`);
  words.push(`t=${(Date.parse(run.startedAt) || 0).toString(36)}`);

  if (run.approved) words.push('ok');
  if (run.doubtsDone) words.push('doubt');
  if (run.decisions) words.push(`d=${run.decisions.map(encode).join(',')}`);

  if ('digest' in files) words.push(`all=${files.count},${files.digest}`);
  else if (files.each.length > 0) words.push(`f=${files.each.join(',')}`);

  if (run.oversteps.length > 0) words.push(`o=${packOversteps(run.oversteps)}`);
  if (checks.length > 0) words.push(`c=${checks.length + run.checksLeftOut},${packChecks(checks)}`);

  return [KEY, ...words, sumOf(words)].join(' ');
}

/** A flag is a field with an empty value. */
function fieldsOf(words: readonly string[]): Map<string, string> {
  const pairs = words.slice(4).map((word) => word.split('='));
  return new Map(pairs.map(([name = '', value = '']) => [name, value]));
}

function listOf(value: string | undefined): string[] {
  return value ? value.split(',') : [];
}

/** What is left of a trailer that cannot be believed. Throws if not even its story can be told. */
function damagedTrailer(words: readonly string[]): Trailer {
  const [epic, step, slug = ''] = (words[0] ?? '').split('/').map(decodeURIComponent);
  if (!epic || !step) throw new Error('The trailer names no story.');

  return {
    id: /^[\w.-]{1,80}$/.exec(words[2] ?? '')?.[0] ?? 'unknown',
    startedAt: new Date(0).toISOString(),
    epic,
    step,
    slug,
    root: decodeURIComponent(fieldsOf(words).get('in') ?? '.'),
    reason: 'UNFINISHED',
    approved: false,
    doubtsDone: true,
    decisions: null,
    files: { each: [] },
    oversteps: [],
    checks: [],
    checksLeftOut: 0,
    damaged: true,
  };
}

/** Throws unless the trailer is whole, and of a version that we know. */
function soundTrailer(words: readonly string[]): Trailer {
  const isWhole = words.at(-1) === sumOf(words.slice(0, -1));
  if (!isWhole || words[3] !== VERSION) throw new Error('The trailer is damaged.');

  const fields = fieldsOf(words);
  const [fileCount, digest] = listOf(fields.get('all'));
  const [checkCount = '0', packedChecks] = listOf(fields.get('c'));
  const checks = packedChecks ? unpackChecks(packedChecks) : [];
  const packedOversteps = fields.get('o');

  return {
    ...damagedTrailer(words),
    id: decodeURIComponent(words[2] ?? ''),
    startedAt: new Date(Number.parseInt(fields.get('t') ?? '', 36)).toISOString(),
    // A later version may have a reason that this one lacks.
    reason: STOP_REASONS.find((reason) => reason === words[1]) ?? 'UNFINISHED',
    approved: fields.has('ok'),
    doubtsDone: fields.has('doubt'),
    decisions: fields.has('d') ? listOf(fields.get('d')).map(decodeURIComponent) : null,
    files: digest ? { count: Number(fileCount), digest } : { each: listOf(fields.get('f')) },
    oversteps: packedOversteps ? unpackOversteps(packedOversteps) : [],
    checks,
    checksLeftOut: Math.max(0, Number(checkCount) - checks.length) || 0,
    damaged: false,
  };
}

/** The words up to the checksum. They may be on several lines, since editors wrap long ones. */
function wordsOf(text: string): string[] {
  const [paragraph = ''] = text.split(/\n[ \t\r]*\n/, 1);
  const words = paragraph.trim().split(/\s+/);
  const end = words.findIndex((word) => word.startsWith('sum='));
  return end < 0 ? words : words.slice(0, end + 1);
}

function readTrailer(text: string): Trailer[] {
  const words = wordsOf(text);
  for (const read of [soundTrailer, damagedTrailer]) {
    try {
      return [read(words)];
    } catch {
      // Anyone can write a commit message, so a bad one is never an error.
    }
  }
  return [];
}

/** Every trailer in a message, in its order. A squash commit has those of all the commits that it joins. */
export function readTrailers(message: string): Trailer[] {
  return message.split(START).slice(1).flatMap(readTrailer);
}
