// A merge, decided by the code of `close-on-merge`. Only the calls to GitHub for the commits and the files are left out.
import { closeStories } from '../../../src/automation/events/close-stories.js';
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { readTrailers } from '../../../src/engine/records/trailer.js';
import { newestTrailer } from '../../../src/engine/records/trailer-evidence.js';
import { evidenceAt, trailerStory } from '../../../src/engine/records/trailer-runs.js';
import { blobId, differences } from '../../converge/support/memory-machine.js';
import { START, type Tree } from './project.js';

const CONFIG = withDefaults({ 'close-on-merge': true });

function outcomeOf({ refusal, marked, warnings }) {
  if (refusal) return 'refused';
  if (!marked) return 'already';
  return /accepted as ([\w-]+)/.exec(warnings[0] ?? '')?.[1] ?? 'approved';
}

/** For each story that the merge of `tree` delivers: `refused`, `already` DONE, or the standing with which it is marked. */
export async function merge(tree: Tree, messages: string[]): Promise<Map<string, string>> {
  const trailers = messages.flatMap(readTrailers);
  const head = async () => ({
    files: Object.entries(tree).map(([path, content]) => ({ path, id: blobId(content) })),
    changed: [],
  });
  const runs = {
    lookup: (subject) => evidenceAt(trailers, '.', subject, head),
    trailerOf: async (subject) => newestTrailer(trailers, trailerStory('.', subject)),
  };

  const after = memoryFiles(tree);
  const change = { before: memoryFiles(START), after, paths: differences(START, tree), runs };
  const { stories } = await closeStories(after, change, CONFIG);
  return new Map(stories.map((story) => [story.step, outcomeOf(story)]));
}
