import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  dependencyDrift,
  gateResult,
  gateRow
} from "./chunk-MO64K5UY.mjs";
import {
  isFileFault,
  loadTracker,
  loadTrackers,
  trackerFinder
} from "./chunk-YGGBLI6I.mjs";
import {
  ambiguousStory,
  epicsNeeded,
  linkedRows,
  resolveDependencies,
  rowsWithSpec,
  rowsWithStep,
  strayRowLines
} from "./chunk-2L6XAPVA.mjs";
import {
  listed
} from "./chunk-DCXOPRQK.mjs";
import {
  PLANS,
  STATUSES
} from "./chunk-C5DNLAW5.mjs";
import {
  byteOrder
} from "./chunk-6EPU66XF.mjs";
import {
  formatError
} from "./chunk-3JZSNOSP.mjs";

// src/base/at-most.ts
function atMost(width) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

// src/tracker/cycles.ts
function findCycles(nodes, edgesOf) {
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const depths = /* @__PURE__ */ new Map();
  const path = [];
  let reportedDepth = 0;
  const enter = (node) => {
    seen.add(node);
    depths.set(node, path.length);
    path.push({ node, edges: edgesOf(node).values() });
  };
  for (const root of nodes) {
    if (!seen.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.edges.next();
      if (next.done) {
        depths.delete(top.node);
        path.pop();
        reportedDepth = Math.min(reportedDepth, path.length);
      } else if (!seen.has(next.value)) {
        enter(next.value);
      } else if ((depths.get(next.value) ?? -1) >= reportedDepth) {
        cycles.push(path.slice(depths.get(next.value)).map(({ node }) => node));
        reportedDepth = path.length;
      }
    }
  }
  return cycles;
}

// src/tracker/problems.ts
function problemOfError({ code, message, fix, file, line }, fallback) {
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  return {
    severity: "error",
    code,
    message: sentence,
    fix,
    file: file ?? fallback.file,
    line: file ? line : fallback.line
  };
}
function problemOfDrift(drift) {
  return { severity: "drift", code: "DRIFT", fix: void 0, ...drift };
}
function errorAt({ path: file }, line, [code, message, fix]) {
  return { severity: "error", code, message, fix, file, line };
}
var ROW_CHECKS = [
  ({ cells, table, step }) => cells.slice(table.titles.length).some(Boolean) && [
    "TOO_MANY_CELLS",
    `Step ${step} has ${cells.length} cells in a table of ${table.titles.length} columns`,
    "Write a pipe inside a cell as `\\|`, also between backticks."
  ],
  ({ step }) => step === "" && ["MISSING_STEP", "The row has no Step", "Give it a Step that no other row has."],
  (row, tracker) => {
    const [first = row] = rowsWithStep(tracker, row.step);
    return first !== row && [
      "DUPLICATE_STEP",
      `Step ${row.step} is also on line ${first.line}`,
      "Give each row its own Step."
    ];
  },
  (row, tracker) => {
    const [first = row] = rowsWithSpec(tracker, row.spec);
    return first !== row && [
      "DUPLICATE_SPEC",
      `${row.spec} is also the Spec on line ${first.line}`,
      "Give each row its own story file."
    ];
  },
  ({ status, step, written }) => !status && [
    "UNKNOWN_STATUS",
    `Step ${step} has the Status "${written.status}"`,
    `Use one of ${STATUSES.join(", ")}.`
  ]
];
function unknownPlan(tracker, { plan, status, step, written, line }) {
  if (plan || status === "DONE" || !new RegExp("\\p{L}", "u").test(written.plan ?? "")) return [];
  return [
    errorAt(tracker, line, [
      "UNKNOWN_PLAN",
      `Step ${step} has the Plan "${written.plan}"`,
      `Use one of ${PLANS.join(", ")}.`
    ])
  ];
}
function trackerProblems(tracker) {
  const { unclosed } = tracker.document;
  const ofRows = tracker.rows.flatMap((row) => [
    ...ROW_CHECKS.map((check) => check(row, tracker)).flatMap(
      (fault) => fault ? [errorAt(tracker, row.line, fault)] : []
    ),
    ...unknownPlan(tracker, row)
  ]);
  const stray = strayRowLines(tracker).map(
    (line) => errorAt(tracker, line, [
      "ROW_OUTSIDE_TABLE",
      "This row is in no table, so its story is ignored",
      "Remove the blank line or text above it, or give it a header and a `|---|` line of its own."
    ])
  );
  const hidden = unclosed && errorAt(tracker, unclosed.line, [
    "UNCLOSED_BLOCK",
    `The ${unclosed.kind} is never closed, and hides the rest of the file`,
    "Close it."
  ]);
  return [...ofRows, ...stray, ...hidden ? [hidden] : []];
}
function cycleProblems(trackers, others) {
  const homes = /* @__PURE__ */ new Map();
  for (const tracker of /* @__PURE__ */ new Set([...trackers, ...others.values()])) {
    for (const row of tracker?.rows ?? []) if (tracker) homes.set(row, tracker);
  }
  const edgesOf = (row) => {
    const home = homes.get(row);
    return home ? resolveDependencies(home, row, others).flatMap(linkedRows) : [];
  };
  return findCycles(
    trackers.flatMap(({ rows }) => rows),
    edgesOf
  ).flatMap((cycle) => {
    const [first] = cycle;
    const home = first && homes.get(first);
    if (!home) return [];
    const name = (row) => homes.get(row) === home ? row.step : `${homes.get(row)?.epic} ${row.step}`;
    const message = `These steps wait for each other: ${listed([...cycle, first], name, " \u2192 ")}`;
    return [errorAt(home, first.line, ["DEPENDENCY_CYCLE", message, "Remove one of them from a Depends cell."])];
  });
}

// src/tracker/board.ts
var READS_AT_ONCE = 8;
async function reachableTrackers(trackers, find) {
  const others = /* @__PURE__ */ new Map();
  const queue = new Set(trackers);
  for (const tracker of queue) {
    for (const epic of tracker.rows.flatMap((row) => epicsNeeded(tracker, row))) {
      if (others.has(epic)) continue;
      const other = await find(epic).catch((error) => isFileFault(error) ? void 0 : Promise.reject(error));
      others.set(epic, other);
      if (other) queue.add(other);
    }
  }
  return others;
}
async function judgeRow(files, tracker, row, find) {
  try {
    const { result, place, drift } = await gateRow(files, tracker, row, { find });
    const namesakes = rowsWithStep(tracker, row.step);
    if (result.decision === "eligible" && namesakes.length > 1) throw ambiguousStory(tracker, row.step, namesakes);
    return { result, place, problems: drift.map(problemOfDrift) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    const place = { file: tracker.path, line: row.line };
    const nextAction = formatError(error).replace("\n", ". ");
    const result = gateResult(tracker, row, { decision: "rejected", reason: error.code, nextAction });
    return { result, place, problems: error.code === "AMBIGUOUS_STORY" ? [] : [problemOfError(error, place)] };
  }
}
function inOrder(problems) {
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}
async function loadBoard(files, trackersDir, epic) {
  const { trackers, broken } = epic === void 0 ? await loadTrackers(files, trackersDir) : { trackers: [await loadTracker(files, trackersDir, epic)], broken: [] };
  const find = trackerFinder(files, trackersDir, trackers);
  const others = await reachableTrackers(trackers, find);
  const problems = [
    broken.map(({ error, path }) => problemOfError(error, { file: path })),
    cycleProblems(trackers, others)
  ];
  const limit = atMost(READS_AT_ONCE);
  const epics = [];
  for (const tracker of trackers) {
    problems.push(trackerProblems(tracker));
    const read = async (row) => {
      const { result, place, problems: found } = await limit(() => judgeRow(files, tracker, row, find));
      const dependencies = resolveDependencies(tracker, row, others);
      problems.push(found, dependencyDrift(tracker, row, dependencies).map(problemOfDrift));
      return { row, result, place, dependencies };
    };
    const stories = await Promise.all(tracker.rows.map(read));
    epics.push({ tracker, stories, done: tracker.rows.filter(({ status }) => status === "DONE").length });
  }
  return { epics, problems: inOrder(problems.flat()) };
}
function boardResults({ epics }) {
  return epics.flatMap(({ stories }) => stories.map(({ result }) => result));
}
function readyOnly(board) {
  const isReady = ({ result }) => result.decision === "eligible";
  return { ...board, epics: board.epics.map((epic) => ({ ...epic, stories: epic.stories.filter(isReady) })) };
}

export {
  atMost,
  trackerProblems,
  loadBoard,
  boardResults,
  readyOnly
};
