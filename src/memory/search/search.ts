import { usageError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { indexPath } from '../conventions.js';
import { isEpicFault, memoryError } from '../errors.js';
import { readEntries } from '../index-entries.js';
import type { MemorySettings } from '../settings.js';
import { howToSet } from '../settings.js';
import { frontMatterFilter, idAmong, type SearchFilters, valuesOf } from './filters.js';
import { parseQuery, type Ranking, rank } from './ranking.js';
import { readSummaries, type Statement, type Summary, statementsIn, titleOf } from './summaries.js';

export interface SearchOptions extends SearchFilters {
  query?: string | undefined;
  includeArchived?: boolean | undefined;
  /** The most epics to return. 10 by default. */
  limit?: number | undefined;
  /** Every matching line of each epic, not only its best. */
  allLines?: boolean | undefined;
}

export interface SearchHit {
  epicId: string;
  title: string;
  path: string;
  line: number;
  /** That line of the file, without its bullet. */
  text: string;
}

export interface SearchResult {
  hits: SearchHit[];
  warnings: string[];
}

/** A decision is the answer that people look for, so it beats a slightly better match in the background. */
const RECORD_BOOST = 1.5;

/** Best first. When only the title matched, or there is no query, the decisions speak for the epic. */
function linesToShow(document: MarkdownDocument, ranking: Ranking): Statement[] {
  const statements = statementsIn(document);
  const scored = statements.map((statement) => ({
    statement,
    score: ranking.score(statement) * (statement.isRecord ? RECORD_BOOST : 1),
  }));
  const matching = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (matching.length > 0) return matching.map(({ statement }) => statement);
  const records = statements.filter(({ isRecord }) => isRecord);
  const { title, line } = titleOf(document);
  return records.length > 0 ? records : [statements[0] ?? { line, text: title, isRecord: false }];
}

async function unranked(summaries: AsyncIterable<Summary>): Promise<Ranking> {
  const all: Summary[] = [];
  for await (const summary of summaries) all.push(summary);
  return { summaries: all, score: () => 0 };
}

/** Ranked epics, each with the line that matches best. Throws INDEX_NOT_FOUND. */
export async function searchMemory(
  files: Files,
  outDir: string,
  options: SearchOptions = {},
  { configOnly }: Pick<MemorySettings, 'configOnly'> = {},
): Promise<SearchResult> {
  const { query = '', limit = 10 } = options;
  if (!Number.isInteger(limit) || limit < 1)
    throw usageError('the limit is not a whole number above 0', 'Give one, as in --limit 20.');
  const passes = frontMatterFilter(options);
  const listed = await readEntries(files, outDir);
  if (!listed) {
    const fix = `Run \`epicycle retro-seed\` to summarise the complete epics, or ${howToSet('out-dir', configOnly)}.`;
    throw memoryError('INDEX_NOT_FOUND', { message: `there is no ${indexPath(outDir)}`, fix });
  }

  const epicIds = valuesOf(options.byEpic).map((text) => idAmong(listed, text));
  const result: SearchResult = { hits: [], warnings: [] };
  const entries = listed.filter(
    (entry) =>
      entry.indexable && (!entry.archived || options.includeArchived) && epicIds.every((id) => id === entry.epicId),
  );
  const summaries = readSummaries(files, outDir, entries, (message) => result.warnings.push(message));
  const ranking = query.trim() === '' ? await unranked(summaries) : await rank(summaries, parseQuery(query));
  const frontMatter = passes && (await import('../../markdown/front-matter.js'));
  let found = 0;
  for (const { epicId, path, text } of ranking.summaries) {
    try {
      const document = parseMarkdown(text, path);
      if (frontMatter && !passes(frontMatter.readFrontMatter(document))) continue;
      const { title } = titleOf(document);
      const lines = linesToShow(document, ranking).slice(0, options.allLines ? undefined : 1);
      for (const statement of lines)
        result.hits.push({ epicId, title, path, line: statement.line, text: statement.text });
      if (++found === limit) break;
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      result.warnings.push(`${path} was not searched: ${error.message}`);
    }
  }
  return result;
}
