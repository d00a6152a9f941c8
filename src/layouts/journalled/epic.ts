// Joins what a reader found in a tool's files with the journals, which gives an epic like any other.

import type { Files } from '../../base/files.js';
import { once } from '../../base/once.js';
import type { Epic, Explanation, LayoutWording, Story } from '../../plan/epic.js';
import type { Problem } from '../../plan/problem.js';
import { listed } from '../../plan/unresolved.js';
import type { FoundEpic } from '../reader.js';
import type { ToolLayout } from '../table.js';
import { type JournalOptions, readJournal } from './journals.js';
import { JOURNALS_DIR, journalFolder, journalPath } from './paths.js';
import { isDoneByBoxes, type Sources } from './status.js';
import { JournalledStory } from './story.js';
import { leftOverFault, orphanProblems } from './strays.js';

function wordingOf(name: string, { dependsField }: ToolLayout, stories: readonly Story[]): LayoutWording {
  const choices = (some: readonly Story[]): string => listed(some, ({ step, title }) => `${step}  ${title}`, '\n  ');

  return {
    entry: 'boxes or status',
    statusField: 'status',
    planField: 'plan',
    dependsField: dependsField ?? 'order of the stories',

    noSuchStory: (selector): Explanation => ({
      message: `${name} has no story ${JSON.stringify(selector)}`,
      fix: stories.length > 0 ? `Name one of these:\n  ${choices(stories)}` : 'It has no stories yet. Plan one.',
    }),
    severalStories: (selector, matching): Explanation => ({
      message: `${JSON.stringify(selector)} matches ${matching.length} stories of ${name}`,
      fix: `Name one by its step:\n  ${choices(matching)}`,
    }),
    missingFileFix: ({ path }) => `Write ${path}.`,
  };
}

async function namesIn(files: Files, folder: string): Promise<Set<string>> {
  return new Set((await files.list(folder)).map(({ name }) => name.normalize('NFC')));
}

/** Unfinished journals under a name that no epic has, as a renamed epic leaves them. */
export async function goneEpicProblems(files: Files, epics: readonly FoundEpic[]): Promise<Problem[]> {
  const known = new Set(epics.map(({ name }) => name.normalize('NFC')));
  const problems: Problem[][] = [];

  for (const { name, kind } of await files.list(JOURNALS_DIR)) {
    if (kind !== 'directory' || known.has(name.normalize('NFC'))) continue;
    problems.push(await orphanProblems(files, name, await namesIn(files, journalFolder(name)), undefined));
  }

  return problems.flat();
}

/** Reads epics of one tree. Most have no journal, so the folders are listed and no absent file is asked for. */
export function journalledEpics(
  files: Files,
  { hasUnapprovedRun }: JournalOptions,
): (found: FoundEpic & { layout: ToolLayout }) => Promise<Epic> {
  const epicsWithJournals = once(() => namesIn(files, JOURNALS_DIR));

  /** A record is slow to read, so it is asked for only where it can change what the files say. */
  async function withRecord(epic: string, sources: Sources): Promise<JournalledStory> {
    const { tool, journal } = sources;
    const story = new JournalledStory(sources);
    const isUnapproved = async (): Promise<boolean> =>
      (await hasUnapprovedRun?.({ epic, slug: tool.slug, step: tool.step, fingerprint: story.fingerprint })) === true;

    const fault = journal && (await leftOverFault(tool, journal, isUnapproved));
    if (fault) return new JournalledStory({ ...sources, journal: { fault, isLeftOver: true } });

    const isDoubted = !journal && isDoneByBoxes(sources) && (await isUnapproved());
    return isDoubted ? new JournalledStory({ ...sources, hasUnapprovedRun: true }) : story;
  }

  return async ({ name, folder, path, layout, isArchived = false, read }) => {
    const plan = await read();
    const hasJournals = (await epicsWithJournals()).has(name.normalize('NFC'));
    const journals = hasJournals ? await namesIn(files, journalFolder(name)) : undefined;

    const stories: JournalledStory[] = [];
    for (const tool of plan.stories) {
      const file = journalPath(name, tool.step);
      const journal = journals?.has(`${tool.step}.md`) ? await readJournal(files, file) : undefined;
      stories.push(await withRecord(name, { tool, isArchived, journalPath: file, journal, hasUnapprovedRun: false }));
    }

    const orphans = journals && !isArchived ? await orphanProblems(files, name, journals, plan.stories) : [];

    return {
      name,
      layout: layout.name,
      title: plan.title,
      epicId: undefined,
      folder,
      path,
      planPaths: [...plan.planPaths, journalFolder(name)],
      isArchived,
      closingCommand: plan.closingCommand,
      stories,
      wording: wordingOf(name, layout, stories),
      reasons: () => plan.reasons(),
      architecture: plan.architecture,
      problems: () => [...plan.problems, ...orphans],
      statusEdits: (story: JournalledStory, status) => story.statusEdits(name, status),
    };
  };
}
