// Calls a reader on files that are held in memory.
import { memoryFiles } from '../../src/base/files.js';
import type { LayoutReader } from '../../src/layouts/reader.js';
import type { Status } from '../../src/plan/statuses.js';

export type Contents = Record<string, string | Uint8Array>;

export async function readAll(reader: LayoutReader, contents: Contents) {
  const found = await reader(memoryFiles(contents));
  const epics = await Promise.all(found.map(async ({ name, read }) => ({ name, ...(await read()) })));
  const stories = epics.flatMap((epic) => epic.stories);

  function story(step: string) {
    const match = stories.find((each) => each.step === step);
    if (!match) throw new Error(`No story ${step} among ${stories.map((each) => each.step)}`);
    return match;
  }

  return {
    epics,
    story,
    steps: Object.fromEntries(epics.map((epic) => [epic.name, epic.stories.map(({ step }) => step)])),
    statuses: Object.fromEntries(stories.map(({ step, status }) => [step, status])),
    problems: epics.flatMap((epic) => epic.problems),
    contractText: async (step: string) => (await story(step).contract()).parts.map(({ text }) => text).join('\n'),
    /** The files after the story's field is given `status`. */
    withStatus(step: string, status: Status): Contents {
      const edits = story(step).field?.edits(status) ?? [];
      return { ...contents, ...Object.fromEntries(edits.map(({ path, bytes }) => [path, Buffer.from(bytes)])) };
    },
  };
}
