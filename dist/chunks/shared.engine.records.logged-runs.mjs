import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reviewsStand
} from "./shared.engine.records.evidence.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  count,
  git,
  isPlanFile,
  once,
  shortHash,
  sortedUnique,
  tryGit
} from "./shared.base.at-most.mjs";
import {
  asEpicycleError,
  inPlace
} from "./shared.base.errors.mjs";

// src/engine/stops.ts
var RESULTS = {
  APPROVED: "APPROVED",
  DONE: "DONE",
  STORY_BLOCKED: "BLOCKED",
  REVIEW_BLOCKED: "BLOCKED",
  MAX_CYCLES: "MAX_CYCLES",
  GATE_REJECTED: "STOPPED",
  NO_EVIDENCE: "STOPPED",
  REVIEW_REQUIRED: "STOPPED",
  VERIFY_FAILED: "STOPPED",
  VERIFY_UNUSABLE: "STOPPED",
  OVERSTEP: "STOPPED",
  NO_PROGRESS: "STOPPED",
  UNRESOLVED: "STOPPED",
  TRACKER_UNREADABLE: "STOPPED",
  AGENT_FAILED: "STOPPED",
  USAGE_LIMIT: "STOPPED",
  PASS_TIMEOUT: "STOPPED",
  RUN_TIMEOUT: "STOPPED",
  COST_BUDGET: "STOPPED",
  TOKEN_BUDGET: "STOPPED",
  OPERATOR_ABSENT: "STOPPED",
  OPERATOR_DECLINED: "STOPPED",
  BOARD_FULL: "STOPPED",
  INTERRUPTED: "STOPPED",
  COORDINATOR_FAILED: "STOPPED",
  UNFINISHED: "STOPPED"
};
var STOP_REASONS = Object.keys(RESULTS);
function resultOf(reason) {
  return RESULTS[reason];
}
function describeError(what, thrown) {
  const { code, message, file, line } = asEpicycleError(thrown);
  return `${what}. ${code}: ${oneLine(message + inPlace(file, line), 600)}`;
}
function stopFromError(reason, what, thrown) {
  return { reason, detail: describeError(what, thrown), fix: oneLine(asEpicycleError(thrown).fix, 600) };
}
function coordinatorFailed(thrown) {
  return stopFromError("COORDINATOR_FAILED", "The coordinator failed", thrown);
}
var UNFINISHED = { reason: "UNFINISHED", detail: "The run had not ended when this report was written." };
function isDamage(reason) {
  return reason === "OVERSTEP" || reason === "TRACKER_UNREADABLE";
}

// src/engine/records/logged-runs.ts
import { posix as posix2 } from "node:path";

// src/engine/records/file-prints.ts
import { posix } from "node:path";
var MAX_PRINTS = 60;
var PATH_LENGTH = 5;
var DIGEST_LENGTH = 12;
var ABSENT = "....";
function pathPrint(path) {
  return shortHash(path.normalize("NFC"), PATH_LENGTH);
}
function filePrint({ path, id }) {
  const content = id === null ? ABSENT : Buffer.from(id.slice(0, 6), "hex").toString("base64url");
  return pathPrint(path) + content;
}
function digestOf(prints) {
  return shortHash(sortedUnique(prints).join(), DIGEST_LENGTH);
}
function printFiles(files, root) {
  const placed = files.map(({ path, home, id }) => ({ path: posix.join(root, home ?? path), id }));
  const each = sortedUnique(placed.filter(({ path }) => !path.startsWith("../")).map(filePrint));
  return each.length > MAX_PRINTS ? { count: each.length, digest: digestOf(each) } : { each };
}
function printedPaths(prints, paths) {
  const known = new Set("each" in prints ? prints.each.map((print) => print.slice(0, PATH_LENGTH)) : []);
  return known.size === 0 ? [] : paths.filter((path) => known.has(pathPrint(path)));
}
function changedSince(prints, head, root) {
  const ids = new Map(head.files.map(({ path, id }) => [path, id]));
  const printNow = (path) => filePrint({ path, id: ids.get(path) ?? null });
  if ("digest" in prints) {
    const isSame = digestOf(head.changed.map(printNow)) === prints.digest;
    return isSame ? [] : [`some of its ${prints.count} files`];
  }
  const candidates = printedPaths(prints, sortedUnique([...ids.keys(), ...head.changed]));
  const named = [];
  let unnamed = 0;
  for (const print of prints.each) {
    const paths = candidates.filter((path) => print.startsWith(pathPrint(path)));
    if (paths.some((path) => printNow(path) === print)) continue;
    if (paths.length > 0) named.push(...paths.map((path) => posix.relative(`/${root}`, `/${path}`)));
    else if (!print.endsWith(ABSENT)) unnamed += 1;
  }
  const gone = unnamed > 0 ? [count(unnamed, "file that is gone", "files that are gone")] : [];
  return [...sortedUnique(named), ...gone];
}

// src/engine/records/trailer-lists.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";
var MAX_CHECKS = 20;
var MAX_OVERSTEPS = 20;
var MAX_ITEMS = 100;
var MAX_SENTENCE_LENGTH = 600;
var MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
function pack(rows) {
  return deflateRawSync(JSON.stringify(rows), { level: 9 }).toString("base64").replace(/=+$/, "");
}
function listIn(value) {
  if (!Array.isArray(value)) throw new Error("A list was expected.");
  return value;
}
function unpack(packed) {
  const json = inflateRawSync(Buffer.from(packed, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES });
  return listIn(JSON.parse(json.toString())).map(listIn);
}
function sentence(text) {
  return redactSecrets(text).slice(0, MAX_SENTENCE_LENGTH);
}
function packChecks(checks) {
  return pack(checks.slice(0, MAX_CHECKS).map(({ path, kind, detail }) => [path, kind, sentence(detail)]));
}
function unpackChecks(packed) {
  return unpack(packed).map(([path, kind, detail]) => ({
    path: String(path),
    kind: String(kind),
    detail: String(detail)
  }));
}
function keptMarks(marks) {
  if (marks.length <= MAX_ITEMS) return marks;
  const files = marks.filter(({ kind }) => kind === "file");
  const others = marks.filter(({ kind }) => kind !== "file");
  return [...others, ...files].slice(0, MAX_ITEMS);
}
function packOversteps(oversteps) {
  const rows = oversteps.slice(0, MAX_OVERSTEPS).map(({ runId, pass, who, what, paths, marks }) => {
    const markRows = keptMarks(marks).map(({ kind, target, value }) => [kind, target, value]);
    return [runId, pass, sentence(who), sentence(what), paths.slice(0, MAX_ITEMS), markRows];
  });
  return pack(rows);
}
function markIn(row) {
  const [kind, target, value] = listIn(row);
  return { kind: String(kind), target: String(target), value: String(value) };
}
function unpackOversteps(packed) {
  return unpack(packed).map(([runId, pass, who, what, paths, marks]) => ({
    runId: String(runId),
    pass: Number(pass),
    who: String(who),
    what: String(what),
    paths: listIn(paths).map(String),
    marks: listIn(marks).map(markIn)
  }));
}

// src/engine/records/trailer.ts
var KEY = "Epicycle-Run:";
var VERSION = "v1";
var SUM_LENGTH = 4;
var START = /^[ \t]*Epicycle-Run:/im;
function encode(text) {
  return text.replace(/[^\w.-]/gu, (character) => Buffer.from(character).toString("hex").replace(/../g, "%$&"));
}
function normalRoot(root) {
  return root.replace(/^\.\/|\/$/g, "") || ".";
}
function sumOf(words) {
  return `sum=${shortHash(words.join(" "), SUM_LENGTH)}`;
}
function formatTrailer(run, options) {
  const root = normalRoot(options.root);
  const checks = [...options.checks ?? []];
  return trailerLine({ ...run, root, files: printFiles(run.files, root), checks, checksLeftOut: 0 });
}
function trailerLine(run) {
  const { root, files, checks } = run;
  const story = [run.epic, run.step, run.slug].map(encode).join("/");
  const words = [story, run.reason, encode(run.id), VERSION];
  if (root !== ".") words.push(`in=${root.split("/").map(encode).join("/")}`);
  words.push(`t=${(Date.parse(run.startedAt) || 0).toString(36)}`);
  if (run.approved) words.push("ok");
  if (run.doubtsDone) words.push("doubt");
  if (run.decisions) words.push(`d=${run.decisions.map(encode).join(",")}`);
  if ("digest" in files) words.push(`all=${files.count},${files.digest}`);
  else if (files.each.length > 0) words.push(`f=${files.each.join(",")}`);
  if (run.oversteps.length > 0) words.push(`o=${packOversteps(run.oversteps)}`);
  if (checks.length > 0) words.push(`c=${checks.length + run.checksLeftOut},${packChecks(checks)}`);
  return [KEY, ...words, sumOf(words)].join(" ");
}
function fieldsOf(words) {
  const pairs = words.slice(4).map((word) => word.split("="));
  return new Map(pairs.map(([name = "", value = ""]) => [name, value]));
}
function listOf(value) {
  return value ? value.split(",") : [];
}
function damagedTrailer(words) {
  const [epic, step, slug = ""] = (words[0] ?? "").split("/").map(decodeURIComponent);
  if (!epic || !step) throw new Error("The trailer names no story.");
  return {
    id: /^[\w.-]{1,80}$/.exec(words[2] ?? "")?.[0] ?? "unknown",
    startedAt: (/* @__PURE__ */ new Date(0)).toISOString(),
    epic,
    step,
    slug,
    root: decodeURIComponent(fieldsOf(words).get("in") ?? "."),
    reason: "UNFINISHED",
    approved: false,
    doubtsDone: true,
    decisions: null,
    files: { each: [] },
    oversteps: [],
    checks: [],
    checksLeftOut: 0,
    damaged: true
  };
}
function soundTrailer(words) {
  const isWhole = words.at(-1) === sumOf(words.slice(0, -1));
  if (!isWhole || words[3] !== VERSION) throw new Error("The trailer is damaged.");
  const fields = fieldsOf(words);
  const [fileCount, digest] = listOf(fields.get("all"));
  const [checkCount = "0", packedChecks] = listOf(fields.get("c"));
  const checks = packedChecks ? unpackChecks(packedChecks) : [];
  const packedOversteps = fields.get("o");
  return {
    ...damagedTrailer(words),
    id: decodeURIComponent(words[2] ?? ""),
    startedAt: new Date(Number.parseInt(fields.get("t") ?? "", 36)).toISOString(),
    // A later version may have a reason that this one lacks.
    reason: STOP_REASONS.find((reason) => reason === words[1]) ?? "UNFINISHED",
    approved: fields.has("ok"),
    doubtsDone: fields.has("doubt"),
    decisions: fields.has("d") ? listOf(fields.get("d")).map(decodeURIComponent) : null,
    files: digest ? { count: Number(fileCount), digest } : { each: listOf(fields.get("f")) },
    oversteps: packedOversteps ? unpackOversteps(packedOversteps) : [],
    checks,
    checksLeftOut: Math.max(0, Number(checkCount) - checks.length) || 0,
    damaged: false
  };
}
function wordsOf(text) {
  const [paragraph = ""] = text.split(/\n[ \t\r]*\n/, 1);
  const words = paragraph.trim().split(/\s+/);
  const end = words.findIndex((word) => word.startsWith("sum="));
  return end < 0 ? words : words.slice(0, end + 1);
}
function readTrailer(text) {
  const words = wordsOf(text);
  for (const read of [soundTrailer, damagedTrailer]) {
    try {
      return [read(words)];
    } catch {
    }
  }
  return [];
}
function readTrailers(message) {
  return message.split(START).slice(1).flatMap(readTrailer);
}

// src/engine/records/trailer-evidence.ts
function movedItsStory({ epic, step, oversteps }) {
  return oversteps.some(
    ({ marks }) => marks.some(({ kind, target }) => kind === "spec" && target === `${epic}/${step}`)
  );
}
function isAbout(trailer, story) {
  if (trailer.root !== normalRoot(story.root) || trailer.epic !== story.epic) return false;
  const isSameStep = trailer.step === story.step;
  return trailer.slug === story.slug || isSameStep && (trailer.damaged || movedItsStory(trailer));
}
function newestTrailer(trailers, story) {
  const own = trailers.filter((trailer) => isAbout(trailer, story));
  const last = own.at(-1);
  if (!last || last.damaged) return last;
  return own.reduce((newest, trailer) => trailer.startedAt >= newest.startedAt ? trailer : newest);
}
async function tamperer(trailers, story, stands) {
  const ofProject = trailers.filter(({ root }) => root === normalRoot(story.root));
  const newestOfEachStory = ofProject.filter((trailer) => newestTrailer(ofProject, trailer) === trailer);
  const isInItsLog = ({ kind, target }) => (kind === "entry" || kind === "reviews") && target === `${story.epic}/${story.step}`;
  for (const { runId, marks } of newestOfEachStory.flatMap(({ oversteps }) => oversteps)) {
    for (const mark of marks.filter(isInItsLog)) {
      if (await stands(mark)) return runId;
    }
  }
  return void 0;
}
async function evidenceFromTrailers(trailers, story, head, stands = () => true) {
  const tamperedBy = await tamperer(trailers, story, stands);
  const trailer = newestTrailer(trailers, story);
  if (!trailer) return { tamperedBy };
  const { id, reason, approved, decisions, files, root } = trailer;
  return { run: { id, reason, approved, decisions, changedSince: changedSince(files, head, root) }, tamperedBy };
}

// src/engine/records/trailer-runs.ts
var NO_FILES = { files: [], changed: [] };
function trailerStory(root, { epic, story }) {
  return { root, epic: epic.name, step: story.step, slug: story.slug };
}
function stillStands({ kind, value }, { story, file }) {
  return kind === "entry" ? story.status === "DONE" : reviewsStand(value, file);
}
async function evidenceAt(trailers, root, subject, readHead) {
  const story = trailerStory(root, subject);
  const isApproved = newestTrailer(trailers, story)?.approved === true;
  const head = isApproved ? await readHead() : NO_FILES;
  const { run, tamperedBy } = await evidenceFromTrailers(trailers, story, head, (mark) => stillStands(mark, subject));
  return { run: run && !isApproved ? { ...run, changedSince: [] } : run, tamperedBy };
}
function trailersOverBoxes(readTrailers2, root) {
  return {
    hasUnapprovedRun: async (story) => newestTrailer(await readTrailers2(), { ...story, root, step: "" })?.approved === false
  };
}

// src/engine/records/logged-runs.ts
var MAX_COMMITS = 1e3;
var EDITED = "0".repeat(40);
var fieldsOf2 = (output) => output.split("\0").filter(Boolean);
async function readCommits(root, range = "HEAD", most = MAX_COMMITS) {
  const format = ["-z", "--format=%H %B", "--no-show-signature", "--encoding=UTF-8"];
  const { exitCode, stdout } = await tryGit(root, ["log", `--max-count=${most}`, ...format, range, "--"]);
  if (exitCode !== 0) return [];
  const commits = fieldsOf2(stdout.toString()).map((text) => {
    const gap = text.indexOf(" ");
    const message = text.slice(gap + 1);
    return { sha: text.slice(0, gap), message, trailers: readTrailers(message) };
  });
  return commits.filter(({ trailers }) => trailers.length > 0).reverse();
}
async function readWorkingFiles(root) {
  const [staged, edited] = await Promise.all([
    git(root, ["ls-files", "--stage", "--full-name", "-z", ":/"]),
    git(root, ["diff", "--name-only", "--no-renames", "--no-relative", "-z"])
  ]);
  const editedPaths = new Set(fieldsOf2(edited));
  return fieldsOf2(staged).map((entry) => {
    const path = entry.slice(entry.indexOf("	") + 1);
    return { path, id: editedPaths.has(path) ? EDITED : entry.split(" ")[1] ?? null };
  });
}
async function pathsChangedBy(root, commits) {
  const input = commits.map(({ sha }) => `${sha}
`).join("");
  return fieldsOf2(await git(root, ["diff-tree", "--stdin", "-r", "--name-only", "--no-commit-id", "-z"], { input }));
}
function loggedRuns(root, prefix) {
  const commits = once(() => readCommits(root));
  const trailers = once(async () => (await commits()).flatMap((commit) => commit.trailers));
  const workingFiles = once(() => readWorkingFiles(root));
  const readHead = async (subject) => {
    const story = trailerStory(prefix, subject);
    const own = (await commits()).filter((commit) => newestTrailer(commit.trailers, story));
    const [files, changed] = await Promise.all([workingFiles(), pathsChangedBy(root, own)]);
    const planPaths = subject.epic.planPaths.map((path) => posix2.join(prefix, path));
    return { files, changed: changed.filter((path) => !isPlanFile({ planPaths }, path)) };
  };
  return {
    lookup: async (subject) => evidenceAt(await trailers(), prefix, subject, () => readHead(subject)),
    overBoxes: trailersOverBoxes(trailers, prefix),
    hasAny: async () => (await trailers()).length > 0,
    trailerNamed: async (story) => newestTrailer(await trailers(), { ...story, root: prefix, step: "" }),
    trailerOf: async (subject) => newestTrailer(await trailers(), trailerStory(prefix, subject))
  };
}

export {
  resultOf,
  describeError,
  stopFromError,
  coordinatorFailed,
  UNFINISHED,
  isDamage,
  formatTrailer,
  trailerLine,
  readTrailers,
  newestTrailer,
  trailerStory,
  evidenceAt,
  trailersOverBoxes,
  readCommits,
  loggedRuns
};
