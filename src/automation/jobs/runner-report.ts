import type { ConvergeReport } from '../../loops/story/report/report.js';
import { code, quoted } from '../../markdown/writing.js';
import { wipBranch } from '../runs/protocol.js';
import { wordForThread } from '../text/thread-surface.js';

/** The report for the run's own page. The loop's advice is for a terminal, and the runner's is about to be gone. */
export function forRunner(report: ConvergeReport): ConvergeReport {
  const { story } = report.next;
  const wip = code(wipBranch(story));
  const nextAction = (): string => {
    if (report.question) {
      return `Answer with \`/epic answer\` in the thread, or run this workflow again with its input \`answer\`.\n${quoted(report.question)}`;
    }
    if (report.result !== 'APPROVED') return wordForThread(report.next);
    return `Read the changes on ${wip}. Then comment \`/epic apply\` in the thread, or merge that branch.`;
  };
  const summary = `None to make by hand: the next job commits any changes to ${wip}.`;
  return { ...report, commit: { kind: 'none', summary, commands: [] }, nextAction: nextAction() };
}
