// BM25 over summaries. Only the query's own words are indexed, so there is no index to build or keep.
import MiniSearch from 'minisearch';
import { fold } from '../../base/text.js';
import { NO_DECISIONS, NONE_RECORDED, SECTION_TITLES } from '../conventions.js';
import type { Statement, Summary } from './summaries.js';
import { stemOf, stemsOf, wordsOf } from './words.js';

const MAX_TERMS = 64;
const TITLE_BOOST = 2;

export interface Query {
  terms: string[];
  /** Every occurrence of a term in `text`. */
  termsIn(text: string): string[];
}

export function parseQuery(text: string): Query {
  const meaningful = stemsOf(text);
  const terms = [...new Set(meaningful.length > 0 ? meaningful : wordsOf(text).map(stemOf))].slice(0, MAX_TERMS);
  const source = terms
    .toSorted((a, b) => b.length - a.length)
    // A short or numeric term must be a whole word. Scripts without spaces have no word boundaries.
    .map((term) => (/^\w/.test(term) ? `\\b${term}${term.length < 4 || /\d$/.test(term) ? '(?=s?\\b)' : ''}` : term));
  const pattern = new RegExp(source.join('|') || '(?!)', 'g');
  return { terms, termsIn: (content) => fold(content).replaceAll('_', ' ').match(pattern) ?? [] };
}

/** What every summary has, and so finds nothing. */
const FRAME = new Set([
  NONE_RECORDED,
  NO_DECISIONS,
  'outcome: pending',
  ...Object.values(SECTION_TITLES).map((title) => `## ${title}`),
]);

function searchableParts({ text }: Summary): { title: string; body: string } {
  const lines = text.split(/\r\n?|\n/);
  const titleAt = lines.findIndex(
    (line, index) => line.startsWith('# ') && (lines[0] !== '---' || index > lines.indexOf('---', 1)),
  );
  const linksAt = lines.indexOf(`## ${SECTION_TITLES.links}`);
  const body = lines
    .slice(titleAt + 1, linksAt > titleAt ? linksAt : undefined)
    .filter((line) => line !== '' && !FRAME.has(line) && !line.startsWith('<!--'));
  return {
    title: lines[titleAt]?.replace(/^# Memory:/, '') ?? '',
    body: body.join('\n').replace(/\*\*(?:Why|Context|Consequence|Under|Story):\*\*/g, ''),
  };
}

export interface Ranking {
  /** Those that match, best first. */
  summaries: Summary[];
  /** How well one line matches. Rare terms count most. */
  score(statement: Statement): number;
}

export async function rank(summaries: AsyncIterable<Summary>, query: Query): Promise<Ranking> {
  const index = new MiniSearch({ fields: ['title', 'body'], tokenize: (text) => text.split(' ').filter(Boolean) });
  const matching: Summary[] = [];
  const frequency = new Map<string, number>();
  for await (const summary of summaries) {
    const parts = searchableParts(summary);
    const [title, body] = [query.termsIn(parts.title), query.termsIn(parts.body)];
    // Those that do not match still count, for how rare a term is.
    const id = title.length + body.length > 0 ? matching.push(summary) - 1 : -1 - index.documentCount;
    index.add({ id, title: title.join(' '), body: body.join(' ') });
    for (const term of new Set([...title, ...body])) frequency.set(term, (frequency.get(term) ?? 0) + 1);
  }
  // The indexed text is only the matches, so its length says nothing: b is 0.
  const results = index.search(query.terms.join(' '), {
    boost: { title: TITLE_BOOST },
    bm25: { k: 1.2, b: 0, d: 0.5 },
  });
  const weight = (term: string): number => Math.log(1 + index.documentCount / (frequency.get(term) ?? 1));
  return {
    summaries: results.sort((a, b) => b.score - a.score || b.id - a.id).flatMap(({ id }) => matching[id] ?? []),
    score: ({ text }) => [...new Set(query.termsIn(text))].reduce((sum, term) => sum + weight(term), 0),
  };
}
