// Tells a summary whose sources changed from one that only an upgrade, a formatter or archiving has outdated.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { keyOf } from '../../base/text.js';
import { urlPath } from '../../base/url-path.js';
import { type MarkdownDocument, parseMarkdown, visibleLines } from '../../markdown/document.js';
import { SECTION_TITLES } from '../conventions.js';
import type { EpicFiles } from '../sources/epics.js';
import { readSources, readStories } from '../sources/sources.js';
import type { StoredSummary } from '../summary/stored-summary.js';

/** The Why ends after five lines of its source, so only one of about this length can have been cut short. */
const SHORTEST_CUT_WHY = 200;

const SIGN_OF_NUMBER = /(?:[<>!]?=|[<>≤≥≠±$€£])(?= {0,9}\d)/g;
const LINK_ADDRESS = /\]\([^()]*\)/g;

function sectionText(summary: MarkdownDocument, title: string): string {
  const section = summary.sections.find(({ key }) => key === keyOf(title));
  return section ? visibleLines(summary, section).join(' ') : '';
}

/** The letters and digits, and each sign before a number, since `< 5 ms` is not `> 5 ms`. No formatter changes these. */
function wordsOf(text: string): string {
  return keyOf(text.replace(SIGN_OF_NUMBER, (sign) => ` ${Buffer.from(sign).toString('hex')} `));
}

/** The words of a summary, without its dates. Its Why is kept apart. */
function substanceOf(text: string, path: string): { why: string; rest: string } {
  const summary = parseMarkdown(text.replace(/^(?:created|last-updated):.*$/gm, ''), path);
  const range = summary.sections.find(({ title }) => title === SECTION_TITLES.why) ?? { start: 1, end: 1 };
  const rest = summary.lines.toSpliced(range.start - 1, range.end - range.start);

  return { why: wordsOf(sectionText(summary, SECTION_TITLES.why)), rest: wordsOf(rest.join(' ')) };
}

/** Whether the two differ only as a formatter makes them, by rewrapping either the summary or the epic. */
export function isOnlyReformatted({ text, path }: StoredSummary, fresh: string): boolean {
  const [before, after] = [substanceOf(text, path), substanceOf(fresh, path)];
  const [shorter = '', longer = ''] = [before.why, after.why].sort((a, b) => a.length - b.length);

  const isSameWhy = shorter === longer || (shorter.length >= SHORTEST_CUT_WHY && longer.startsWith(shorter));
  return isSameWhy && before.rest === after.rest;
}

/** Whether the epic was moved to its tool's archive after the summary was written, and says the same there. */
export function isOnlyArchived({ trackers: [plan] }: EpicFiles, stored: StoredSummary, fresh: string): boolean {
  if (!plan?.isArchived || stored.text.includes(urlPath(`/${posix.basename(plan.folder)}/`))) return false;

  // The move changes each address, and breaks the epic's own links to files outside its folder.
  const withoutAddresses = (text: string): string => text.replace(LINK_ADDRESS, ']');
  return isOnlyReformatted({ ...stored, text: withoutAddresses(stored.text) }, withoutAddresses(fresh));
}

/** What a summary adds to the authors' words: labels, notices, the addresses of links and escapes. */
const ADDED =
  /\*\*(?:Story|Verdict):\*\* .*|\*\*[^*:]{1,40}:\*\*|`<no formal[^`]*`|None recorded\.|\]\([^()]*\)|&lt;|\S*\[redacted[^\]]*\]\S*/gi;

/**
 * Whether the summary quotes a word that its sources no longer have. An earlier edition cannot be run again to compare,
 * but it too only copied, so a word that is in neither the sources nor the template shows that the epic was edited.
 */
export async function quotesLostWords(
  files: Files,
  epic: EpicFiles,
  { text, path }: StoredSummary,
  template: string,
): Promise<boolean> {
  const sources = await readSources(files, epic);
  const stories = (await readStories(files, epic, sources)).map(({ document }) => document);
  const documents = [sources.document, ...(await sources.companions()), ...stories];
  const written = keyOf([template, ...documents.flatMap(({ lines }) => lines)].join(' '));
  const known = new Set(written.split(' '));

  const summary = parseMarkdown(text, path);
  const titles: string[] = [SECTION_TITLES.why, SECTION_TITLES.decisions, SECTION_TITLES.alternatives];
  const lines = summary.sections
    .filter(({ title }) => titles.includes(title))
    .flatMap((section) => visibleLines(summary, section));

  // A formatter may have wrapped an item, so each is joined again before its labels are taken out.
  const items = lines.join('\n').split(/\n(?=[-*] |\n)/);
  const words = items.flatMap((item) =>
    keyOf(item.replaceAll('\n', ' ').replace(/ +/g, ' ').replace(ADDED, ' ')).split(' '),
  );
  return words.some((word) => word.length > 3 && !known.has(word));
}
