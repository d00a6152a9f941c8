import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  doubtAbout
} from "./shared.loops.story.accepting.doubted-done.mjs";
import {
  atMost
} from "./shared.base.at-most.mjs";
import {
  runEnding
} from "./shared.plan.standing.wording.mjs";
import {
  code,
  fenced,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  acceptanceItemsOf
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  isNewerThanRecord,
  readCommits
} from "./shared.engine.records.logged-runs.mjs";
import {
  newestTrailer,
  trailerStory
} from "./shared.engine.records.evidence.mjs";
import {
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  byteOrder,
  commandTarget,
  epicFinder,
  epicsNeeded,
  formatPlace,
  gateInEpic,
  groupBy,
  openPlans,
  placeOfStory,
  recordsOverBoxes,
  resolveDependencies,
  resolveStory,
  selectorOf,
  storyArguments
} from "./shared.base.config.mjs";
import {
  EXIT,
  EpicycleError,
  MAX_FILE_BYTES,
  asEpicycleError,
  fileTooLarge,
  inPlace,
  isFileFault
} from "./shared.base.errors.mjs";

// src/git/commit-reader.ts
import { spawn } from "node:child_process";
import { posix } from "node:path";
var BROKEN_LINK = /^(?:symlink|dangling|loop|notdir) (\d+)$/;
var KINDS = { blob: "file", tree: "directory" };
var ObjectReader = class {
  constructor(repo) {
    this.repo = repo;
    const args = ["-C", repo, "cat-file", "--batch-command", "--follow-symlinks"];
    this.#git = spawn("git", args, { stdio: ["pipe", "pipe", "ignore"] });
    this.#git.on("error", () => {
    }).stdin.on("error", () => {
    });
    this.#chunks = this.#git.stdout[Symbol.asyncIterator]();
  }
  repo;
  #git;
  #chunks;
  #inTurn = atMost(1);
  #unread = Buffer.alloc(0);
  find(name) {
    return this.#inTurn(async () => {
      const answer = await this.#ask(`info ${name}`);
      const [, skipped] = BROKEN_LINK.exec(answer) ?? [];
      if (skipped) await this.#take(Number(skipped));
      const [, id, type, size] = /^(\w+) (blob|tree) (\d+)$/.exec(answer) ?? [];
      return id && type ? { id, type, size: Number(size) } : void 0;
    });
  }
  contents({ id, size }) {
    return this.#inTurn(async () => {
      await this.#ask(`contents ${id}`);
      return this.#take(size);
    });
  }
  close() {
    this.#git.stdin.end();
    this.#git.stdout.destroy();
  }
  async #ask(command) {
    this.#git.stdin.write(`${command}
`);
    while (!this.#unread.includes("\n")) await this.#readMore();
    return (await this.#take(this.#unread.indexOf("\n"))).toString();
  }
  /** The next `size` bytes. The line break after them is dropped. */
  async #take(size) {
    while (this.#unread.length <= size) await this.#readMore();
    const taken = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size + 1);
    return taken;
  }
  async #readMore() {
    const { done, value } = await this.#chunks.next();
    if (done) {
      const fix = `Use git 2.38 or newer, and check that ${this.repo} is a sound git repository.`;
      throw new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message: "git could not read a commit", fix });
    }
    this.#unread = Buffer.concat([this.#unread, value]);
  }
};
function entriesOfTree(tree, idBytes) {
  const entries = [];
  for (let at = 0; at < tree.length; ) {
    const [space, end] = [tree.indexOf(" ", at), tree.indexOf(0, at)];
    entries.push({ mode: tree.toString("latin1", at, space), name: tree.toString("utf8", space + 1, end) });
    at = end + 1 + idBytes;
  }
  return entries;
}
function filesOf(reader, commit, prefix) {
  const find = async (path) => {
    const inner = posix.join(prefix, path);
    const canBeNamed = !/^\.\.(\/|$)|[\n\r\0]/.test(inner);
    return canBeNamed ? reader.find(`${commit}:${inner === "." ? "" : inner}`) : void 0;
  };
  const kind = async (path) => KINDS[(await find(path))?.type ?? ""];
  return {
    kind,
    async read(path) {
      const found = await find(path);
      if (found?.type !== "blob") return void 0;
      if (found.size > MAX_FILE_BYTES) throw fileTooLarge(path, found.size);
      return reader.contents(found);
    },
    async list(path) {
      const found = await find(path);
      if (found?.type !== "tree") return [];
      const listed = [];
      for (const { mode, name } of entriesOfTree(await reader.contents(found), found.id.length / 2)) {
        const entryKind = mode.startsWith("100") ? "file" : await kind(posix.join(path, name));
        if (entryKind) listed.push({ name, kind: entryKind });
      }
      return listed.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}
async function withCommitFiles(repo, { commit, prefix }, use) {
  const reader = new ObjectReader(repo);
  try {
    return await use(filesOf(reader, commit, prefix));
  } finally {
    reader.close();
  }
}

// src/epic/landing/messages.ts
var MOST_NAMED_FILES = 50;
function storyMessage({ epic, slug }, title, trailer) {
  const subject = `${epic}/${slug}: ${oneLine(title, 200) || slug}`;
  return trailer ? `${subject}

${trailer}` : subject;
}
function verifyLine(verify) {
  return `Epicycle-Verify: ${verify === void 0 ? "skipped" : `passed ${oneLine(verify)}`}`;
}
function verifiedBy(message) {
  return /^Epicycle-Verify: passed (.+)$/m.exec(message)?.[1];
}
function describeFailure({ command, exitCode }) {
  return `${code(oneLine(command))} ${exitCode === void 0 ? "ran out of time" : `exited with ${exitCode}`}`;
}
function failureWithOutput(failure) {
  const output = oneLine(failure.lastLines.slice(-5).join(" "), 400);
  return `${describeFailure(failure)}${output ? `: \u201C${output}\u201D` : ""}`;
}
function conflictNote(files) {
  return [
    `Other work was merged into this story's files, and these conflict: ${someOf(files, MOST_NAMED_FILES)}.`,
    "Resolve each so that the work of both sides still holds, and leave no conflict marker.",
    "A file with no markers was deleted or renamed on one side, or is not text."
  ].join(" ");
}
function markersNote(files) {
  const named = someOf(files, MOST_NAMED_FILES);
  return `Conflict markers are left in ${named}. Resolve each so that the work of both sides still holds.`;
}
function failureNote(failure) {
  const what = [
    `This story could not land: the ${failure.name} command ${describeFailure(failure)}.`,
    "It ran on a clean checkout of the epic's branch with this story merged in, which has no file that git ignores.",
    "The other stories' work is in your files now. Make the command pass, and keep their work."
  ].join(" ");
  return failure.lastLines.length > 0 ? `${what} Its last lines:

${fenced(failure.lastLines.join("\n"))}` : what;
}

// src/epic/schedule/graph.ts
function dependentsOf(stories) {
  const dependents = new Map(stories.map(({ key }) => [key, []]));
  for (const story of stories) {
    for (const key of new Set(story.depends)) dependents.get(key)?.push(story);
  }
  return dependents;
}
function inDependencyOrder(stories) {
  const dependents = dependentsOf(stories);
  const unmet = new Map(stories.map(({ key, depends }) => [key, new Set(depends).size]));
  const ordered = stories.filter(({ depends }) => depends.length === 0);
  for (const { key } of ordered) {
    for (const dependent of dependents.get(key) ?? []) {
      const left = (unmet.get(dependent.key) ?? 0) - 1;
      unmet.set(dependent.key, left);
      if (left === 0) ordered.push(dependent);
    }
  }
  return ordered;
}
function buildGraph(stories) {
  const chains = /* @__PURE__ */ new Map();
  const chainOf = (key) => chains.get(key) ?? 0;
  for (const { key, depends } of inDependencyOrder(stories).toReversed()) {
    for (const dependency of depends) chains.set(dependency, Math.max(chainOf(dependency), chainOf(key) + 1));
  }
  const ranked = stories.toSorted((a, b) => chainOf(b.key) - chainOf(a.key));
  return { ranked, dependents: dependentsOf(stories) };
}

// src/epic/setback.ts
function setbackFromError(thrown) {
  const error = asEpicycleError(thrown);
  const message = oneLine(error.message + inPlace(error.file, error.line), 600);
  return {
    reason: error.code,
    detail: `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.!?…]$/.test(message) ? "" : "."}`,
    fix: oneLine(error.fix, 600),
    haltsEpic: !isFileFault(error) || error.code === "IO_ERROR"
  };
}

// src/epic/survey.ts
var NOT_CHOSEN = { reason: "NOT_CHOSEN", detail: "It was not named." };
var DROPPED = { reason: "DROPPED", detail: "Its status says that it was dropped." };
var THEN_RUN_AGAIN = "Commit that, then run the command again.";
async function dependenciesOf({ epic, find }, story) {
  const others = /* @__PURE__ */ new Map();
  for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  return resolveDependencies(epic, story, others);
}
function dependencySetback({ epic, doubt }, story, all) {
  const field = `the ${epic.wording.dependsField} at ${formatPlace(placeOfStory(epic, story))}`;
  const unknown = all.find(({ stories }) => stories.length === 0);
  if (unknown) {
    const detail2 = `It depends on \u201C${unknown.text}\u201D, which ${unknown.offBoard ? `is ${unknown.offBoard}` : "names no story"}.`;
    return { reason: "DEPENDENCY_UNRESOLVED", detail: detail2, fix: `Correct ${field}. ${THEN_RUN_AGAIN}` };
  }
  const isOpen = ({ epic: home, stories }) => home !== epic && stories.some((other) => other.status !== "DONE" || doubt(home, other));
  const open = all.find(isOpen);
  if (!open) return void 0;
  const detail = `It depends on ${open.text}, which is in another epic and is not done.`;
  return { reason: "DEPENDENCY_NOT_DONE", detail, fix: `Finish ${open.text}, or change ${field}. ${THEN_RUN_AGAIN}` };
}
var GATE_DETAILS = {
  PLAN_NOT_APPROVED: "Its plan is not approved.",
  STORY_BLOCKED: "It is BLOCKED.",
  PR_NOT_REQUESTING_CHANGES: "It is in a pull request of its own.",
  STATUS_DRIFT: "It is TODO, but has work on record.",
  UNKNOWN_STATUS: "Its status is not a known one."
};
async function planSetback(gated) {
  const { result, epic, story } = gated;
  if (result.reason && result.reason !== "DEPENDENCY_NOT_DONE") {
    const detail = GATE_DETAILS[result.reason] ?? "The gate rejects it.";
    return { reason: result.reason, detail, fix: `${result.nextAction} ${THEN_RUN_AGAIN}` };
  }
  if ((await acceptanceItemsOf(gated)).length > 0) return void 0;
  const file = story.contract ? epic.path : gated.file.path;
  const fix = `List in ${file} what must be true when the story is finished. ${THEN_RUN_AGAIN}`;
  return { reason: "NO_ACCEPTANCE", detail: "It has no acceptance items, so no review could judge it.", fix };
}
function donePosition({ epic, doubt }, story) {
  const why = doubt(epic, story);
  if (why === void 0) return { stage: "done" };
  const words = storyArguments(commandTarget(epic, story));
  const fix = `Have it judged with \`epicycle converge ${words}\`, or make that DONE your own with \`epicycle done ${words} --force\`. Then run the command again.`;
  return { stage: "skipped", setback: { reason: "DONE_DOUBTED", detail: `It says DONE, but ${why}.`, fix } };
}
async function contractOf({ story, file }) {
  const parts = (await story.contract?.())?.parts.map(({ text }) => text) ?? file.document.lines;
  return hashedName(parts.join("\n").replace(/\[[ xX-]\]/g, ""));
}
async function examine(reading, story) {
  const { plans, epic, find } = reading;
  try {
    const gated = await gateInEpic(plans, epic, story, { find });
    const dependencies = await dependenciesOf(reading, story);
    const setback = await planSetback(gated) ?? dependencySetback(reading, story, dependencies);
    if (setback) return { position: { stage: "skipped", setback } };
    const depends = dependencies.filter((each) => each.epic === epic).flatMap(({ stories }) => stories);
    return { position: { stage: "queued" }, depends, contract: await contractOf(gated) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { position: { stage: "skipped", setback: setbackFromError(error) } };
  }
}
function keysOf({ stories }) {
  const seen = /* @__PURE__ */ new Set();
  const keys = /* @__PURE__ */ new Map();
  for (const [index, story] of stories.entries()) {
    keys.set(story, seen.has(story.slug) ? `${story.slug}/${index}` : story.slug);
    seen.add(story.slug);
  }
  return keys;
}
function sharedName(epic, story) {
  const detail = `An earlier story also has the name ${story.slug}.`;
  const fix = `Give the story at ${formatPlace(placeOfStory(epic, story))} a file of its own. ${THEN_RUN_AGAIN}`;
  return { stage: "skipped", setback: { reason: "AMBIGUOUS_STORY", detail, fix } };
}
function skipCycles(epic, stories, positions) {
  const ordered = new Set(inDependencyOrder(stories));
  const setback = {
    reason: "DEPENDENCY_CYCLE",
    detail: "Its dependencies lead into a circle.",
    fix: `Break the circle in ${epic.path}, which \`epicycle status\` names. ${THEN_RUN_AGAIN}`
  };
  for (const { key } of stories.filter((story) => !ordered.has(story)))
    positions.set(key, { stage: "skipped", setback });
}
async function surveyEpic(plans, name, options) {
  const epic = await plans.load(name, { exact: true });
  const reading = { ...options, plans, epic, find: epicFinder(plans, [epic]) };
  const chosen = new Set(options.chosen.map((selector) => resolveStory(epic, selector)));
  const keys = keysOf(epic);
  const findingOf = async (story, key) => {
    const done = story.status === "DONE" ? donePosition(reading, story) : void 0;
    if (done?.stage === "done") return { position: done };
    const isDropped = story.isOptional && !story.status;
    if (isDropped && !chosen.has(story)) return { position: { stage: "skipped", setback: DROPPED } };
    if (chosen.size > 0 && !chosen.has(story)) return { position: { stage: "skipped", setback: NOT_CHOSEN } };
    if (done) return { position: done };
    return key === story.slug || story.slug === "" ? examine(reading, story) : { position: sharedName(epic, story) };
  };
  const stories = [];
  const positions = /* @__PURE__ */ new Map();
  for (const [story, key] of keys) {
    const { position, depends = [], contract = "" } = await findingOf(story, key);
    const { step, slug, title } = story;
    const dependsOn = depends.flatMap((other) => keys.get(other) ?? []);
    stories.push({ key, step, slug, title, selector: selectorOf(epic, story), contract, depends: dependsOn });
    positions.set(key, position);
  }
  skipCycles(epic, stories, positions);
  return { epic, stories, graph: buildGraph(stories), positions };
}

// src/epic/local/survey-branch.ts
var EVERY_COMMIT = -1;
async function readLandings({ root, prefix }, { epic, base, tip }) {
  const landings = /* @__PURE__ */ new Map();
  for (const { sha, message, trailers } of await readCommits(root, `${base}..${tip}`, EVERY_COMMIT)) {
    const own = trailers.filter((trailer) => trailer.approved && trailer.root === prefix && trailer.epic === epic);
    for (const trailer of own) landings.set(trailer.slug, { commit: sha, trailer, verify: verifiedBy(message) });
  }
  return landings;
}
function doubtFrom({ records, prefix }, trailers, epic, story) {
  const trailer = newestTrailer(trailers, trailerStory(prefix, { epic, story }));
  const isTrailerNewest = trailer && isNewerThanRecord(trailer, records.ledger.newest(trailer));
  if (isTrailerNewest) return trailer.doubtsDone ? runEnding(trailer) : void 0;
  return doubtAbout(records.ledger, { epic, story });
}
async function surveyBranch(site, request) {
  const { root, prefix, config, env } = site;
  const [landings, logged] = await Promise.all([readLandings(site, request), readCommits(root, request.tip)]);
  const trailers = groupBy(
    logged.flatMap((commit) => commit.trailers),
    ({ slug }) => slug
  );
  const doubt = (epic, story) => {
    const hasLanded = epic.name === request.epic && landings.has(story.slug);
    return hasLanded ? void 0 : doubtFrom(site, trailers.get(story.slug) ?? [], epic, story);
  };
  const survey = await withCommitFiles(
    root,
    { commit: request.tip, prefix },
    (files) => surveyEpic(openPlans(files, config, recordsOverBoxes(root, env)), request.epic, { chosen: request.chosen, doubt })
  );
  for (const { key, slug } of survey.stories) {
    const isDone = survey.positions.get(key)?.stage === "done";
    if (isDone) survey.positions.set(key, { stage: "done", commit: landings.get(slug)?.commit });
  }
  return { ...survey, landings };
}

export {
  setbackFromError,
  NOT_CHOSEN,
  DROPPED,
  withCommitFiles,
  storyMessage,
  verifyLine,
  describeFailure,
  failureWithOutput,
  conflictNote,
  markersNote,
  failureNote,
  readLandings,
  surveyBranch
};
