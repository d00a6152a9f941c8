// Shortens a named epic's summary to the line limit. It leaves out whole records, and links the files that hold them.
import { count } from '../base/text.js';
import type { SummaryContent } from './content.js';
import { MAX_SUMMARY_LINES } from './conventions.js';
import type { Item } from './extract/items.js';
import { NEW_ENTRY_FLAGS } from './index-entry.js';
import { renderSummary } from './render.js';
import type { Template } from './template.js';

export function lineCount(text: string): number {
  return text.split('\n').length - 1;
}

/** The content with only its first `kept` records. A decision and the alternatives that lost to it are one record. */
function withRecords(content: SummaryContent, kept: number): SummaryContent {
  const isKept = ({ record }: Item): boolean => record < kept;
  const dropped = [...content.decisions, ...content.alternatives].filter((item) => !isKept(item));
  const amount = new Set(dropped.map(({ record }) => record)).size;
  const files = [...new Set(dropped.map(({ link }) => link))];
  const rest = amount > 0 ? [`Left out for length: ${count(amount, 'more record')}, in ${files.join(', ')}`] : [];

  return {
    ...content,
    decisions: content.decisions.filter(isKept),
    alternatives: content.alternatives.filter(isKept),
    patterns: content.patterns.filter(isKept),
    antiPatterns: content.antiPatterns.filter(isKept),
    links: { ...content.links, rest: [...content.links.rest, ...rest] },
  };
}

/** The content with each of its other lists on one line, which loses nothing. */
function withListsFolded(content: SummaryContent): SummaryContent {
  const folded = (lines: readonly string[], separator: string): string[] =>
    lines.length > 0 ? [lines.join(separator)] : [];

  return {
    ...content,
    hypotheses: folded(content.hypotheses, ' '),
    localRules: folded(content.localRules, '; '),
    links: { ...content.links, adrs: folded(content.links.adrs, '; ') },
  };
}

export function fitToLimit(template: Template, whole: SummaryContent): SummaryContent {
  const fits = (content: SummaryContent): boolean => {
    const { text } = renderSummary(template, content, NEW_ENTRY_FLAGS, { created: null, lastUpdated: null });
    return lineCount(text) <= MAX_SUMMARY_LINES;
  };
  if (fits(whole)) return whole;

  // A binary search for the most records that fit.
  const content = withListsFolded(whole);
  let [low, high] = [0, content.recordCount];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(withRecords(content, middle))) low = middle;
    else high = middle - 1;
  }

  return withRecords(content, low);
}
