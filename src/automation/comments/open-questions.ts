import type { Comment } from '../../github/comments.js';
import { getRun } from '../../github/workflow-runs.js';
import type { StoryId } from '../../plan/story-names.js';
import { isSameStory } from '../../plan/story-names.js';
import { parseRunName } from '../runs/protocol.js';
import { PLAN_SLUG } from '../runs/tasks.js';
import { type Posted, planningMarkers, type ThreadMarkers, timelyReports } from '../runs/thread-markers.js';
import type { Request } from './request.js';

export interface OpenQuestion {
  story: StoryId;
  comment: Comment;
  run: number;
  /** Undefined while the job is still waiting. */
  report: Posted<'report'> | undefined;
}

function askedInReports(markers: ThreadMarkers, settled: ReadonlySet<number>): OpenQuestion[] {
  const open: OpenQuestion[] = [];
  for (const report of timelyReports(markers)) {
    // A later run that never got to work has not used the answer up.
    const followed = markers.run.some((later) => {
      if (later.comment.id < report.comment.id || !isSameStory(later, report)) return false;
      const ending = markers.report.findLast(({ request }) => request === later.request);
      return ending ? ending.passes > 0 || ending.question !== null : later.run !== null;
    });
    if (report.question && !followed && !settled.has(report.comment.id)) {
      open.push({ story: report, comment: report.comment, run: report.run, report });
    }
  }
  return open;
}

/** The newest unanswered question of each story in the thread, oldest first. */
export async function openQuestions({ github, markers }: Request): Promise<OpenQuestion[]> {
  const settled = new Set(markers.answer.map(({ question }) => question));
  const open: OpenQuestion[] = [];
  for (const { run: id, open: isOpen, comment } of markers.question) {
    // A job that was killed leaves its question marked as open.
    const run = isOpen && !settled.has(comment.id) ? await getRun(github, id) : undefined;
    const name = run?.active ? parseRunName(run.title) : undefined;
    if (!name) continue;

    const story = { epic: name.epic, slug: name.task === 'plan' ? PLAN_SLUG : name.story };
    open.push({ story, comment, run: id, report: undefined });
  }
  open.push(...askedInReports(markers, settled), ...askedInReports(planningMarkers(markers), settled));
  return [
    ...new Map(open.toSorted((a, b) => a.comment.id - b.comment.id).map((each) => [nameOf(each), each])).values(),
  ];
}

export const nameOf = ({ story }: Pick<OpenQuestion, 'story'>): string => `${story.epic}/${story.slug}`;
