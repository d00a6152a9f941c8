// Shortens a summary to the line limit. It leaves out whole records, and links the files that hold them.
import { count } from '../../base/text.js';
import type { SummaryContent } from '../content/content.js';
import type { LinkBase } from '../content/copied-text.js';
import { fileLink } from '../content/links.js';
import { MAX_SUMMARY_LINES } from '../conventions.js';
import { isNamed } from '../epic-id.js';
import type { Item } from '../extract/decisions/items.js';
import { NEW_ENTRY_FLAGS } from '../index/index-entry.js';
import { renderSummary } from './render.js';
import type { SummaryFormat } from './summary-format.js';

export function lineCount(text: string): number {
  return text.split('\n').length - 1;
}

/** The content with only its first `kept` records. A decision and the alternatives that lost to it are one record. */
function withRecords(content: SummaryContent, kept: number, base: LinkBase): SummaryContent {
  const isKept = ({ record }: Item): boolean => record < kept;
  const dropped = [...content.decisions, ...content.alternatives, ...content.localRules].filter(
    (item) => !isKept(item),
  );
  const amount = new Set(dropped.map(({ record }) => record)).size;

  const paths = new Set([...dropped.map(({ source }) => source), ...content.unread]);
  const files = [...paths].map((path) => fileLink(path, base)).join(', ');
  const what = content.unread.length > 0 ? 'more records' : count(amount, 'more record');

  return {
    ...content,
    decisions: content.decisions.filter(isKept),
    localRules: content.localRules.filter(isKept),
    alternatives: content.alternatives.filter(isKept),
    patterns: content.patterns.filter(isKept),
    antiPatterns: content.antiPatterns.filter(isKept),
    links: { ...content.links, rest: files ? [`Left out for length: ${what}, in ${files}`] : [] },
  };
}

/** The content with each of its other lists on one line, which loses nothing. */
function withListsFolded(content: SummaryContent): SummaryContent {
  const folded = (lines: readonly string[], separator: string): string[] =>
    lines.length > 0 ? [lines.join(separator)] : [];

  return {
    ...content,
    hypotheses: folded(content.hypotheses, ' '),
    links: { ...content.links, adrs: folded(content.links.adrs, '; ') },
  };
}

/** The result may still be too long, since a numbered epic's decisions are never left out. */
export function fitToLimit({ template, base }: SummaryFormat, whole: SummaryContent): SummaryContent {
  const fits = (content: SummaryContent): boolean => {
    const { text } = renderSummary(template, content, NEW_ENTRY_FLAGS, { created: null, lastUpdated: null });
    return lineCount(text) <= MAX_SUMMARY_LINES;
  };

  // A binary search for the most records that fit.
  const content = isNamed(whole.epicId) ? withListsFolded(whole) : whole;
  let [low, high] = [content.requiredRecords, content.recordCount];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(withRecords(content, middle, base))) low = middle;
    else high = middle - 1;
  }

  return withRecords(content, low, base);
}
