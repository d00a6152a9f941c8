import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readSettings
} from "./shared.engine.oversteps.settings.mjs";
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  Tail,
  describeEnd,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  acceptanceOf
} from "./shared.plan.story-file.acceptance.mjs";
import {
  findProofMatrix,
  findSections,
  gateStory,
  newestDecision,
  parseField,
  parseStoryFile,
  readActiveClaim,
  readLog,
  scrubEnvironment,
  statusLabel,
  timelessKey,
  visibleLines
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  ignoreFileFault
} from "./shared.base.errors.mjs";

// src/loops/story/judging/neighbours.ts
function fileOf({ story, bytes }) {
  try {
    return bytes && parseStoryFile(bytes, story.path ?? story.spec);
  } catch (error) {
    return ignoreFileFault(error);
  }
}
async function readBytes(files, path) {
  const decomposed = path.normalize("NFD");
  return await files.read(path) ?? (decomposed === path ? void 0 : files.read(decomposed));
}
async function readNeighbours(plans, own, config) {
  const otherEpics = (await plans.loadAll()).epics.filter(({ name }) => name !== own.epic.name);
  const stories = [];
  for (const epic of [own.epic, ...otherEpics]) {
    for (const story of epic.stories.filter((each) => each !== own.story)) {
      const name = epic === own.epic ? story.step : `${epic.name} ${story.step}`;
      const hasOwnFile = story.path !== void 0 && story.path !== own.story.path && story.journal?.exists !== false;
      const bytes = hasOwnFile ? await readBytes(plans.files, story.path).catch(ignoreFileFault) : void 0;
      stories.push({ name, epic, story, bytes, contract: await story.contract?.().catch(ignoreFileFault) });
    }
  }
  return { stories, settings: await readSettings(plans.files, config) };
}

// src/loops/story/judging/story-facts.ts
var PICKED_UP = /^(?:picked (?:\w{1,20} ){0,2}up|picking up|resumed|resuming|claimed)\b/;
function substanceOf(lines) {
  return lines.map(timelessKey).filter((key) => key !== "" && !PICKED_UP.test(key));
}
function proofAndHandoffOf(file) {
  const proof = findProofMatrix(file)?.text.split("\n") ?? [];
  const handoff = findSections(file, "Session Handoff").flatMap((section) => visibleLines(file.document, section)).filter((line) => parseField(line)?.key !== "status");
  const lines = new Set([...proof, ...handoff].map(timelessKey));
  return [...lines].filter(Boolean).join("\n");
}
function gateView({ result }) {
  if (result.decision === "done") return { decision: "done" };
  if (result.pass) return { decision: "eligible", pass: result.pass };
  return { decision: "rejected", reason: result.reason ?? "", nextAction: result.nextAction };
}
function progressEntriesOf(file) {
  const entries = readLog(file, "Progress Log").map(({ text }) => substanceOf(text.split("\n")).join(" "));
  return new Set(entries.filter(Boolean));
}
async function storyFacts(gated, neighbours) {
  const { epic, story, file, result } = gated;
  const reviews = readLog(file, "Review Log");
  return {
    gate: gateView(gated),
    status: story.status ? statusLabel(story.status) : result.status,
    drift: result.drift,
    epic,
    story,
    file,
    otherStories: neighbours.stories,
    settings: neighbours.settings,
    claim: readActiveClaim(file),
    reviews,
    newestReview: newestDecision(reviews),
    acceptance: story.journal ? "" : acceptanceOf(file),
    contract: await story.contract?.(),
    proofAndHandoff: proofAndHandoffOf(file),
    progress: progressEntriesOf(file)
  };
}
async function readStoryFacts(plans, config, request, gatePlans = plans) {
  const gated = await gateStory(gatePlans, request);
  return storyFacts(gated, await readNeighbours(plans, gated, config));
}
function recordedStory({ epic, story }) {
  return { epic: epic.name, step: story.step, slug: story.slug };
}

// src/plan/gate/epic-lock.ts
var LOCK_TIMEOUT_MS = 3e4;
function lockTimeout(file) {
  return new EpicycleError({
    code: "TRACKER_LOCK_TIMEOUT",
    exitCode: EXIT.io,
    message: `another process kept the tracker locked for ${LOCK_TIMEOUT_MS / 1e3} s`,
    fix: "Wait for it to end, then run the command again.",
    file
  });
}
async function withEpicLocked(disk, epic, work) {
  const path = await disk.kind(epic.path) ? epic.path : epic.folder;
  const lock = await acquireLock(disk.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) throw lockTimeout(path);
  try {
    return await work();
  } finally {
    await lock.release();
  }
}

// src/process/run-shell.ts
import { constants } from "node:os";
var KEPT_BYTES = 64 * 1024;
var KEPT_LINES = 20;
function exitCodeOf(end) {
  if (end.how === "exited") return end.exitCode;
  if (end.how === "not-started") return 127;
  return 128 + constants.signals[end.how === "killed" ? end.signal : "SIGTERM"];
}
async function runShell(command, options) {
  const tail = new Tail(KEPT_BYTES);
  const end = await runProcess({
    command,
    cwd: options.cwd,
    env: scrubEnvironment(options.env),
    signal: options.signal,
    onOutput(chunk, stream) {
      tail.push(chunk);
      options.onOutput?.(chunk, stream);
    }
  });
  const output = end.how === "not-started" ? `The command ${describeEnd(end)} in ${options.cwd}` : tail.text();
  return { exitCode: exitCodeOf(end), aborted: end.how === "aborted", lastLines: lastLines(output, KEPT_LINES) };
}

export {
  fileOf,
  readNeighbours,
  substanceOf,
  storyFacts,
  readStoryFacts,
  recordedStory,
  withEpicLocked,
  runShell
};
