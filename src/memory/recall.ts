// Finds the past decisions that bear on a story. Unlike search, it must be able to find nothing.
import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import { keyOf } from '../base/text.js';
import { parseMarkdown, visibleLines } from '../markdown/document.js';
import { isEpicFault } from './errors.js';
import { readEntries } from './index-entries.js';
import { readSummaries, statementsIn } from './search/summaries.js';
import { stemsOf } from './search/words.js';

export interface Recalled {
  epicId: string;
  text: string;
  path: string;
  line: number;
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

function subjectOf(storyText: string): string {
  const story = parseMarkdown(storyText, 'the story');
  const sections = story.sections.filter(({ key }) => SUBJECT_SECTIONS.test(key));
  if (sections.length === 0) return story.visible.join('\n').slice(0, MAX_STORY_LENGTH);
  const lines = sections.flatMap((section) => visibleLines(story, section));
  return [keyOf(story.sections[0]?.title ?? ''), ...lines].join('\n').slice(0, MAX_STORY_LENGTH);
}

function countStems(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stem of stemsOf(text)) {
    if (!COMMONPLACE.has(stem) && /\p{L}{2}/u.test(stem)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}

async function readRecords(files: Files, outDir: string): Promise<Recalled[]> {
  const entries = (await readEntries(files, outDir)) ?? [];
  const current = entries.filter(({ indexable, archived, supersededBy }) => indexable && !archived && !supersededBy);
  const records: Recalled[] = [];
  for await (const { epicId, path, text } of readSummaries(files, outDir, current, () => {})) {
    try {
      for (const { isRecord, ...statement } of statementsIn(parseMarkdown(text, path))) {
        if (isRecord) records.push({ epicId, path, ...statement });
      }
    } catch (error) {
      if (!isEpicFault(error)) throw error;
    }
  }
  return records;
}

/** The recorded choices closest to the story, by TF-IDF. Empty when there is no memory. */
export async function recall(files: Files, config: Config, storyText: string): Promise<Recalled[]> {
  const records = (await readRecords(files, config['out-dir'])).map((record) => ({
    record,
    stems: countStems(record.text),
  }));
  const frequency = new Map<string, number>();
  for (const { stems } of records) for (const stem of stems.keys()) frequency.set(stem, (frequency.get(stem) ?? 0) + 1);
  const weight = (stem: string, times: number): number =>
    (1 + Math.log(times)) * Math.log(2 + records.length / (1 + (frequency.get(stem) ?? 0)));
  const length = (stems: Map<string, number>): number =>
    Math.sqrt([...stems].reduce((sum, [stem, times]) => sum + weight(stem, times) ** 2, 0));

  const story = countStems(subjectOf(storyText));
  const storyLength = length(story);
  return records
    .flatMap(({ record, stems }) => {
      const shared = [...stems].filter(([stem]) => story.has(stem));
      if (shared.length < MIN_SHARED_STEMS) return [];
      const overlap = shared.reduce(
        (sum, [stem, times]) => sum + weight(stem, times) * weight(stem, story.get(stem) ?? 1),
        0,
      );
      return { record, similarity: overlap / (storyLength * length(stems)) };
    })
    .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_RECALLED)
    .map(({ record }) => record);
}
