// Tells the reader of the status board about work that `epicycle run` has on branches, and that their checkout lacks.
import { shellQuote } from '../base/text.js';
import type { BranchWork } from '../epic/local/branch-work.js';
import type { BoardStory, StatusBoard } from '../plan/status-board/status-board.js';
import { listed } from '../plan/unresolved.js';

function advice({ epic, branch, running, isFinished, obstacle }: BranchWork): string {
  if (obstacle) return `${obstacle.error.message}. ${obstacle.error.fix}`;
  if (running.length > 0) return 'Wait for that run to end.';
  if (isFinished) return `Accept it with \`git merge ${shellQuote(branch)}\`.`;
  return `Continue with \`epicycle run ${shellQuote(epic)}\`.`;
}

export function branchWorkText(work: BranchWork): string {
  const { epic, branch, landed, running, saved } = work;
  const facts = [
    landed.length > 0 && `landed on ${branch} and not merged here: ${listed(landed)}`,
    running.length > 0 && `being built now: ${listed(running)}`,
    saved.length > 0 && `begun and not landed: ${listed(saved)}`,
  ].filter(Boolean);
  const details = facts.length > 0 ? ` (${facts.join('; ')})` : '';

  return `${epic} has work that this checkout lacks${details}. ${advice(work)}`;
}

function flightOf({ landed, running, saved, obstacle }: BranchWork, step: string): string | undefined {
  if (landed.includes(step) || obstacle?.landed.includes(step)) return 'landed: not merged here';
  if (running.includes(step)) return 'being built now';
  return saved.includes(step) ? 'begun: not landed' : undefined;
}

function withFlight(row: BoardStory, work: BranchWork): BoardStory {
  const inFlight = flightOf(work, row.story.step);
  // A story that was also built and approved in this checkout needs no further build, so that advice stays.
  if (!inFlight || row.next.kind === 'accept') return row;

  return { ...row, inFlight, result: { ...row.result, nextAction: advice(work) } };
}

/** The board for people, which does not advise starting a story that an epic run has begun or landed. */
export function withBranchWork(board: StatusBoard, works: readonly BranchWork[]): StatusBoard {
  const epics = board.epics.map((each) => {
    const work = works.find(({ epic }) => epic === each.epic.name);
    return work ? { ...each, stories: each.stories.map((row) => withFlight(row, work)) } : each;
  });
  return { ...board, epics };
}
