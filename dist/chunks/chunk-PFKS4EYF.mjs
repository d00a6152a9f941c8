import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseMarkdown,
  plainValue,
  readFields,
  readTables
} from "./chunk-GTFMPU6O.mjs";
import {
  joinInside
} from "./chunk-226LYBNQ.mjs";
import {
  fold,
  keyOf,
  nearest
} from "./chunk-MQR4DVYG.mjs";
import {
  EpicycleError,
  inputError
} from "./chunk-JR3DY6H2.mjs";

// src/tracker/cells.ts
import { posix } from "node:path";
var LINK = /\[([^[\]]*)\]\((?:<([^<>]*)>|((?:[^()]|\([^()]*\)){0,1000}))\)/;
var LINKS = new RegExp(LINK, "g");
var NOTHING = /* @__PURE__ */ new Set(["", "none", "n a"]);
function plainCell(cell) {
  return plainValue(cell.replace(LINKS, "$1"));
}
function linkTarget(destination) {
  const path = destination.trim().split(/ ["']|#/, 1)[0] ?? "";
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
function readSpec(cell) {
  const link = LINK.exec(cell);
  const written = link ? linkTarget(link[2] ?? link[3] ?? "") : /`([^`]+)`/.exec(cell)?.[1] ?? cell;
  const bare = plainValue(written).replaceAll("\\_", "_").replaceAll("\\", "/");
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  return NOTHING.has(keyOf(path)) ? "" : posix.normalize(path);
}
function slugOf(spec) {
  return posix.basename(spec).replace(/\.md$/i, "");
}
function readDepends(cell) {
  return plainCell(cell).replace(/\([^()]*\)/g, "").split(/[,;]|<br ?\/?>| (?:and|&|\+) /i).map((item) => item.trim()).filter((text) => !NOTHING.has(keyOf(text))).map((text) => {
    const [, epic, step] = /^(?!(?:step|story) )(\S+) +(\S+)$/i.exec(text) ?? [];
    return { text, epic, step: step ?? text.replace(/^(?:step |story |#)/i, "") };
  });
}

// src/tracker/statuses.ts
var STATUS_EMOJI = {
  TODO: "\u26AA",
  "IN PROGRESS": "\u{1F504}",
  "IN REVIEW": "\u{1F7E3}",
  "IN PR": "\u{1F535}",
  DONE: "\u2705",
  BLOCKED: "\u26D4"
};
var PLAN_EMOJI = {
  "PLAN DRAFT": "\u{1F7E1}",
  "PLAN IN REVIEW": "\u{1F7E3}",
  "PLAN CHANGES REQUESTED": "\u{1F7E0}",
  "PLAN APPROVED": "\u{1F7E2}",
  "PLAN BLOCKED": "\u26D4"
};
var STATUSES = Object.keys(STATUS_EMOJI);
var PLANS = Object.keys(PLAN_EMOJI);
function statusLabel(status) {
  return `${STATUS_EMOJI[status]} ${status}`;
}
function planLabel(plan) {
  return `${PLAN_EMOJI[plan]} ${plan}`;
}
var DECORATION = /~~[^~]{1,200}~~|:[a-z0-9_+-]{1,40}:|<\/?[a-z]{1,10} ?\/?>|&nbsp;/g;
function leadingValue(text, values) {
  const words = `${keyOf(text.replace(DECORATION, " "))} `;
  return values.find((value) => words.startsWith(`${value.toLowerCase().replaceAll("_", " ")} `));
}
function readStatus(text) {
  return leadingValue(text, STATUSES);
}
function readPlan(text) {
  return leadingValue(text, PLANS);
}

// src/tracker/load-tracker.ts
import { posix as posix3 } from "node:path";

// src/tracker/tracker.ts
import { posix as posix2 } from "node:path";

// src/tracker/conflict-markers.ts
function refuseConflictMarkers(document) {
  const index = document.visible.findIndex((line) => /^(?:<{7}|>{7})(?: |$)/.test(line));
  if (index < 0) return;
  throw inputError({
    code: "MERGE_CONFLICT",
    message: "the file has merge-conflict markers",
    fix: "Finish the merge: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines.",
    file: document.path,
    line: index + 1
  });
}

// src/tracker/tracker.ts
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
function pathInside(folder, spec) {
  try {
    return spec ? joinInside(folder, spec) : void 0;
  } catch {
    return void 0;
  }
}
function readRow({ line, cells }, table, folder) {
  const written = {};
  for (const [column, place] of table.columns) written[column] = cells[place] ?? "";
  const spec = readSpec(written.spec ?? "");
  return {
    step: plainCell(written.step ?? ""),
    status: readStatus(written.status ?? ""),
    plan: readPlan(written.plan ?? ""),
    deliverable: written.deliverable ?? "",
    depends: readDepends(written.depends ?? ""),
    spec,
    slug: slugOf(spec),
    path: pathInside(folder, spec),
    line,
    cells,
    written,
    table
  };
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
  const folder = posix2.dirname(path);
  const tables = [];
  const rows = readTables(document).flatMap((candidate) => {
    const table = asTrackerTable(candidate);
    if (!table) return [];
    tables.push(table);
    return candidate.rows.filter(isStoryRow).map((row) => readRow(row, table, folder));
  });
  if (tables.length === 0) throw noTrackerTable(document);
  const epicId = readFields(document).find(({ key }) => key === "epic id");
  return {
    epic: posix2.basename(folder),
    folder,
    path,
    title: document.sections.find(({ level }) => level === 1)?.title,
    epicId: epicId && plainValue(epicId.value) || void 0,
    tables,
    rows,
    document,
    bytes: typeof content === "string" ? Buffer.from(content) : content
  };
}
function branchOf({ epic }, { slug }) {
  return `${epic}/${slug}`;
}

// src/tracker/unresolved.ts
var MAX_LISTED = 30;
function unresolved(details) {
  return new EpicycleError({ ...details, exitCode: 2 });
}
function listed(items, name = String, separator = ", ") {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED).map(name), ...more].join(separator);
}

// src/tracker/load-tracker.ts
var TRACKER_FILE = "MASTER.md";
function trackerPath(trackersDir, epic) {
  return posix3.join(joinInside(trackersDir, epic), TRACKER_FILE);
}
async function listFolders(files, trackersDir) {
  return (await files.list(trackersDir)).filter(({ kind }) => kind === "directory").map(({ name }) => name);
}
async function readTracker(files, path) {
  const bytes = await files.read(path);
  return bytes && parseTracker(bytes, path);
}
async function findTracker(files, trackersDir, epic) {
  const given = joinInside(trackersDir, epic.startsWith(`${trackersDir}/`) ? epic.slice(trackersDir.length + 1) : epic);
  if (posix3.dirname(given) !== posix3.join(trackersDir, ".")) return void 0;
  const name = posix3.basename(given);
  const exact = await readTracker(files, trackerPath(trackersDir, name));
  if (exact) return exact;
  const alike = (await listFolders(files, trackersDir)).find((other) => other !== name && fold(other) === fold(name));
  return alike === void 0 ? void 0 : readTracker(files, trackerPath(trackersDir, alike));
}
function trackerFinder(files, trackersDir, loaded = []) {
  const found = new Map(loaded.map((tracker) => [tracker.epic, Promise.resolve(tracker)]));
  return (epic) => {
    const tracker = found.get(epic) ?? findTracker(files, trackersDir, epic);
    found.set(epic, tracker);
    return tracker;
  };
}
function epicNotFound(trackersDir, epic, folders) {
  const others = folders.filter((name) => name !== epic);
  const guess = others.find((name) => fold(name).includes(fold(epic))) ?? nearest(epic, others);
  const choices = `${guess ? `Did you mean ${guess}? ` : ""}The folders there are: ${listed(others)}.`;
  const create = `Write ${trackersDir}/<epic>/${TRACKER_FILE} (\`epicycle init --example\` adds one to learn from), or set \`trackers-dir\` in .github/epicycle.yml.`;
  return unresolved({
    code: "EPIC_NOT_FOUND",
    message: `there is no epic ${JSON.stringify(epic)} with a ${TRACKER_FILE} in ${trackersDir}`,
    fix: others.length === 0 || folders.includes(epic) ? create : choices
  });
}
async function loadTracker(files, trackersDir, epic) {
  const tracker = await findTracker(files, trackersDir, epic);
  if (tracker) return tracker;
  throw epicNotFound(trackersDir, epic, await listFolders(files, trackersDir));
}
function isFileFault(error) {
  return error instanceof EpicycleError && (error.exitCode === 2 || error.exitCode === 65 || error.code === "IO_ERROR");
}
async function loadTrackers(files, trackersDir) {
  const trackers = [];
  const broken = [];
  for (const epic of await listFolders(files, trackersDir)) {
    const path = posix3.join(trackersDir, epic, TRACKER_FILE);
    try {
      const tracker = await readTracker(files, path);
      if (tracker) trackers.push(tracker);
    } catch (error) {
      if (!isFileFault(error)) throw error;
      broken.push({ epic, path, error });
    }
  }
  return { trackers, broken };
}

export {
  plainCell,
  slugOf,
  refuseConflictMarkers,
  STATUSES,
  PLANS,
  statusLabel,
  planLabel,
  leadingValue,
  readStatus,
  readPlan,
  parseTracker,
  branchOf,
  unresolved,
  listed,
  TRACKER_FILE,
  findTracker,
  trackerFinder,
  loadTracker,
  isFileFault,
  loadTrackers
};
