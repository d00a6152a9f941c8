import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMermaid
} from "./shared.plan.status-board.mermaid.mjs";
import {
  explainStanding
} from "./shared.plan.standing.wording.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText,
  withStanding
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  maskCodeSpans
} from "./shared.base.at-most.mjs";

// src/plan/status-board/markdown.ts
var MAX_GRAPH_LENGTH = 5e4;
var MAX_GRAPH_EDGES = 500;
var MAX_TITLE_LENGTH = 120;
function inlineText(text) {
  const line = text.replace(/\s+/g, " ");
  const masked = maskCodeSpans(line);
  return line.replace(/[\\<[*`~]|\b_|_\b/g, (sign, index) => masked[index] === "\0" ? sign : `\\${sign}`);
}
function tableRow(cells) {
  return `| ${cells.map((cell) => inlineText(cell).replaceAll("|", "\\|")).join(" | ")} |`;
}
function nextActionText({ decision, nextAction }) {
  const isBareCommand = decision === "eligible" && !nextAction.includes("`");
  return isBareCommand ? `\`${nextAction}\`` : nextAction;
}
function gateMarkdown(result, standing) {
  const { epic, step, spec, status, plan, drift } = result;
  return [
    `**${inlineText(`${epic} ${step}`)}** (${inlineText(spec)}): **${decisionText(result)}**`,
    "",
    `- Status: ${inlineText(status)}`,
    ...plan === null ? [] : [`- Plan: ${inlineText(plan)}`],
    ...standing ? [`- Standing: **${standing.name}**: ${inlineText(explainStanding(standing))}`] : [],
    `- Next action: ${inlineText(nextActionText(result))}`,
    ...drift.map((item) => `- Drift: ${inlineText(item)}`)
  ].join("\n");
}
function graphMarkdown(board) {
  const graph = boardMermaid(board);
  const fits = graph.length <= MAX_GRAPH_LENGTH && graph.split(" --> ").length <= MAX_GRAPH_EDGES;
  if (!fits) return "The graph is too large to draw here. `epicycle status --format mermaid` prints it.";
  return `\`\`\`mermaid
${graph}
\`\`\``;
}
function problemsMarkdown(problems) {
  return problems.map((problem) => `- ${problem.severity === "error" ? "\u274C" : "\u26A0\uFE0F"} ${inlineText(problemText(problem))}`).join("\n");
}
function storyRow({ story, result, inFlight }) {
  const action = inFlight ? result.nextAction : nextActionText(result);
  const next = result.decision === "done" ? "" : action;
  const status = withStanding(statusText(story), result.standing);
  return tableRow([story.step, titleText(story, MAX_TITLE_LENGTH), status, inFlight ?? decisionText(result), next]);
}
function epicMarkdown(board, withGraph) {
  const blocks = [`### ${inlineText(board.epic.name)}`, `${progressText(board)}.`];
  if (board.stories.length === 0) return blocks;
  const header = ["| Step | Deliverable | Status | Gate | Next action |", "|---|---|---|---|---|"];
  blocks.push([...header, ...board.stories.map(storyRow)].join("\n"));
  if (withGraph) blocks.push(graphMarkdown({ epics: [board] }));
  return blocks;
}
function boardMarkdown({ epics, problems }, { graph = true } = {}) {
  const blocks = epics.flatMap((epic) => epicMarkdown(epic, graph));
  if (problems.length > 0) blocks.push("### Problems", problemsMarkdown(problems));
  return blocks.join("\n\n") || "No epic has a tracker.";
}

export {
  inlineText,
  gateMarkdown,
  graphMarkdown,
  problemsMarkdown,
  boardMarkdown
};
