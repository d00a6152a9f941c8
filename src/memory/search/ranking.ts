// Ranks each epic by its best line, with BM25. Only the query's own words are counted, so there is no index to keep.
import type { Query } from './query.js';
import { type Contents, contentsOf, ownWords, partsOfAlternative, type Statement } from './statements.js';
import type { Summary } from './summaries.js';
import { comparable, withInnerWords } from './words.js';

/** BM25's usual constants: how soon a repeated word stops counting, and how much a line's length counts against it. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** In characters. It is fixed, so that one long summary changes no other's score. */
const USUAL_LENGTH = 300;
const USUAL_STATEMENTS = 10;

/** A decision is the answer that people look for, so it beats a slightly better match in the background. */
const RECORD_BOOST = 1.25;
/** What a word adds when the title has it, and at most when the epic's other lines are full of it. */
const IN_TITLE = 0.7;
const IN_EPIC = 0.7;

/** How much of the query, by weight, a line and its title must match: with one word, or with several. */
const LEAST_SHARE = { one: 0.3, several: 0.22 };
const MOST_TERMS_FOR_ONE_MATCH = 3;

export interface Ranked {
  summary: Summary;
  contents: Contents;
  /** The lines that match, best first. */
  lines: Statement[];
}

interface MatchedLine {
  statement: Statement;
  found: string[];
}

interface Match {
  summary: Summary;
  contents: Contents;
  lines: MatchedLine[];
  inTitle: Set<string>;
  /** For each word that the summary has, how much the epic is about it, from 0 to 1. */
  anywhere: Map<string, number>;
}

type Weights = ReadonlyMap<string, number>;

function matchOf(summary: Summary, query: Query): Match | undefined {
  const contents = contentsOf(summary.text);
  const inTitle = new Set(query.termsIn(comparable(contents.title)));
  const lines = contents.statements
    .map((statement) => ({ statement, found: query.termsIn(comparable(withInnerWords(ownWords(statement)))) }))
    .filter(({ found }) => found.length > 0);

  // A word that a long summary has once says little about the epic.
  const anywhere = new Map<string, number>();
  for (const term of new Set([...inTitle, ...lines.flatMap(({ found }) => found)])) {
    const having = lines.filter(({ found }) => found.includes(term)).length;
    anywhere.set(term, having / (having + 1 + contents.statements.length / USUAL_STATEMENTS));
  }

  return anywhere.size > 0 ? { summary, contents, lines, inTitle, anywhere } : undefined;
}

function scoreOf({ inTitle, anywhere }: Match, line: MatchedLine | undefined, weights: Weights): number {
  const length = line ? ownWords(line.statement).length : 0;
  const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / USUAL_LENGTH);
  const boost = line?.statement.kind === 'prose' ? 1 : RECORD_BOOST;

  let score = 0;
  for (const [term, aboutness] of anywhere) {
    const times = line?.found.filter((found) => found === term).length ?? 0;
    const inLine = (boost * times * (SATURATION + 1)) / (times + damping);

    // A word of the title is in many of the epic's lines, so it says little about which of them answers.
    const worth = inTitle.has(term) ? IN_TITLE + inLine / 2 : inLine;
    score += (worth + IN_EPIC * aboutness) * (weights.get(term) ?? 0);
  }

  return score;
}

function sumOf(terms: Iterable<string>, weights: Weights): number {
  return [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
}

function matchesWell({ inTitle, lines, anywhere }: Match, weights: Weights): boolean {
  const whole = sumOf(weights.keys(), weights);

  // An epic whose title matches is about the query, so all of its lines count together.
  const groups = inTitle.size > 0 ? [[...anywhere.keys()]] : lines.map(({ found }) => found);

  return groups.some((found) => {
    const terms = new Set(found);
    if (terms.size < 2 && weights.size > MOST_TERMS_FOR_ONE_MATCH) return false;
    return sumOf(terms, weights) / whole >= (terms.size > 1 ? LEAST_SHARE.several : LEAST_SHARE.one);
  });
}

/**
 * An alternative repeats its decision's title in a shorter line, and so scores higher for the words of that title.
 * Whoever types those words wants the decision.
 */
function decisionFirst(lines: Statement[], query: Query): Statement[] {
  const parts = lines[0]?.kind === 'alternative' && partsOfAlternative(lines[0]);
  if (!parts) return lines;

  const termsIn = (text: string): number => new Set(query.termsIn(comparable(withInnerWords(text)))).size;
  const namesTitle = termsIn(parts.under) === query.terms.length && termsIn(parts.own) < query.terms.length;
  const decision = lines.find(({ kind, text }) => kind === 'decision' && text.startsWith(`**${parts.under}**`));
  return namesTitle && decision ? [decision, ...lines.filter((line) => line !== decision)] : lines;
}

/** The summaries that match well, best first. Of two that match alike, the later epic comes first. */
export async function rank(summaries: AsyncIterable<Summary>, query: Query): Promise<Ranked[]> {
  const matches: Match[] = [];
  let total = 0;
  for await (const summary of summaries) {
    const match = matchOf(summary, query);
    if (match) matches.push(match);
    total++;
  }

  // A rare word counts most. One that no summary has counts as much as the rarest, against every match.
  const weights = new Map<string, number>();
  for (const term of query.terms) {
    const having = matches.filter(({ anywhere }) => anywhere.has(term)).length;
    weights.set(term, Math.log(1 + total / Math.max(having, 1)));
  }

  const scored = matches
    .filter((match) => matchesWell(match, weights))
    .map((match) => {
      const lines = match.lines.map((line) => ({ ...line, score: scoreOf(match, line, weights) }));
      lines.sort((a, b) => b.score - a.score);
      return { ...match, lines, score: lines[0]?.score ?? scoreOf(match, undefined, weights) };
    });

  return scored
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ summary, contents, lines }) => ({
      summary,
      contents,
      lines: decisionFirst(
        lines.map(({ statement }) => statement),
        query,
      ),
    }));
}
