import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMermaid
} from "./chunk-JHDBNCDD.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText
} from "./chunk-LT6D33ZM.mjs";
import {
  maskCodeSpans
} from "./chunk-KJL7DGM2.mjs";

// src/tracker/board-markdown.ts
var MAX_GRAPH_LENGTH = 5e4;
var MAX_GRAPH_EDGES = 500;
var MAX_TITLE_LENGTH = 120;
function inline(text) {
  const line = text.replace(/\s+/g, " ");
  const masked = maskCodeSpans(line);
  return line.replace(/[\\<[*`~]|\b_|_\b/g, (sign, index) => masked[index] === "\0" ? sign : `\\${sign}`);
}
function tableRow(cells) {
  return `| ${cells.map((cell) => inline(cell).replaceAll("|", "\\|")).join(" | ")} |`;
}
function nextActionText({ decision, nextAction }) {
  return decision === "eligible" && !nextAction.includes("`") ? `\`${nextAction}\`` : nextAction;
}
function gateMarkdown(result) {
  const { epic, step, spec, status, plan, drift } = result;
  return [
    `**${inline(`${epic} ${step}`)}** (${inline(spec)}): **${decisionText(result)}**`,
    "",
    `- Status: ${inline(status)}`,
    ...plan === null ? [] : [`- Plan: ${inline(plan)}`],
    `- Next action: ${inline(nextActionText(result))}`,
    ...drift.map((item) => `- Drift: ${inline(item)}`)
  ].join("\n");
}
function graphMarkdown(board) {
  const graph = boardMermaid(board);
  const fits = graph.length <= MAX_GRAPH_LENGTH && graph.split(" --> ").length <= MAX_GRAPH_EDGES;
  return fits ? `\`\`\`mermaid
${graph}
\`\`\`` : "The graph is too large to draw here. `epicycle status --format mermaid` prints it.";
}
function problemsMarkdown(problems) {
  return problems.map((problem) => `- ${problem.severity === "error" ? "\u274C" : "\u26A0\uFE0F"} ${inline(problemText(problem))}`).join("\n");
}
function storyRow({ row, result }) {
  const next = result.decision === "done" ? "" : nextActionText(result);
  return tableRow([row.step, titleText(row, MAX_TITLE_LENGTH), statusText(row), decisionText(result), next]);
}
function epicMarkdown(epic, withGraph) {
  const heading = [`### ${inline(epic.tracker.epic)}`, `${progressText(epic)}.`];
  if (epic.stories.length === 0) return heading;
  const table = [
    "| Step | Deliverable | Status | Gate | Next action |",
    "|---|---|---|---|---|",
    ...epic.stories.map(storyRow)
  ];
  return [...heading, table.join("\n"), ...withGraph ? [graphMarkdown({ epics: [epic] })] : []];
}
function boardMarkdown({ epics, problems }, { graph = true } = {}) {
  const blocks = epics.flatMap((epic) => epicMarkdown(epic, graph));
  if (problems.length > 0) blocks.push("### Problems", problemsMarkdown(problems));
  return blocks.join("\n\n") || "No epic has a tracker.";
}

export {
  gateMarkdown,
  graphMarkdown,
  problemsMarkdown,
  boardMarkdown
};
