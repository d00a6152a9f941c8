import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  titleText,
  withStanding
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  linkedStories
} from "./shared.base.at-most.mjs";

// src/plan/status-board/mermaid.ts
var STYLES = {
  TODO: { name: "todo", fill: "#f6f8fa", stroke: "#8c959f" },
  "IN PROGRESS": { name: "inProgress", fill: "#fff1b8", stroke: "#bf8700" },
  "IN REVIEW": { name: "inReview", fill: "#ecd8ff", stroke: "#8250df" },
  "IN PR": { name: "inPr", fill: "#cce8ff", stroke: "#0969da" },
  APPROVED: { name: "approved", fill: "#ffffff", stroke: "#1a7f37" },
  DONE: { name: "done", fill: "#c8f2d0", stroke: "#1a7f37" },
  BLOCKED: { name: "blocked", fill: "#ffd3d0", stroke: "#cf222e" },
  UNKNOWN: { name: "unknown", fill: "#d0d7de", stroke: "#24292f" }
};
var MAX_TITLE_LENGTH = 60;
function escapeLabel(text) {
  return text.replace(new RegExp("\\p{Cc}", "gu"), " ").replace(/\$(?=\$)|:(?=fa-)|\\(?=n)/g, "$&\u2060").replace(/[^A-Za-z0-9 ,.'?!/\u0080-\uFFFF-]/g, (sign) => `#${sign.charCodeAt(0)};`);
}
function nodeLine(id, story, prefix, standing) {
  const title = escapeLabel(`${prefix}${story.step} \xB7 ${titleText(story, MAX_TITLE_LENGTH)}`);
  const status = story.status ?? "UNKNOWN";
  const style = STYLES[standing === "approved" ? "APPROVED" : status];
  return `${id}["${title}<br>${withStanding(status, standing)}"]:::${style.name}`;
}
function boardMermaid({ epics }) {
  const lines = ["flowchart LR"];
  const ids = /* @__PURE__ */ new Map();
  const standings = new Map(
    epics.flatMap(({ stories }) => stories).map(({ story, result }) => [story, result.standing])
  );
  const addNode = (story, indent, outside) => {
    const id = `s${ids.size + 1}`;
    ids.set(story, id);
    lines.push(indent + nodeLine(id, story, outside ? `${outside.name} ` : "", standings.get(story) ?? null));
    return id;
  };
  const shown = epics.filter(({ stories }) => stories.length > 0);
  const isGrouped = shown.length > 1;
  for (const [index, { epic, stories }] of shown.entries()) {
    if (isGrouped) lines.push(`  subgraph e${index + 1}["${escapeLabel(epic.name)}"]`, "    direction LR");
    for (const { story } of stories) addNode(story, isGrouped ? "    " : "  ");
    if (isGrouped) lines.push("  end");
  }
  for (const { story, dependencies } of shown.flatMap(({ stories }) => stories)) {
    for (const dependency of dependencies) {
      for (const needed of linkedStories(dependency)) {
        const from = ids.get(needed) ?? addNode(needed, "  ", dependency.epic);
        lines.push(`  ${from} --> ${ids.get(story)}`);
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
