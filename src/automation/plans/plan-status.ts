// What `/epic status` says of the plans that a thread asked for. The board shows only what the thread's own commit has.
import { findPullByHead } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { epicBranch, isSameStory } from '../../plan/story-names.js';
import { openQuestions } from '../comments/open-questions.js';
import type { Request } from '../comments/request.js';
import { filesAt } from '../events/remote-project.js';
import { PLAN_SLUG } from '../runs/tasks.js';

/** A line of a list for each plan that waits for a person. */
export async function planLines(request: Request): Promise<string[]> {
  const { github, markers, thread } = request;
  const epics = new Set(markers.plan.map(({ epic }) => epic));
  const questions = epics.size > 0 ? await openQuestions(request) : [];
  const lines: string[] = [];

  for (const epic of epics) {
    const subject = `The plan of ${inlineCode(epic)}`;
    const question = questions.find(({ story }) => isSameStory(story, { epic, slug: PLAN_SLUG }));
    if (question) lines.push(`- ${subject} waits for your answer to [a question](${question.comment.url}).`);

    const pull = await findPullByHead(github, epicBranch(epic, 'plan'));
    if (pull && pull.number !== thread) lines.push(`- ${subject} is in #${pull.number}.`);
  }
  return lines;
}

/** Whether this thread asked for the epic's plan, and its own commit does not have it. */
export async function isOnlyDrafted({ project, config, head, markers }: Request, epic: string): Promise<boolean> {
  const isAskedHere = markers.plan.some((asked) => asked.epic === epic);
  return isAskedHere && !(await openPlans(filesAt(project, head), config).find(epic));
}
