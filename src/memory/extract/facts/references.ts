// Ids that an epic and its stories mention, outside code fences and comments.
import { sortedUnique } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { itemsBelow } from '../../../markdown/field-values.js';
import { plainValue } from '../../../markdown/fields.js';
import { readTables } from '../../../markdown/tables.js';
import { toEpicId } from '../../epic-id.js';
import { DEPENDENCY_WORDS } from '../vocabulary.js';
import { describingFields } from './file-fields.js';

function matches(document: MarkdownDocument, pattern: RegExp): string[] {
  return [...document.visible.join('\n').matchAll(pattern)].map((match) => match[1] ?? match[0]);
}

/** One or two digits. `RULE-001` has three, and is local to its epic. */
const RULE_NUMBER = String.raw`\d{1,2}(?![\p{L}\d%]|[-.]\d)`;
const RULES = new RegExp(
  String.raw`\b(?:Rules[ -]${RULE_NUMBER}(?:(?:/|, | / |,? (?:e|and|&) )${RULE_NUMBER})*|Rule[ -]${RULE_NUMBER}(?:/${RULE_NUMBER})*)`,
  'giu',
);

function ruleName(digits: string): string {
  return `Rule ${String(Number(digits)).padStart(2, '0')}`;
}

export function rulesIn(epic: MarkdownDocument): string[] {
  // The full pattern is slow, so it gets only the lines that can match.
  const lines = epic.visible.filter((line) => /rules?[ -]\d/i.test(line));
  const mentions = (lines.join('\n').match(RULES) ?? []).filter((mention) => !mention.startsWith('RULE-'));
  return sortedUnique(mentions.flatMap((mention) => mention.match(/\d+/g) ?? []).map(ruleName));
}

export function adrName(digits: string): string {
  return `ADR-${String(Number(digits)).padStart(4, '0')}`;
}

/** The numbers as written: `ADR-001` and `ADR-0001` may be different files. */
export function adrNumbersIn(epic: MarkdownDocument): string[] {
  const mentions = matches(epic, /\bADR[- ](\d{4}(?:\/0\d{3})+|\d{3,4}|(?<=-)\d{1,2})(?!\d)/gi);
  return sortedUnique(mentions.flatMap((digits) => digits.split('/')));
}

/** A link's address, and a remark after an id or after `none`, may name epics that are no dependency. */
const REMARK = /(?<=\])\([^()]*\)|(?<=\d|\d\*\*|^none|^nenhuma?|^[—–-]) \([^()]*\)/gi;

function epicIdsIn(written: string): string[] {
  const text = written.replace(REMARK, '');
  const lists = text.match(/\b(?:epic|[ée]pico)[- ]\d{1,9}(?:(?:, |\/| e | and )\d{4}(?![-\d]))*/gi) ?? [];
  const numbers = /^[\d ,]+$/.test(plainValue(text)) ? text.match(/\d{4}/g) : lists.join(' ').match(/\d+/g);
  return (numbers ?? []).flatMap((digits) => toEpicId(digits) ?? []);
}

export function dependenciesIn(epic: MarkdownDocument, side: keyof typeof DEPENDENCY_WORDS, ownId: string): string[] {
  const { fields, headings } = DEPENDENCY_WORDS[side];
  const labels = describingFields(epic).filter(({ key }) => (fields as readonly string[]).includes(key));
  const inFields = labels.flatMap((field, index) => {
    const range = { start: field.line, end: labels[index + 1]?.line ?? epic.end };
    return field.value || itemsBelow(epic, field, range).map(({ text }) => text);
  });
  const inTables = epic.sections
    .filter(({ key }) => headings.test(key))
    .flatMap(({ start, ownEnd }) => readTables(epic, { start, end: ownEnd }))
    .flatMap(({ rows }) => rows.map(({ cells }) => cells[0] ?? ''));
  return sortedUnique([...inFields, ...inTables].flatMap(epicIdsIn)).filter((id) => id !== ownId);
}

const CAPABILITY = /^[a-z][\w.*-]*$/i;

/** Few stories have the key, and the reader of front matter is slow to load. */
async function declaredCapabilities(story: MarkdownDocument): Promise<unknown[]> {
  const { start = 1, end = 1 } = story.frontMatter ?? {};
  if (!story.lines.slice(start, end).some((line) => line.startsWith('requires-capabilities'))) return [];

  const { readFrontMatter } = await import('../../../markdown/front-matter.js');
  return [readFrontMatter(story)['requires-capabilities']].flat();
}

export async function capabilitiesIn(story: MarkdownDocument): Promise<string[]> {
  const declared = await declaredCapabilities(story);
  const inline = matches(
    story,
    /requires-capabilities[*`]{0,3}:[*` ]{0,5}(\[[^[\]\n]{0,2000}\]|[\w.-]+\.[\w-]+(?:`?, `?[\w.-]+\.[\w-]+)*)/gi,
  );
  const values = [...declared, ...inline].flatMap((value) => (typeof value === 'string' ? value.split(',') : []));
  return values.map((value) => value.replace(/[[\]`"' ]/g, '')).filter((value) => CAPABILITY.test(value));
}

/** Pull requests that a report names, with their address where it gives one. */
export function pullRequestsIn(report: MarkdownDocument): Map<number, string | undefined> {
  const inColumns = readTables(report).flatMap(({ columns, rows }) =>
    rows.flatMap(({ cells }) => cells.filter((_, column) => /\b(?:prs?|pull requests?)\b/.test(columns[column] ?? ''))),
  );
  const inProse = matches(report, /\b(?:PRs?|pull requests?)[*: ]{1,4}#\d{1,9}(?:(?:, | and | e |\/)#\d{1,9})*/gi);
  const numbers = [...inColumns, ...inProse].flatMap((text) => text.match(/(?<=#)\d{1,9}\b/g) ?? []);
  const found = new Map<number, string | undefined>(numbers.map((digits) => [Number(digits), undefined]));
  for (const url of matches(report, /https:\/\/[\w.:-]{1,100}\/[\w.-]{1,100}\/[\w.-]{1,100}\/pull\/\d{1,9}/g)) {
    found.set(Number(url.slice(url.lastIndexOf('/') + 1)), url);
  }
  return found;
}
