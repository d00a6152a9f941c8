import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  titleText
} from "./chunk-LT6D33ZM.mjs";
import {
  linkedRows
} from "./chunk-2L6XAPVA.mjs";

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
    for (const dependency of dependencies) {
      for (const needed of linkedRows(dependency)) {
        const from = ids.get(needed) ?? addNode(needed, "  ", dependency.tracker);
        lines.push(`  ${from} --> ${ids.get(row)}`);
      }
    }
  }
  for (const { name, fill, stroke } of Object.values(STYLES)) {
    lines.push(`  classDef ${name} fill:${fill},stroke:${stroke},color:#1f2328`);
  }
  return lines.join("\n");
}

export {
  boardMermaid
};
