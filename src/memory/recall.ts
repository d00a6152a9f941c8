// Finds the past decisions that bear on a story. Unlike search, it must be able to find nothing.
import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import { keyOf } from '../base/text.js';
import { type MarkdownDocument, parseMarkdown, visibleLines } from '../markdown/document.js';
import type { Verdict } from './extract/decisions/records.js';
import { LOG_HEADINGS } from './extract/vocabulary.js';
import { readEntries } from './index/index-entries.js';
import { fileMatcher, filesNamedIn } from './search/file-names.js';
import { contentsOf, ownWords, verdictOf } from './search/statements.js';
import { readSummaries } from './search/summaries.js';
import { stemsOf } from './search/words.js';

export interface Recalled {
  epicId: string;
  text: string;
  path: string;
  line: number;
  /** Only an alternative has one. */
  verdict?: Verdict;
}

const MAX_RECALLED = 5;
/** A match needs this many different words in common, and this much cosine similarity. */
const MIN_SHARED_STEMS = 3;
const MIN_SIMILARITY = 0.15;

/** Where a story says what it is about. Its logs grow without limit, and would match everything. */
const SUBJECT_SECTIONS =
  /^(?:purpose|goal|problem|context|scope|acceptance|locked decisions|descricao|description|objetivo|contexto|escopo|criterios)\b/;
const MAX_STORY_LENGTH = 20_000;

/** Words that any two texts about software share. */
const COMMONPLACE = new Set(
  stemsOf(
    'story epic step status test add use used new file code change make get set show user value run work need keep ' +
      'case call return given rejected alternative consequence decision rule two every same first ' +
      'historia epico teste usar novo nova arquivo codigo usuario valor quero dado entao regra rejeitado decisao',
  ),
);

/** The lines are cut before they are joined, because a story may have millions. */
function startOf(lines: readonly string[]): string {
  const first = lines.slice(0, MAX_STORY_LENGTH + 1);
  return first.join('\n').slice(0, MAX_STORY_LENGTH);
}

function subjectOf(story: MarkdownDocument): string {
  const sections = story.sections.filter(({ key }) => SUBJECT_SECTIONS.test(key));
  if (sections.length === 0) return startOf(story.visible);

  const texts = sections.map((section) => startOf(visibleLines(story, section)));
  return startOf([keyOf(story.sections[0]?.title ?? ''), ...texts]);
}

/** The story up to its first log. Files may be named anywhere in that, also in its notes and its code. */
function planOf({ lines, sections, end }: MarkdownDocument): string {
  const firstLog = sections.find(({ key }) => LOG_HEADINGS.test(key))?.line ?? end;
  return startOf(lines.slice(0, firstLog - 1));
}

function countStems(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stem of stemsOf(text)) {
    if (!COMMONPLACE.has(stem) && /\p{L}[\p{L}\p{M}]/u.test(stem)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}

interface Candidate {
  recalled: Recalled;
  stems: Map<string, number>;
  files: string[];
}

async function readRecords(files: Files, outDir: string): Promise<Candidate[]> {
  const entries = (await readEntries(files, outDir)) ?? [];
  const current = entries.filter(({ indexable, archived, supersededBy }) => indexable && !archived && !supersededBy);

  const records: Candidate[] = [];
  for await (const { epicId, path, text: summary } of readSummaries(files, outDir, current, () => {})) {
    for (const statement of contentsOf(summary).statements) {
      if (statement.kind === 'prose') continue;

      const { line, text } = statement;
      const verdict = verdictOf(statement);
      const words = ownWords(statement);
      const recalled = { epicId, path, line, text, ...(verdict && { verdict }) };
      records.push({ recalled, stems: countStems(words), files: filesNamedIn(words) });
    }
  }

  return records;
}

/** The cosine similarity of each record to the story, by TF-IDF. It is 0 when they share too little. */
function similarities(records: readonly Candidate[], story: Map<string, number>): number[] {
  const frequency = new Map<string, number>();
  for (const { stems } of records) for (const stem of stems.keys()) frequency.set(stem, (frequency.get(stem) ?? 0) + 1);

  const weight = (stem: string, times: number): number =>
    (1 + Math.log(times)) * Math.log(2 + records.length / (1 + (frequency.get(stem) ?? 0)));
  const length = (stems: Map<string, number>): number =>
    Math.sqrt([...stems].reduce((sum, [stem, times]) => sum + weight(stem, times) ** 2, 0));
  const storyLength = length(story);

  return records.map(({ stems }) => {
    const shared = [...stems].filter(([stem]) => story.has(stem));
    if (shared.length < MIN_SHARED_STEMS) return 0;

    const products = shared.map(([stem, times]) => weight(stem, times) * weight(stem, story.get(stem) ?? 1));
    return products.reduce((sum, product) => sum + product, 0) / (storyLength * length(stems));
  });
}

/**
 * The recorded choices closest to the story: in its words, or in a file that it names or that is among `changed`.
 * Empty when there is no memory.
 */
export async function recall(
  files: Files,
  config: Config,
  storyText: string,
  changed: readonly string[] = [],
): Promise<Recalled[]> {
  const records = await readRecords(files, config['out-dir']);
  const story = parseMarkdown(storyText, 'the story');
  const byWords = similarities(records, countStems(subjectOf(story)));
  const storyFiles = [...filesNamedIn(planOf(story)), ...changed];
  const sharesFile = fileMatcher(
    storyFiles,
    records.map((record) => record.files),
  );

  // A file in common is enough by itself.
  return records
    .map((record, index) => ({
      record,
      score: (byWords[index] ?? 0) + (sharesFile(record.files) ? MIN_SIMILARITY : 0),
    }))
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_RECALLED)
    .map(({ record }) => record.recalled);
}

/** What an agent should do with a recalled line. An alternative must never read as an instruction. */
export function recallAdvice(epicId: string, verdict: Verdict | undefined): string {
  if (verdict === 'rejected') return `Rejected in ${epicId}. Do not take this way unless its reason no longer holds.`;
  if (verdict === 'considered') return `Only considered in ${epicId}. The record does not say whether it was chosen.`;
  if (verdict === 'out of scope') return `Left out of ${epicId}. That epic did not build it.`;

  return `Settled in ${epicId}. Check whether it bears on this story before deciding it again. Any story that it names is one of that epic.`;
}
