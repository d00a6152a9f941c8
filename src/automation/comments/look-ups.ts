// The commands that only read, apart from the overdue reports that `status` posts.

import { count, firstFew } from '../../base/text.js';
import { codeBlock, disarm, inlineCode } from '../../github/safe-text.js';
import { draftSummary } from '../../handoff/draft.js';
import { searchMemory } from '../../memory/search/search.js';
import { shownAlone } from '../../memory/search/statements.js';
import { memorySettings } from '../../memory/settings.js';
import { planSummary } from '../../memory/summarize.js';
import { boardMarkdown } from '../../plan/status-board/markdown.js';
import { wipBranch } from '../../plan/story-names.js';
import { runsOfEpic } from '../epics/workflow-runs.js';
import { fileUrl } from '../events/remote-project.js';
import { summaryPreview } from '../events/summary-preview.js';
import { isOnlyDrafted, planLines } from '../plans/plan-status.js';
import { isStuck, recentWorkflowRuns } from '../runs/active-runs.js';
import { reportCompletedRun } from '../runs/post-report.js';
import { commitLink, storyLabel } from '../text/markup.js';
import { commandFor } from '../text/thread-surface.js';
import { isDoneInDoubt } from './doubted-done.js';
import { epicRunsOfThread } from './epic-of-thread.js';
import { findStory } from './find-story.js';
import { decisionReply, startingPoint } from './gate-story.js';
import { limitedFiles } from './limited-files.js';
import type { Target } from './parse-command.js';
import type { Request } from './request.js';
import { unreportedRuns } from './runs-of-thread.js';
import { type ThreadBoard, type ThreadStory, threadBoard } from './thread-board.js';
import { flightsFor } from './thread-flights.js';

const warningList = (warnings: readonly string[]): string =>
  disarm(warnings.map((warning) => `- ⚠️ ${warning}`).join('\n'));

async function runLines(request: Request): Promise<string[]> {
  const lines: string[] = [];
  for (const { asked, run } of await unreportedRuns(request)) {
    if (isStuck(request.github, request.config.converge, run)) {
      lines.push(`- [The run](${run.url}) for ${storyLabel(asked)} is stuck on GitHub, and no longer holds its story.`);
      continue;
    }
    if (run.active) {
      const label = storyLabel(asked).replace(/^the/, 'The');
      lines.push(`- ${label} has [a run](${run.url}) going.`);
      continue;
    }

    const { outcome, url } = await reportCompletedRun(request.github, run, request.project.prefix);
    const report =
      outcome === 'overdue' ? `[its result cannot be fetched yet](${url})` : `[here is its report](${url})`;
    if (url) lines.push(`- [The run](${run.url}) for ${storyLabel(asked)} has ended: ${report}.`);
  }
  return lines;
}

/** With no app, nothing notices when the last job of a workflow run never ran. */
async function epicLines(request: Request): Promise<string[]> {
  const going = (await epicRunsOfThread(request)).filter(({ state }) => !state.isOver);
  const runs = going.length > 0 ? await recentWorkflowRuns(request.github, request.config.converge) : [];

  return going.map(({ state: { epic, thread } }) => {
    const isAlive = runsOfEpic(runs, epic).some(({ active }) => active);
    const board = thread === request.thread ? 'above' : `in #${thread}`;
    return isAlive
      ? `- The epic ${inlineCode(epic)} is running. Its board is ${board}.`
      : `- The epic ${inlineCode(epic)} has stalled: no workflow run is going. \`/epic run\` continues it.`;
  });
}

const MAX_NEXT_STEPS = 5;

/** The list is cut, so what waits for a person comes before what goes on by itself. */
const URGENCY = ['asking', 'saved', 'pull', 'ready', 'running', 'in-epic', 'landed'] as const;

const urgencyOf = ({ flight }: ThreadStory): number => URGENCY.indexOf(flight ?? 'ready');

/** A phone shows the board's last column only after scrolling, so what can be done now is said above it. */
function nextSteps({ epics }: ThreadBoard): string {
  const open = epics
    .flatMap(({ stories }) => stories)
    .filter(({ result, inFlight }) => inFlight || result.decision === 'eligible')
    .toSorted((a, b) => urgencyOf(a) - urgencyOf(b));

  const line = ({ result, inFlight }: ThreadStory): string =>
    `${inlineCode(`${result.epic} ${result.step}`)} is ${inFlight ?? 'ready'}: ${disarm(result.nextAction)}`;
  return firstFew(open, MAX_NEXT_STEPS, line)
    .map((text) => `- ${text}`)
    .join('\n');
}

export async function status(request: Request, epic: string): Promise<string> {
  const runs = [...(await runLines(request)), ...(await epicLines(request)), ...(await planLines(request))];
  if (runs.length > 0 && (await isOnlyDrafted(request, epic))) return runs.join('\n');

  const board = await threadBoard(request, epic || undefined);
  const heading = `The board at ${commitLink(request.github, request.head)}:`;
  return [runs.join('\n'), nextSteps(board), heading, disarm(boardMarkdown(board))].filter(Boolean).join('\n\n');
}

export async function gate(request: Request, target: Target | undefined): Promise<string> {
  const story = await findStory(request, target);
  const start = await startingPoint(request, story);
  const flightOf = await flightsFor(request);
  const reply = await decisionReply(request, start, await flightOf(story));
  if (!(await isDoneInDoubt(request, story, start, { fresh: false }))) return reply;

  return `${reply}\n\nA run stopped on this DONE, so it is not believed. ${commandFor('/converge', story)} judges it again.`;
}

export async function handoff(request: Request, target: Target | undefined): Promise<string> {
  const story = await findStory(request, target);
  const start = await startingPoint(request, story);

  const branch = start.saved ? wipBranch(story) : start.branch;
  const { text } = await draftSummary(await start.withRuns(), { now: new Date(request.github.clock.now()), branch });
  return `A handoff for ${storyLabel(story)}, to paste into the next agent's chat:\n\n${codeBlock(text, 'markdown')}`;
}

export async function summarize(request: Request, id: string): Promise<string> {
  const files = await limitedFiles(request, 'Run `epicycle summarize --dry-run` in a clone.');
  const { result } = await planSummary(files, { ...memorySettings(request.config), configOnly: true }, id);
  const preview = summaryPreview(result.summary, result.summaryPath, (path) =>
    fileUrl(request.project, request.head, path),
  );
  const heading = `A preview of ${inlineCode(result.summaryPath)}. Nothing was committed.`;
  return [heading, warningList(result.warnings), preview].filter(Boolean).join('\n\n');
}

export async function recall(request: Request, query: string): Promise<string> {
  const files = await limitedFiles(request, 'Run `epicycle search` in a clone.');
  const { hits, warnings } = await searchMemory(files, request.config['out-dir'], { query }, { configOnly: true });
  const lines = hits.map(({ epicId, title, path, line, ...hit }) => {
    const link = `${fileUrl(request.project, request.head, path)}?plain=1#L${line}`;
    return `- [${epicId}](${link}) ${disarm(title)}\n  > ${disarm(shownAlone(hit))}`;
  });
  const heading = `${hits.length > 0 ? count(hits.length, 'epic') : 'Nothing'} in memory ${hits.length > 1 ? 'match' : 'matches'} ${inlineCode(query)}${hits.length > 0 ? ':' : '.'}`;
  return [heading, lines.join('\n'), warningList(warnings)].filter(Boolean).join('\n\n');
}
