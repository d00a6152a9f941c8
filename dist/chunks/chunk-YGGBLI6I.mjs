import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseMarkdown
} from "./chunk-W63VXXFG.mjs";
import {
  joinInside
} from "./chunk-ICXLLAFM.mjs";
import {
  listed,
  unresolved
} from "./chunk-DCXOPRQK.mjs";
import {
  plainCell,
  readDepends,
  readPlan,
  readSpec,
  readStatus,
  slugOf
} from "./chunk-C5DNLAW5.mjs";
import {
  readTables
} from "./chunk-KJL7DGM2.mjs";
import {
  plainValue,
  readFields
} from "./chunk-ZRHB6BDG.mjs";
import {
  fold,
  nearest
} from "./chunk-6EPU66XF.mjs";
import {
  EpicycleError,
  inputError
} from "./chunk-3JZSNOSP.mjs";

// src/tracker/load-tracker.ts
import { posix as posix2 } from "node:path";

// src/tracker/tracker.ts
import { posix } from "node:path";

// src/tracker/conflict-markers.ts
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

// src/tracker/size-limit.ts
var MAX_LOG_ENTRIES = 1e5;
var MAX_ROWS = 5e4;
var MAX_DEPENDS_LENGTH = 512 * 1024;
function logTooLong(file, line) {
  const fix = "Move the older entries into a separate file, and link to it.";
  return inputError({ code: "LOG_TOO_LONG", message: `the log has over ${MAX_LOG_ENTRIES} entries`, fix, file, line });
}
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
  const folder = posix.dirname(path);
  const found = readTables(document).flatMap((candidate) => {
    const table = asTrackerTable(candidate);
    return table ? { table, rows: candidate.rows.filter(isStoryRow) } : [];
  });
  if (found.length === 0) throw noTrackerTable(document);
  refuseOversized(found, path);
  const tables = found.map(({ table }) => table);
  const rows = found.flatMap(({ table, rows: rows2 }) => rows2.map((row) => readRow(row, table, folder)));
  const epicId = readFields(document).find(({ key }) => key === "epic id");
  return {
    epic: posix.basename(folder),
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

// src/tracker/load-tracker.ts
var TRACKER_FILE = "MASTER.md";
function trackerPath(trackersDir, epic) {
  return posix2.join(joinInside(trackersDir, epic), TRACKER_FILE);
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
  if (posix2.dirname(given) !== posix2.join(trackersDir, ".")) return void 0;
  const name = posix2.basename(given);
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
    const path = posix2.join(trackersDir, epic, TRACKER_FILE);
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
  refuseConflictMarkers,
  MAX_LOG_ENTRIES,
  logTooLong,
  parseTracker,
  branchOf,
  TRACKER_FILE,
  findTracker,
  trackerFinder,
  loadTracker,
  isFileFault,
  loadTrackers
};
