// Makes one epic from its keys in the sprint file.

import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { groupBy } from '../../base/group-by.js';
import { keyOf } from '../../base/text.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import type { Source } from '../fields/source.js';
import { saysDropped } from '../fields/status-words.js';
import type { ToolEpic, ToolStory } from '../reader.js';
import type { EpicsFiles } from './epics-file.js';
import { entriesOf } from './folders.js';
import type { SprintEntry, SprintEpic } from './sprint-file.js';
import { missingText, readStoryFile, statusField, statusOfEntries, textOfSection } from './story.js';
import { pathOfStory, type StoryPaths } from './story-paths.js';

/** What all epics of a sprint file share. */
export interface Sprint {
  files: Files;
  source: Source;
  planningFolders: readonly string[];
  storyPaths: StoryPaths;
  planned: EpicsFiles;
}

/** Lines that agree do not stop the story. A new status is written to each of them, so that they go on agreeing. */
function repeatedKey({ step, field, place, status }: ToolStory, times: number): Problem {
  const message = `Story ${step} is listed ${times} times, as ${field?.written}`;
  const severity = status ? 'drift' : 'error';
  return { severity, code: 'DUPLICATE_STEP', message, fix: 'Keep one of the lines.', ...place };
}

function unknownStatus({ step, field, place, isOptional }: ToolStory): Problem {
  const message = `Story ${step} has the status "${field?.written}"`;
  if (isOptional) {
    const fix = "Nothing waits for it. But BMAD's sprint planning sets it back to backlog, so take it out of the plan.";
    return { severity: 'drift', code: 'UNKNOWN_STATUS', message, fix, ...place };
  }

  const fix = 'Use one of backlog, ready-for-dev, in-progress, review, done.';
  return { severity: 'error', code: 'UNKNOWN_STATUS', message, fix, ...place };
}

/**
 * A story's step is the numbers in its key. If an earlier key has the same numbers, the key's words are added, as in
 * `2.3-login`.
 */
function uniqueStep({ step, words }: SprintEntry, taken: ReadonlySet<string>): string {
  if (!taken.has(step)) return step;

  const withWords = `${step}-${keyOf(words).replaceAll(' ', '-').slice(0, 60)}`;
  return taken.has(withWords) ? `${withWords}-${taken.size}` : withWords;
}

async function retrospectives({ files, source }: Sprint, id: string): Promise<string[]> {
  const folder = posix.dirname(source.path);
  const entries = await entriesOf(files, folder);

  // One retrospective may cover several epics, as `epic-1a-1b-retro-2026-03-04.md` does.
  const coversEpic = (name: string): boolean =>
    /^epic-(.+?)-retro.*\.md$/.exec(name.toLowerCase())?.[1]?.split('-').includes(id) ?? false;
  return entries.filter(({ name }) => coversEpic(name)).map(({ name }) => posix.join(folder, name));
}

/** The architecture is one file, or a folder of its chapters. */
async function architectureFiles({ files, planningFolders }: Sprint): Promise<string[]> {
  for (const folder of planningFolders) {
    const paths: string[] = [];

    for (const { name, kind } of await entriesOf(files, folder)) {
      if (!/^architecture/i.test(name)) continue;

      const path = posix.join(folder, name);
      if (kind === 'file') paths.push(path);
      else paths.push(...(await entriesOf(files, path)).map((chapter) => posix.join(path, chapter.name)));
    }

    const documents = paths.filter((path) => path.endsWith('.md'));
    if (documents.length > 0) return documents;
  }

  return [];
}

export async function readEpic(sprint: Sprint, epic: SprintEpic): Promise<ToolEpic> {
  const { files, source, planned } = sprint;
  const byKey = groupBy(epic.entries, ({ key }) => key);
  const keysByStep = groupBy(byKey.values(), ([entry]) => entry?.step);

  const stories: ToolStory[] = [];
  const problems = [...epic.problems];
  const steps = new Set<string>();
  const storyFiles: string[] = [];
  const epicsFiles = new Set<string>();
  /** The last step that was not dropped. */
  let previous: string | undefined;

  for (const entries of byKey.values()) {
    const [entry] = entries;
    if (!entry) continue;

    const step = uniqueStep(entry, steps);
    const place = { file: source.path, line: entry.line };
    const sharesNumbers = keysByStep.get(entry.step)?.length !== 1;
    const path = pathOfStory(sprint.storyPaths, entry, sharesNumbers);
    const section = planned.stories.get(step);

    const fromFile = path === undefined ? undefined : await readStoryFile(files, path);
    const fromSection = section && textOfSection(section, step);
    const { title, error, ...text } = fromFile ?? fromSection ?? missingText(step, place);

    const story: ToolStory = {
      step,
      slug: `story-${step.replaceAll('.', '-')}`,
      title: title || section?.title || entry.words.replaceAll('-', ' ') || `Story ${step}`,
      place,
      depends: previous === undefined ? [] : [{ text: previous, epic: undefined, step: previous }],
      status: statusOfEntries(entries),
      isOptional: entries.every(({ value }) => saysDropped(value)),
      field: statusField(source, entries, fromFile !== undefined),
      ...text,
    };
    stories.push(story);
    steps.add(step);
    if (!story.isOptional) previous = step;

    if (path) storyFiles.push(path);
    if (section) epicsFiles.add(section.document.path);
    if (error) problems.push(problemOfError(error, { file: path ?? source.path }));
    if (entries.length > 1) problems.push(repeatedKey(story, entries.length));
    else if (!story.status) problems.push(unknownStatus(story));
  }

  const heading = planned.epics.get(epic.id);

  // The epics file says why the epic exists. Memory finds the epic's own section in it by its title.
  const mainFiles = heading?.title ? [heading.document.path] : [];

  return {
    title: heading?.title || `Epic ${epic.id}`,
    stories,
    planPaths: [source.path, ...epicsFiles, ...storyFiles],
    problems,
    reasons: async () => [...mainFiles, ...storyFiles, ...(await retrospectives(sprint, epic.id))],
    architecture: () => architectureFiles(sprint),
  };
}
