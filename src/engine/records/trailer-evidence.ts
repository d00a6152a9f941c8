// What the trailers of a branch's commits say about a story.

import type { RunEvidence } from '../../plan/standing/standing.js';
import { changedSince, type Head } from './file-prints.js';
import type { Mark, RunEssentials } from './record.js';
import { normalRoot, type Trailer } from './trailer.js';

export interface TrailerStory {
  /** The root's path in the repository. */
  root: string;
  epic: string;
  step: string;
  slug: string;
}

/** Whether its run overstepped by pointing its own story at another file. */
function movedItsStory({ epic, step, oversteps }: Trailer): boolean {
  return oversteps.some(({ marks }) =>
    marks.some(({ kind, target }) => kind === 'spec' && target === `${epic}/${step}`),
  );
}

/**
 * A story is known by its slug, which survives a renumbering. The step stands in for it when the trailer was cut short,
 * or when the run itself gave the story another slug.
 */
function isAbout(trailer: Trailer, story: TrailerStory): boolean {
  if (trailer.root !== normalRoot(story.root) || trailer.epic !== story.epic) return false;

  const isSameStep = trailer.step === story.step;
  return trailer.slug === story.slug || (isSameStep && (trailer.damaged || movedItsStory(trailer)));
}

/**
 * `trailers` are in the order of their commits, oldest first. A damaged one has no time, so it counts for as long as
 * no sound one follows it.
 */
export function newestTrailer(trailers: readonly Trailer[], story: TrailerStory): Trailer | undefined {
  const own = trailers.filter((trailer) => isAbout(trailer, story));
  const last = own.at(-1);
  if (!last || last.damaged) return last;

  return own.reduce((newest, trailer) => (trailer.startedAt >= newest.startedAt ? trailer : newest));
}

/** The run as a later one needs it. A trailer does not name its files, so there are none. */
export function essentialsOfTrailer(trailer: Trailer): RunEssentials {
  const { id, startedAt, epic, step, slug, reason, approved, doubtsDone, decisions, oversteps } = trailer;
  return { id, startedAt, epic, step, slug, reason, approved, doubtsDone, decisions, files: [], oversteps };
}

/** Whether what an overstep left is still there. */
export type MarkStands = (mark: Mark) => boolean | Promise<boolean>;

async function tamperer(
  trailers: readonly Trailer[],
  story: TrailerStory,
  stands: MarkStands,
): Promise<string | undefined> {
  const ofProject = trailers.filter(({ root }) => root === normalRoot(story.root));
  const newestOfEachStory = ofProject.filter((trailer) => newestTrailer(ofProject, trailer) === trailer);
  const isInItsLog = ({ kind, target }: Mark): boolean =>
    (kind === 'entry' || kind === 'reviews') && target === `${story.epic}/${story.step}`;

  for (const { runId, marks } of newestOfEachStory.flatMap(({ oversteps }) => oversteps)) {
    for (const mark of marks.filter(isInItsLog)) {
      if (await stands(mark)) return runId;
    }
  }
  return undefined;
}

/** `trailers` are oldest first, and may be of any story. Without `stands`, no overstep counts as undone. */
export async function evidenceFromTrailers(
  trailers: readonly Trailer[],
  story: TrailerStory,
  head: Head,
  stands: MarkStands = () => true,
): Promise<RunEvidence> {
  const tamperedBy = await tamperer(trailers, story, stands);
  const trailer = newestTrailer(trailers, story);
  if (!trailer) return { tamperedBy };

  const { id, reason, approved, decisions, files, root } = trailer;
  return { run: { id, reason, approved, decisions, changedSince: changedSince(files, head, root) }, tamperedBy };
}
