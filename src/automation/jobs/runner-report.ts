import type { ConvergeReport } from '../../loops/story/report/report.js';
import { code, quoted } from '../../markdown/writing.js';
import { wipBranch } from '../runs/protocol.js';
import type { Task } from '../runs/tasks.js';
import { wordForThread } from '../text/thread-surface.js';

/** The epic's run lands the story or says what it needs, so the advice for a single story would mislead. */
function inEpic({ result, question }: ConvergeReport): string {
  if (question) return `Answer with \`/epic answer\` in the epic's thread.\n${quoted(question)}`;
  if (result === 'APPROVED') return "None. The epic's run tests this story on the epic's branch, and then lands it.";
  return "See the board in the epic's thread, which says whether this story needs you.";
}

/** The report for the run's own page. The loop's advice is for a terminal, and the runner's is about to be gone. */
export function forRunner(report: ConvergeReport, task?: Task): ConvergeReport {
  const { story } = report.next;
  const wip = code(wipBranch(story));
  const nextAction = (): string => {
    if (task === 'epic-story') return inEpic(report);
    if (report.question) {
      return `Answer with \`/epic answer\` in the thread, or run this workflow again with its input \`answer\`.\n${quoted(report.question)}`;
    }
    if (report.result !== 'APPROVED') return wordForThread(report.next);
    return `Read the changes on ${wip}. Then comment \`/epic apply\` in the thread, or merge that branch.`;
  };
  const summary = `None to make by hand: the next job commits any changes to ${wip}.`;
  return { ...report, commit: { kind: 'none', summary, commands: [] }, nextAction: nextAction() };
}
