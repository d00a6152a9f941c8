import { usageError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { parseMarkdown } from '../../markdown/document.js';
import { indexPath } from '../conventions.js';
import { isEpicFault, memoryError } from '../errors.js';
import type { Verdict } from '../extract/decisions/records.js';
import { readEntries } from '../index/index-entries.js';
import type { MemorySettings } from '../settings.js';
import { howToSet } from '../settings.js';
import { filterValuesOf, frontMatterFilter, idAmong, type SearchFilters } from './filters.js';
import { parseQuery } from './query.js';
import { type Ranked, rank } from './ranking.js';
import { contentsOf, type Statement, verdictOf } from './statements.js';
import { readSummaries, type Summary } from './summaries.js';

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
  /** Only an alternative has one. */
  verdict?: Verdict;
}

export interface SearchResult {
  hits: SearchHit[];
  warnings: string[];
}

/** Best first. When only the title matched, or there is no query, the decisions speak for the epic. */
function linesToShow({ contents, lines }: Ranked): Statement[] {
  if (lines.length > 0) return lines;

  const { statements, title, titleLine } = contents;
  const records = statements.filter(({ kind }) => kind !== 'prose');
  return records.length > 0 ? records : [statements[0] ?? { line: titleLine || 1, text: title, kind: 'prose' }];
}

async function unranked(summaries: AsyncIterable<Summary>): Promise<Ranked[]> {
  const all: Ranked[] = [];
  for await (const summary of summaries) all.push({ summary, contents: contentsOf(summary.text), lines: [] });
  return all;
}

function hitsOf(ranked: Ranked, allLines = false): SearchHit[] {
  const { epicId, path } = ranked.summary;
  const { title } = ranked.contents;

  return linesToShow(ranked)
    .slice(0, allLines ? undefined : 1)
    .map((statement) => {
      const verdict = verdictOf(statement);
      return { epicId, title, path, line: statement.line, text: statement.text, ...(verdict && { verdict }) };
    });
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

  const epicIds = filterValuesOf(options.byEpic).map((text) => idAmong(listed, text));
  const result: SearchResult = { hits: [], warnings: [] };
  const entries = listed.filter(
    (entry) =>
      entry.indexable && (!entry.archived || options.includeArchived) && epicIds.every((id) => id === entry.epicId),
  );
  const summaries = readSummaries(files, outDir, entries, (message) => result.warnings.push(message));
  const ranking = query.trim() === '' ? await unranked(summaries) : await rank(summaries, parseQuery(query));
  const frontMatter = passes && (await import('../../markdown/front-matter.js'));
  let found = 0;

  for (const ranked of ranking) {
    const { path, text } = ranked.summary;
    try {
      if (frontMatter && !passes(frontMatter.readFrontMatter(parseMarkdown(text, path)))) continue;

      for (const hit of hitsOf(ranked, options.allLines)) result.hits.push(hit);
      if (++found === limit) break;
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      result.warnings.push(`${path} was not searched: ${error.message}`);
    }
  }
  return result;
}
