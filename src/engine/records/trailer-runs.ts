// Answers the gate's question about a story from trailers, wherever they were read.
import type { JournalOptions } from '../../layouts/layouts.js';
import type { Epic, Story } from '../../plan/epic.js';
import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import { reviewsStand } from './evidence.js';
import type { Head } from './file-prints.js';
import type { Mark } from './record.js';
import type { Trailer } from './trailer.js';
import { evidenceFromTrailers, newestTrailer, type TrailerStory } from './trailer-evidence.js';

const NO_FILES: Head = { files: [], changed: [] };

/** `root` is the project's path in its repository. */
export function trailerStory(root: string, { epic, story }: { epic: Epic; story: Story }): TrailerStory {
  return { root, epic: epic.name, step: story.step, slug: story.slug };
}

/**
 * An overstep in the Review Log stands until the log's decisions change, as they do when a person adds a review. One in
 * the epic's entry matters only for as long as it makes the story DONE.
 */
function stillStands({ kind, value }: Mark, { story, file }: Parameters<RunLookup>[0]): boolean {
  return kind === 'entry' ? story.status === 'DONE' : reviewsStand(value, file);
}

/** Files matter only to a run that approved them, so `readHead` is not called for any other. */
export async function evidenceAt(
  trailers: readonly Trailer[],
  root: string,
  subject: Parameters<RunLookup>[0],
  readHead: () => Promise<Head>,
): Promise<RunEvidence> {
  const story = trailerStory(root, subject);
  const isApproved = newestTrailer(trailers, story)?.approved === true;
  const head = isApproved ? await readHead() : NO_FILES;

  const { run, tamperedBy } = await evidenceFromTrailers(trailers, story, head, (mark) => stillStands(mark, subject));
  return { run: run && !isApproved ? { ...run, changedSince: [] } : run, tamperedBy };
}

/** What trailers hold against a story's ticked boxes, for `openPlans`. They are read only when such a story is met. */
export function trailersOverBoxes(readTrailers: () => Promise<readonly Trailer[]>, root: string): JournalOptions {
  return {
    hasUnapprovedRun: async (story) =>
      newestTrailer(await readTrailers(), { ...story, root, step: '' })?.approved === false,
  };
}
