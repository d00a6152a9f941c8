import { maskCodeSpans } from '../../markdown/code-spans.js';
import type { GateResult } from '../gate/decide.js';
import type { Problem } from '../problem.js';
import type { Standing } from '../standing/standing.js';
import { explainStanding } from '../standing/wording.js';
import { boardMermaid } from './mermaid.js';
import type { BoardStory, EpicBoard, StatusBoard } from './status-board.js';
import { decisionText, problemText, progressText, statusText, titleText, withStanding } from './wording.js';

/** Mermaid's default limits. Past them a page shows an error instead of a graph. */
const MAX_GRAPH_LENGTH = 50_000;
const MAX_GRAPH_EDGES = 500;
const MAX_TITLE_LENGTH = 120;

/** Puts text from a file on one line, escaped so that it opens no HTML, link or emphasis. Its code spans stay. */
export function inlineText(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  const masked = maskCodeSpans(line);
  return line.replace(/[\\<[*`~]|\b_|_\b/g, (sign, index: number) => (masked[index] === '\0' ? sign : `\\${sign}`));
}

function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => inlineText(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}

/** An eligible story's next action is a bare command, so it is shown as code unless a surface has marked it up. */
function nextActionText({ decision, nextAction }: GateResult): string {
  const isBareCommand = decision === 'eligible' && !nextAction.includes('`');
  return isBareCommand ? `\`${nextAction}\`` : nextAction;
}

/** One decision, with its standing, next action and drift. */
export function gateMarkdown(result: GateResult, standing?: Standing): string {
  const { epic, step, spec, status, plan, drift } = result;
  return [
    `**${inlineText(`${epic} ${step}`)}** (${inlineText(spec)}): **${decisionText(result)}**`,
    '',
    `- Status: ${inlineText(status)}`,
    ...(plan === null ? [] : [`- Plan: ${inlineText(plan)}`]),
    ...(standing ? [`- Standing: **${standing.name}**: ${inlineText(explainStanding(standing))}`] : []),
    `- Next action: ${inlineText(nextActionText(result))}`,
    ...drift.map((item) => `- Drift: ${inlineText(item)}`),
  ].join('\n');
}

/** The graph in a `mermaid` fence, or a sentence when it is too large to be drawn. */
export function graphMarkdown(board: Pick<StatusBoard, 'epics'>): string {
  const graph = boardMermaid(board);
  const fits = graph.length <= MAX_GRAPH_LENGTH && graph.split(' --> ').length <= MAX_GRAPH_EDGES;
  if (!fits) return 'The graph is too large to draw here. `epicycle status --format mermaid` prints it.';

  return `\`\`\`mermaid\n${graph}\n\`\`\``;
}

export function problemsMarkdown(problems: readonly Problem[]): string {
  return problems
    .map((problem) => `- ${problem.severity === 'error' ? '❌' : '⚠️'} ${inlineText(problemText(problem))}`)
    .join('\n');
}

function storyRow({ story, result, inFlight }: BoardStory): string {
  const action = inFlight ? result.nextAction : nextActionText(result);
  const next = result.decision === 'done' ? '' : action;
  const status = withStanding(statusText(story), result.standing);
  return tableRow([story.step, titleText(story, MAX_TITLE_LENGTH), status, inFlight ?? decisionText(result), next]);
}

function epicMarkdown(board: EpicBoard, withGraph: boolean): string[] {
  const blocks = [`### ${inlineText(board.epic.name)}`, `${progressText(board)}.`];
  if (board.stories.length === 0) return blocks;

  const header = ['| Step | Deliverable | Status | Gate | Next action |', '|---|---|---|---|---|'];
  blocks.push([...header, ...board.stories.map(storyRow)].join('\n'));

  if (withGraph) blocks.push(graphMarkdown({ epics: [board] }));
  return blocks;
}

/** Each epic's progress, table and graph, then the problems. */
export function boardMarkdown({ epics, problems }: StatusBoard, { graph = true }: { graph?: boolean } = {}): string {
  const blocks = epics.flatMap((epic) => epicMarkdown(epic, graph));
  if (problems.length > 0) blocks.push('### Problems', problemsMarkdown(problems));
  return blocks.join('\n\n') || 'No epic has a tracker.';
}
