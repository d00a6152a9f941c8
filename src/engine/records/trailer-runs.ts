// Answers the gate's question about a story from trailers, wherever they were read.
import type { Epic, Story } from '../../plan/epic.js';
import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import type { Head } from './file-prints.js';
import type { Trailer } from './trailer.js';
import { evidenceFromTrailers, newestTrailer, type TrailerStory } from './trailer-evidence.js';

const NO_FILES: Head = { files: [], changed: [] };

/** `root` is the project's path in its repository. */
export function trailerStory(root: string, { epic, story }: { epic: Epic; story: Story }): TrailerStory {
  return { root, epic: epic.name, step: story.step, slug: story.slug };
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

  const { run, tamperedBy } = await evidenceFromTrailers(trailers, story, isApproved ? await readHead() : NO_FILES);
  return { run: run && !isApproved ? { ...run, changedSince: [] } : run, tamperedBy };
}
