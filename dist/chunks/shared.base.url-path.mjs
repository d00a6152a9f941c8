import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readTables
} from "./shared.markdown.tables.mjs";
import {
  parseMarkdown,
  splitRow
} from "./shared.markdown.containers.mjs";
import {
  joinInside
} from "./shared.base.paths.mjs";
import {
  maskCodeSpans
} from "./shared.markdown.code-spans.mjs";
import {
  listed,
  storiesWithSpec,
  storiesWithStep
} from "./shared.plan.graph.resolve.mjs";
import {
  PLANS,
  STATUSES,
  readPlan,
  readStatus,
  statusLabel
} from "./shared.plan.statuses.mjs";
import {
  slugOf
} from "./shared.plan.story-names.mjs";
import {
  plainValue,
  readFields
} from "./shared.markdown.fields.mjs";
import {
  keyOf
} from "./shared.base.remembered.mjs";
import {
  editLine
} from "./shared.base.encoding.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

// src/layouts/tracker/stray-rows.ts
function strayRowLines(document) {
  const inTables = new Set(
    readTables(document).flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)])
  );
  return document.visible.flatMap((text, index) => {
    if (inTables.has(index + 1) || !text.includes("|") || !/\.md\b/i.test(text)) return [];
    const cells = splitRow(text);
    return cells.length >= 3 && cells.some((cell) => readStatus(cell.text)) ? [index + 1] : [];
  });
}

// src/layouts/tracker/problems.ts
function checkRow(tracker, row, report) {
  const { step, spec, cells, table, written } = row;
  const hasExtraCells = cells.slice(table.titles.length).some(Boolean);
  if (hasExtraCells) {
    const message = `Step ${step} has ${cells.length} cells in a table of ${table.titles.length} columns`;
    report("TOO_MANY_CELLS", message, "Write a pipe inside a cell as `\\|`, also between backticks.");
  }
  if (step === "") report("MISSING_STEP", "The row has no Step", "Give it a Step that no other row has.");
  const [firstWithStep = row] = storiesWithStep(tracker, step);
  if (firstWithStep !== row) {
    report("DUPLICATE_STEP", `Step ${step} is also on line ${firstWithStep.line}`, "Give each row its own Step.");
  }
  const [firstWithSpec = row] = storiesWithSpec(tracker, spec);
  if (firstWithSpec !== row) {
    const message = `${spec} is also the Spec on line ${firstWithSpec.line}`;
    report("DUPLICATE_SPEC", message, "Give each row its own story file.");
  }
  if (!row.status) {
    report("UNKNOWN_STATUS", `Step ${step} has the Status "${written.status}"`, `Use one of ${STATUSES.join(", ")}.`);
  }
  const hasUnknownPlan = !row.plan && row.status !== "DONE" && new RegExp("\\p{L}", "u").test(written.plan ?? "");
  if (hasUnknownPlan) {
    report("UNKNOWN_PLAN", `Step ${step} has the Plan "${written.plan}"`, `Use one of ${PLANS.join(", ")}.`);
  }
}
function trackerProblems(tracker) {
  const problems = [];
  const reportAt = (line) => (code, message, fix) => {
    problems.push({ severity: "error", code, message, fix, file: tracker.path, line });
  };
  for (const row of tracker.stories) checkRow(tracker, row, reportAt(row.line));
  for (const line of strayRowLines(tracker.document)) {
    const fix = "Remove the blank line or text above it, or give it a header and a `|---|` line of its own.";
    reportAt(line)("ROW_OUTSIDE_TABLE", "This row is in no table, so its story is ignored", fix);
  }
  const { unclosed } = tracker.document;
  if (unclosed) {
    const message = `The ${unclosed.kind} is never closed, and hides the rest of the file`;
    reportAt(unclosed.line)("UNCLOSED_BLOCK", message, "Close it.");
  }
  return problems;
}

// src/layouts/tracker/tracker.ts
import { posix as posix2 } from "node:path";

// src/markdown/conflict-markers.ts
var MARKER = /^(?:<{7}|>{7})(?: |$)/;
function refuseConflictMarkers(document) {
  const index = document.visible.findIndex((line) => (line[0] === "<" || line[0] === ">") && MARKER.test(line));
  if (index < 0) return;
  throw inputError({
    code: "MERGE_CONFLICT",
    message: "the file has merge-conflict markers",
    fix: "Finish the merge: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines.",
    file: document.path,
    line: index + 1
  });
}

// src/layouts/tracker/cells.ts
import { posix } from "node:path";

// src/base/url-path.ts
function urlPath(name) {
  return encodeURIComponent(name).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function decodeUrlPath(target) {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

// src/layouts/tracker/cells.ts
var LINK = /\[([^[\]]*)\]\((?:<([^<>]*)>|((?:[^()]|\([^()]*\)){0,1000}))\)/;
var LINKS = new RegExp(LINK, "g");
var NOTHING = /* @__PURE__ */ new Set(["", "none", "n a", "nenhum", "nenhuma"]);
function plainCell(cell) {
  return plainValue(cell.replace(LINKS, "$1"));
}
function linkTarget(destination) {
  const path = destination.trim().split(/ ["']|#/, 1)[0] ?? "";
  return decodeUrlPath(path);
}
function readSpec(cell) {
  const link = LINK.exec(cell);
  const written = link ? linkTarget(link[2] ?? link[3] ?? "") : /`([^`]+)`/.exec(cell)?.[1] ?? cell;
  const bare = plainValue(written).replaceAll("\\_", "_").replaceAll("\\", "/");
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  return NOTHING.has(keyOf(path)) ? "" : posix.normalize(path);
}
var BARE_STEPS = /^\d+[a-z]?(?: \d+[a-z]?)+$/i;
var OF_EPIC = /^([^\s/:]+)(?: step | +|[/:] ?)([^\s/]+)$/i;
function readDependency(text) {
  const bare = text.replace(/^(?:steps? |story |stories |#)/i, "").replace(/\.$/, "");
  const [, epic, step = bare] = OF_EPIC.exec(bare) ?? [];
  return { text, epic, step };
}
function readDepends(cell) {
  return plainCell(cell).replace(/\([^()]*\)|~~[^~]*~~/g, "").split(/[,;]|<br ?\/?>| (?:and|&|\+) /i).map((item) => item.trim()).flatMap((item) => BARE_STEPS.test(item) ? item.split(" ") : item).filter((text) => !NOTHING.has(keyOf(text))).map(readDependency);
}

// src/layouts/tracker/row.ts
function pathInside(folder, spec) {
  try {
    return spec ? joinInside(folder, spec) : void 0;
  } catch {
    return void 0;
  }
}
var TrackerRow = class {
  step;
  spec;
  slug;
  path;
  line;
  deliverable;
  depends;
  status;
  plan;
  /** The cells as written, by column. A column that the table lacks is undefined. */
  written;
  /** Every cell as written, in the table's order. */
  cells;
  table;
  constructor({ line, cells }, table, folder) {
    const written = {};
    for (const [column, place] of table.columns) written[column] = cells[place] ?? "";
    this.line = line;
    this.cells = cells;
    this.table = table;
    this.written = written;
    this.step = plainCell(written.step ?? "");
    this.spec = readSpec(written.spec ?? "");
    this.slug = slugOf(this.spec);
    this.path = pathInside(folder, this.spec);
    this.deliverable = written.deliverable ?? "";
    this.depends = readDepends(written.depends ?? "");
    this.status = readStatus(written.status ?? "");
    this.plan = readPlan(written.plan ?? "");
  }
  get title() {
    return plainCell(this.deliverable);
  }
  get plainStatus() {
    return plainCell(this.written.status ?? "");
  }
  get isApprovedInOwnFile() {
    return !this.table.columns.has("plan");
  }
  get fingerprint() {
    return this.cells.map((cell) => keyOf(cell)).join("|");
  }
  get meaning() {
    const { step, spec, status, plan, title, written } = this;
    const depends = plainCell(written.depends ?? "");
    return JSON.stringify([step, spec, status ?? written.status, plan ?? written.plan, title, depends]);
  }
  appearsIn(line) {
    return line.includes(this.spec);
  }
};

// src/layouts/tracker/size-limit.ts
var MAX_ROWS = 5e4;
var MAX_DEPENDS_LENGTH = 512 * 1024;
function refuseOversized(tables, file) {
  let count = 0;
  let dependsLength = 0;
  for (const { table, rows } of tables) {
    for (const { cells, line } of rows) {
      dependsLength += cells[table.columns.get("depends") ?? -1]?.length ?? 0;
      if (++count <= MAX_ROWS && dependsLength <= MAX_DEPENDS_LENGTH) continue;
      throw inputError({
        code: "TRACKER_TOO_LARGE",
        message: `the tracker has over ${count > MAX_ROWS ? `${MAX_ROWS} rows` : "512 KiB of Depends cells"}`,
        fix: "Split the epic into several, each with its own MASTER.md.",
        file,
        line
      });
    }
  }
}

// src/markdown/blank-hidden.ts
function blankHidden(line) {
  const spaces = (text) => " ".repeat(text.length);
  const masked = maskCodeSpans(line);
  let shown = "";
  for (let start = masked.indexOf("<!--"); start >= 0; start = masked.indexOf("<!--", shown.length)) {
    const end = line.indexOf("-->", start + 2);
    shown += line.slice(shown.length, start) + spaces(line.slice(start, end < 0 ? void 0 : end + 3));
  }
  return (shown + line.slice(shown.length)).replace(/\u200B/g, " ").replace(/^[\s>]+/, spaces);
}

// src/layouts/tracker/edit-row.ts
function rawCells(line) {
  return splitRow(blankHidden(line));
}
function withCellValue(line, place, value) {
  const cells = rawCells(line);
  const cell = cells[place];
  if (!cell) {
    const end = cells.at(-1)?.end ?? 0;
    return `${line.slice(0, end)}${"| ".repeat(place - cells.length)}| ${value} ${line.slice(end)}`;
  }
  const padded = blankHidden(line).slice(cell.start, cell.end);
  if (cell.text === "") return `${line.slice(0, cell.start)} ${value}${line.slice(cell.start)}`;
  const start = cell.end - padded.trimStart().length;
  return line.slice(0, start) + value + line.slice(cell.start + padded.trimEnd().length);
}

// src/layouts/tracker/status-edits.ts
function rowEdits({ path, bytes: before, stories: rows }, row, status, readBack) {
  if (row.status === status) return [];
  const place = row.table.columns.get("status") ?? 0;
  const bytes = editLine(before, path, row.line, (line) => withCellValue(line, place, statusLabel(status)));
  const after = readBack(bytes).stories;
  const edited = after.find(({ line }) => line === row.line);
  const keepsOthers = row.cells.every((cell, index) => index === place || cell === edited?.cells[index]);
  if (edited?.status === status && keepsOthers && after.length === rows.length) return [{ path, bytes }];
  throw inputError({
    code: "STATUS_NOT_EDITABLE",
    message: `the markup of step ${row.step}'s row hides where its Status cell is`,
    fix: `Set the cell to ${statusLabel(status)} by hand.`,
    file: path,
    line: row.line
  });
}

// src/layouts/tracker/wording.ts
function trackerWording(document, rows) {
  return {
    entry: "row",
    statusField: "Status cell",
    planField: "Plan cell",
    dependsField: "Depends cell",
    noSuchStory(selector) {
      const [stray] = strayRowLines(document);
      const hint = stray ? `Line ${stray} looks like a row, but is cut off from its table. ` : "";
      const choices = listed(rows, ({ step, spec }) => `${step}  ${spec}`, "\n  ");
      const fix = choices ? `Name one of these, or add the row:
  ${choices}` : "The table has no rows yet. Add one.";
      return { message: `no row has the Step or Spec ${JSON.stringify(selector)}`, fix: hint + fix };
    },
    severalStories(selector, stories) {
      const names = listed(stories, ({ step, spec, line }) => `step ${step} (${spec}, line ${line})`);
      return {
        message: `${JSON.stringify(selector)} matches ${stories.length} rows: ${names}`,
        fix: "Give each row its own Step and Spec, or name the story by one that only its row has."
      };
    },
    missingFileFix(story) {
      const { cells, table } = story;
      return cells.length > table.titles.length ? "The row has more cells than its table has columns. Write a pipe inside a cell as `\\|`." : "Write the story file, or correct the row's Spec cell, which is relative to the epic's folder.";
    }
  };
}

// src/layouts/tracker/tracker.ts
var COLUMN_TITLES = {
  step: ["step"],
  plan: ["plan", "plan status"],
  status: ["status"],
  deliverable: ["deliverable"],
  depends: ["depends", "depends on", "dependencies"],
  spec: ["spec"]
};
var REQUIRED_COLUMNS = ["step", "status", "spec"];
function asTrackerTable({ line, columns: titles }) {
  const places = Object.entries(COLUMN_TITLES).map(([column, names]) => [
    column,
    titles.findIndex((title) => names.includes(title))
  ]);
  const columns = new Map(places.filter(([, place]) => place >= 0));
  return REQUIRED_COLUMNS.every((column) => columns.has(column)) ? { line, titles, columns } : void 0;
}
function isStoryRow({ cells }) {
  return cells.filter((cell) => cell !== "").length > 1;
}
function noTrackerTable({ path, unclosed }) {
  const hidden = unclosed ? `Close the ${unclosed.kind} on this line, which hides the rest of the file. ` : "";
  return inputError({
    code: "NO_TRACKER_TABLE",
    message: "the tracker has no table with Step, Status and Spec columns",
    fix: `${hidden}The table needs the header \`| Step | Plan | Status | Deliverable | Depends | Spec |\`, and below it a \`|---|\` line with as many cells.`,
    file: path,
    line: unclosed?.line
  });
}
function parseTracker(content, path) {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const found = readTables(document).flatMap((candidate) => {
    const table = asTrackerTable(candidate);
    return table ? { table, rows: candidate.rows.filter(isStoryRow) } : [];
  });
  if (found.length === 0) throw noTrackerTable(document);
  refuseOversized(found, path);
  const folder = posix2.dirname(path);
  const stories = found.flatMap(({ table, rows }) => rows.map((row) => new TrackerRow(row, table, folder)));
  const epicId = readFields(document).find(({ key }) => key === "epic id");
  const tracker = {
    name: posix2.basename(folder),
    epicId: epicId && plainValue(epicId.value) || void 0,
    folder,
    path,
    document,
    stories,
    bytes: typeof content === "string" ? Buffer.from(content) : content,
    wording: trackerWording(document, stories),
    problems: () => trackerProblems(tracker),
    statusEdits: (row, status) => rowEdits(tracker, row, status, (bytes) => parseTracker(bytes, path))
  };
  return tracker;
}

export {
  urlPath,
  decodeUrlPath,
  refuseConflictMarkers,
  trackerProblems,
  blankHidden,
  rawCells,
  parseTracker
};
