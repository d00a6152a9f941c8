import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText
} from "./chunk-RVQSJBGV.mjs";
import {
  maskCodeSpans
} from "./chunk-GTFMPU6O.mjs";

// src/tracker/board-mermaid.ts
var STYLES = {
  TODO: { name: "todo", fill: "#f6f8fa", stroke: "#8c959f" },
  "IN PROGRESS": { name: "inProgress", fill: "#fff1b8", stroke: "#bf8700" },
  "IN REVIEW": { name: "inReview", fill: "#ecd8ff", stroke: "#8250df" },
  "IN PR": { name: "inPr", fill: "#cce8ff", stroke: "#0969da" },
  DONE: { name: "done", fill: "#c8f2d0", stroke: "#1a7f37" },
  BLOCKED: { name: "blocked", fill: "#ffd3d0", stroke: "#cf222e" },
  UNKNOWN: { name: "unknown", fill: "#d0d7de", stroke: "#24292f" }
};
var MAX_TITLE_LENGTH = 60;
function escapeLabel(text) {
  return text.replace(new RegExp("\\p{Cc}", "gu"), " ").replace(/\$(?=\$)|:(?=fa-)|\\(?=n)/g, "$&\u2060").replace(/[^A-Za-z0-9 ,.'?!/\u0080-\uFFFF-]/g, (sign) => `#${sign.charCodeAt(0)};`);
}
function nodeLine(id, row, prefix = "") {
  const title = escapeLabel(`${prefix}${row.step} \xB7 ${titleText(row, MAX_TITLE_LENGTH)}`);
  const status = row.status ?? "UNKNOWN";
  return `${id}["${title}<br>${status}"]:::${STYLES[status].name}`;
}
function boardMermaid({ epics }) {
  const ids = /* @__PURE__ */ new Map();
  const lines = ["flowchart LR"];
  const addNode = (row, indent, outside) => {
    const id = `s${ids.size + 1}`;
    ids.set(row, id);
    lines.push(indent + nodeLine(id, row, outside && `${outside.epic} `));
    return id;
  };
  const shown = epics.filter(({ stories }) => stories.length > 0);
  const grouped = shown.length > 1;
  for (const [index, { tracker, stories }] of shown.entries()) {
    if (grouped) lines.push(`  subgraph e${index + 1}["${escapeLabel(tracker.epic)}"]`, "    direction LR");
    for (const { row } of stories) addNode(row, grouped ? "    " : "  ");
    if (grouped) lines.push("  end");
  }
  for (const { row, dependencies } of shown.flatMap(({ stories }) => stories)) {
    for (const { tracker, rows } of dependencies) {
      const [needed] = rows;
      if (!needed) continue;
      const from = ids.get(needed) ?? addNode(needed, "  ", tracker);
      lines.push(`  ${from} --> ${ids.get(row)}`);
    }
  }
  for (const { name, fill, stroke } of Object.values(STYLES)) {
    lines.push(`  classDef ${name} fill:${fill},stroke:${stroke},color:#1f2328`);
  }
  return lines.join("\n");
}

// src/tracker/board-markdown.ts
var MAX_GRAPH_LENGTH = 5e4;
var MAX_GRAPH_EDGES = 500;
var MAX_TITLE_LENGTH2 = 120;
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
  return tableRow([row.step, titleText(row, MAX_TITLE_LENGTH2), statusText(row), decisionText(result), next]);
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
  boardMermaid,
  gateMarkdown,
  boardMarkdown
};
