import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ACTIONS_LOGIN,
  GitHubError,
  MAX_BODY_BYTES,
  ROUTES,
  WRITTEN_BY_COMMANDS,
  advanceBranch,
  authorOf,
  branchTip,
  branchesUnder,
  canWrite,
  codeBlock,
  compare,
  compareUrl,
  conflictsWithBase,
  connect,
  contains,
  createBranch,
  createPull,
  cutToBytes,
  deleteBranch,
  describeStory,
  disarm,
  disarmMentions,
  disarmMessage,
  findPullByHead,
  fitText,
  getPull,
  hasDescription,
  inlineCode,
  isGitHubError,
  latestPullFrom,
  listAll,
  mergeInto,
  openPulls,
  pullFiles,
  pullThatMerged,
  pullsOfCommit,
  refuseBlockedName,
  requiresSignatures,
  safeTitle,
  unlessHidden,
  unlessMissing,
  updatePull,
  urlsFromEnv,
  withDescription,
  withRetries,
  writeOnce
} from "./shared.github.branches.mjs";
import {
  boardMarkdown,
  gateMarkdown,
  graphMarkdown,
  inlineText
} from "./shared.plan.status-board.markdown.mjs";
import {
  draftSummary
} from "./shared.handoff.draft.mjs";
import {
  approvalOf,
  describeProblem,
  isPlanActionKind,
  wordPlanAction
} from "./shared.loops.planning.judging.plan-facts.mjs";
import {
  MERGE_MESSAGE,
  repositoryMerger
} from "./shared.git.merge.mjs";
import {
  planDoneEdits,
  statusEditsOf
} from "./shared.plan.gate.done-refusals.mjs";
import {
  DROPPED,
  isChosen,
  isFinished,
  storyRows,
  surveyEpic
} from "./shared.epic.report.commands.mjs";
import {
  isPlanReport,
  renderPlanReport
} from "./shared.loops.planning.report.report.mjs";
import {
  searchMemory
} from "./shared.memory.search.filters.mjs";
import {
  runEnding
} from "./shared.plan.standing.wording.mjs";
import {
  planSummary
} from "./shared.memory.summarize.mjs";
import {
  asciiAlpha,
  asciiAlphanumeric,
  asciiControl,
  asciiPunctuation,
  blankLine,
  classifyCharacter,
  combineExtensions,
  factorySpace,
  htmlBlockNames,
  htmlRawNames,
  markdownLineEnding,
  markdownLineEndingOrSpace,
  markdownSpace,
  normalizeIdentifier,
  ok,
  remarkParse,
  resolveAll,
  splice,
  toString,
  unicodePunctuation,
  unicodeWhitespace,
  unified
} from "./shared.memory.index.index-update.mjs";
import {
  memorySettings
} from "./shared.memory.extract.facts.slug.mjs";
import {
  nextActionKind,
  wordNextAction
} from "./shared.loops.story.report.next-action.mjs";
import {
  NO_WORK
} from "./shared.engine.report.raised-limit.mjs";
import {
  renderReport
} from "./shared.loops.story.report.report.mjs";
import {
  fenced
} from "./shared.markdown.writing.mjs";
import {
  shownAlone
} from "./shared.memory.search.statements.mjs";
import {
  GENERATED_COMMENT
} from "./shared.memory.conventions.mjs";
import {
  formatDuration,
  parseDuration
} from "./shared.base.duration.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import {
  checkPlan,
  draftTarget,
  toolThatPlans
} from "./shared.layouts.planning.mjs";
import {
  acceptanceItemsOf
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  evidenceAt,
  newestTrailer,
  readTrailers,
  trailerLine,
  trailerStory,
  trailersOverBoxes
} from "./shared.engine.records.logged-runs.mjs";
import {
  having,
  isBoolean,
  isNumber,
  isObject,
  isText,
  listOf,
  orAbsent,
  texts
} from "./shared.base.shape.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  oneLine,
  safeToShow
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  titleText
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  OUR_BRANCHES,
  areFinished,
  atMost,
  awaitsAcceptance,
  backticksAround,
  boardOfEpics,
  byteOrder,
  count,
  decisionsIn,
  decodeUrlPath,
  dollars,
  epicBranch,
  epicFinder,
  epicOfBranch,
  epicWithBranch,
  epicsNeeded,
  firstFew,
  fold,
  gateStory,
  groupBy,
  isPlanFile,
  isSameStory,
  lastingSelector,
  listed,
  loadBoard,
  loadConfig,
  loadStory,
  loadStoryFile,
  locateEpic,
  namesWithPart,
  nearest,
  once,
  openPlans,
  outsideRoot,
  planMerger,
  printOf,
  readLog,
  readStanding,
  readStatus,
  readsOtherTools,
  remembered,
  resolveStory,
  selectorOf,
  slugOf,
  sortedUnique,
  storyBranch,
  stripComments,
  urlPath,
  wipBranch,
  withDefaults,
  withEdits
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  MAX_FILE_BYTES,
  MOST_CYCLES,
  TRACKER_HELP,
  asEpicycleError,
  configError,
  fileTooLarge,
  ignoreFileFault,
  inputError,
  isFileFault,
  refusal
} from "./shared.base.errors.mjs";

// src/automation/comments/parse-command.ts
var SUBCOMMANDS = {
  plan: [
    "a plan",
    "[<epic> [<story>]] [MAX_CYCLES=n]",
    "Drafts an epic from this issue and opens a pull request with it, or reviews and revises a plan. Lines below the command are a note"
  ],
  run: ["stories", "[<epic> [<story>...]]", "Builds an epic, or some of its stories, and ends with one pull request"],
  answer: ["text", "<text>", "Answers the agent's question"],
  decline: ["nothing", "", "Declines to answer it"],
  apply: ["a story", "[<epic> <story>]", "Puts the last report's saved work on the branch"],
  sync: [
    "nothing",
    "",
    `Merges the base branch into this pull request's, and ${TRACKER_HELP.epicFile} ${TRACKER_HELP.howMerged}`
  ],
  cancel: ["a story", "[<epic> <story>]", "Cancels this thread's run, or stops its epic"],
  status: ["one word or none", "[<epic>]", "Shows the board, and posts any report that is overdue"],
  gate: ["a story", "[<epic> <story>]", "Says whether agents may work on a story"],
  summarize: ["one word", "<id>", "Previews an epic's summary"],
  recall: ["text", "<query>", "Searches the memory of closed epics"],
  handoff: ["a story", "[<epic> <story>]", "Drafts a handoff for a story"],
  help: ["nothing", "", "Shows this list"]
};
var ALIASES = /* @__PURE__ */ new Map([
  ["/epic-story-converge", "/converge"],
  ["/epic-story-plan-converge", "/epic plan"],
  ["/epic-story-pr", "/epic apply"]
]);
var MAX_WORD_LENGTH = 300;
var SWITCHES = ["FRESH", "ACCEPT"];
var mistake = (problem) => ({ name: "help", problem });
var shown = (word) => JSON.stringify(word.slice(0, 60));
function wordsOf(line) {
  const words = line.matchAll(/["“`]([^"“”`]{1,300})["”`](?!\S)|'([^']{1,300})'(?!\S)|\S+/g);
  return [...words].map(([word, quoted, single]) => quoted ?? single ?? word);
}
function targetOf(words) {
  const [epic, story, extra] = words;
  if (epic === void 0) return void 0;
  if (words.some((word) => word.length > MAX_WORD_LENGTH)) return "That is too long to name an epic or a story.";
  if (extra !== void 0) return `${shown(extra)} is not a known argument.`;
  if (story !== void 0) return { epic, story };
  const [, before, after] = /^([^/]+)\/(.+)$/.exec(epic) ?? [];
  return before && after ? { epic: before, story: after } : { epic };
}
function parseConverge(words, note) {
  const names = [];
  let maxCycles;
  for (const word of words) {
    const [, key = "", value = ""] = /^(max[_-]cycles|worktree)=(.*)/is.exec(word) ?? [];
    if (/worktree/i.test(key)) return mistake("WORKTREE= does not apply here: the runner's checkout is the worktree.");
    if (key) {
      if (maxCycles !== void 0) return mistake("MAX_CYCLES is given twice.");
      maxCycles = /^\d{1,9}$/.test(value) ? Number(value) : 0;
      if (maxCycles < 1 || maxCycles > MOST_CYCLES) {
        return mistake(`MAX_CYCLES takes a whole number from 1 to ${MOST_CYCLES}, not ${shown(value)}.`);
      }
    } else if (!SWITCHES.includes(word)) names.push(word);
  }
  const [fresh, accept] = [words.includes("FRESH"), words.includes("ACCEPT")];
  const meant = SWITCHES.find((word) => names.some((name) => name.toUpperCase() === word));
  const isLoneSwitch = meant !== void 0 && names.length === 1;
  const target = isLoneSwitch ? `${shown(names[0] ?? "")} is not a known argument.` : targetOf(names);
  if (typeof target !== "string") return { name: "converge", target, maxCycles, fresh, accept, note };
  const hint = meant ? `${meant} is written in capitals.` : "A note goes on the lines below the command.";
  return mistake(`${target} ${hint}`);
}
function parsePlan(words, note) {
  const misplaced = words.find((word) => SWITCHES.includes(word));
  if (misplaced)
    return mistake(`${misplaced} does not apply to a plan. To start again, close the plan's pull request.`);
  const parsed = parseConverge(words, note);
  return parsed.name === "converge" ? { name: "plan", target: parsed.target, maxCycles: parsed.maxCycles, note } : parsed;
}
function parseRun(words) {
  if (words.some((word) => word.length > MAX_WORD_LENGTH))
    return mistake("That is too long to name an epic or a story.");
  const forOneStory = words.find((word) => SWITCHES.includes(word) || /^max[_-]cycles=/i.test(word));
  if (forOneStory) return mistake(`${shown(forOneStory)} is for one story: give it to /converge in the run's thread.`);
  const [first, ...more] = words;
  const target = targetOf(first === void 0 ? [] : [first]);
  if (typeof target === "string") return mistake(target);
  return { name: "run", epic: target?.epic, stories: target?.story ? [target.story, ...more] : more };
}
function parseEpic(line, below) {
  const [typed = "help", ...words] = wordsOf(line);
  const name = typed.toLowerCase().replace("summarise", "summarize");
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    const guess2 = nearest(name, [...Object.keys(SUBCOMMANDS), "converge"]);
    const hint = guess2 ? ` Did you mean ${guess2 === "converge" ? "/converge" : `/epic ${guess2}`}?` : "";
    return mistake(`${shown(typed)} is not a command.${hint}`);
  }
  const [takes, usage] = SUBCOMMANDS[name];
  const misused = mistake(`Write it as: /epic ${name} ${usage}`.trimEnd());
  switch (takes) {
    case "nothing":
      return words.length === 0 || name === "help" ? { name } : misused;
    case "a plan":
      return parsePlan(words, below.trim());
    case "stories":
      return parseRun(words);
    case "a story": {
      const target = targetOf(words);
      return typeof target === "string" ? mistake(target) : { name, target };
    }
    case "text": {
      const text3 = `${line.trimStart().replace(/^\S+/, "")}
${below}`.trim();
      return text3 ? { name, text: text3 } : misused;
    }
    default: {
      const [text3 = ""] = words;
      const fits = words.length <= 1 && text3.length <= MAX_WORD_LENGTH && (text3 !== "" || takes === "one word or none");
      return fits ? { name, text: text3 } : misused;
    }
  }
}
function parseCommand(comment) {
  const body = comment.replace(/^\/[\w-]+(?!\S)/, (word2) => ALIASES.get(word2.toLowerCase()) ?? word2);
  const [start, word] = /^\/(converge|epic)(?!\S)/i.exec(body) ?? [];
  if (!start) return void 0;
  const [line = "", ...lines] = body.slice(start.length).split(/\r\n|\r|\n/);
  const below = lines.join("\n");
  const typed = line.replaceAll("\u200B", "");
  return word?.toLowerCase() === "epic" ? parseEpic(typed, below) : parseConverge(wordsOf(typed), below.trim());
}

// src/automation/comments/comment-event.ts
function commentEventOf(payload) {
  const { action, comment, issue, repository, sender } = payload ?? {};
  if (action !== "created" || !comment?.user || !issue || !repository) return void 0;
  const author = authorOf(comment.user);
  const command = author.isBot || authorOf(sender).isBot ? void 0 : parseCommand(comment.body ?? "");
  const isPull = Boolean(issue.pull_request);
  return command && {
    id: comment.id,
    author,
    command,
    createdAt: comment.created_at,
    issue: { title: issue.title, body: issue.body ?? "", isOpen: issue.state !== "closed" },
    thread: issue.number,
    isPull,
    defaultBranch: repository.default_branch
  };
}

// src/github/markers.ts
var FIRST_LINE = /^<!-- epicycle:v1 ([a-z-]{1,40}) (\{[^\r\n]{0,60000}\}) -->(?:\r?\n|$)/;
function formatMarker({ kind, data }) {
  const json = JSON.stringify(data).replace(/[<>@]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return `<!-- epicycle:v1 ${kind} ${json} -->`;
}
function parseMarker(body) {
  const [, kind, json] = FIRST_LINE.exec(body) ?? [];
  if (!kind || !json) return void 0;
  try {
    return { kind, data: JSON.parse(json) };
  } catch {
    return void 0;
  }
}
function withoutMarker(body) {
  return body.replace(FIRST_LINE, "").trimStart();
}

// src/github/comments.ts
function commentOf({ id, body = "", user, html_url, created_at }) {
  return { id, body, author: authorOf(user), url: html_url, createdAt: created_at };
}
async function listComments(github, thread, since) {
  return (await listAll(github, "comments", { issue_number: thread, since })).map(commentOf);
}
async function ownComments(github, comments, alsoTrusted = []) {
  const own = [];
  for (const comment of comments) {
    const marker = parseMarker(comment.body);
    if (!marker) continue;
    const { login } = comment.author;
    if (alsoTrusted.includes(login) || login === await github.login()) own.push({ ...comment, marker });
  }
  return own;
}
function bodyOf(marker, markdown) {
  return fitText(markdown, { head: formatMarker(marker) });
}
function postComment(github, thread, marker, markdown) {
  const body = bodyOf(marker, markdown);
  return writeOnce(
    github.clock,
    async () => commentOf((await github.request("createComment", { issue_number: thread, body })).data),
    async () => {
      const own = await ownComments(github, await listComments(github, thread));
      return own.findLast((comment) => comment.body.startsWith(formatMarker(marker)));
    }
  );
}
async function editComment(github, id, marker, markdown) {
  const body = bodyOf(marker, markdown);
  return commentOf((await github.request("updateComment", { comment_id: id, body })).data);
}
async function deleteComment(github, id) {
  await unlessMissing(github.request("deleteComment", { comment_id: id }));
}
async function react(github, commentId, content) {
  return (await github.request("react", { comment_id: commentId, content })).status === 201;
}

// src/github/workflow-runs.ts
function runOf(wire) {
  return {
    id: wire.id,
    attempt: wire.run_attempt ?? 1,
    url: wire.html_url,
    title: wire.display_title ?? "",
    workflow: wire.path.split("@")[0]?.split("/").at(-1) ?? "",
    event: wire.event,
    branch: wire.head_branch ?? void 0,
    actor: authorOf(wire.actor).login,
    active: wire.status !== "completed",
    conclusion: wire.conclusion ?? void 0,
    createdAt: wire.created_at,
    startedAt: wire.run_started_at,
    awaitsApproval: wire.status === "waiting"
  };
}
function runUrl(github, id) {
  return `${github.url}/actions/runs/${id}`;
}
async function dispatchWorkflow(github, workflow, ref, inputs) {
  const dispatch3 = async (extra) => {
    const fields = { workflow_id: workflow, ref, inputs, ...extra };
    return (await github.request("dispatch", fields)).data?.workflow_run_id;
  };
  try {
    return await dispatch3({ return_run_details: true });
  } catch (error) {
    if (isGitHubError(error, "GITHUB_REFUSED") && error.words.includes("return_run_details")) return dispatch3({});
    throw error;
  }
}
var MAX_RUN_PAGES = 10;
async function listWorkflowRuns(github, workflow, since) {
  const isRecent = ({ createdAt }) => !since || Date.parse(createdAt) >= Date.parse(since);
  const pages = [];
  for await (const page of github.pages("runs", { workflow_id: workflow })) {
    const runs = page.workflow_runs.map(runOf);
    pages.push(runs.filter((run) => run.active || isRecent(run)));
    if (pages.length === MAX_RUN_PAGES || !runs.every(isRecent)) break;
  }
  return pages.flat();
}
async function getRun(github, id) {
  const reply2 = await unlessMissing(github.request("run", { run_id: id }));
  return reply2 && runOf(reply2.data);
}
async function cancelRun(github, id) {
  try {
    await github.request("cancelRun", { run_id: id });
    return true;
  } catch (error) {
    if (isGitHubError(error, "GITHUB_REFUSED") && error.status === 409) return false;
    throw error;
  }
}

// src/automation/runs/tasks.ts
var TASKS = ["plan", "epic-advance", "epic-story", "epic-verify"];
var PURPOSE = new RegExp(`^(\\d{1,15}|none)(?:-(${TASKS.join("|")})(?:-(\\d{1,9}))?)?$`);
function formatPurpose({ request, task, ticket: ticket2 }) {
  return [request ?? "none", task, ticket2].filter((part) => part !== void 0).join("-");
}
function parsePurpose(text3) {
  const [whole, request, task, ticket2] = PURPOSE.exec(text3) ?? [];
  if (!whole) return void 0;
  return { request: Number(request) || void 0, task, ticket: Number(ticket2) || void 0 };
}
function isEpicTask(task) {
  return task !== void 0 && task !== "plan";
}
function hasAgent(task) {
  return task !== "epic-advance" && task !== "epic-verify";
}
function convergesStory(task) {
  return task === void 0 || task === "epic-story";
}
var PLAN_SLUG = "(plan)";
var DRAFT_FROM_IDEA = "(idea)";

// src/automation/text/markup.ts
var MAX_LISTED = 20;
var MAX_PROSE_BYTES = 1e4;
function prose(text3) {
  return fitText(disarm(text3), { maxBytes: MAX_PROSE_BYTES });
}
function quotedProse(text3) {
  return fitText(disarm(text3).replace(/^/gm, "> "), { maxBytes: MAX_PROSE_BYTES });
}
function pathList(paths) {
  return firstFew(paths, MAX_LISTED, inlineCode).join(", ");
}
function commitLink(github, sha) {
  return `[\`${sha.slice(0, 7)}\`](${github.url}/commit/${sha})`;
}
function storyLabel({ epic, slug }) {
  return slug === PLAN_SLUG ? `the plan of ${inlineCode(epic)}` : inlineCode(`${epic}/${slug}`);
}
function folded(title, markdown) {
  return `<details><summary>${title}</summary>

${markdown}

</details>`;
}

// src/automation/runs/protocol.ts
var ACCEPTING_ANSWER = "ACCEPT";
function formatRunName({ epic, story, thread, request }) {
  return `Converge ${epic}/${story} (thread ${thread}, request ${request})`;
}
var RUN_NAME = formatRunName({
  epic: "${{ inputs.epic }}",
  story: "${{ inputs.story }}",
  thread: "${{ inputs.thread || 'none' }}",
  request: "${{ inputs.request || 'none' }}"
});
function parseRunName(title) {
  const pattern = /^Converge ([^/]+)\/(.+) \(thread (\d{1,15}|none), request ([\w-]+)\)$/;
  const [, epic, story, thread, request = ""] = pattern.exec(title) ?? [];
  const purpose = parsePurpose(request);
  if (!epic || !story || !purpose) return void 0;
  return { epic, story, thread: Number(thread) || void 0, ...purpose };
}
var ARTIFACT_ENTRIES = {
  manifest: "manifest.json",
  report: "report.json",
  additions: "report-additions.json",
  patch: "changes.patch",
  /** The run's trailer as the agent's job would write it. It is there once the run has begun a pass. */
  claim: "claimed-trailer.txt"
};
var WIPED_ENTRIES = ["wiped-1.patch", "wiped-2.patch", "wiped-3.patch"];
var ALL_ENTRIES = [...Object.values(ARTIFACT_ENTRIES), ...WIPED_ENTRIES];
var workArtifact = (attempt) => `epicycle-work-${attempt}`;
var MAX_WORK_BYTES = 100 * 1024 * 1024;
var resultArtifact = (attempt) => `epicycle-result-${attempt}`;
var MAX_RESULT_BYTES = 2 * 1024 * 1024;
var SAVE_POSTPONED = "SAVE_POSTPONED";

// src/automation/runs/active-runs.ts
var LONGEST_OVERHEAD_MS = 25 * 36e5;
function longestLifeMs({ timeout }) {
  return (parseDuration(timeout) ?? 0) + LONGEST_OVERHEAD_MS;
}
function isStuck(github, settings, run) {
  const startedAt = run.startedAt ?? (run.attempt === 1 ? run.createdAt : void 0);
  if (!run.active || run.awaitsApproval || !startedAt) return false;
  return github.clock.now() - Date.parse(startedAt) > longestLifeMs(settings);
}
async function recentWorkflowRuns(github, settings) {
  const since = new Date(github.clock.now() - longestLifeMs(settings));
  const runs = await listWorkflowRuns(github, settings.workflow, since.toISOString());
  return runs.filter((run) => !isStuck(github, settings, run));
}
function isRunOf(run, { epic, slug, step, spec }) {
  const name = parseRunName(run.title);
  const key = (text3) => fold(text3).replace(/^0+(?=\d)/, "");
  if (!name || fold(name.epic) !== fold(epic)) return false;
  if (slug === PLAN_SLUG) return name.task === "plan";
  if (!convergesStory(name.task)) return false;
  return [slug, `${slug}.md`, step, spec].some((known) => known !== void 0 && key(known) === key(name.story));
}
function runsWithAgents(runs) {
  return runs.filter((run) => run.active && hasAgent(parseRunName(run.title)?.task));
}
function runOfRequest(runs, request) {
  return runs.findLast((run) => parseRunName(run.title)?.request === request);
}

// src/automation/runs/find-run.ts
var LISTED_WITHIN_MS = 45e3;
var FIRST_PAUSE_MS = 500;
async function findWorkflowRun(github, workflow, asked) {
  if (asked.run) return getRun(github, asked.run);
  const { clock } = github;
  const askedAt = Date.parse(asked.comment.createdAt);
  const since = new Date(askedAt - 6e4).toISOString();
  const deadline = Math.min(askedAt, clock.now()) + LISTED_WITHIN_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const run = runOfRequest(await listWorkflowRuns(github, workflow, since), asked.request);
    if (run || clock.now() >= deadline) return run;
    await clock.sleep(Math.min(pause, deadline - clock.now()));
  }
}
async function withUnlisted(github, listed2, ids) {
  for (const { id } of listed2) ids.delete(id);
  const runs = [...listed2];
  for (const id of ids) {
    const run = await getRun(github, id);
    if (run?.active) runs.unshift(run);
    else ids.delete(id);
  }
  return runs;
}

// src/automation/runs/thread-markers.ts
var REQUIRED = {
  reply: { request: "number" },
  epic: { request: "number", epic: "string" },
  run: { request: "number", epic: "string", slug: "string", branch: "string", commit: "string" },
  question: { run: "number" },
  answer: { request: "number", question: "number" },
  overdue: { run: "number", attempt: "number" },
  report: { request: "number", epic: "string", slug: "string", run: "number", attempt: "number" },
  plan: { request: "number", epic: "string", slug: "string", branch: "string", commit: "string" },
  "plan-report": { request: "number", epic: "string", slug: "string", run: "number", attempt: "number" }
};
var POSTED_BY_WORKFLOW = ["epic", "question", "report", "plan-report"];
var MAX_MARKER_TEXT = 5e3;
function markerText(text3) {
  const redacted = redactSecrets(text3);
  return redacted.length > MAX_MARKER_TEXT ? `${redacted.slice(0, MAX_MARKER_TEXT)} [\u2026]` : redacted;
}
function markerOf(kind, data) {
  const { comment: _, ...stored } = { ...data };
  return { kind, data: stored };
}
async function readThreadMarkers(github, thread, { dispatcher, since } = {}) {
  const markers = Object.fromEntries(Object.keys(REQUIRED).map((kind) => [kind, []]));
  const trusted = dispatcher ? [ACTIONS_LOGIN, dispatcher] : [ACTIONS_LOGIN];
  for (const { marker, ...comment } of await ownComments(github, await listComments(github, thread, since), trusted)) {
    if (!Object.hasOwn(REQUIRED, marker.kind)) continue;
    const kind = marker.kind;
    const { login } = comment.author;
    const isOurs = POSTED_BY_WORKFLOW.includes(kind) || login === dispatcher || login === await github.login();
    const isWhole = Object.entries(REQUIRED[kind]).every(([key, type]) => typeof marker.data[key] === type);
    if (isOurs && isWhole) markers[kind].push({ ...marker.data, comment });
  }
  return markers;
}
async function postWithMarker(github, thread, kind, data, markdown) {
  return { ...data, comment: await postComment(github, thread, markerOf(kind, data), markdown) };
}
function plannedEpicOf({ plan: plan2 }) {
  return plan2.at(-1)?.epic;
}
function allClaims({ run, plan: plan2 }) {
  return [...run, ...plan2];
}
function allReports(markers) {
  return [...markers.report, ...markers["plan-report"]];
}
function planningMarkers(markers) {
  return { ...markers, run: markers.plan, report: markers["plan-report"] };
}
function placeInTime({ attempt, request, comment }) {
  return attempt > 1 ? comment.id : request;
}
function laterReport({ report: reports }, story, place) {
  return reports.findLast((other) => isSameStory(other, story) && other.passes > 0 && placeInTime(other) > place);
}
function timelyReports(markers) {
  return markers.report.filter((report, index) => {
    const postedBefore = { ...markers, report: markers.report.slice(0, index) };
    return !laterReport(postedBefore, report, placeInTime(report));
  });
}

// src/automation/runs/start-run.ts
var isPlanning = ({ slug }) => slug === PLAN_SLUG;
var kindOf = (story) => isPlanning(story) ? "plan" : "run";
function activity(story) {
  return isPlanning(story) ? `Planning ${inlineCode(story.epic)}` : `Converging ${storyLabel(story)}`;
}
async function yieldToEarlierClaim(github, order, claim) {
  const seen = new Set(allClaims(order.seen).map(({ comment }) => comment.id));
  const markers = await readThreadMarkers(github, order.thread);
  const earlier = allClaims(markers).filter(({ comment }) => comment.id < claim.comment.id && !seen.has(comment.id));
  if ([...earlier, ...markers.reply].some(({ request }) => request === claim.request)) return { outcome: "duplicate" };
  for (const rival of earlier.filter((other) => isSameStory(other, claim))) {
    const run = await findWorkflowRun(github, order.config.workflow, rival);
    if (run) return { outcome: "taken", by: run };
  }
  return void 0;
}
async function dispatch(github, order) {
  const { config, defaultBranch, inputs, discard, markerData } = order;
  const given = Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== ""));
  const savedOn = isPlanning(markerData) ? epicBranch(markerData.epic, "plan") : wipBranch(markerData);
  if (discard) await deleteBranch(github, savedOn);
  try {
    return { id: await dispatchWorkflow(github, config.workflow, defaultBranch, given), sure: true };
  } catch (error) {
    if (isGitHubError(error, "GITHUB_UNAVAILABLE")) return { id: void 0, sure: false };
    if (discard) await createBranch(github, savedOn, discard);
    throw error;
  }
}
function runningLine(github, story, runId) {
  return `${activity(story)} in [this run](${runUrl(github, runId)}). Its report will follow here.`;
}
function unseenLine(github, { markerData, config }, sure) {
  const list2 = `[the list of runs](${github.url}/actions/workflows/${config.workflow})`;
  if (sure) return `${activity(markerData)}: the run will show in ${list2}. Its report will follow here.`;
  return `GitHub failed while starting the run for ${storyLabel(markerData)}, and none has shown in ${list2}. If it starts after all, its report will follow here. Otherwise, give the command again.`;
}
async function settleClaim(github, workflow, claim) {
  const run = await findWorkflowRun(github, workflow, claim);
  if (!run) {
    await deleteComment(github, claim.comment.id);
    return false;
  }
  const text3 = withoutMarker(claim.comment.body).replace(/.*/, () => runningLine(github, claim, run.id));
  const marker = markerOf(kindOf(claim), { ...claim, dispatched: true, run: run.id });
  await unlessMissing(editComment(github, claim.comment.id, marker, text3));
  return true;
}
async function startRun(github, order) {
  const { thread, markerData, details: details3 } = order;
  const claim = await postWithMarker(
    github,
    thread,
    kindOf(markerData),
    markerData,
    `Starting a run for ${storyLabel(markerData)}.

${details3}`
  );
  let sent;
  try {
    const yielded = await yieldToEarlierClaim(github, order, claim);
    if (yielded) return yielded;
    sent = await dispatch(github, order);
  } finally {
    if (!sent) await deleteComment(github, claim.comment.id);
  }
  let runId = sent.id;
  try {
    runId ??= (await findWorkflowRun(github, order.config.workflow, claim))?.id;
    const marker = markerOf(kindOf(markerData), { ...markerData, dispatched: true, run: runId ?? null });
    const line = runId ? runningLine(github, markerData, runId) : unseenLine(github, order, sent.sure);
    await editComment(github, claim.comment.id, marker, `${line}

${details3}`);
  } catch (error) {
    if (!isGitHubError(error)) throw error;
  }
  return { outcome: "started", runId };
}

// src/automation/text/fix-wording.ts
var FLAG = /(?<= )--(agent|agent-acp|agent-command|idle-timeout|max-cost|max-tokens|retries|timeout)(?![\w-])/g;
var REWORDINGS = [
  [/Sign in with `[^`]+`, or set (\w+) to a valid key/, "Set the secret `$1` to a valid key"],
  [/Run the command again with --verbose, and report the output/, "Report it, with the log of the job or the app"],
  [/Give (--[\w-]+) none/, "Remove $1 from the config"],
  [/--agent or in the config/, "--agent"],
  [FLAG, "`converge.$1`"]
];
function fixForThread(fix2) {
  return REWORDINGS.reduce((text3, [forTerminal, forThread]) => text3.replace(forTerminal, forThread), fix2);
}
function problemForThread({ code: code4, message, fix: fix2 }) {
  return prose(`${code4}: ${message}

${fixForThread(fix2)}`);
}

// src/automation/comments/plan-run.ts
function cyclesAllowed({ config }, asked) {
  return Math.min(asked ?? Number.POSITIVE_INFINITY, config.converge["max-cycles"]);
}
function limitsLine(request, asked) {
  const { converge: converge3 } = request.config;
  const maxCycles = cyclesAllowed(request, asked);
  const cost = converge3["max-cost"] === void 0 ? "" : `, ${dollars(converge3["max-cost"])}`;
  const lowered = (asked ?? 0) > maxCycles ? ` (\`MAX_CYCLES=${asked}\` is above the config's limit)` : "";
  return `Limits: ${count(maxCycles, "cycle")}${lowered}, ${converge3["pass-timeout"]} a pass, ${converge3.timeout} in all${cost}`;
}
function details(request, requested, start) {
  const { github, pull } = request;
  const { branch, commit, saved, feedback, gated } = start;
  const passedOn = [
    requested.answer && "your answer",
    requested.note && (requested.answer ? "the last run's note" : "your note"),
    feedback?.reviews.length && count(feedback.reviews.length, "review"),
    feedback?.checks.length && count(feedback.checks.length, "failed check")
  ].filter(Boolean);
  const lines = [
    `Commit: ${commitLink(github, commit)} of ${inlineCode(branch)}${pull ? "" : ", which stays as it is until `/epic apply`"}`,
    saved && `Saved work: ${commitLink(github, saved)} is ${requested.fresh ? "discarded" : "continued"}`,
    requested.accept && "Accepted: whatever earlier runs changed by an overstep",
    `Status: ${gated.result.status}`,
    limitsLine(request, requested.maxCycles),
    passedOn.length > 0 && `Passed on: ${passedOn.join(", ")}`
  ];
  return lines.flatMap((line) => line ? `- ${line}` : []).join("\n");
}
function planRun(request, requested, story, start) {
  const { branch, commit, feedback } = start;
  const maxCycles = cyclesAllowed(request, requested.maxCycles);
  const note = [requested.note, feedback?.text].filter(Boolean).join("\n\n");
  const changesRequested = Boolean(requested.changesRequested || feedback?.text);
  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.markers,
    discard: requested.fresh ? start.saved : void 0,
    details: details(request, requested, start),
    markerData: {
      request: request.id,
      epic: story.epic,
      slug: story.slug,
      by: request.author.login,
      branch,
      commit,
      maxCycles,
      note: markerText(note),
      changesRequested,
      feedback: feedback ? { reviews: feedback.reviews, checks: feedback.checks } : null,
      dispatched: false,
      run: null
    },
    inputs: {
      epic: story.epic,
      story: story.selector,
      branch,
      commit,
      "max-cycles": String(maxCycles),
      note,
      answer: requested.accept ? ACCEPTING_ANSWER : requested.answer ?? "",
      "changes-requested": changesRequested ? "true" : "",
      thread: String(request.thread),
      request: String(request.id)
    }
  };
}

// src/automation/comments/refusals.ts
var WORKFLOW_ENDPOINTS = [ROUTES.dispatch.endpoint, ROUTES.runs.endpoint];
function refuseLongText(what, text3) {
  if (text3.length <= MAX_MARKER_TEXT) return;
  const message = `the ${what} has ${text3.length} characters, over the limit of ${MAX_MARKER_TEXT}`;
  throw refusal("TEXT_TOO_LONG", message, "Put the details in the story's file, and point to them.");
}
function refuseOverParallel({ config }, active) {
  const most = config.converge["max-parallel"];
  if (active.length < most) return;
  const message = `this repository has ${count(active.length, "run")} going, and \`converge.max-parallel\` is ${most}`;
  throw refusal("TOO_MANY_RUNS", message, "Give the command again when one has ended.");
}
function planNotMerged(epic, pull) {
  const fix2 = `Read the plan in #${pull}, and give the command there. \`/epic run\` there builds it.`;
  return refusal("PLAN_NOT_MERGED", `the plan of ${epic} is still in a pull request`, fix2);
}
function typedEpic(command) {
  if (command.name === "run") return command.epic;
  if (command.name === "status") return command.text;
  return "target" in command ? command.target?.epic : void 0;
}
async function explainMissingEpic(error, { github, command, thread }) {
  const typed = typedEpic(command);
  if (!typed || !(error instanceof EpicycleError) || error.code !== "EPIC_NOT_FOUND") return error;
  for (const { number, head, fromFork } of await openPulls(github)) {
    const epic = fromFork || number === thread ? void 0 : epicWithBranch(head.branch, "plan");
    if (epic && namesWithPart([epic], typed).length > 0) return planNotMerged(epic, number);
  }
  return error;
}
function explainWorkflowFault(error, { config, defaultBranch }) {
  const isAboutWorkflow = isGitHubError(error, "GITHUB_NOT_FOUND", "GITHUB_REFUSED") && WORKFLOW_ENDPOINTS.includes(error.endpoint ?? "");
  if (!isAboutWorkflow) return error;
  const fix2 = `Check that .github/workflows/${config.converge.workflow} is on ${defaultBranch}, is enabled, and is of this version: \`epicycle init\` writes it, and \`epicycle doctor\` checks it.`;
  return refusal("WORKFLOW_UNUSABLE", error.message, fix2);
}

// src/automation/events/remote-project.ts
import { createHash as createHash2 } from "node:crypto";
import { posix as posix4 } from "node:path";

// src/github/commit-files.ts
import { posix as posix3 } from "node:path";

// src/github/git-data.ts
import { createHash } from "node:crypto";
var MODE = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  folder: "040000",
  submodule: "160000"
};
async function getCommit(github, sha) {
  const { data } = await github.request("commit", { commit_sha: sha });
  return { sha: data.sha, tree: data.tree.sha, parents: data.parents.map(({ sha: sha2 }) => sha2), message: data.message };
}
async function getTree(github, sha, recursive) {
  const parameters = { tree_sha: sha, recursive: recursive ? "1" : void 0 };
  const { data } = await github.request("tree", parameters);
  return {
    entries: data.tree.map(({ path: path2, mode, sha: sha2, size }) => ({ path: path2, mode, sha: sha2, size })),
    truncated: data.truncated
  };
}
async function getBlob(github, sha) {
  return Buffer.from((await github.request("blob", { file_sha: sha })).data.content, "base64");
}
async function readFileAt(github, commit, path2) {
  const file = (await unlessMissing(github.request("contents", { path: path2, ref: commit })))?.data;
  if (file?.type !== "file") return void 0;
  const bytes = file.encoding === "base64" ? Buffer.from(file.content, "base64") : await getBlob(github, file.sha);
  return Buffer.from(bytes).toString();
}
function blobSha(bytes) {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
async function createBlob(github, bytes) {
  const fields = { content: Buffer.from(bytes).toString("base64"), encoding: "base64" };
  return (await github.request("createBlob", fields)).data.sha;
}
var CHANGES_PER_CALL = 500;
async function createTree(github, base, changes) {
  const entries = changes.toSorted((a, b) => Number(a.sha !== null) - Number(b.sha !== null)).map(({ path: path2, mode, sha: sha2 }) => ({ path: path2, mode, sha: sha2, type: mode === MODE.submodule ? "commit" : "blob" }));
  let sha = base;
  for (let start = 0; start < entries.length; start += CHANGES_PER_CALL) {
    const tree = entries.slice(start, start + CHANGES_PER_CALL);
    sha = (await github.request("createTree", { base_tree: sha, tree })).data.sha;
  }
  return sha;
}
async function createTextTree(github, files) {
  const tree = Object.entries(files).map(([path2, content]) => ({ path: path2, mode: MODE.file, type: "blob", content }));
  return (await github.request("createTree", { tree })).data.sha;
}
async function createCommit(github, commit) {
  const fields = { tree: commit.tree, parents: commit.parents, message: disarmMentions(commit.message) };
  return (await github.request("createCommit", fields)).data.sha;
}

// src/github/tree-reader.ts
import { posix as posix2 } from "node:path";

// src/github/read-ahead.ts
import { posix } from "node:path";
var SINGLE_READS = 8;
var FILES_PER_CALL = 100;
var BYTES_PER_CALL = 2e6;
var MAX_FILE_BYTES2 = 2e5;
var ROUTE = { action: "read files", needs: "contents: read", repeatable: true };
function kindsOf(path2) {
  const { dir, base, ext } = posix.parse(path2);
  return [`${dir}/*${ext}`, `${posix.dirname(dir)}/*/${base}`];
}
async function getTextBlobs(github, shas) {
  const fields = shas.map((sha, index) => `b${index}: object(oid: ${JSON.stringify(sha)}) { ... on Blob { text } }`);
  const query = `query ($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields.join(" ")} } }`;
  const [owner, name] = github.repository.split("/");
  const { repository } = await github.graphql(ROUTE, query, { owner, name });
  const blobs = Object.values(repository).map((blob) => Buffer.from(blob?.text ?? ""));
  return new Map(blobs.map((bytes) => [blobSha(bytes), bytes]));
}
var ReadAhead = class {
  /** `fetched` holds the blobs that have been asked for already. */
  constructor(github, fetched) {
    this.github = github;
    this.fetched = fetched;
  }
  github;
  fetched;
  #reads = /* @__PURE__ */ new Map();
  /** The call that has each blob, or will have. */
  #batches = /* @__PURE__ */ new Map();
  #isRefused = false;
  /** `listing` holds the other files of the commit. */
  async read(entry, listing) {
    if (!this.#batches.has(entry.sha)) this.#startBatch(entry, listing);
    const batch = await this.#batches.get(entry.sha);
    return batch?.get(entry.sha) ?? getBlob(this.github, entry.sha);
  }
  #startBatch(entry, listing) {
    const kinds = kindsOf(entry.path);
    for (const kind2 of kinds) this.#reads.set(kind2, (this.#reads.get(kind2) ?? 0) + 1);
    const kind = kinds.find((each) => (this.#reads.get(each) ?? 0) > SINGLE_READS);
    if (!kind || this.#isRefused || (entry.size ?? 0) > MAX_FILE_BYTES2) return;
    const shas = /* @__PURE__ */ new Set([entry.sha]);
    let bytes = 0;
    for (const { path: path2, mode, sha, size = 0 } of listing) {
      const isWanted = mode === MODE.file && size <= MAX_FILE_BYTES2 && kindsOf(path2).includes(kind);
      if (!isWanted || this.fetched.has(sha) || this.#batches.has(sha)) continue;
      shas.add(sha);
      bytes += size;
      if (shas.size === FILES_PER_CALL || bytes > BYTES_PER_CALL) break;
    }
    if (shas.size === 1) return;
    const batch = getTextBlobs(this.github, [...shas]).catch((error) => {
      if (!isGitHubError(error)) throw error;
      this.#isRefused = true;
      return /* @__PURE__ */ new Map();
    });
    for (const sha of shas) this.#batches.set(sha, batch);
  }
};

// src/github/tree-reader.ts
var EMPTY = /* @__PURE__ */ new Map();
function cached(cache, key, load) {
  const known = cache.get(key);
  if (known) return known;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}
var caches = /* @__PURE__ */ new WeakMap();
function cacheOf(github) {
  const blobs = /* @__PURE__ */ new Map();
  const cache = caches.get(github) ?? { blobs, readers: /* @__PURE__ */ new Map(), readAhead: new ReadAhead(github, blobs) };
  caches.set(github, cache);
  return cache;
}
function treeReader(github, commit) {
  const cache = cacheOf(github);
  const listings = /* @__PURE__ */ new Map();
  const folders = /* @__PURE__ */ new Map();
  const fileLists = /* @__PURE__ */ new Map();
  const listAll2 = async () => {
    const { entries, truncated } = await getTree(github, commit, true);
    if (truncated) return void 0;
    const all = /* @__PURE__ */ new Map();
    for (const entry of entries) {
      const parent = posix2.dirname(entry.path);
      all.set(parent, (all.get(parent) ?? /* @__PURE__ */ new Map()).set(posix2.basename(entry.path), entry));
    }
    return all;
  };
  const listOne = async (path2) => {
    const self = path2 === "." ? void 0 : (await reader.folder(posix2.dirname(path2))).get(posix2.basename(path2));
    if (path2 !== "." && self?.mode !== MODE.folder) return EMPTY;
    const { entries } = await getTree(github, self?.sha ?? commit, false);
    return new Map(entries.map((entry) => [entry.path, { ...entry, path: posix2.join(path2, entry.path) }]));
  };
  const reader = cache.readers.get(commit) ?? {
    async folder(path2) {
      const all = await cached(listings, commit, listAll2);
      return all ? all.get(path2) ?? EMPTY : cached(folders, path2, () => listOne(path2));
    },
    async files(paths) {
      const all = await cached(listings, commit, listAll2);
      const wanted = all ? all.keys() : sortedUnique(paths.map((path2) => posix2.dirname(path2)));
      const found = [];
      for (const path2 of wanted) found.push(await reader.folder(path2));
      return found.flatMap((folder) => [...folder.values()]).filter(({ mode }) => mode !== MODE.folder);
    },
    blob: (sha) => cached(cache.blobs, sha, () => getBlob(github, sha)),
    async content(entry) {
      const isWhole = await cached(listings, commit, listAll2) !== void 0;
      const listing = await cached(
        fileLists,
        isWhole ? "." : posix2.dirname(entry.path),
        () => reader.files([entry.path])
      );
      return cached(cache.blobs, entry.sha, () => cache.readAhead.read(entry, listing));
    }
  };
  cache.readers.set(commit, reader);
  return reader;
}
async function diffTrees(github, from, to) {
  const differences = [];
  const leaf = (entry) => entry?.mode === MODE.folder ? void 0 : entry;
  const visit2 = async (folder) => {
    const [old, current] = await Promise.all([
      treeReader(github, from).folder(folder),
      treeReader(github, to).folder(folder)
    ]);
    for (const name of sortedUnique([...old.keys(), ...current.keys()])) {
      const [before, after] = [old.get(name), current.get(name)];
      if (before?.sha === after?.sha && before?.mode === after?.mode) continue;
      const path2 = posix2.join(folder, name);
      if (leaf(before) || leaf(after)) differences.push({ path: path2, before: leaf(before), after: leaf(after) });
      if (before?.mode === MODE.folder || after?.mode === MODE.folder) await visit2(path2);
    }
  };
  if (from !== to) await visit2(".");
  return differences;
}

// src/github/commit-files.ts
var MAX_LINKS = 40;
var MAX_LINK_BYTES = 4096;
function kindOf2(entry) {
  if (!entry) return void 0;
  return entry.mode === MODE.folder || entry.mode === MODE.submodule ? "directory" : "file";
}
function commitFiles(github, commit, root2 = ".") {
  const tree = treeReader(github, commit);
  const top = posix3.join(root2, ".");
  const locate = async (path2) => {
    if (path2.startsWith("/")) throw outsideRoot(path2);
    const ahead = `${top}/${path2}`.split("/").reverse();
    const walked = [];
    const here = () => walked.map(({ name }) => name).join("/") || ".";
    let links = 0;
    for (let name = ahead.pop(); name !== void 0; name = ahead.pop()) {
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (!walked.pop()) throw outsideRoot(path2);
        continue;
      }
      const entry = (await tree.folder(here())).get(name);
      if (entry?.mode !== MODE.symlink) {
        walked.push({ name, entry });
        continue;
      }
      if (++links > MAX_LINKS || (entry.size ?? 0) > MAX_LINK_BYTES) {
        const message = "its symbolic links form a loop, or are too long";
        throw inputError({ code: "BAD_LINK", message, fix: "Remove or repair the link.", file: path2 });
      }
      const target = Buffer.from(await tree.blob(entry.sha)).toString();
      if (target.startsWith("/")) throw outsideRoot(path2);
      for (const part of target.split("/").reverse()) ahead.push(part);
    }
    if (top !== "." && !`${here()}/`.startsWith(`${top}/`)) throw outsideRoot(path2);
    return {
      path: here(),
      entry: walked.length > 0 ? walked.at(-1)?.entry : { path: ".", mode: MODE.folder, sha: commit }
    };
  };
  const kind = async (path2) => kindOf2((await locate(path2)).entry);
  const kindOfLink = (path2) => kind(path2).catch((error) => {
    if (isGitHubError(error)) throw error;
    return void 0;
  });
  return {
    commit,
    locate,
    kind,
    async read(path2) {
      const { entry } = await locate(path2);
      if (!entry || kindOf2(entry) !== "file") return void 0;
      if (entry.size && entry.size > MAX_FILE_BYTES) throw fileTooLarge(path2, entry.size);
      return tree.content(entry);
    },
    async list(path2) {
      const entries = [];
      for (const [name, entry] of await tree.folder((await locate(path2)).path)) {
        const kind2 = entry.mode === MODE.symlink ? await kindOfLink(`${path2}/${name}`) : kindOf2(entry);
        if (kind2) entries.push({ name, kind: kind2 });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}

// src/automation/events/remote-project.ts
function filesAt({ github, prefix, checkout }, commit) {
  const remote = commitFiles(github, commit, prefix);
  return {
    list: remote.list,
    kind: remote.kind,
    async read(path2) {
      const { entry } = await remote.locate(path2);
      if (!entry) return void 0;
      const local = await checkout?.read(path2).catch((error) => {
        if (error instanceof EpicycleError) return void 0;
        throw error;
      });
      return local && blobSha(local) === entry.sha ? local : remote.read(path2);
    }
  };
}
function projectPaths({ prefix = "." }, files) {
  const start = prefix === "." ? "" : `${prefix}/`;
  return files.filter(({ path: path2 }) => path2.startsWith(start)).map(({ path: path2 }) => path2.slice(start.length));
}
function fileUrl({ github, prefix = "." }, ref, path2) {
  return `${github.url}/blob/${urlPath(ref)}/${urlPath(posix4.join(prefix, path2))}`;
}
function projectSuffix({ prefix = "." }) {
  if (prefix === ".") return "";
  const name = fold(posix4.basename(prefix)).replace(/[^a-z]/g, "");
  const hash = createHash2("sha256").update(prefix).digest().subarray(0, 6);
  return `-${name.slice(0, 16) || "project"}-${String.fromCharCode(...hash.map((byte) => 97 + byte % 26))}`;
}

// src/automation/events/rolling-branch.ts
var UPDATES = {
  branch: "epicycle/updates",
  title: "Record merged stories and closed epics",
  intro: "These changes wait here because they could not, or should not, go straight to the base branch."
};
function isSettled(pull, head) {
  return pull?.state === "closed" && pull.head.sha === head;
}
async function readRollingBranch(github, name, readTip) {
  const head = await branchTip(github, name);
  const tip = await readTip();
  if (!head) return { name, head, tip, mergeBase: tip, pending: [], openPull: void 0 };
  const [{ mergeBase }, pull] = await Promise.all([compare(github, tip, head), latestPullFrom(github, name)]);
  return {
    name,
    head,
    tip,
    mergeBase,
    pending: isSettled(pull, head) ? [] : await diffTrees(github, mergeBase, head),
    openPull: pull?.state === "open" ? pull : void 0
  };
}

// src/automation/events/pending-done.ts
async function storiesOf(plans, epic) {
  try {
    return (await plans.find(epic))?.stories ?? [];
  } catch (error) {
    if (isFileFault(error)) return [];
    throw error;
  }
}
async function marksBetween(before, after, paths) {
  const marks = [];
  for (const path2 of paths) {
    const located = locateEpic(path2);
    if (!located) continue;
    const storiesIn = (files) => storiesOf(openPlans(files, located.settings), located.epic);
    const earlier = new Map((await storiesIn(before)).map((story) => [lastingSelector(story), story]));
    for (const story of await storiesIn(after)) {
      const { status: status2, step, journal } = story;
      const was = earlier.get(lastingSelector(story));
      const hasFlipped = was !== void 0 && was.status === "DONE" !== (status2 === "DONE");
      if (!status2 || !hasFlipped || journal && story.path !== path2) continue;
      const closed = [was.journal, journal].find((each) => each?.closedBy === "field");
      const files = [path2, closed?.statusAt.file ?? story.path ?? path2];
      marks.push({ ...located, story: lastingSelector(story), step, status: status2, paths: files, madeIn: after });
    }
  }
  return marks;
}
async function marksOn(project, { head, mergeBase, pending }) {
  if (head === void 0) return [];
  return marksBetween(filesAt(project, mergeBase), filesAt(project, head), projectPaths(project, pending));
}
function asJudgedThen(mark) {
  return async () => {
    const { file } = await loadStory(openPlans(mark.madeIn, mark.settings), mark);
    const decisions = decisionsIn(readLog(file, "Review Log")).map(printOf);
    return { run: { id: "merge", reason: "APPROVED", approved: true, decisions, changedSince: [] } };
  };
}
async function editsForMark(plans, mark) {
  if (mark.status !== "DONE") {
    const loaded = await loadStory(plans, mark);
    return loaded.story.status === "DONE" ? statusEditsOf(loaded, mark.status) : [];
  }
  const byLog = await planDoneEdits(plans, mark);
  return byLog.refusal ? (await planDoneEdits(plans, { ...mark, runs: asJudgedThen(mark) })).edits : byLog.edits;
}
async function editsForMarks(files, marks) {
  let edits = [];
  for (const mark of marks) {
    try {
      edits = latestEdits(
        edits,
        await editsForMark(openPlans(withEdits(files, edits), mark.settings), { ...mark, exact: true })
      );
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  return edits;
}
function latestEdits(earlier, later) {
  return [...new Map([...earlier, ...later].map((edit) => [edit.path, edit])).values()];
}
async function requireTip({ github }, branch) {
  const tip = await branchTip(github, branch);
  if (tip) return tip;
  const fix2 = "Check that it exists, and that the token has `contents: read`.";
  throw new GitHubError("GITHUB_NOT_FOUND", `there is no branch ${branch}`, fix2, { status: 404, words: "Not Found" });
}
async function waitingMarks(project, branch, knownTip) {
  const readTip = async () => knownTip ?? requireTip(project, branch);
  return marksOn(project, await readRollingBranch(project.github, UPDATES.branch + projectSuffix(project), readTip));
}

// src/automation/comments/request.ts
async function openRequest(known) {
  const { project, github, thread, isPull, defaultBranch } = known;
  const pull = isPull ? await getPull(github, thread) : void 0;
  const head = pull?.head.sha ?? await requireTip(project, defaultBranch);
  const config = await loadConfig(filesAt(project, pull ? defaultBranch : head)).catch((error) => {
    if (known.command.name === "cancel" && error.code === "BAD_CONFIG") return withDefaults();
    throw error;
  });
  return { ...known, config, pull, head };
}
function refuseForkOrClosed({ pull }) {
  if (pull?.fromFork) {
    throw refusal(
      "FORK_PULL_REQUEST",
      "this pull request comes from a fork",
      "Read its changes, push them to a branch of this repository, and give the command on a pull request from there."
    );
  }
  if (pull?.state === "closed") {
    const fix2 = "Give the command on an open pull request, or on an issue.";
    throw refusal("CLOSED_PULL_REQUEST", `this pull request is ${pull.merged ? "merged" : "closed"}`, fix2);
  }
}

// src/automation/comments/require-tasks.ts
var SIGN_OF_TASKS = "epic-advance";
async function requireWorkflowWithTasks({ github, config, defaultBranch, pull, head }) {
  const path2 = `.github/workflows/${config.converge.workflow}`;
  const workflow = await filesAt({ github }, pull ? defaultBranch : head).read(path2);
  if (workflow && Buffer.from(workflow).includes(SIGN_OF_TASKS)) return;
  const message = workflow ? `${path2} is from an earlier version, which converges single stories only` : `${defaultBranch} has no ${path2}`;
  const fix2 = `Run \`epicycle init\` again, and merge what it writes into ${defaultBranch}. Then give the command again.`;
  throw refusal(workflow ? "WORKFLOW_OUTDATED" : "WORKFLOW_UNUSABLE", message, fix2);
}

// src/automation/text/thread-surface.ts
var HOW_TO_ANSWER = "Reply with `/epic answer <text>`, or with `/epic decline`.";
function epicCommandFor(command, ...names) {
  const word = (text3) => /\s/.test(text3) ? `"${text3}"` : text3;
  return inlineCode([command, ...names.map(word)].join(" "), 600);
}
function commandFor(command, { epic, slug }, ...more) {
  return epicCommandFor(command, epic, slug, ...more);
}
function planCommandFor(epic, step) {
  return epicCommandFor("/epic plan", epic, ...step ? [step] : []);
}
function savedConflictAdvice(story, dropped = []) {
  const wip = wipBranch(story);
  const discard = `or discard the saved work with ${commandFor("/converge", story, "FRESH")}.`;
  if (dropped.length === 0) return `Merge the branch into ${inlineCode(wip)} yourself, ${discard}`;
  const copy = inlineCode(`git diff ${dropped.at(-1)?.slice(0, 12)} origin/${wip} | git apply --3way`, 600);
  return `The work was done on commits that the branch does not have, and a merge would bring them in. Copy its changes onto the branch with ${copy} and delete ${inlineCode(wip)}, ${discard}`;
}
function threadSurface(story) {
  return {
    again: commandFor("/converge", story),
    answer: HOW_TO_ANSWER,
    note: "a note on the lines below `/converge`",
    limit: "in-config",
    verify: "`converge.verify`",
    // A runner's checkpoints are gone with it, so there is no `epicycle restore` here.
    undo: () => `with a commit on ${inlineCode(wipBranch(story))}, or on the story's branch if the work has been applied (${commandFor("/converge", story, "FRESH")} discards all that has not),`,
    acceptChanges: commandFor("/converge", story, "ACCEPT")
  };
}
var THREAD_WORDINGS = {
  accept: () => "Merge the story's pull request.",
  "reset-then-accept": (_, { story }) => `The review approved but moved the story, so set it back to \u{1F7E3} IN REVIEW in ${story.trackerPath}. Then merge its pull request.`,
  "read-then-continue": ({ again }, { story }) => `Read the newest review in the saved work's ${story.storyPath}, then continue with ${again}`,
  replan: ({ note }, { story }) => `If the story is too large or under-specified, split it or sharpen its Acceptance, which ${planCommandFor(story.epic, story.story)} does with a note on the lines below. Otherwise say what to change with ${note}.`
};
function wordForThread(action, story = action.story, again) {
  const surface = { ...threadSurface(story), ...again && { again } };
  const own = Object.hasOwn(THREAD_WORDINGS, action.kind) ? THREAD_WORDINGS[action.kind] : void 0;
  return own?.(surface, action) ?? fixForThread(wordNextAction(action, surface));
}

// src/automation/runs/report-advice.ts
function applyCommand({ shared, story }) {
  return shared ? commandFor("/epic apply", story) : "`/epic apply`";
}
function mayApply({ closedPull, manifest }) {
  return !closedPull && !manifest?.findings?.unresolved;
}
function diffUrl({ github, base, saved }) {
  return compareUrl(github, base, saved ?? base);
}
function closedAdvice({ story, saved, report }, { merged }) {
  const state = `This pull request is ${merged ? "merged" : "closed"}, so it takes no more work.`;
  if (!saved) return `None. ${state}`;
  const note = report?.question ? ", with your answer on the lines below" : "";
  return `${state} To go on from the saved work, comment ${commandFor("/converge", story)} on an issue${note}.`;
}
function advice(facts) {
  const { github, run, story, saved, manifest, report, closedPull, laterReportUrl } = facts;
  const again = commandFor("/converge", story);
  if (laterReportUrl) return `None. This report is late: follow [that of a later run](${laterReportUrl}).`;
  if (manifest?.olderRun) {
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  }
  if (manifest?.problem) return problemForThread(manifest.problem);
  if (closedPull) return closedAdvice(facts, closedPull);
  if (manifest?.conflicts.length) {
    return `The saved work conflicts with the branch's newer commits in ${pathList(manifest.conflicts)}. ${savedConflictAdvice(story, manifest.dropped)}`;
  }
  if (!report) return `Read [the run's log](${run.url}), then continue with ${again}.`;
  if (report.question) return HOW_TO_ANSWER;
  const isFinished2 = report.result === "APPROVED" || report.result === "DONE";
  if (isFinished2 && !mayApply(facts)) return `Conflict markers are left. Continue with ${again}, which resolves them.`;
  if (isFinished2 && saved) return `Read [the diff](${diffUrl(facts)}), then comment ${applyCommand(facts)}.`;
  return prose(wordForThread(report.next, story));
}
function nextAction(facts) {
  const question = facts.laterReportUrl ? void 0 : facts.report?.question;
  const action = `## Next Action
${advice(facts)}`;
  return question ? `${quotedProse(question)}

${action}` : action;
}

// src/automation/runs/report-text.ts
var ENDINGS = /* @__PURE__ */ new Map([
  ["cancelled", "was cancelled"],
  ["timed_out", "timed out"],
  ["failure", "failed"],
  ["startup_failure", "could not start"],
  ["action_required", "was not approved to start"],
  ["skipped", "was skipped"]
]);
var SIGNS = { APPROVED: "\u2705", DONE: "\u2705" };
var MAX_REASON_LENGTH = 200;
var MAX_ITEM_LENGTH = 500;
var MAX_SUMMARY_LENGTH = 1e3;
var MAX_ITEMS = 10;
function headline({ story, report, manifest }) {
  const line = (sign, result) => `${sign} **Convergence Result**: ${result} (${storyLabel(story)})`;
  if (manifest?.problem?.code === SAVE_POSTPONED) return line("\u23F3", `${report?.result ?? "UNKNOWN"} and not saved yet`);
  if (!report) return line("\u274C", "STOPPED");
  if (report.question) return line("\u2753", `${report.result} with a question for you`);
  const hasTrouble = Boolean(manifest?.problem || manifest?.findings?.unresolved);
  return line(!hasTrouble && SIGNS[report.result] || "\u26A0\uFE0F", report.result);
}
function reasonOf({ run, report, fault }) {
  const ending = ENDINGS.get(run.conclusion ?? "");
  const detail = fault ? ` (${prose(fault)})` : "";
  if (!report) return `[The run](${run.url}) ${ending ?? "ended"} without a report${detail}.`;
  const wasEnded = ending !== void 0 && run.conclusion !== "failure";
  if (wasEnded || fault) return `[The run](${run.url}) ${wasEnded ? ending : "has ended"}${detail}.`;
  const [note] = report.notes;
  const needsReason = !SIGNS[report.result] && !report.question;
  return needsReason && note ? agentsLine(note.split("\n", 1)[0] ?? "", MAX_REASON_LENGTH) : void 0;
}
function agentsLine(text3, limit = MAX_ITEM_LENGTH) {
  return disarm(inlineText(oneLine(text3, limit)));
}
function section(title, items) {
  return items.length > 0 ? [`## ${title}
${items.map((item) => `- ${item}`).join("\n")}`] : [];
}
function builtLines({ summary, files }) {
  const total = (key) => files.reduce((sum, file) => sum + (file[key] ?? 0), 0);
  const names = firstFew(files, MAX_ITEMS, ({ path: path2 }) => inlineCode(path2)).join(", ");
  const size = `${count(files.length, "file")}, +${total("added")} \u2212${total("removed")}: ${names}`;
  return [...summary ? [agentsLine(summary, MAX_SUMMARY_LENGTH)] : [], ...files.length > 0 ? [size] : []];
}
function workSections(work) {
  const quotedItems = (texts2) => firstFew(texts2, MAX_ITEMS, (text3) => agentsLine(text3));
  return [
    ...section("What Was Built", builtLines(work)),
    ...section("Open Findings", quotedItems(work.findings)),
    ...section("The Reviewer's Suggestions", quotedItems(work.suggestions))
  ];
}
function findingLines({ github, manifest }) {
  if (!manifest?.findings) return [];
  const { oversteps, checks, differsFromReviewed, wiped, unresolved } = manifest.findings;
  const listed2 = (title, items) => [title, prose(items.map((item) => `  - ${oneLine(item, MAX_ITEM_LENGTH)}`).join("\n"))].join("\n");
  const lines = [];
  if (differsFromReviewed) {
    lines.push("The saved work is therefore not what was reviewed, and the story's standing is `changed-since`.");
  }
  for (const commit of wiped.slice(0, WIPED_ENTRIES.length)) {
    const command = `git restore --source=${commit.slice(0, 12)} -- <file>`;
    lines.push(
      `A pass wiped earlier work, which ${commitLink(github, commit)} still has. In a clone, \`${command}\` brings a file back.`
    );
  }
  if (unresolved) lines.push(`It cannot be applied while it has conflict markers in ${pathList(unresolved)}.`);
  if (oversteps.length > 0) lines.push(listed2("It is not approved, because of these oversteps:", oversteps));
  if (checks.length > 0) lines.push(listed2("It changes these checks:", checks));
  return lines;
}
function savedWork(facts) {
  const { github, run, story, saved, manifest } = facts;
  const lines = [];
  if (saved) {
    const offer = mayApply(facts) ? ` ${applyCommand(facts)} puts it on the branch.` : "";
    lines.push(
      `${commitLink(github, saved)} on ${inlineCode(wipBranch(story))}: [see the diff](${diffUrl(facts)}).${offer}`
    );
  } else {
    lines.push("None.");
  }
  if (!manifest) {
    lines.push(
      `This run's own changes may not have been saved. If [its page](${run.url}) has the artifact \`${workArtifact(run.attempt)}\`, they are in its patch.`
    );
  }
  if (manifest?.withheld.length) lines.push(`Withheld, for holding a credential: ${pathList(manifest.withheld)}.`);
  if (manifest?.leftOut.length) {
    lines.push(`Left out, as is everything under \`.github/\`: ${pathList(manifest.leftOut)}.`);
  }
  return [...lines, ...findingLines(facts)];
}
function runLine({ run, report }) {
  const link2 = `[Run ${run.id}](${run.url})${run.attempt > 1 ? ` (attempt ${run.attempt})` : ""}`;
  if (!report) return link2;
  const cost = report.costUsd === null ? [] : [dollars(report.costUsd)];
  return [link2, count(report.cyclesUsed, "cycle"), formatDuration(report.durationMs), ...cost].join(" \xB7 ");
}
function withoutTerminalAdvice(report, render2) {
  const commit = { kind: "none", summary: "None to make by hand: the work is saved.", commands: [] };
  const notes = report.notes.map((note) => note.replaceAll("`epicycle plan ", "`/epic plan "));
  const text3 = render2({ ...report, commit, notes, nextAction: "" });
  return text3.slice(0, text3.lastIndexOf("\n\n## Next Action"));
}
function reportText(facts, maxBytes) {
  const { run, report, laterReportUrl } = facts;
  const lead = [headline(facts), reasonOf(facts), nextAction(facts)];
  const rest = [
    ...report ? workSections(report.work) : [],
    ...laterReportUrl ? [] : section("Saved Work", savedWork(facts)),
    runLine(facts),
    ...report ? [folded("Full report", disarm(withoutTerminalAdvice(report, renderReport)))] : []
  ];
  return fitText(rest.join("\n\n"), { head: lead.filter(Boolean).join("\n\n"), moreUrl: run.url, maxBytes });
}

// src/automation/plans/plan-advice.ts
var NOTE = "a note on the lines below it";
var THREAD_WORDINGS2 = {
  "undo-overstep": (again) => `Only the plan's own files are saved, and no approval that the run did not accept. Read them, then continue with ${again}`,
  "repair-plan": (again) => `Continue from the last plan that could be read with ${again}`,
  "review-yourself": (again) => `Choose a reviewer that records its verdicts in full, and continue with ${again}. Or review the plan yourself, and commit your approval to its branch.`,
  "say-what-to-change": (again) => `Change the plan yourself, or say more exactly what you want with ${again} and ${NOTE}.`
};
function wordPlanForThread(action, epic, step) {
  const again = planCommandFor(epic, step);
  const own = Object.hasOwn(THREAD_WORDINGS2, action.kind) ? THREAD_WORDINGS2[action.kind] : void 0;
  if (own) return own(again);
  const surface = {
    again,
    answer: HOW_TO_ANSWER,
    note: NOTE,
    limit: "in-config",
    build: "`/epic run` on the plan's pull request",
    needsCommit: false,
    undo: () => "with a commit on the plan's branch",
    acceptChanges: again
  };
  return isPlanActionKind(action.kind) ? fixForThread(wordPlanAction(action, surface)) : `Continue with ${again}`;
}

// src/automation/runs/idea-link.ts
function ideaLine(issue) {
  return `The idea is from #${issue}. <!-- epicycle:idea ${issue} -->`;
}
function issueOfIdea(body) {
  return Number(/<!-- epicycle:idea (\d{1,15}) -->/.exec(body)?.[1]) || void 0;
}

// src/automation/plans/plan-state.ts
async function storyState({ files }, epic, story) {
  const file = await loadStoryFile(files, epic, story).catch(ignoreFileFault);
  if (story.status === "DONE") return { story, file, stage: "done" };
  if (!file) return { story, file, stage: "unapproved" };
  const { isApproved: isApproved2, opensGate } = approvalOf({ epic, story, file });
  if (!opensGate) return { story, file, stage: "unapproved" };
  return { story, file, stage: isApproved2 ? "approved" : "unreviewed" };
}
async function readPlanState(plans, epic) {
  const stories = await Promise.all(epic.stories.map((story) => storyState(plans, epic, story)));
  return { epic, stories, problems: await checkPlan(plans, epic) };
}
function canBeBuilt({ stories }) {
  return stories.length > 0 && stories.every(({ stage }) => stage !== "unapproved");
}
function tally({ stories }) {
  const at = (wanted) => stories.filter(({ stage }) => stage === wanted).length;
  const total = count(stories.length, "story", "stories");
  if (at("unapproved") > 0) return `${total}, of which ${count(at("unapproved"), "is", "are")} not approved`;
  if (at("unreviewed") > 0) return `${total}, of which ${count(at("unreviewed"), "has", "have")} had no review`;
  return stories.length === 1 ? `${total}, approved` : `${total}, all approved`;
}
var STAGE_WORDS = {
  done: "\u2705 done",
  approved: "\u{1F7E2} approved",
  unreviewed: "\u26AA not reviewed",
  unapproved: "\u{1F7E1} not approved"
};
var MAX_TITLE_LENGTH = 120;
var MAX_PROBLEMS = 10;
function storyTable({ stories }) {
  const rows = stories.map(({ story, stage }) => {
    const after = story.depends.map(({ text: text3 }) => text3).join(", ");
    const cells = [story.step, titleText(story, MAX_TITLE_LENGTH), after, STAGE_WORDS[stage]];
    return `| ${cells.map((cell2) => inlineText(cell2).replaceAll("|", "\\|")).join(" | ")} |`;
  });
  return disarm(["| Step | Story | After | Plan |", "|---|---|---|---|", ...rows].join("\n"));
}
function failedChecks({ problems }) {
  return firstFew([...new Set(problems.map(describeProblem))], MAX_PROBLEMS, (text3) => disarm(inlineText(text3)));
}

// src/automation/plans/plan-pull.ts
var MAX_ITEM_LENGTH2 = 400;
async function acceptanceBlocks(project, { epic, stories }) {
  const blocks = [];
  for (const { story, file, stage } of stories) {
    if (!file || stage === "done") continue;
    const items = await acceptanceItemsOf({ story, file }).catch(ignoreFileFault) ?? [];
    const lines = items.map(
      ({ id, text: text3 }) => `- ${inlineText(oneLine(id ? `${id}: ${text3}` : text3, MAX_ITEM_LENGTH2))}`
    );
    const url = fileUrl(project, epicBranch(epic.name, "plan"), story.journal ? story.spec : file.path);
    const title = disarm(inlineText(oneLine(`${story.step} ${story.title}`)));
    blocks.push(`**${title}** ([read it](${url}))`, disarm(lines.join("\n")));
  }
  return blocks;
}
function nextAction2(state, { base, defaultBranch }) {
  const revise = "For changes, comment `/epic plan` with a note on the lines below, or after a review with comments.";
  if (!canBeBuilt(state)) {
    return `Comment \`/epic plan\` to have agents finish it. Once it is approved, \`/epic run\` here builds it. ${revise}`;
  }
  const build = base === defaultBranch ? "Read it, then comment `/epic run` here to build it. It need not be merged first." : `Read it, then merge it into ${inlineCode(base)}, or comment \`/epic run\` here to build it.`;
  return `${build} ${revise}`;
}
async function description(project, order, { plans, state, idea }) {
  const checks = failedChecks(state).map((line) => `- ${line}`);
  const board = await boardOfEpics(plans, { epics: [state.epic], broken: [] });
  const blocks = [
    `${canBeBuilt(state) ? "\u2705" : "\u26A0\uFE0F"} The plan of ${inlineCode(order.epic)} has ${tally(state)}.`,
    idea && ideaLine(idea),
    nextAction2(state, order),
    checks.length > 0 && `## Failed Checks
${checks.join("\n")}`,
    "## Stories",
    storyTable(state),
    disarmMessage(graphMarkdown(board)),
    folded("What each story must do", (await acceptanceBlocks(project, state)).join("\n\n"))
  ];
  return blocks.filter(Boolean).join("\n\n");
}
async function openOrDescribe(project, order, { plans, state, tip }) {
  const { github } = project;
  const { epic, base, thread, markers } = order;
  const head = epicBranch(epic, "plan");
  const latest = await latestPullFrom(github, head);
  const open = latest?.state === "open" ? latest : void 0;
  if (latest && !open && latest.head.sha === tip) return latest;
  const isIdeaHere = markers.plan.some((asked) => asked.epic === epic && asked.ideaSeenAt);
  const idea = issueOfIdea(open?.body ?? "") ?? (isIdeaHere ? thread : void 0);
  const text3 = await description(project, { ...order, base: open?.base.branch ?? base }, { plans, state, idea });
  if (!open) {
    const title = safeTitle(`Plan: ${state.epic.title || epic}`);
    return createPull(github, { head, base, title, body: withDescription("", text3) });
  }
  const { body: current } = await getPull(github, open.number);
  const body = withDescription(current, text3);
  return body === current ? open : updatePull(github, open.number, { body });
}
async function keepPlanPull(project, order) {
  const { github } = project;
  const branch = epicBranch(order.epic, "plan");
  const tip = await branchTip(github, branch);
  if (!tip) return {};
  let state;
  try {
    const plans = openPlans(filesAt(project, tip), await loadConfig(filesAt(project, order.defaultBranch)));
    const epic = await plans.find(order.epic).catch(ignoreFileFault);
    if (!epic?.stories.length) return { tip };
    state = await readPlanState(plans, epic);
    return { tip, state, pull: await openOrDescribe(project, order, { plans, state, tip }) };
  } catch (error) {
    if (!(error instanceof EpicycleError)) throw error;
    const remedy = `The plan is saved, but its pull request could not be opened or updated. Comment ${planCommandFor(order.epic)} to try again, or [open it yourself](${compareUrl(github, order.base, branch)}).`;
    return { tip, state, trouble: `${remedy}

${prose(`${error.code}: ${error.message}. ${error.fix}`)}` };
  }
}

// src/automation/plans/plan-report.ts
function isApproved({ report, manifest, tip, state, asked, laterReportUrl }) {
  const isSaved = !manifest?.problem && (tip !== void 0 || laterReportUrl !== void 0);
  const stories = state?.stories.filter(({ story }) => !asked?.step || story.step === asked.step) ?? [];
  return report?.result === "APPROVED" && isSaved && stories.every(({ stage }) => stage !== "unapproved");
}
function headline2(facts) {
  const { epic, report, manifest } = facts;
  const line = (sign, result) => `${sign} **Planning Result**: ${result} (${inlineCode(epic)})`;
  if (manifest?.problem?.code === SAVE_POSTPONED) return line("\u23F3", `${report?.result ?? "UNKNOWN"} and not saved yet`);
  if (!report) return line("\u274C", "STOPPED");
  if (report.question) return line("\u2753", `${report.result} with a question for you`);
  if (isApproved(facts) || report.result === "DONE") return line("\u2705", report.result);
  return line("\u26A0\uFE0F", report.result === "APPROVED" ? "STOPPED" : report.result);
}
function buildAdvice({ epic, state, pull, thread }) {
  if (state && !canBeBuilt(state)) return `Other stories are not approved yet. Continue with ${planCommandFor(epic)}.`;
  if (pull?.state !== "open") return `Build it with ${epicCommandFor("/epic run", epic)}.`;
  const [place, there] = pull.number === thread ? ["", "here"] : [` in #${pull.number}`, "there"];
  return `Read the plan${place}, then comment \`/epic run\` ${there} to build it. For changes, comment \`/epic plan\` ${there}, with a note on the lines below.`;
}
function advice2(facts) {
  const { github, run, epic, asked, manifest, report, trouble, laterReportUrl } = facts;
  const step = asked?.step ?? void 0;
  if (laterReportUrl) return `None. This report is late: follow [that of a later run](${laterReportUrl}).`;
  if (manifest?.olderRun) {
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  }
  if (manifest?.problem) return problemForThread(manifest.problem);
  if (!report) return `Read [the run's log](${run.url}), then continue with ${planCommandFor(epic, step)}.`;
  if (report.question) return HOW_TO_ANSWER;
  if (isApproved(facts)) return trouble ?? buildAdvice(facts);
  if (report.result === "APPROVED") return `No approved plan was saved. Continue with ${planCommandFor(epic, step)}.`;
  return prose(wordPlanForThread(report.next, epic, step));
}
function savedLines(facts) {
  const { github, epic, base, tip, pull, thread, trouble, manifest } = facts;
  const branch = epicBranch(epic, "plan");
  const place = pull && pull.number !== thread ? `, in #${pull.number}` : "";
  const lines = [
    tip ? `${commitLink(github, tip)} on ${inlineCode(branch)}${place}: [see the diff](${compareUrl(github, base, tip)}).` : "None.",
    !isApproved(facts) && trouble?.replaceAll("\n\n", " "),
    manifest?.withheld.length && `Withheld, for holding a credential: ${pathList(manifest.withheld)}.`,
    manifest?.leftOut.length && `Left out, for being no document of this plan: ${pathList(manifest.leftOut)}.`
  ];
  return lines.flatMap((line) => line || []);
}
function reportText2(facts, maxBytes) {
  const { run, report, state, laterReportUrl } = facts;
  const question = laterReportUrl ? void 0 : report?.question;
  const lead = [
    headline2(facts),
    reasonOf(facts),
    question && quotedProse(question),
    `## Next Action
${advice2(facts)}`
  ];
  const rest = [
    ...state ? [`## The Plan
It has ${tally(state)}.`, storyTable(state)] : [],
    ...section("Failed Checks", state ? failedChecks(state) : []),
    ...report ? workSections(report.work) : [],
    ...laterReportUrl ? [] : section("Saved Work", savedLines(facts)),
    runLine(facts),
    ...report ? [folded("Full report", disarm(withoutTerminalAdvice(report, renderPlanReport)))] : []
  ];
  return fitText(rest.join("\n\n"), { head: lead.filter(Boolean).join("\n\n"), moreUrl: run.url, maxBytes });
}
async function planReport(project, { run, epic, request, thread, markers, result }) {
  const given = result.report;
  const report = given && isPlanReport(given) ? given : void 0;
  const asked = markers.plan.find((claim) => claim.request === request);
  const id = { epic, slug: PLAN_SLUG };
  const later = run.attempt === 1 ? laterReport(planningMarkers(markers), id, request) : void 0;
  const defaultBranch = run.branch ?? "HEAD";
  const base = asked?.branch ?? defaultBranch;
  const kept = later ? {} : await keepPlanPull(project, { epic, base, defaultBranch, thread, markers });
  const passes = report?.trace.reduce((sum, cycle) => sum + cycle.passes.length, 0) ?? 0;
  const data = {
    ...id,
    request,
    run: run.id,
    attempt: run.attempt,
    saved: kept.tip ?? null,
    passes,
    question: report?.question && !later ? markerText(report.question) : null,
    // The first pass acts on the idea or the note, and it has ended once a second begins.
    written: (passes > 1 || report?.result === "APPROVED") && !result.manifest?.problem,
    pull: kept.pull?.number ?? null
  };
  const { github } = project;
  const facts = {
    ...result,
    ...kept,
    github,
    run,
    epic,
    thread,
    report,
    asked,
    base,
    laterReportUrl: later?.comment.url
  };
  const room = MAX_BODY_BYTES - Buffer.byteLength(formatMarker(markerOf("plan-report", data))) - 2;
  return { data, text: reportText2(facts, room) };
}

// validator:schemas/converge-report.json
var converge_report_default = validate10;
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Epicycle convergence report", "description": "What `epicycle converge --json` and `epicycle plan --json` print. The markdown report is rendered from this alone.", "type": "object", "additionalProperties": false, "required": ["version", "result", "reason", "epic", "step", "spec", "branch", "cyclesUsed", "maxCycles", "finalStatus", "durationMs", "costUsd", "trace", "board", "commit", "notes", "followUps", "question", "nextAction"], "definitions": { "texts": { "type": "array", "items": { "type": "string" } }, "count": { "type": "integer", "minimum": 0 }, "cost": { "description": "US dollars. Null when no agent reported a cost.", "type": ["number", "null"], "minimum": 0 } }, "properties": { "version": { "const": 1 }, "result": { "enum": ["APPROVED", "DONE", "BLOCKED", "STOPPED", "MAX_CYCLES"] }, "reason": { "description": "Why the run ended. docs/converge.md explains each.", "enum": ["APPROVED", "DONE", "STORY_BLOCKED", "REVIEW_BLOCKED", "MAX_CYCLES", "GATE_REJECTED", "NO_EVIDENCE", "REVIEW_REQUIRED", "VERIFY_FAILED", "VERIFY_UNUSABLE", "OVERSTEP", "NO_PROGRESS", "UNRESOLVED", "TRACKER_UNREADABLE", "AGENT_FAILED", "USAGE_LIMIT", "PASS_TIMEOUT", "RUN_TIMEOUT", "COST_BUDGET", "TOKEN_BUDGET", "OPERATOR_ABSENT", "OPERATOR_DECLINED", "BOARD_FULL", "INTERRUPTED", "COORDINATOR_FAILED", "UNFINISHED"] }, "epic": { "type": "string" }, "step": { "type": "string" }, "spec": { "type": "string" }, "branch": { "description": "The story's branch: <epic>/<story-slug>.", "type": "string" }, "cyclesUsed": { "type": "integer", "minimum": 0, "maximum": 50 }, "maxCycles": { "type": "integer", "minimum": 1, "maximum": 50 }, "finalStatus": { "description": "The story's status. Null when the tracker could no longer be read.", "type": ["string", "null"] }, "durationMs": { "$ref": "#/definitions/count" }, "costUsd": { "$ref": "#/definitions/cost" }, "tokens": { "description": "Input and output, cached input included. Absent when no agent reported any.", "$ref": "#/definitions/count" }, "passesWithoutCost": { "description": "How often an agent that reports cost ended without doing so. `costUsd` leaves those out. Absent when none did.", "$ref": "#/definitions/count" }, "failure": { "description": "How the agent failed, where that ended the run. docs/agents.md lists the kinds, and later versions may add some.", "type": "string" }, "resetsAt": { "description": "When the usage limit that the run met ends, if the agent said.", "type": "string", "pattern": "^[0-9T:+-]{19,22}Z$" }, "stories": { "description": "From `plan` alone: every story of the epic. That report's `branch` is empty, and so is its `step` unless one story was named.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["step", "title", "plan", "depends"], "properties": { "step": { "type": "string" }, "title": { "type": "string" }, "plan": { "description": "Such as PLAN APPROVED. An approval that was not accepted is PLAN IN REVIEW.", "type": "string" }, "depends": { "$ref": "#/definitions/texts" } } } }, "trace": { "type": "array", "maxItems": 50, "items": { "type": "object", "additionalProperties": false, "required": ["cycle", "passes", "outcome", "durationMs", "costUsd"], "properties": { "cycle": { "type": "integer", "minimum": 1 }, "passes": { "type": "array", "items": { "enum": ["claim", "resume", "review", "plan-draft", "plan-review", "plan-resume"] } }, "outcome": { "description": "What happened, in words.", "type": "string" }, "durationMs": { "$ref": "#/definitions/count" }, "costUsd": { "$ref": "#/definitions/cost" } } } }, "board": { "description": "Counts, ids and places. The entries themselves are never written out.", "type": "object", "additionalProperties": false, "required": ["entries", "hotspots", "added", "recalled", "reused", "refreshed"], "properties": { "entries": { "$ref": "#/definitions/count" }, "hotspots": { "$ref": "#/definitions/texts" }, "added": { "$ref": "#/definitions/count" }, "recalled": { "$ref": "#/definitions/texts" }, "reused": { "$ref": "#/definitions/texts" }, "refreshed": { "$ref": "#/definitions/texts" } } }, "commit": { "type": "object", "additionalProperties": false, "required": ["kind", "summary", "commands"], "properties": { "kind": { "enum": ["final", "wip", "none"] }, "summary": { "type": "string" }, "commands": { "description": "One for each repository that holds uncommitted work.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["path", "command", "warnings"], "properties": { "path": { "description": "Absolute.", "type": "string" }, "command": { "type": "string" }, "warnings": { "$ref": "#/definitions/texts" } } } } } }, "notes": { "description": "The first says why the run ended.", "$ref": "#/definitions/texts" }, "followUps": { "$ref": "#/definitions/texts" }, "question": { "description": "The agent's question that no one answered.", "type": ["string", "null"] }, "nextAction": { "description": "`next`, worded for a terminal.", "type": "string" }, "next": { "description": "The next action as data. Later versions may add kinds.", "type": "object", "required": ["kind", "story", "fix"], "properties": { "kind": { "type": "string" }, "story": { "type": "object", "required": ["epic", "story", "slug", "storyPath", "trackerPath"], "additionalProperties": { "type": "string" } }, "fix": { "description": "The remedy that the gate, an agent or an error gave.", "type": ["string", "null"] }, "resetsAt": { "description": "For a usage limit: when it ends.", "$ref": "#/properties/resetsAt" }, "undo": { "description": "For an overstep: what to give `epicycle restore`.", "type": "array", "items": { "type": "object", "required": ["runId", "pass", "paths"], "properties": { "runId": { "type": "string" }, "pass": { "type": "integer" }, "paths": { "$ref": "#/definitions/texts" } } } } } }, "runId": { "description": "Names the run's record.", "type": "string" }, "work": { "description": "What the story has built, in this run and in earlier ones.", "type": "object", "required": ["summary", "files", "checksChanged", "lost", "acceptance", "findings", "suggestions"], "properties": { "summary": { "description": "In the implementer's words.", "type": ["string", "null"] }, "files": { "description": "Outside the epic's folder. A binary file has null for both counts.", "type": "array", "items": { "type": "object", "required": ["path", "added", "removed"], "properties": { "path": { "type": "string" }, "added": { "type": ["integer", "null"] }, "removed": { "type": ["integer", "null"] } } } }, "checksChanged": { "type": "array", "items": { "type": "object", "required": ["path", "kind", "detail"], "properties": { "path": { "type": "string" }, "kind": { "type": "string" }, "detail": { "type": "string" } } } }, "lost": { "description": "Files whose earlier changes a pass reverted or deleted.", "$ref": "#/definitions/texts" }, "acceptance": { "type": "array", "items": { "type": "object", "required": ["id", "text", "proof"], "properties": { "id": { "type": ["string", "null"] }, "text": { "type": "string" }, "proof": { "type": ["string", "null"] } } } }, "findings": { "description": "Still open, in the reviewer's words.", "$ref": "#/definitions/texts" }, "suggestions": { "description": "In the reviewer's words.", "$ref": "#/definitions/texts" } } } } };
var schema12 = { "type": "integer", "minimum": 0 };
var schema13 = { "description": "US dollars. Null when no agent reported a cost.", "type": ["number", "null"], "minimum": 0 };
var schema16 = { "type": "array", "items": { "type": "string" } };
var schema28 = { "description": "When the usage limit that the run met ends, if the agent said.", "type": "string", "pattern": "^[0-9T:+-]{19,22}Z$" };
var func2 = Object.prototype.hasOwnProperty;
var pattern0 = new RegExp("^[0-9T:+-]{19,22}Z$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.version === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.result === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "result" }, message: "must have required property 'result'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.reason === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "reason" }, message: "must have required property 'reason'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.epic === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "epic" }, message: "must have required property 'epic'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.step === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "step" }, message: "must have required property 'step'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.spec === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "spec" }, message: "must have required property 'spec'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.branch === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "branch" }, message: "must have required property 'branch'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data.cyclesUsed === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "cyclesUsed" }, message: "must have required property 'cyclesUsed'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.maxCycles === void 0) {
      const err8 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "maxCycles" }, message: "must have required property 'maxCycles'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err8];
      } else {
        vErrors.push(err8);
      }
      errors++;
    }
    if (data.finalStatus === void 0) {
      const err9 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "finalStatus" }, message: "must have required property 'finalStatus'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err9];
      } else {
        vErrors.push(err9);
      }
      errors++;
    }
    if (data.durationMs === void 0) {
      const err10 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "durationMs" }, message: "must have required property 'durationMs'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err10];
      } else {
        vErrors.push(err10);
      }
      errors++;
    }
    if (data.costUsd === void 0) {
      const err11 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "costUsd" }, message: "must have required property 'costUsd'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err11];
      } else {
        vErrors.push(err11);
      }
      errors++;
    }
    if (data.trace === void 0) {
      const err12 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "trace" }, message: "must have required property 'trace'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err12];
      } else {
        vErrors.push(err12);
      }
      errors++;
    }
    if (data.board === void 0) {
      const err13 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "board" }, message: "must have required property 'board'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err13];
      } else {
        vErrors.push(err13);
      }
      errors++;
    }
    if (data.commit === void 0) {
      const err14 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "commit" }, message: "must have required property 'commit'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err14];
      } else {
        vErrors.push(err14);
      }
      errors++;
    }
    if (data.notes === void 0) {
      const err15 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "notes" }, message: "must have required property 'notes'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err15];
      } else {
        vErrors.push(err15);
      }
      errors++;
    }
    if (data.followUps === void 0) {
      const err16 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "followUps" }, message: "must have required property 'followUps'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err16];
      } else {
        vErrors.push(err16);
      }
      errors++;
    }
    if (data.question === void 0) {
      const err17 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "question" }, message: "must have required property 'question'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err17];
      } else {
        vErrors.push(err17);
      }
      errors++;
    }
    if (data.nextAction === void 0) {
      const err18 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "nextAction" }, message: "must have required property 'nextAction'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err18];
      } else {
        vErrors.push(err18);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!func2.call(schema11.properties, key0)) {
        const err19 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
        if (vErrors === null) {
          vErrors = [err19];
        } else {
          vErrors.push(err19);
        }
        errors++;
      }
    }
    if (data.version !== void 0) {
      let data0 = data.version;
      if (1 !== data0) {
        const err20 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: schema11.properties.version, data: data0 };
        if (vErrors === null) {
          vErrors = [err20];
        } else {
          vErrors.push(err20);
        }
        errors++;
      }
    }
    if (data.result !== void 0) {
      let data1 = data.result;
      if (!(data1 === "APPROVED" || data1 === "DONE" || data1 === "BLOCKED" || data1 === "STOPPED" || data1 === "MAX_CYCLES")) {
        const err21 = { instancePath: instancePath + "/result", schemaPath: "#/properties/result/enum", keyword: "enum", params: { allowedValues: schema11.properties.result.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.result.enum, parentSchema: schema11.properties.result, data: data1 };
        if (vErrors === null) {
          vErrors = [err21];
        } else {
          vErrors.push(err21);
        }
        errors++;
      }
    }
    if (data.reason !== void 0) {
      let data2 = data.reason;
      if (!(data2 === "APPROVED" || data2 === "DONE" || data2 === "STORY_BLOCKED" || data2 === "REVIEW_BLOCKED" || data2 === "MAX_CYCLES" || data2 === "GATE_REJECTED" || data2 === "NO_EVIDENCE" || data2 === "REVIEW_REQUIRED" || data2 === "VERIFY_FAILED" || data2 === "VERIFY_UNUSABLE" || data2 === "OVERSTEP" || data2 === "NO_PROGRESS" || data2 === "UNRESOLVED" || data2 === "TRACKER_UNREADABLE" || data2 === "AGENT_FAILED" || data2 === "USAGE_LIMIT" || data2 === "PASS_TIMEOUT" || data2 === "RUN_TIMEOUT" || data2 === "COST_BUDGET" || data2 === "TOKEN_BUDGET" || data2 === "OPERATOR_ABSENT" || data2 === "OPERATOR_DECLINED" || data2 === "BOARD_FULL" || data2 === "INTERRUPTED" || data2 === "COORDINATOR_FAILED" || data2 === "UNFINISHED")) {
        const err22 = { instancePath: instancePath + "/reason", schemaPath: "#/properties/reason/enum", keyword: "enum", params: { allowedValues: schema11.properties.reason.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.reason.enum, parentSchema: schema11.properties.reason, data: data2 };
        if (vErrors === null) {
          vErrors = [err22];
        } else {
          vErrors.push(err22);
        }
        errors++;
      }
    }
    if (data.epic !== void 0) {
      let data3 = data.epic;
      if (typeof data3 !== "string") {
        const err23 = { instancePath: instancePath + "/epic", schemaPath: "#/properties/epic/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.epic.type, parentSchema: schema11.properties.epic, data: data3 };
        if (vErrors === null) {
          vErrors = [err23];
        } else {
          vErrors.push(err23);
        }
        errors++;
      }
    }
    if (data.step !== void 0) {
      let data4 = data.step;
      if (typeof data4 !== "string") {
        const err24 = { instancePath: instancePath + "/step", schemaPath: "#/properties/step/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.step.type, parentSchema: schema11.properties.step, data: data4 };
        if (vErrors === null) {
          vErrors = [err24];
        } else {
          vErrors.push(err24);
        }
        errors++;
      }
    }
    if (data.spec !== void 0) {
      let data5 = data.spec;
      if (typeof data5 !== "string") {
        const err25 = { instancePath: instancePath + "/spec", schemaPath: "#/properties/spec/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.spec.type, parentSchema: schema11.properties.spec, data: data5 };
        if (vErrors === null) {
          vErrors = [err25];
        } else {
          vErrors.push(err25);
        }
        errors++;
      }
    }
    if (data.branch !== void 0) {
      let data6 = data.branch;
      if (typeof data6 !== "string") {
        const err26 = { instancePath: instancePath + "/branch", schemaPath: "#/properties/branch/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.branch.type, parentSchema: schema11.properties.branch, data: data6 };
        if (vErrors === null) {
          vErrors = [err26];
        } else {
          vErrors.push(err26);
        }
        errors++;
      }
    }
    if (data.cyclesUsed !== void 0) {
      let data7 = data.cyclesUsed;
      if (!(typeof data7 == "number" && (!(data7 % 1) && !isNaN(data7)) && isFinite(data7))) {
        const err27 = { instancePath: instancePath + "/cyclesUsed", schemaPath: "#/properties/cyclesUsed/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.cyclesUsed.type, parentSchema: schema11.properties.cyclesUsed, data: data7 };
        if (vErrors === null) {
          vErrors = [err27];
        } else {
          vErrors.push(err27);
        }
        errors++;
      }
      if (typeof data7 == "number" && isFinite(data7)) {
        if (data7 > 50 || isNaN(data7)) {
          const err28 = { instancePath: instancePath + "/cyclesUsed", schemaPath: "#/properties/cyclesUsed/maximum", keyword: "maximum", params: { comparison: "<=", limit: 50 }, message: "must be <= 50", schema: 50, parentSchema: schema11.properties.cyclesUsed, data: data7 };
          if (vErrors === null) {
            vErrors = [err28];
          } else {
            vErrors.push(err28);
          }
          errors++;
        }
        if (data7 < 0 || isNaN(data7)) {
          const err29 = { instancePath: instancePath + "/cyclesUsed", schemaPath: "#/properties/cyclesUsed/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.cyclesUsed, data: data7 };
          if (vErrors === null) {
            vErrors = [err29];
          } else {
            vErrors.push(err29);
          }
          errors++;
        }
      }
    }
    if (data.maxCycles !== void 0) {
      let data8 = data.maxCycles;
      if (!(typeof data8 == "number" && (!(data8 % 1) && !isNaN(data8)) && isFinite(data8))) {
        const err30 = { instancePath: instancePath + "/maxCycles", schemaPath: "#/properties/maxCycles/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.maxCycles.type, parentSchema: schema11.properties.maxCycles, data: data8 };
        if (vErrors === null) {
          vErrors = [err30];
        } else {
          vErrors.push(err30);
        }
        errors++;
      }
      if (typeof data8 == "number" && isFinite(data8)) {
        if (data8 > 50 || isNaN(data8)) {
          const err31 = { instancePath: instancePath + "/maxCycles", schemaPath: "#/properties/maxCycles/maximum", keyword: "maximum", params: { comparison: "<=", limit: 50 }, message: "must be <= 50", schema: 50, parentSchema: schema11.properties.maxCycles, data: data8 };
          if (vErrors === null) {
            vErrors = [err31];
          } else {
            vErrors.push(err31);
          }
          errors++;
        }
        if (data8 < 1 || isNaN(data8)) {
          const err32 = { instancePath: instancePath + "/maxCycles", schemaPath: "#/properties/maxCycles/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.maxCycles, data: data8 };
          if (vErrors === null) {
            vErrors = [err32];
          } else {
            vErrors.push(err32);
          }
          errors++;
        }
      }
    }
    if (data.finalStatus !== void 0) {
      let data9 = data.finalStatus;
      if (typeof data9 !== "string" && data9 !== null) {
        const err33 = { instancePath: instancePath + "/finalStatus", schemaPath: "#/properties/finalStatus/type", keyword: "type", params: { type: schema11.properties.finalStatus.type }, message: "must be string,null", schema: schema11.properties.finalStatus.type, parentSchema: schema11.properties.finalStatus, data: data9 };
        if (vErrors === null) {
          vErrors = [err33];
        } else {
          vErrors.push(err33);
        }
        errors++;
      }
    }
    if (data.durationMs !== void 0) {
      let data10 = data.durationMs;
      if (!(typeof data10 == "number" && (!(data10 % 1) && !isNaN(data10)) && isFinite(data10))) {
        const err34 = { instancePath: instancePath + "/durationMs", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data10 };
        if (vErrors === null) {
          vErrors = [err34];
        } else {
          vErrors.push(err34);
        }
        errors++;
      }
      if (typeof data10 == "number" && isFinite(data10)) {
        if (data10 < 0 || isNaN(data10)) {
          const err35 = { instancePath: instancePath + "/durationMs", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data10 };
          if (vErrors === null) {
            vErrors = [err35];
          } else {
            vErrors.push(err35);
          }
          errors++;
        }
      }
    }
    if (data.costUsd !== void 0) {
      let data11 = data.costUsd;
      if (!(typeof data11 == "number" && isFinite(data11)) && data11 !== null) {
        const err36 = { instancePath: instancePath + "/costUsd", schemaPath: "#/definitions/cost/type", keyword: "type", params: { type: schema13.type }, message: "must be number,null", schema: schema13.type, parentSchema: schema13, data: data11 };
        if (vErrors === null) {
          vErrors = [err36];
        } else {
          vErrors.push(err36);
        }
        errors++;
      }
      if (typeof data11 == "number" && isFinite(data11)) {
        if (data11 < 0 || isNaN(data11)) {
          const err37 = { instancePath: instancePath + "/costUsd", schemaPath: "#/definitions/cost/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema13, data: data11 };
          if (vErrors === null) {
            vErrors = [err37];
          } else {
            vErrors.push(err37);
          }
          errors++;
        }
      }
    }
    if (data.tokens !== void 0) {
      let data12 = data.tokens;
      if (!(typeof data12 == "number" && (!(data12 % 1) && !isNaN(data12)) && isFinite(data12))) {
        const err38 = { instancePath: instancePath + "/tokens", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data12 };
        if (vErrors === null) {
          vErrors = [err38];
        } else {
          vErrors.push(err38);
        }
        errors++;
      }
      if (typeof data12 == "number" && isFinite(data12)) {
        if (data12 < 0 || isNaN(data12)) {
          const err39 = { instancePath: instancePath + "/tokens", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data12 };
          if (vErrors === null) {
            vErrors = [err39];
          } else {
            vErrors.push(err39);
          }
          errors++;
        }
      }
    }
    if (data.passesWithoutCost !== void 0) {
      let data13 = data.passesWithoutCost;
      if (!(typeof data13 == "number" && (!(data13 % 1) && !isNaN(data13)) && isFinite(data13))) {
        const err40 = { instancePath: instancePath + "/passesWithoutCost", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data13 };
        if (vErrors === null) {
          vErrors = [err40];
        } else {
          vErrors.push(err40);
        }
        errors++;
      }
      if (typeof data13 == "number" && isFinite(data13)) {
        if (data13 < 0 || isNaN(data13)) {
          const err41 = { instancePath: instancePath + "/passesWithoutCost", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data13 };
          if (vErrors === null) {
            vErrors = [err41];
          } else {
            vErrors.push(err41);
          }
          errors++;
        }
      }
    }
    if (data.failure !== void 0) {
      let data14 = data.failure;
      if (typeof data14 !== "string") {
        const err42 = { instancePath: instancePath + "/failure", schemaPath: "#/properties/failure/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.failure.type, parentSchema: schema11.properties.failure, data: data14 };
        if (vErrors === null) {
          vErrors = [err42];
        } else {
          vErrors.push(err42);
        }
        errors++;
      }
    }
    if (data.resetsAt !== void 0) {
      let data15 = data.resetsAt;
      if (typeof data15 === "string") {
        if (!pattern0.test(data15)) {
          const err43 = { instancePath: instancePath + "/resetsAt", schemaPath: "#/properties/resetsAt/pattern", keyword: "pattern", params: { pattern: "^[0-9T:+-]{19,22}Z$" }, message: 'must match pattern "^[0-9T:+-]{19,22}Z$"', schema: "^[0-9T:+-]{19,22}Z$", parentSchema: schema11.properties.resetsAt, data: data15 };
          if (vErrors === null) {
            vErrors = [err43];
          } else {
            vErrors.push(err43);
          }
          errors++;
        }
      } else {
        const err44 = { instancePath: instancePath + "/resetsAt", schemaPath: "#/properties/resetsAt/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.resetsAt.type, parentSchema: schema11.properties.resetsAt, data: data15 };
        if (vErrors === null) {
          vErrors = [err44];
        } else {
          vErrors.push(err44);
        }
        errors++;
      }
    }
    if (data.stories !== void 0) {
      let data16 = data.stories;
      if (Array.isArray(data16)) {
        const len0 = data16.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data17 = data16[i0];
          if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
            if (data17.step === void 0) {
              const err45 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/required", keyword: "required", params: { missingProperty: "step" }, message: "must have required property 'step'", schema: schema11.properties.stories.items.required, parentSchema: schema11.properties.stories.items, data: data17 };
              if (vErrors === null) {
                vErrors = [err45];
              } else {
                vErrors.push(err45);
              }
              errors++;
            }
            if (data17.title === void 0) {
              const err46 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/required", keyword: "required", params: { missingProperty: "title" }, message: "must have required property 'title'", schema: schema11.properties.stories.items.required, parentSchema: schema11.properties.stories.items, data: data17 };
              if (vErrors === null) {
                vErrors = [err46];
              } else {
                vErrors.push(err46);
              }
              errors++;
            }
            if (data17.plan === void 0) {
              const err47 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/required", keyword: "required", params: { missingProperty: "plan" }, message: "must have required property 'plan'", schema: schema11.properties.stories.items.required, parentSchema: schema11.properties.stories.items, data: data17 };
              if (vErrors === null) {
                vErrors = [err47];
              } else {
                vErrors.push(err47);
              }
              errors++;
            }
            if (data17.depends === void 0) {
              const err48 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/required", keyword: "required", params: { missingProperty: "depends" }, message: "must have required property 'depends'", schema: schema11.properties.stories.items.required, parentSchema: schema11.properties.stories.items, data: data17 };
              if (vErrors === null) {
                vErrors = [err48];
              } else {
                vErrors.push(err48);
              }
              errors++;
            }
            for (const key1 in data17) {
              if (!(key1 === "step" || key1 === "title" || key1 === "plan" || key1 === "depends")) {
                const err49 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.stories.items, data: data17 };
                if (vErrors === null) {
                  vErrors = [err49];
                } else {
                  vErrors.push(err49);
                }
                errors++;
              }
            }
            if (data17.step !== void 0) {
              let data18 = data17.step;
              if (typeof data18 !== "string") {
                const err50 = { instancePath: instancePath + "/stories/" + i0 + "/step", schemaPath: "#/properties/stories/items/properties/step/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.stories.items.properties.step.type, parentSchema: schema11.properties.stories.items.properties.step, data: data18 };
                if (vErrors === null) {
                  vErrors = [err50];
                } else {
                  vErrors.push(err50);
                }
                errors++;
              }
            }
            if (data17.title !== void 0) {
              let data19 = data17.title;
              if (typeof data19 !== "string") {
                const err51 = { instancePath: instancePath + "/stories/" + i0 + "/title", schemaPath: "#/properties/stories/items/properties/title/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.stories.items.properties.title.type, parentSchema: schema11.properties.stories.items.properties.title, data: data19 };
                if (vErrors === null) {
                  vErrors = [err51];
                } else {
                  vErrors.push(err51);
                }
                errors++;
              }
            }
            if (data17.plan !== void 0) {
              let data20 = data17.plan;
              if (typeof data20 !== "string") {
                const err52 = { instancePath: instancePath + "/stories/" + i0 + "/plan", schemaPath: "#/properties/stories/items/properties/plan/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.stories.items.properties.plan.type, parentSchema: schema11.properties.stories.items.properties.plan, data: data20 };
                if (vErrors === null) {
                  vErrors = [err52];
                } else {
                  vErrors.push(err52);
                }
                errors++;
              }
            }
            if (data17.depends !== void 0) {
              let data21 = data17.depends;
              if (Array.isArray(data21)) {
                const len1 = data21.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data22 = data21[i1];
                  if (typeof data22 !== "string") {
                    const err53 = { instancePath: instancePath + "/stories/" + i0 + "/depends/" + i1, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data22 };
                    if (vErrors === null) {
                      vErrors = [err53];
                    } else {
                      vErrors.push(err53);
                    }
                    errors++;
                  }
                }
              } else {
                const err54 = { instancePath: instancePath + "/stories/" + i0 + "/depends", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data21 };
                if (vErrors === null) {
                  vErrors = [err54];
                } else {
                  vErrors.push(err54);
                }
                errors++;
              }
            }
          } else {
            const err55 = { instancePath: instancePath + "/stories/" + i0, schemaPath: "#/properties/stories/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.stories.items.type, parentSchema: schema11.properties.stories.items, data: data17 };
            if (vErrors === null) {
              vErrors = [err55];
            } else {
              vErrors.push(err55);
            }
            errors++;
          }
        }
      } else {
        const err56 = { instancePath: instancePath + "/stories", schemaPath: "#/properties/stories/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.stories.type, parentSchema: schema11.properties.stories, data: data16 };
        if (vErrors === null) {
          vErrors = [err56];
        } else {
          vErrors.push(err56);
        }
        errors++;
      }
    }
    if (data.trace !== void 0) {
      let data23 = data.trace;
      if (Array.isArray(data23)) {
        if (data23.length > 50) {
          const err57 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/maxItems", keyword: "maxItems", params: { limit: 50 }, message: "must NOT have more than 50 items", schema: 50, parentSchema: schema11.properties.trace, data: data23 };
          if (vErrors === null) {
            vErrors = [err57];
          } else {
            vErrors.push(err57);
          }
          errors++;
        }
        const len2 = data23.length;
        for (let i2 = 0; i2 < len2; i2++) {
          let data24 = data23[i2];
          if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
            if (data24.cycle === void 0) {
              const err58 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "cycle" }, message: "must have required property 'cycle'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data24 };
              if (vErrors === null) {
                vErrors = [err58];
              } else {
                vErrors.push(err58);
              }
              errors++;
            }
            if (data24.passes === void 0) {
              const err59 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "passes" }, message: "must have required property 'passes'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data24 };
              if (vErrors === null) {
                vErrors = [err59];
              } else {
                vErrors.push(err59);
              }
              errors++;
            }
            if (data24.outcome === void 0) {
              const err60 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "outcome" }, message: "must have required property 'outcome'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data24 };
              if (vErrors === null) {
                vErrors = [err60];
              } else {
                vErrors.push(err60);
              }
              errors++;
            }
            if (data24.durationMs === void 0) {
              const err61 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "durationMs" }, message: "must have required property 'durationMs'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data24 };
              if (vErrors === null) {
                vErrors = [err61];
              } else {
                vErrors.push(err61);
              }
              errors++;
            }
            if (data24.costUsd === void 0) {
              const err62 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "costUsd" }, message: "must have required property 'costUsd'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data24 };
              if (vErrors === null) {
                vErrors = [err62];
              } else {
                vErrors.push(err62);
              }
              errors++;
            }
            for (const key2 in data24) {
              if (!(key2 === "cycle" || key2 === "passes" || key2 === "outcome" || key2 === "durationMs" || key2 === "costUsd")) {
                const err63 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.trace.items, data: data24 };
                if (vErrors === null) {
                  vErrors = [err63];
                } else {
                  vErrors.push(err63);
                }
                errors++;
              }
            }
            if (data24.cycle !== void 0) {
              let data25 = data24.cycle;
              if (!(typeof data25 == "number" && (!(data25 % 1) && !isNaN(data25)) && isFinite(data25))) {
                const err64 = { instancePath: instancePath + "/trace/" + i2 + "/cycle", schemaPath: "#/properties/trace/items/properties/cycle/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.trace.items.properties.cycle.type, parentSchema: schema11.properties.trace.items.properties.cycle, data: data25 };
                if (vErrors === null) {
                  vErrors = [err64];
                } else {
                  vErrors.push(err64);
                }
                errors++;
              }
              if (typeof data25 == "number" && isFinite(data25)) {
                if (data25 < 1 || isNaN(data25)) {
                  const err65 = { instancePath: instancePath + "/trace/" + i2 + "/cycle", schemaPath: "#/properties/trace/items/properties/cycle/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.trace.items.properties.cycle, data: data25 };
                  if (vErrors === null) {
                    vErrors = [err65];
                  } else {
                    vErrors.push(err65);
                  }
                  errors++;
                }
              }
            }
            if (data24.passes !== void 0) {
              let data26 = data24.passes;
              if (Array.isArray(data26)) {
                const len3 = data26.length;
                for (let i3 = 0; i3 < len3; i3++) {
                  let data27 = data26[i3];
                  if (!(data27 === "claim" || data27 === "resume" || data27 === "review" || data27 === "plan-draft" || data27 === "plan-review" || data27 === "plan-resume")) {
                    const err66 = { instancePath: instancePath + "/trace/" + i2 + "/passes/" + i3, schemaPath: "#/properties/trace/items/properties/passes/items/enum", keyword: "enum", params: { allowedValues: schema11.properties.trace.items.properties.passes.items.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.trace.items.properties.passes.items.enum, parentSchema: schema11.properties.trace.items.properties.passes.items, data: data27 };
                    if (vErrors === null) {
                      vErrors = [err66];
                    } else {
                      vErrors.push(err66);
                    }
                    errors++;
                  }
                }
              } else {
                const err67 = { instancePath: instancePath + "/trace/" + i2 + "/passes", schemaPath: "#/properties/trace/items/properties/passes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.trace.items.properties.passes.type, parentSchema: schema11.properties.trace.items.properties.passes, data: data26 };
                if (vErrors === null) {
                  vErrors = [err67];
                } else {
                  vErrors.push(err67);
                }
                errors++;
              }
            }
            if (data24.outcome !== void 0) {
              let data28 = data24.outcome;
              if (typeof data28 !== "string") {
                const err68 = { instancePath: instancePath + "/trace/" + i2 + "/outcome", schemaPath: "#/properties/trace/items/properties/outcome/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.trace.items.properties.outcome.type, parentSchema: schema11.properties.trace.items.properties.outcome, data: data28 };
                if (vErrors === null) {
                  vErrors = [err68];
                } else {
                  vErrors.push(err68);
                }
                errors++;
              }
            }
            if (data24.durationMs !== void 0) {
              let data29 = data24.durationMs;
              if (!(typeof data29 == "number" && (!(data29 % 1) && !isNaN(data29)) && isFinite(data29))) {
                const err69 = { instancePath: instancePath + "/trace/" + i2 + "/durationMs", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data29 };
                if (vErrors === null) {
                  vErrors = [err69];
                } else {
                  vErrors.push(err69);
                }
                errors++;
              }
              if (typeof data29 == "number" && isFinite(data29)) {
                if (data29 < 0 || isNaN(data29)) {
                  const err70 = { instancePath: instancePath + "/trace/" + i2 + "/durationMs", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data29 };
                  if (vErrors === null) {
                    vErrors = [err70];
                  } else {
                    vErrors.push(err70);
                  }
                  errors++;
                }
              }
            }
            if (data24.costUsd !== void 0) {
              let data30 = data24.costUsd;
              if (!(typeof data30 == "number" && isFinite(data30)) && data30 !== null) {
                const err71 = { instancePath: instancePath + "/trace/" + i2 + "/costUsd", schemaPath: "#/definitions/cost/type", keyword: "type", params: { type: schema13.type }, message: "must be number,null", schema: schema13.type, parentSchema: schema13, data: data30 };
                if (vErrors === null) {
                  vErrors = [err71];
                } else {
                  vErrors.push(err71);
                }
                errors++;
              }
              if (typeof data30 == "number" && isFinite(data30)) {
                if (data30 < 0 || isNaN(data30)) {
                  const err72 = { instancePath: instancePath + "/trace/" + i2 + "/costUsd", schemaPath: "#/definitions/cost/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema13, data: data30 };
                  if (vErrors === null) {
                    vErrors = [err72];
                  } else {
                    vErrors.push(err72);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err73 = { instancePath: instancePath + "/trace/" + i2, schemaPath: "#/properties/trace/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.trace.items.type, parentSchema: schema11.properties.trace.items, data: data24 };
            if (vErrors === null) {
              vErrors = [err73];
            } else {
              vErrors.push(err73);
            }
            errors++;
          }
        }
      } else {
        const err74 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.trace.type, parentSchema: schema11.properties.trace, data: data23 };
        if (vErrors === null) {
          vErrors = [err74];
        } else {
          vErrors.push(err74);
        }
        errors++;
      }
    }
    if (data.board !== void 0) {
      let data31 = data.board;
      if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
        if (data31.entries === void 0) {
          const err75 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "entries" }, message: "must have required property 'entries'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err75];
          } else {
            vErrors.push(err75);
          }
          errors++;
        }
        if (data31.hotspots === void 0) {
          const err76 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "hotspots" }, message: "must have required property 'hotspots'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err76];
          } else {
            vErrors.push(err76);
          }
          errors++;
        }
        if (data31.added === void 0) {
          const err77 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "added" }, message: "must have required property 'added'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err77];
          } else {
            vErrors.push(err77);
          }
          errors++;
        }
        if (data31.recalled === void 0) {
          const err78 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "recalled" }, message: "must have required property 'recalled'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err78];
          } else {
            vErrors.push(err78);
          }
          errors++;
        }
        if (data31.reused === void 0) {
          const err79 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "reused" }, message: "must have required property 'reused'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err79];
          } else {
            vErrors.push(err79);
          }
          errors++;
        }
        if (data31.refreshed === void 0) {
          const err80 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "refreshed" }, message: "must have required property 'refreshed'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data31 };
          if (vErrors === null) {
            vErrors = [err80];
          } else {
            vErrors.push(err80);
          }
          errors++;
        }
        for (const key3 in data31) {
          if (!(key3 === "entries" || key3 === "hotspots" || key3 === "added" || key3 === "recalled" || key3 === "reused" || key3 === "refreshed")) {
            const err81 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.board, data: data31 };
            if (vErrors === null) {
              vErrors = [err81];
            } else {
              vErrors.push(err81);
            }
            errors++;
          }
        }
        if (data31.entries !== void 0) {
          let data32 = data31.entries;
          if (!(typeof data32 == "number" && (!(data32 % 1) && !isNaN(data32)) && isFinite(data32))) {
            const err82 = { instancePath: instancePath + "/board/entries", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data32 };
            if (vErrors === null) {
              vErrors = [err82];
            } else {
              vErrors.push(err82);
            }
            errors++;
          }
          if (typeof data32 == "number" && isFinite(data32)) {
            if (data32 < 0 || isNaN(data32)) {
              const err83 = { instancePath: instancePath + "/board/entries", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data32 };
              if (vErrors === null) {
                vErrors = [err83];
              } else {
                vErrors.push(err83);
              }
              errors++;
            }
          }
        }
        if (data31.hotspots !== void 0) {
          let data33 = data31.hotspots;
          if (Array.isArray(data33)) {
            const len4 = data33.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data34 = data33[i4];
              if (typeof data34 !== "string") {
                const err84 = { instancePath: instancePath + "/board/hotspots/" + i4, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data34 };
                if (vErrors === null) {
                  vErrors = [err84];
                } else {
                  vErrors.push(err84);
                }
                errors++;
              }
            }
          } else {
            const err85 = { instancePath: instancePath + "/board/hotspots", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data33 };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          }
        }
        if (data31.added !== void 0) {
          let data35 = data31.added;
          if (!(typeof data35 == "number" && (!(data35 % 1) && !isNaN(data35)) && isFinite(data35))) {
            const err86 = { instancePath: instancePath + "/board/added", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data35 };
            if (vErrors === null) {
              vErrors = [err86];
            } else {
              vErrors.push(err86);
            }
            errors++;
          }
          if (typeof data35 == "number" && isFinite(data35)) {
            if (data35 < 0 || isNaN(data35)) {
              const err87 = { instancePath: instancePath + "/board/added", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data35 };
              if (vErrors === null) {
                vErrors = [err87];
              } else {
                vErrors.push(err87);
              }
              errors++;
            }
          }
        }
        if (data31.recalled !== void 0) {
          let data36 = data31.recalled;
          if (Array.isArray(data36)) {
            const len5 = data36.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data37 = data36[i5];
              if (typeof data37 !== "string") {
                const err88 = { instancePath: instancePath + "/board/recalled/" + i5, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data37 };
                if (vErrors === null) {
                  vErrors = [err88];
                } else {
                  vErrors.push(err88);
                }
                errors++;
              }
            }
          } else {
            const err89 = { instancePath: instancePath + "/board/recalled", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data36 };
            if (vErrors === null) {
              vErrors = [err89];
            } else {
              vErrors.push(err89);
            }
            errors++;
          }
        }
        if (data31.reused !== void 0) {
          let data38 = data31.reused;
          if (Array.isArray(data38)) {
            const len6 = data38.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data39 = data38[i6];
              if (typeof data39 !== "string") {
                const err90 = { instancePath: instancePath + "/board/reused/" + i6, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data39 };
                if (vErrors === null) {
                  vErrors = [err90];
                } else {
                  vErrors.push(err90);
                }
                errors++;
              }
            }
          } else {
            const err91 = { instancePath: instancePath + "/board/reused", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data38 };
            if (vErrors === null) {
              vErrors = [err91];
            } else {
              vErrors.push(err91);
            }
            errors++;
          }
        }
        if (data31.refreshed !== void 0) {
          let data40 = data31.refreshed;
          if (Array.isArray(data40)) {
            const len7 = data40.length;
            for (let i7 = 0; i7 < len7; i7++) {
              let data41 = data40[i7];
              if (typeof data41 !== "string") {
                const err92 = { instancePath: instancePath + "/board/refreshed/" + i7, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data41 };
                if (vErrors === null) {
                  vErrors = [err92];
                } else {
                  vErrors.push(err92);
                }
                errors++;
              }
            }
          } else {
            const err93 = { instancePath: instancePath + "/board/refreshed", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data40 };
            if (vErrors === null) {
              vErrors = [err93];
            } else {
              vErrors.push(err93);
            }
            errors++;
          }
        }
      } else {
        const err94 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.board.type, parentSchema: schema11.properties.board, data: data31 };
        if (vErrors === null) {
          vErrors = [err94];
        } else {
          vErrors.push(err94);
        }
        errors++;
      }
    }
    if (data.commit !== void 0) {
      let data42 = data.commit;
      if (data42 && typeof data42 == "object" && !Array.isArray(data42)) {
        if (data42.kind === void 0) {
          const err95 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data42 };
          if (vErrors === null) {
            vErrors = [err95];
          } else {
            vErrors.push(err95);
          }
          errors++;
        }
        if (data42.summary === void 0) {
          const err96 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "summary" }, message: "must have required property 'summary'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data42 };
          if (vErrors === null) {
            vErrors = [err96];
          } else {
            vErrors.push(err96);
          }
          errors++;
        }
        if (data42.commands === void 0) {
          const err97 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "commands" }, message: "must have required property 'commands'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data42 };
          if (vErrors === null) {
            vErrors = [err97];
          } else {
            vErrors.push(err97);
          }
          errors++;
        }
        for (const key4 in data42) {
          if (!(key4 === "kind" || key4 === "summary" || key4 === "commands")) {
            const err98 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.commit, data: data42 };
            if (vErrors === null) {
              vErrors = [err98];
            } else {
              vErrors.push(err98);
            }
            errors++;
          }
        }
        if (data42.kind !== void 0) {
          let data43 = data42.kind;
          if (!(data43 === "final" || data43 === "wip" || data43 === "none")) {
            const err99 = { instancePath: instancePath + "/commit/kind", schemaPath: "#/properties/commit/properties/kind/enum", keyword: "enum", params: { allowedValues: schema11.properties.commit.properties.kind.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.commit.properties.kind.enum, parentSchema: schema11.properties.commit.properties.kind, data: data43 };
            if (vErrors === null) {
              vErrors = [err99];
            } else {
              vErrors.push(err99);
            }
            errors++;
          }
        }
        if (data42.summary !== void 0) {
          let data44 = data42.summary;
          if (typeof data44 !== "string") {
            const err100 = { instancePath: instancePath + "/commit/summary", schemaPath: "#/properties/commit/properties/summary/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.summary.type, parentSchema: schema11.properties.commit.properties.summary, data: data44 };
            if (vErrors === null) {
              vErrors = [err100];
            } else {
              vErrors.push(err100);
            }
            errors++;
          }
        }
        if (data42.commands !== void 0) {
          let data45 = data42.commands;
          if (Array.isArray(data45)) {
            const len8 = data45.length;
            for (let i8 = 0; i8 < len8; i8++) {
              let data46 = data45[i8];
              if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
                if (data46.path === void 0) {
                  const err101 = { instancePath: instancePath + "/commit/commands/" + i8, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data46 };
                  if (vErrors === null) {
                    vErrors = [err101];
                  } else {
                    vErrors.push(err101);
                  }
                  errors++;
                }
                if (data46.command === void 0) {
                  const err102 = { instancePath: instancePath + "/commit/commands/" + i8, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property 'command'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data46 };
                  if (vErrors === null) {
                    vErrors = [err102];
                  } else {
                    vErrors.push(err102);
                  }
                  errors++;
                }
                if (data46.warnings === void 0) {
                  const err103 = { instancePath: instancePath + "/commit/commands/" + i8, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "warnings" }, message: "must have required property 'warnings'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data46 };
                  if (vErrors === null) {
                    vErrors = [err103];
                  } else {
                    vErrors.push(err103);
                  }
                  errors++;
                }
                for (const key5 in data46) {
                  if (!(key5 === "path" || key5 === "command" || key5 === "warnings")) {
                    const err104 = { instancePath: instancePath + "/commit/commands/" + i8, schemaPath: "#/properties/commit/properties/commands/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.commit.properties.commands.items, data: data46 };
                    if (vErrors === null) {
                      vErrors = [err104];
                    } else {
                      vErrors.push(err104);
                    }
                    errors++;
                  }
                }
                if (data46.path !== void 0) {
                  let data47 = data46.path;
                  if (typeof data47 !== "string") {
                    const err105 = { instancePath: instancePath + "/commit/commands/" + i8 + "/path", schemaPath: "#/properties/commit/properties/commands/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.commands.items.properties.path.type, parentSchema: schema11.properties.commit.properties.commands.items.properties.path, data: data47 };
                    if (vErrors === null) {
                      vErrors = [err105];
                    } else {
                      vErrors.push(err105);
                    }
                    errors++;
                  }
                }
                if (data46.command !== void 0) {
                  let data48 = data46.command;
                  if (typeof data48 !== "string") {
                    const err106 = { instancePath: instancePath + "/commit/commands/" + i8 + "/command", schemaPath: "#/properties/commit/properties/commands/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.commands.items.properties.command.type, parentSchema: schema11.properties.commit.properties.commands.items.properties.command, data: data48 };
                    if (vErrors === null) {
                      vErrors = [err106];
                    } else {
                      vErrors.push(err106);
                    }
                    errors++;
                  }
                }
                if (data46.warnings !== void 0) {
                  let data49 = data46.warnings;
                  if (Array.isArray(data49)) {
                    const len9 = data49.length;
                    for (let i9 = 0; i9 < len9; i9++) {
                      let data50 = data49[i9];
                      if (typeof data50 !== "string") {
                        const err107 = { instancePath: instancePath + "/commit/commands/" + i8 + "/warnings/" + i9, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data50 };
                        if (vErrors === null) {
                          vErrors = [err107];
                        } else {
                          vErrors.push(err107);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err108 = { instancePath: instancePath + "/commit/commands/" + i8 + "/warnings", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data49 };
                    if (vErrors === null) {
                      vErrors = [err108];
                    } else {
                      vErrors.push(err108);
                    }
                    errors++;
                  }
                }
              } else {
                const err109 = { instancePath: instancePath + "/commit/commands/" + i8, schemaPath: "#/properties/commit/properties/commands/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.commit.properties.commands.items.type, parentSchema: schema11.properties.commit.properties.commands.items, data: data46 };
                if (vErrors === null) {
                  vErrors = [err109];
                } else {
                  vErrors.push(err109);
                }
                errors++;
              }
            }
          } else {
            const err110 = { instancePath: instancePath + "/commit/commands", schemaPath: "#/properties/commit/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.commit.properties.commands.type, parentSchema: schema11.properties.commit.properties.commands, data: data45 };
            if (vErrors === null) {
              vErrors = [err110];
            } else {
              vErrors.push(err110);
            }
            errors++;
          }
        }
      } else {
        const err111 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.commit.type, parentSchema: schema11.properties.commit, data: data42 };
        if (vErrors === null) {
          vErrors = [err111];
        } else {
          vErrors.push(err111);
        }
        errors++;
      }
    }
    if (data.notes !== void 0) {
      let data51 = data.notes;
      if (Array.isArray(data51)) {
        const len10 = data51.length;
        for (let i10 = 0; i10 < len10; i10++) {
          let data52 = data51[i10];
          if (typeof data52 !== "string") {
            const err112 = { instancePath: instancePath + "/notes/" + i10, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data52 };
            if (vErrors === null) {
              vErrors = [err112];
            } else {
              vErrors.push(err112);
            }
            errors++;
          }
        }
      } else {
        const err113 = { instancePath: instancePath + "/notes", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data51 };
        if (vErrors === null) {
          vErrors = [err113];
        } else {
          vErrors.push(err113);
        }
        errors++;
      }
    }
    if (data.followUps !== void 0) {
      let data53 = data.followUps;
      if (Array.isArray(data53)) {
        const len11 = data53.length;
        for (let i11 = 0; i11 < len11; i11++) {
          let data54 = data53[i11];
          if (typeof data54 !== "string") {
            const err114 = { instancePath: instancePath + "/followUps/" + i11, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data54 };
            if (vErrors === null) {
              vErrors = [err114];
            } else {
              vErrors.push(err114);
            }
            errors++;
          }
        }
      } else {
        const err115 = { instancePath: instancePath + "/followUps", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data53 };
        if (vErrors === null) {
          vErrors = [err115];
        } else {
          vErrors.push(err115);
        }
        errors++;
      }
    }
    if (data.question !== void 0) {
      let data55 = data.question;
      if (typeof data55 !== "string" && data55 !== null) {
        const err116 = { instancePath: instancePath + "/question", schemaPath: "#/properties/question/type", keyword: "type", params: { type: schema11.properties.question.type }, message: "must be string,null", schema: schema11.properties.question.type, parentSchema: schema11.properties.question, data: data55 };
        if (vErrors === null) {
          vErrors = [err116];
        } else {
          vErrors.push(err116);
        }
        errors++;
      }
    }
    if (data.nextAction !== void 0) {
      let data56 = data.nextAction;
      if (typeof data56 !== "string") {
        const err117 = { instancePath: instancePath + "/nextAction", schemaPath: "#/properties/nextAction/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.nextAction.type, parentSchema: schema11.properties.nextAction, data: data56 };
        if (vErrors === null) {
          vErrors = [err117];
        } else {
          vErrors.push(err117);
        }
        errors++;
      }
    }
    if (data.next !== void 0) {
      let data57 = data.next;
      if (data57 && typeof data57 == "object" && !Array.isArray(data57)) {
        if (data57.kind === void 0) {
          const err118 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data57 };
          if (vErrors === null) {
            vErrors = [err118];
          } else {
            vErrors.push(err118);
          }
          errors++;
        }
        if (data57.story === void 0) {
          const err119 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "story" }, message: "must have required property 'story'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data57 };
          if (vErrors === null) {
            vErrors = [err119];
          } else {
            vErrors.push(err119);
          }
          errors++;
        }
        if (data57.fix === void 0) {
          const err120 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "fix" }, message: "must have required property 'fix'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data57 };
          if (vErrors === null) {
            vErrors = [err120];
          } else {
            vErrors.push(err120);
          }
          errors++;
        }
        if (data57.kind !== void 0) {
          let data58 = data57.kind;
          if (typeof data58 !== "string") {
            const err121 = { instancePath: instancePath + "/next/kind", schemaPath: "#/properties/next/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.kind.type, parentSchema: schema11.properties.next.properties.kind, data: data58 };
            if (vErrors === null) {
              vErrors = [err121];
            } else {
              vErrors.push(err121);
            }
            errors++;
          }
        }
        if (data57.story !== void 0) {
          let data59 = data57.story;
          if (data59 && typeof data59 == "object" && !Array.isArray(data59)) {
            if (data59.epic === void 0) {
              const err122 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "epic" }, message: "must have required property 'epic'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data59 };
              if (vErrors === null) {
                vErrors = [err122];
              } else {
                vErrors.push(err122);
              }
              errors++;
            }
            if (data59.story === void 0) {
              const err123 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "story" }, message: "must have required property 'story'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data59 };
              if (vErrors === null) {
                vErrors = [err123];
              } else {
                vErrors.push(err123);
              }
              errors++;
            }
            if (data59.slug === void 0) {
              const err124 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "slug" }, message: "must have required property 'slug'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data59 };
              if (vErrors === null) {
                vErrors = [err124];
              } else {
                vErrors.push(err124);
              }
              errors++;
            }
            if (data59.storyPath === void 0) {
              const err125 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "storyPath" }, message: "must have required property 'storyPath'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data59 };
              if (vErrors === null) {
                vErrors = [err125];
              } else {
                vErrors.push(err125);
              }
              errors++;
            }
            if (data59.trackerPath === void 0) {
              const err126 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "trackerPath" }, message: "must have required property 'trackerPath'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data59 };
              if (vErrors === null) {
                vErrors = [err126];
              } else {
                vErrors.push(err126);
              }
              errors++;
            }
            for (const key6 in data59) {
              let data60 = data59[key6];
              if (typeof data60 !== "string") {
                const err127 = { instancePath: instancePath + "/next/story/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/next/properties/story/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.story.additionalProperties.type, parentSchema: schema11.properties.next.properties.story.additionalProperties, data: data60 };
                if (vErrors === null) {
                  vErrors = [err127];
                } else {
                  vErrors.push(err127);
                }
                errors++;
              }
            }
          } else {
            const err128 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.properties.story.type, parentSchema: schema11.properties.next.properties.story, data: data59 };
            if (vErrors === null) {
              vErrors = [err128];
            } else {
              vErrors.push(err128);
            }
            errors++;
          }
        }
        if (data57.fix !== void 0) {
          let data61 = data57.fix;
          if (typeof data61 !== "string" && data61 !== null) {
            const err129 = { instancePath: instancePath + "/next/fix", schemaPath: "#/properties/next/properties/fix/type", keyword: "type", params: { type: schema11.properties.next.properties.fix.type }, message: "must be string,null", schema: schema11.properties.next.properties.fix.type, parentSchema: schema11.properties.next.properties.fix, data: data61 };
            if (vErrors === null) {
              vErrors = [err129];
            } else {
              vErrors.push(err129);
            }
            errors++;
          }
        }
        if (data57.resetsAt !== void 0) {
          let data62 = data57.resetsAt;
          if (typeof data62 === "string") {
            if (!pattern0.test(data62)) {
              const err130 = { instancePath: instancePath + "/next/resetsAt", schemaPath: "#/properties/resetsAt/pattern", keyword: "pattern", params: { pattern: "^[0-9T:+-]{19,22}Z$" }, message: 'must match pattern "^[0-9T:+-]{19,22}Z$"', schema: "^[0-9T:+-]{19,22}Z$", parentSchema: schema28, data: data62 };
              if (vErrors === null) {
                vErrors = [err130];
              } else {
                vErrors.push(err130);
              }
              errors++;
            }
          } else {
            const err131 = { instancePath: instancePath + "/next/resetsAt", schemaPath: "#/properties/resetsAt/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema28.type, parentSchema: schema28, data: data62 };
            if (vErrors === null) {
              vErrors = [err131];
            } else {
              vErrors.push(err131);
            }
            errors++;
          }
        }
        if (data57.undo !== void 0) {
          let data63 = data57.undo;
          if (Array.isArray(data63)) {
            const len12 = data63.length;
            for (let i12 = 0; i12 < len12; i12++) {
              let data64 = data63[i12];
              if (data64 && typeof data64 == "object" && !Array.isArray(data64)) {
                if (data64.runId === void 0) {
                  const err132 = { instancePath: instancePath + "/next/undo/" + i12, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "runId" }, message: "must have required property 'runId'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data64 };
                  if (vErrors === null) {
                    vErrors = [err132];
                  } else {
                    vErrors.push(err132);
                  }
                  errors++;
                }
                if (data64.pass === void 0) {
                  const err133 = { instancePath: instancePath + "/next/undo/" + i12, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "pass" }, message: "must have required property 'pass'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data64 };
                  if (vErrors === null) {
                    vErrors = [err133];
                  } else {
                    vErrors.push(err133);
                  }
                  errors++;
                }
                if (data64.paths === void 0) {
                  const err134 = { instancePath: instancePath + "/next/undo/" + i12, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "paths" }, message: "must have required property 'paths'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data64 };
                  if (vErrors === null) {
                    vErrors = [err134];
                  } else {
                    vErrors.push(err134);
                  }
                  errors++;
                }
                if (data64.runId !== void 0) {
                  let data65 = data64.runId;
                  if (typeof data65 !== "string") {
                    const err135 = { instancePath: instancePath + "/next/undo/" + i12 + "/runId", schemaPath: "#/properties/next/properties/undo/items/properties/runId/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.undo.items.properties.runId.type, parentSchema: schema11.properties.next.properties.undo.items.properties.runId, data: data65 };
                    if (vErrors === null) {
                      vErrors = [err135];
                    } else {
                      vErrors.push(err135);
                    }
                    errors++;
                  }
                }
                if (data64.pass !== void 0) {
                  let data66 = data64.pass;
                  if (!(typeof data66 == "number" && (!(data66 % 1) && !isNaN(data66)) && isFinite(data66))) {
                    const err136 = { instancePath: instancePath + "/next/undo/" + i12 + "/pass", schemaPath: "#/properties/next/properties/undo/items/properties/pass/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.next.properties.undo.items.properties.pass.type, parentSchema: schema11.properties.next.properties.undo.items.properties.pass, data: data66 };
                    if (vErrors === null) {
                      vErrors = [err136];
                    } else {
                      vErrors.push(err136);
                    }
                    errors++;
                  }
                }
                if (data64.paths !== void 0) {
                  let data67 = data64.paths;
                  if (Array.isArray(data67)) {
                    const len13 = data67.length;
                    for (let i13 = 0; i13 < len13; i13++) {
                      let data68 = data67[i13];
                      if (typeof data68 !== "string") {
                        const err137 = { instancePath: instancePath + "/next/undo/" + i12 + "/paths/" + i13, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data68 };
                        if (vErrors === null) {
                          vErrors = [err137];
                        } else {
                          vErrors.push(err137);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err138 = { instancePath: instancePath + "/next/undo/" + i12 + "/paths", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data67 };
                    if (vErrors === null) {
                      vErrors = [err138];
                    } else {
                      vErrors.push(err138);
                    }
                    errors++;
                  }
                }
              } else {
                const err139 = { instancePath: instancePath + "/next/undo/" + i12, schemaPath: "#/properties/next/properties/undo/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.properties.undo.items.type, parentSchema: schema11.properties.next.properties.undo.items, data: data64 };
                if (vErrors === null) {
                  vErrors = [err139];
                } else {
                  vErrors.push(err139);
                }
                errors++;
              }
            }
          } else {
            const err140 = { instancePath: instancePath + "/next/undo", schemaPath: "#/properties/next/properties/undo/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.next.properties.undo.type, parentSchema: schema11.properties.next.properties.undo, data: data63 };
            if (vErrors === null) {
              vErrors = [err140];
            } else {
              vErrors.push(err140);
            }
            errors++;
          }
        }
      } else {
        const err141 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.type, parentSchema: schema11.properties.next, data: data57 };
        if (vErrors === null) {
          vErrors = [err141];
        } else {
          vErrors.push(err141);
        }
        errors++;
      }
    }
    if (data.runId !== void 0) {
      let data69 = data.runId;
      if (typeof data69 !== "string") {
        const err142 = { instancePath: instancePath + "/runId", schemaPath: "#/properties/runId/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.runId.type, parentSchema: schema11.properties.runId, data: data69 };
        if (vErrors === null) {
          vErrors = [err142];
        } else {
          vErrors.push(err142);
        }
        errors++;
      }
    }
    if (data.work !== void 0) {
      let data70 = data.work;
      if (data70 && typeof data70 == "object" && !Array.isArray(data70)) {
        if (data70.summary === void 0) {
          const err143 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "summary" }, message: "must have required property 'summary'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err143];
          } else {
            vErrors.push(err143);
          }
          errors++;
        }
        if (data70.files === void 0) {
          const err144 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "files" }, message: "must have required property 'files'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err144];
          } else {
            vErrors.push(err144);
          }
          errors++;
        }
        if (data70.checksChanged === void 0) {
          const err145 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "checksChanged" }, message: "must have required property 'checksChanged'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err145];
          } else {
            vErrors.push(err145);
          }
          errors++;
        }
        if (data70.lost === void 0) {
          const err146 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "lost" }, message: "must have required property 'lost'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err146];
          } else {
            vErrors.push(err146);
          }
          errors++;
        }
        if (data70.acceptance === void 0) {
          const err147 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "acceptance" }, message: "must have required property 'acceptance'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err147];
          } else {
            vErrors.push(err147);
          }
          errors++;
        }
        if (data70.findings === void 0) {
          const err148 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "findings" }, message: "must have required property 'findings'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err148];
          } else {
            vErrors.push(err148);
          }
          errors++;
        }
        if (data70.suggestions === void 0) {
          const err149 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "suggestions" }, message: "must have required property 'suggestions'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data70 };
          if (vErrors === null) {
            vErrors = [err149];
          } else {
            vErrors.push(err149);
          }
          errors++;
        }
        if (data70.summary !== void 0) {
          let data71 = data70.summary;
          if (typeof data71 !== "string" && data71 !== null) {
            const err150 = { instancePath: instancePath + "/work/summary", schemaPath: "#/properties/work/properties/summary/type", keyword: "type", params: { type: schema11.properties.work.properties.summary.type }, message: "must be string,null", schema: schema11.properties.work.properties.summary.type, parentSchema: schema11.properties.work.properties.summary, data: data71 };
            if (vErrors === null) {
              vErrors = [err150];
            } else {
              vErrors.push(err150);
            }
            errors++;
          }
        }
        if (data70.files !== void 0) {
          let data72 = data70.files;
          if (Array.isArray(data72)) {
            const len14 = data72.length;
            for (let i14 = 0; i14 < len14; i14++) {
              let data73 = data72[i14];
              if (data73 && typeof data73 == "object" && !Array.isArray(data73)) {
                if (data73.path === void 0) {
                  const err151 = { instancePath: instancePath + "/work/files/" + i14, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err151];
                  } else {
                    vErrors.push(err151);
                  }
                  errors++;
                }
                if (data73.added === void 0) {
                  const err152 = { instancePath: instancePath + "/work/files/" + i14, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "added" }, message: "must have required property 'added'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err152];
                  } else {
                    vErrors.push(err152);
                  }
                  errors++;
                }
                if (data73.removed === void 0) {
                  const err153 = { instancePath: instancePath + "/work/files/" + i14, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "removed" }, message: "must have required property 'removed'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err153];
                  } else {
                    vErrors.push(err153);
                  }
                  errors++;
                }
                if (data73.path !== void 0) {
                  let data74 = data73.path;
                  if (typeof data74 !== "string") {
                    const err154 = { instancePath: instancePath + "/work/files/" + i14 + "/path", schemaPath: "#/properties/work/properties/files/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.files.items.properties.path.type, parentSchema: schema11.properties.work.properties.files.items.properties.path, data: data74 };
                    if (vErrors === null) {
                      vErrors = [err154];
                    } else {
                      vErrors.push(err154);
                    }
                    errors++;
                  }
                }
                if (data73.added !== void 0) {
                  let data75 = data73.added;
                  if (!(typeof data75 == "number" && (!(data75 % 1) && !isNaN(data75)) && isFinite(data75)) && data75 !== null) {
                    const err155 = { instancePath: instancePath + "/work/files/" + i14 + "/added", schemaPath: "#/properties/work/properties/files/items/properties/added/type", keyword: "type", params: { type: schema11.properties.work.properties.files.items.properties.added.type }, message: "must be integer,null", schema: schema11.properties.work.properties.files.items.properties.added.type, parentSchema: schema11.properties.work.properties.files.items.properties.added, data: data75 };
                    if (vErrors === null) {
                      vErrors = [err155];
                    } else {
                      vErrors.push(err155);
                    }
                    errors++;
                  }
                }
                if (data73.removed !== void 0) {
                  let data76 = data73.removed;
                  if (!(typeof data76 == "number" && (!(data76 % 1) && !isNaN(data76)) && isFinite(data76)) && data76 !== null) {
                    const err156 = { instancePath: instancePath + "/work/files/" + i14 + "/removed", schemaPath: "#/properties/work/properties/files/items/properties/removed/type", keyword: "type", params: { type: schema11.properties.work.properties.files.items.properties.removed.type }, message: "must be integer,null", schema: schema11.properties.work.properties.files.items.properties.removed.type, parentSchema: schema11.properties.work.properties.files.items.properties.removed, data: data76 };
                    if (vErrors === null) {
                      vErrors = [err156];
                    } else {
                      vErrors.push(err156);
                    }
                    errors++;
                  }
                }
              } else {
                const err157 = { instancePath: instancePath + "/work/files/" + i14, schemaPath: "#/properties/work/properties/files/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.files.items.type, parentSchema: schema11.properties.work.properties.files.items, data: data73 };
                if (vErrors === null) {
                  vErrors = [err157];
                } else {
                  vErrors.push(err157);
                }
                errors++;
              }
            }
          } else {
            const err158 = { instancePath: instancePath + "/work/files", schemaPath: "#/properties/work/properties/files/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.files.type, parentSchema: schema11.properties.work.properties.files, data: data72 };
            if (vErrors === null) {
              vErrors = [err158];
            } else {
              vErrors.push(err158);
            }
            errors++;
          }
        }
        if (data70.checksChanged !== void 0) {
          let data77 = data70.checksChanged;
          if (Array.isArray(data77)) {
            const len15 = data77.length;
            for (let i15 = 0; i15 < len15; i15++) {
              let data78 = data77[i15];
              if (data78 && typeof data78 == "object" && !Array.isArray(data78)) {
                if (data78.path === void 0) {
                  const err159 = { instancePath: instancePath + "/work/checksChanged/" + i15, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data78 };
                  if (vErrors === null) {
                    vErrors = [err159];
                  } else {
                    vErrors.push(err159);
                  }
                  errors++;
                }
                if (data78.kind === void 0) {
                  const err160 = { instancePath: instancePath + "/work/checksChanged/" + i15, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data78 };
                  if (vErrors === null) {
                    vErrors = [err160];
                  } else {
                    vErrors.push(err160);
                  }
                  errors++;
                }
                if (data78.detail === void 0) {
                  const err161 = { instancePath: instancePath + "/work/checksChanged/" + i15, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "detail" }, message: "must have required property 'detail'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data78 };
                  if (vErrors === null) {
                    vErrors = [err161];
                  } else {
                    vErrors.push(err161);
                  }
                  errors++;
                }
                if (data78.path !== void 0) {
                  let data79 = data78.path;
                  if (typeof data79 !== "string") {
                    const err162 = { instancePath: instancePath + "/work/checksChanged/" + i15 + "/path", schemaPath: "#/properties/work/properties/checksChanged/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.path.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.path, data: data79 };
                    if (vErrors === null) {
                      vErrors = [err162];
                    } else {
                      vErrors.push(err162);
                    }
                    errors++;
                  }
                }
                if (data78.kind !== void 0) {
                  let data80 = data78.kind;
                  if (typeof data80 !== "string") {
                    const err163 = { instancePath: instancePath + "/work/checksChanged/" + i15 + "/kind", schemaPath: "#/properties/work/properties/checksChanged/items/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.kind.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.kind, data: data80 };
                    if (vErrors === null) {
                      vErrors = [err163];
                    } else {
                      vErrors.push(err163);
                    }
                    errors++;
                  }
                }
                if (data78.detail !== void 0) {
                  let data81 = data78.detail;
                  if (typeof data81 !== "string") {
                    const err164 = { instancePath: instancePath + "/work/checksChanged/" + i15 + "/detail", schemaPath: "#/properties/work/properties/checksChanged/items/properties/detail/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.detail.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.detail, data: data81 };
                    if (vErrors === null) {
                      vErrors = [err164];
                    } else {
                      vErrors.push(err164);
                    }
                    errors++;
                  }
                }
              } else {
                const err165 = { instancePath: instancePath + "/work/checksChanged/" + i15, schemaPath: "#/properties/work/properties/checksChanged/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.checksChanged.items.type, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data78 };
                if (vErrors === null) {
                  vErrors = [err165];
                } else {
                  vErrors.push(err165);
                }
                errors++;
              }
            }
          } else {
            const err166 = { instancePath: instancePath + "/work/checksChanged", schemaPath: "#/properties/work/properties/checksChanged/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.checksChanged.type, parentSchema: schema11.properties.work.properties.checksChanged, data: data77 };
            if (vErrors === null) {
              vErrors = [err166];
            } else {
              vErrors.push(err166);
            }
            errors++;
          }
        }
        if (data70.lost !== void 0) {
          let data82 = data70.lost;
          if (Array.isArray(data82)) {
            const len16 = data82.length;
            for (let i16 = 0; i16 < len16; i16++) {
              let data83 = data82[i16];
              if (typeof data83 !== "string") {
                const err167 = { instancePath: instancePath + "/work/lost/" + i16, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data83 };
                if (vErrors === null) {
                  vErrors = [err167];
                } else {
                  vErrors.push(err167);
                }
                errors++;
              }
            }
          } else {
            const err168 = { instancePath: instancePath + "/work/lost", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data82 };
            if (vErrors === null) {
              vErrors = [err168];
            } else {
              vErrors.push(err168);
            }
            errors++;
          }
        }
        if (data70.acceptance !== void 0) {
          let data84 = data70.acceptance;
          if (Array.isArray(data84)) {
            const len17 = data84.length;
            for (let i17 = 0; i17 < len17; i17++) {
              let data85 = data84[i17];
              if (data85 && typeof data85 == "object" && !Array.isArray(data85)) {
                if (data85.id === void 0) {
                  const err169 = { instancePath: instancePath + "/work/acceptance/" + i17, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property 'id'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data85 };
                  if (vErrors === null) {
                    vErrors = [err169];
                  } else {
                    vErrors.push(err169);
                  }
                  errors++;
                }
                if (data85.text === void 0) {
                  const err170 = { instancePath: instancePath + "/work/acceptance/" + i17, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "text" }, message: "must have required property 'text'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data85 };
                  if (vErrors === null) {
                    vErrors = [err170];
                  } else {
                    vErrors.push(err170);
                  }
                  errors++;
                }
                if (data85.proof === void 0) {
                  const err171 = { instancePath: instancePath + "/work/acceptance/" + i17, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "proof" }, message: "must have required property 'proof'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data85 };
                  if (vErrors === null) {
                    vErrors = [err171];
                  } else {
                    vErrors.push(err171);
                  }
                  errors++;
                }
                if (data85.id !== void 0) {
                  let data86 = data85.id;
                  if (typeof data86 !== "string" && data86 !== null) {
                    const err172 = { instancePath: instancePath + "/work/acceptance/" + i17 + "/id", schemaPath: "#/properties/work/properties/acceptance/items/properties/id/type", keyword: "type", params: { type: schema11.properties.work.properties.acceptance.items.properties.id.type }, message: "must be string,null", schema: schema11.properties.work.properties.acceptance.items.properties.id.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.id, data: data86 };
                    if (vErrors === null) {
                      vErrors = [err172];
                    } else {
                      vErrors.push(err172);
                    }
                    errors++;
                  }
                }
                if (data85.text !== void 0) {
                  let data87 = data85.text;
                  if (typeof data87 !== "string") {
                    const err173 = { instancePath: instancePath + "/work/acceptance/" + i17 + "/text", schemaPath: "#/properties/work/properties/acceptance/items/properties/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.acceptance.items.properties.text.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.text, data: data87 };
                    if (vErrors === null) {
                      vErrors = [err173];
                    } else {
                      vErrors.push(err173);
                    }
                    errors++;
                  }
                }
                if (data85.proof !== void 0) {
                  let data88 = data85.proof;
                  if (typeof data88 !== "string" && data88 !== null) {
                    const err174 = { instancePath: instancePath + "/work/acceptance/" + i17 + "/proof", schemaPath: "#/properties/work/properties/acceptance/items/properties/proof/type", keyword: "type", params: { type: schema11.properties.work.properties.acceptance.items.properties.proof.type }, message: "must be string,null", schema: schema11.properties.work.properties.acceptance.items.properties.proof.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.proof, data: data88 };
                    if (vErrors === null) {
                      vErrors = [err174];
                    } else {
                      vErrors.push(err174);
                    }
                    errors++;
                  }
                }
              } else {
                const err175 = { instancePath: instancePath + "/work/acceptance/" + i17, schemaPath: "#/properties/work/properties/acceptance/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.acceptance.items.type, parentSchema: schema11.properties.work.properties.acceptance.items, data: data85 };
                if (vErrors === null) {
                  vErrors = [err175];
                } else {
                  vErrors.push(err175);
                }
                errors++;
              }
            }
          } else {
            const err176 = { instancePath: instancePath + "/work/acceptance", schemaPath: "#/properties/work/properties/acceptance/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.acceptance.type, parentSchema: schema11.properties.work.properties.acceptance, data: data84 };
            if (vErrors === null) {
              vErrors = [err176];
            } else {
              vErrors.push(err176);
            }
            errors++;
          }
        }
        if (data70.findings !== void 0) {
          let data89 = data70.findings;
          if (Array.isArray(data89)) {
            const len18 = data89.length;
            for (let i18 = 0; i18 < len18; i18++) {
              let data90 = data89[i18];
              if (typeof data90 !== "string") {
                const err177 = { instancePath: instancePath + "/work/findings/" + i18, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data90 };
                if (vErrors === null) {
                  vErrors = [err177];
                } else {
                  vErrors.push(err177);
                }
                errors++;
              }
            }
          } else {
            const err178 = { instancePath: instancePath + "/work/findings", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data89 };
            if (vErrors === null) {
              vErrors = [err178];
            } else {
              vErrors.push(err178);
            }
            errors++;
          }
        }
        if (data70.suggestions !== void 0) {
          let data91 = data70.suggestions;
          if (Array.isArray(data91)) {
            const len19 = data91.length;
            for (let i19 = 0; i19 < len19; i19++) {
              let data92 = data91[i19];
              if (typeof data92 !== "string") {
                const err179 = { instancePath: instancePath + "/work/suggestions/" + i19, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.items.type, parentSchema: schema16.items, data: data92 };
                if (vErrors === null) {
                  vErrors = [err179];
                } else {
                  vErrors.push(err179);
                }
                errors++;
              }
            }
          } else {
            const err180 = { instancePath: instancePath + "/work/suggestions", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.type, parentSchema: schema16, data: data91 };
            if (vErrors === null) {
              vErrors = [err180];
            } else {
              vErrors.push(err180);
            }
            errors++;
          }
        }
      } else {
        const err181 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.type, parentSchema: schema11.properties.work, data: data70 };
        if (vErrors === null) {
          vErrors = [err181];
        } else {
          vErrors.push(err181);
        }
        errors++;
      }
    }
  } else {
    const err182 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err182];
    } else {
      vErrors.push(err182);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// validator:schemas/run-manifest.json
var run_manifest_default = validate102;
var schema112 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What became of the work of one run of the converge workflow", "type": "object", "required": ["version", "base", "olderRun", "conflicts", "problem", "withheld", "leftOut", "saved"], "definitions": { "commit": { "type": ["string", "null"], "pattern": "^[0-9a-f]{40}$" }, "paths": { "type": "array", "items": { "type": "string" } } }, "properties": { "version": { "const": 1 }, "base": { "description": "The commit that the run was started on.", "$ref": "#/definitions/commit" }, "olderRun": { "description": "The id of an older active run for the same story, to which this one gave way.", "type": ["integer", "null"], "minimum": 1 }, "conflicts": { "description": "Files in which the saved work conflicts with the branch's newer commits.", "$ref": "#/definitions/paths" }, "problem": { "description": "The error that kept the loop from running, or the work from being saved.", "type": ["object", "null"], "required": ["code", "message", "fix"], "properties": { "code": { "type": "string" }, "message": { "type": "string" }, "fix": { "type": "string" } } }, "withheld": { "description": "Files kept out of the patch because they hold a credential.", "$ref": "#/definitions/paths" }, "leftOut": { "description": "Files that were not saved: those under .github/, and in a planning run all but the plan's.", "$ref": "#/definitions/paths" }, "saved": { "description": "The tip of the saved work after this run.", "$ref": "#/definitions/commit" }, "merged": { "description": "The commit of the pull request's base branch that the run merged.", "type": "string", "pattern": "^[0-9a-f]{40}$" }, "dropped": { "description": "The commits that the saved work was done on, and that the run's branch does not have.", "type": "array", "items": { "type": "string", "pattern": "^[0-9a-f]{40}$" } }, "findings": { "description": "What the saving job worked out from the patches.", "type": "object", "required": ["oversteps", "checks", "differsFromReviewed", "wiped"], "properties": { "oversteps": { "description": "A sentence for each.", "type": "array", "items": { "type": "string" } }, "checks": { "description": "A line for each changed check.", "type": "array", "items": { "type": "string" } }, "differsFromReviewed": { "description": "Whether the run was approved, on files of which some were not saved.", "type": "boolean" }, "unresolved": { "description": "The files that still have the conflict markers of a merge.", "$ref": "#/definitions/paths" }, "wiped": { "description": "The commits that hold work which a pass wiped.", "type": "array", "items": { "type": "string", "pattern": "^[0-9a-f]{40}$" } } } } } };
var schema122 = { "type": ["string", "null"], "pattern": "^[0-9a-f]{40}$" };
var schema132 = { "type": "array", "items": { "type": "string" } };
var pattern02 = new RegExp("^[0-9a-f]{40}$", "u");
function validate102(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.version === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.base === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "base" }, message: "must have required property 'base'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.olderRun === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "olderRun" }, message: "must have required property 'olderRun'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.conflicts === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "conflicts" }, message: "must have required property 'conflicts'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.problem === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "problem" }, message: "must have required property 'problem'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.withheld === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "withheld" }, message: "must have required property 'withheld'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.leftOut === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "leftOut" }, message: "must have required property 'leftOut'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data.saved === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "saved" }, message: "must have required property 'saved'", schema: schema112.required, parentSchema: schema112, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.version !== void 0) {
      let data0 = data.version;
      if (1 !== data0) {
        const err8 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: schema112.properties.version, data: data0 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.base !== void 0) {
      let data1 = data.base;
      if (typeof data1 !== "string" && data1 !== null) {
        const err9 = { instancePath: instancePath + "/base", schemaPath: "#/definitions/commit/type", keyword: "type", params: { type: schema122.type }, message: "must be string,null", schema: schema122.type, parentSchema: schema122, data: data1 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
      if (typeof data1 === "string") {
        if (!pattern02.test(data1)) {
          const err10 = { instancePath: instancePath + "/base", schemaPath: "#/definitions/commit/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema122, data: data1 };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
      }
    }
    if (data.olderRun !== void 0) {
      let data2 = data.olderRun;
      if (!(typeof data2 == "number" && (!(data2 % 1) && !isNaN(data2)) && isFinite(data2)) && data2 !== null) {
        const err11 = { instancePath: instancePath + "/olderRun", schemaPath: "#/properties/olderRun/type", keyword: "type", params: { type: schema112.properties.olderRun.type }, message: "must be integer,null", schema: schema112.properties.olderRun.type, parentSchema: schema112.properties.olderRun, data: data2 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
      if (typeof data2 == "number" && isFinite(data2)) {
        if (data2 < 1 || isNaN(data2)) {
          const err12 = { instancePath: instancePath + "/olderRun", schemaPath: "#/properties/olderRun/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema112.properties.olderRun, data: data2 };
          if (vErrors === null) {
            vErrors = [err12];
          } else {
            vErrors.push(err12);
          }
          errors++;
        }
      }
    }
    if (data.conflicts !== void 0) {
      let data3 = data.conflicts;
      if (Array.isArray(data3)) {
        const len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data4 = data3[i0];
          if (typeof data4 !== "string") {
            const err13 = { instancePath: instancePath + "/conflicts/" + i0, schemaPath: "#/definitions/paths/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema132.items.type, parentSchema: schema132.items, data: data4 };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
      } else {
        const err14 = { instancePath: instancePath + "/conflicts", schemaPath: "#/definitions/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema132.type, parentSchema: schema132, data: data3 };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data.problem !== void 0) {
      let data5 = data.problem;
      if (!(data5 && typeof data5 == "object" && !Array.isArray(data5)) && data5 !== null) {
        const err15 = { instancePath: instancePath + "/problem", schemaPath: "#/properties/problem/type", keyword: "type", params: { type: schema112.properties.problem.type }, message: "must be object,null", schema: schema112.properties.problem.type, parentSchema: schema112.properties.problem, data: data5 };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
      if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
        if (data5.code === void 0) {
          const err16 = { instancePath: instancePath + "/problem", schemaPath: "#/properties/problem/required", keyword: "required", params: { missingProperty: "code" }, message: "must have required property 'code'", schema: schema112.properties.problem.required, parentSchema: schema112.properties.problem, data: data5 };
          if (vErrors === null) {
            vErrors = [err16];
          } else {
            vErrors.push(err16);
          }
          errors++;
        }
        if (data5.message === void 0) {
          const err17 = { instancePath: instancePath + "/problem", schemaPath: "#/properties/problem/required", keyword: "required", params: { missingProperty: "message" }, message: "must have required property 'message'", schema: schema112.properties.problem.required, parentSchema: schema112.properties.problem, data: data5 };
          if (vErrors === null) {
            vErrors = [err17];
          } else {
            vErrors.push(err17);
          }
          errors++;
        }
        if (data5.fix === void 0) {
          const err18 = { instancePath: instancePath + "/problem", schemaPath: "#/properties/problem/required", keyword: "required", params: { missingProperty: "fix" }, message: "must have required property 'fix'", schema: schema112.properties.problem.required, parentSchema: schema112.properties.problem, data: data5 };
          if (vErrors === null) {
            vErrors = [err18];
          } else {
            vErrors.push(err18);
          }
          errors++;
        }
        if (data5.code !== void 0) {
          let data6 = data5.code;
          if (typeof data6 !== "string") {
            const err19 = { instancePath: instancePath + "/problem/code", schemaPath: "#/properties/problem/properties/code/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.problem.properties.code.type, parentSchema: schema112.properties.problem.properties.code, data: data6 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
        }
        if (data5.message !== void 0) {
          let data7 = data5.message;
          if (typeof data7 !== "string") {
            const err20 = { instancePath: instancePath + "/problem/message", schemaPath: "#/properties/problem/properties/message/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.problem.properties.message.type, parentSchema: schema112.properties.problem.properties.message, data: data7 };
            if (vErrors === null) {
              vErrors = [err20];
            } else {
              vErrors.push(err20);
            }
            errors++;
          }
        }
        if (data5.fix !== void 0) {
          let data8 = data5.fix;
          if (typeof data8 !== "string") {
            const err21 = { instancePath: instancePath + "/problem/fix", schemaPath: "#/properties/problem/properties/fix/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.problem.properties.fix.type, parentSchema: schema112.properties.problem.properties.fix, data: data8 };
            if (vErrors === null) {
              vErrors = [err21];
            } else {
              vErrors.push(err21);
            }
            errors++;
          }
        }
      }
    }
    if (data.withheld !== void 0) {
      let data9 = data.withheld;
      if (Array.isArray(data9)) {
        const len1 = data9.length;
        for (let i1 = 0; i1 < len1; i1++) {
          let data10 = data9[i1];
          if (typeof data10 !== "string") {
            const err22 = { instancePath: instancePath + "/withheld/" + i1, schemaPath: "#/definitions/paths/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema132.items.type, parentSchema: schema132.items, data: data10 };
            if (vErrors === null) {
              vErrors = [err22];
            } else {
              vErrors.push(err22);
            }
            errors++;
          }
        }
      } else {
        const err23 = { instancePath: instancePath + "/withheld", schemaPath: "#/definitions/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema132.type, parentSchema: schema132, data: data9 };
        if (vErrors === null) {
          vErrors = [err23];
        } else {
          vErrors.push(err23);
        }
        errors++;
      }
    }
    if (data.leftOut !== void 0) {
      let data11 = data.leftOut;
      if (Array.isArray(data11)) {
        const len2 = data11.length;
        for (let i2 = 0; i2 < len2; i2++) {
          let data12 = data11[i2];
          if (typeof data12 !== "string") {
            const err24 = { instancePath: instancePath + "/leftOut/" + i2, schemaPath: "#/definitions/paths/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema132.items.type, parentSchema: schema132.items, data: data12 };
            if (vErrors === null) {
              vErrors = [err24];
            } else {
              vErrors.push(err24);
            }
            errors++;
          }
        }
      } else {
        const err25 = { instancePath: instancePath + "/leftOut", schemaPath: "#/definitions/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema132.type, parentSchema: schema132, data: data11 };
        if (vErrors === null) {
          vErrors = [err25];
        } else {
          vErrors.push(err25);
        }
        errors++;
      }
    }
    if (data.saved !== void 0) {
      let data13 = data.saved;
      if (typeof data13 !== "string" && data13 !== null) {
        const err26 = { instancePath: instancePath + "/saved", schemaPath: "#/definitions/commit/type", keyword: "type", params: { type: schema122.type }, message: "must be string,null", schema: schema122.type, parentSchema: schema122, data: data13 };
        if (vErrors === null) {
          vErrors = [err26];
        } else {
          vErrors.push(err26);
        }
        errors++;
      }
      if (typeof data13 === "string") {
        if (!pattern02.test(data13)) {
          const err27 = { instancePath: instancePath + "/saved", schemaPath: "#/definitions/commit/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema122, data: data13 };
          if (vErrors === null) {
            vErrors = [err27];
          } else {
            vErrors.push(err27);
          }
          errors++;
        }
      }
    }
    if (data.merged !== void 0) {
      let data14 = data.merged;
      if (typeof data14 === "string") {
        if (!pattern02.test(data14)) {
          const err28 = { instancePath: instancePath + "/merged", schemaPath: "#/properties/merged/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema112.properties.merged, data: data14 };
          if (vErrors === null) {
            vErrors = [err28];
          } else {
            vErrors.push(err28);
          }
          errors++;
        }
      } else {
        const err29 = { instancePath: instancePath + "/merged", schemaPath: "#/properties/merged/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.merged.type, parentSchema: schema112.properties.merged, data: data14 };
        if (vErrors === null) {
          vErrors = [err29];
        } else {
          vErrors.push(err29);
        }
        errors++;
      }
    }
    if (data.dropped !== void 0) {
      let data15 = data.dropped;
      if (Array.isArray(data15)) {
        const len3 = data15.length;
        for (let i3 = 0; i3 < len3; i3++) {
          let data16 = data15[i3];
          if (typeof data16 === "string") {
            if (!pattern02.test(data16)) {
              const err30 = { instancePath: instancePath + "/dropped/" + i3, schemaPath: "#/properties/dropped/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema112.properties.dropped.items, data: data16 };
              if (vErrors === null) {
                vErrors = [err30];
              } else {
                vErrors.push(err30);
              }
              errors++;
            }
          } else {
            const err31 = { instancePath: instancePath + "/dropped/" + i3, schemaPath: "#/properties/dropped/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.dropped.items.type, parentSchema: schema112.properties.dropped.items, data: data16 };
            if (vErrors === null) {
              vErrors = [err31];
            } else {
              vErrors.push(err31);
            }
            errors++;
          }
        }
      } else {
        const err32 = { instancePath: instancePath + "/dropped", schemaPath: "#/properties/dropped/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.dropped.type, parentSchema: schema112.properties.dropped, data: data15 };
        if (vErrors === null) {
          vErrors = [err32];
        } else {
          vErrors.push(err32);
        }
        errors++;
      }
    }
    if (data.findings !== void 0) {
      let data17 = data.findings;
      if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
        if (data17.oversteps === void 0) {
          const err33 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "oversteps" }, message: "must have required property 'oversteps'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data17 };
          if (vErrors === null) {
            vErrors = [err33];
          } else {
            vErrors.push(err33);
          }
          errors++;
        }
        if (data17.checks === void 0) {
          const err34 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "checks" }, message: "must have required property 'checks'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data17 };
          if (vErrors === null) {
            vErrors = [err34];
          } else {
            vErrors.push(err34);
          }
          errors++;
        }
        if (data17.differsFromReviewed === void 0) {
          const err35 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "differsFromReviewed" }, message: "must have required property 'differsFromReviewed'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data17 };
          if (vErrors === null) {
            vErrors = [err35];
          } else {
            vErrors.push(err35);
          }
          errors++;
        }
        if (data17.wiped === void 0) {
          const err36 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "wiped" }, message: "must have required property 'wiped'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data17 };
          if (vErrors === null) {
            vErrors = [err36];
          } else {
            vErrors.push(err36);
          }
          errors++;
        }
        if (data17.oversteps !== void 0) {
          let data18 = data17.oversteps;
          if (Array.isArray(data18)) {
            const len4 = data18.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data19 = data18[i4];
              if (typeof data19 !== "string") {
                const err37 = { instancePath: instancePath + "/findings/oversteps/" + i4, schemaPath: "#/properties/findings/properties/oversteps/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.oversteps.items.type, parentSchema: schema112.properties.findings.properties.oversteps.items, data: data19 };
                if (vErrors === null) {
                  vErrors = [err37];
                } else {
                  vErrors.push(err37);
                }
                errors++;
              }
            }
          } else {
            const err38 = { instancePath: instancePath + "/findings/oversteps", schemaPath: "#/properties/findings/properties/oversteps/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.oversteps.type, parentSchema: schema112.properties.findings.properties.oversteps, data: data18 };
            if (vErrors === null) {
              vErrors = [err38];
            } else {
              vErrors.push(err38);
            }
            errors++;
          }
        }
        if (data17.checks !== void 0) {
          let data20 = data17.checks;
          if (Array.isArray(data20)) {
            const len5 = data20.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data21 = data20[i5];
              if (typeof data21 !== "string") {
                const err39 = { instancePath: instancePath + "/findings/checks/" + i5, schemaPath: "#/properties/findings/properties/checks/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.checks.items.type, parentSchema: schema112.properties.findings.properties.checks.items, data: data21 };
                if (vErrors === null) {
                  vErrors = [err39];
                } else {
                  vErrors.push(err39);
                }
                errors++;
              }
            }
          } else {
            const err40 = { instancePath: instancePath + "/findings/checks", schemaPath: "#/properties/findings/properties/checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.checks.type, parentSchema: schema112.properties.findings.properties.checks, data: data20 };
            if (vErrors === null) {
              vErrors = [err40];
            } else {
              vErrors.push(err40);
            }
            errors++;
          }
        }
        if (data17.differsFromReviewed !== void 0) {
          let data22 = data17.differsFromReviewed;
          if (typeof data22 !== "boolean") {
            const err41 = { instancePath: instancePath + "/findings/differsFromReviewed", schemaPath: "#/properties/findings/properties/differsFromReviewed/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema112.properties.findings.properties.differsFromReviewed.type, parentSchema: schema112.properties.findings.properties.differsFromReviewed, data: data22 };
            if (vErrors === null) {
              vErrors = [err41];
            } else {
              vErrors.push(err41);
            }
            errors++;
          }
        }
        if (data17.unresolved !== void 0) {
          let data23 = data17.unresolved;
          if (Array.isArray(data23)) {
            const len6 = data23.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data24 = data23[i6];
              if (typeof data24 !== "string") {
                const err42 = { instancePath: instancePath + "/findings/unresolved/" + i6, schemaPath: "#/definitions/paths/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema132.items.type, parentSchema: schema132.items, data: data24 };
                if (vErrors === null) {
                  vErrors = [err42];
                } else {
                  vErrors.push(err42);
                }
                errors++;
              }
            }
          } else {
            const err43 = { instancePath: instancePath + "/findings/unresolved", schemaPath: "#/definitions/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema132.type, parentSchema: schema132, data: data23 };
            if (vErrors === null) {
              vErrors = [err43];
            } else {
              vErrors.push(err43);
            }
            errors++;
          }
        }
        if (data17.wiped !== void 0) {
          let data25 = data17.wiped;
          if (Array.isArray(data25)) {
            const len7 = data25.length;
            for (let i7 = 0; i7 < len7; i7++) {
              let data26 = data25[i7];
              if (typeof data26 === "string") {
                if (!pattern02.test(data26)) {
                  const err44 = { instancePath: instancePath + "/findings/wiped/" + i7, schemaPath: "#/properties/findings/properties/wiped/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema112.properties.findings.properties.wiped.items, data: data26 };
                  if (vErrors === null) {
                    vErrors = [err44];
                  } else {
                    vErrors.push(err44);
                  }
                  errors++;
                }
              } else {
                const err45 = { instancePath: instancePath + "/findings/wiped/" + i7, schemaPath: "#/properties/findings/properties/wiped/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.wiped.items.type, parentSchema: schema112.properties.findings.properties.wiped.items, data: data26 };
                if (vErrors === null) {
                  vErrors = [err45];
                } else {
                  vErrors.push(err45);
                }
                errors++;
              }
            }
          } else {
            const err46 = { instancePath: instancePath + "/findings/wiped", schemaPath: "#/properties/findings/properties/wiped/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.wiped.type, parentSchema: schema112.properties.findings.properties.wiped, data: data25 };
            if (vErrors === null) {
              vErrors = [err46];
            } else {
              vErrors.push(err46);
            }
            errors++;
          }
        }
      } else {
        const err47 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema112.properties.findings.type, parentSchema: schema112.properties.findings, data: data17 };
        if (vErrors === null) {
          vErrors = [err47];
        } else {
          vErrors.push(err47);
        }
        errors++;
      }
    }
  } else {
    const err48 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema112.type, parentSchema: schema112, data };
    if (vErrors === null) {
      vErrors = [err48];
    } else {
      vErrors.push(err48);
    }
    errors++;
  }
  validate102.errors = vErrors;
  return errors === 0;
}

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/github/download.ts
var TIMEOUT_MS = 12e4;
async function fetchSigned(github, url, read) {
  try {
    const { ok: ok3, status: status2, statusText, body } = await github.fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!ok3 || !body) return { refusal: { status: status2, words: statusText, headers: {} } };
    return { reply: await read(body) };
  } catch (error) {
    return { refusal: { status: 0, words: error.message, headers: {} } };
  }
}
async function download(github, route, parameters, read) {
  const url = (await unlessMissing(github.request(route, parameters, "manual")))?.headers.location;
  if (!url) return void 0;
  const retry = { clock: github.clock, maxRateLimitWaitMs: 0, onWait: () => {
  } };
  return withRetries(ROUTES[route], () => fetchSigned(github, url, read), retry);
}

// src/github/artifacts.ts
function tooLarge({ name, maxBytes }) {
  const message = `the artifact ${name} is over the limit of ${maxBytes / 1024 / 1024} MiB`;
  return inputError({ code: "ARTIFACT_TOO_LARGE", message, fix: "Download it from the run's page." });
}
async function readWhole(body, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return "too large";
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
function unzip(zip, request) {
  let claimed = 0;
  let entries;
  try {
    entries = unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        if (!request.entries.includes(name)) return false;
        claimed += Math.max(size, originalSize);
        return claimed <= request.maxBytes;
      }
    });
  } catch (cause) {
    const message = `the artifact ${request.name} is not a readable zip archive`;
    throw inputError({ code: "BAD_ARTIFACT", message, fix: "Look at the upload step in the run's log.", cause });
  }
  if (claimed > request.maxBytes) throw tooLarge(request);
  return new Map(Object.entries(entries));
}
async function readArtifact(github, request) {
  const { runId, name, maxBytes } = request;
  const listed2 = await unlessMissing(
    github.request("artifacts", { run_id: runId, name })
  );
  const artifact = listed2?.data.artifacts.find((candidate) => candidate.name === name && !candidate.expired);
  if (!artifact) return void 0;
  if (artifact.size_in_bytes > maxBytes) throw tooLarge(request);
  const parameters = { artifact_id: artifact.id, archive_format: "zip" };
  const zip = await download(github, "downloadArtifact", parameters, (body) => readWhole(body, maxBytes));
  if (zip === "too large") throw tooLarge(request);
  return zip && unzip(zip, request);
}

// src/automation/runs/stored-report.ts
var MAX_REPORT_BYTES = 768 * 1024;
function nextActionOfBasic(report) {
  const { reason, epic, step, spec, branch, nextAction: nextAction3, finalStatus } = report;
  const hasRemedy = reason !== "STORY_BLOCKED" || report.cyclesUsed === 0;
  const fix2 = hasRemedy ? nextAction3.split(" Then run `", 1)[0] : void 0;
  return {
    kind: nextActionKind({ reason, fix: fix2, question: report.question ?? void 0 }, readStatus(finalStatus ?? "")),
    story: { epic, story: step, slug: branch.slice(epic.length + 1), storyPath: spec, trackerPath: "the tracker" },
    fix: fix2 ?? null
  };
}
function upgradeReport(report) {
  return { runId: "", work: NO_WORK, ...report, next: report.next ?? nextActionOfBasic(report) };
}

// src/automation/runs/run-result.ts
function parseEntry(name, bytes, validate) {
  if (!bytes) return {};
  if (bytes.length > MAX_RESULT_BYTES) return { fault: `${name} is too large` };
  let data;
  try {
    data = JSON.parse(Buffer.from(bytes).toString());
  } catch {
    return { fault: `${name} is not JSON` };
  }
  const [problem] = schemaProblems(validate, data);
  return problem ? { fault: `${name} is not valid: ${problem.message.slice(0, 200)}` } : { data };
}
function withAdditions(basic, entries) {
  const name = ARTIFACT_ENTRIES.additions;
  const additions = Object.entries(parseEntry(name, entries.get(name), () => true).data ?? {});
  let report = basic;
  for (const [key, value] of additions) {
    const extended = { ...report, [key]: value };
    if (converge_report_default(extended)) report = extended;
  }
  return upgradeReport(report);
}
function parseRunResult(entries) {
  const entry = (name, validate) => parseEntry(name, entries.get(name), validate);
  const manifest = entry(ARTIFACT_ENTRIES.manifest, run_manifest_default);
  const report = entry(ARTIFACT_ENTRIES.report, converge_report_default);
  return {
    manifest: manifest.data,
    report: report.data && withAdditions(report.data, entries),
    fault: manifest.fault ?? report.fault
  };
}
async function downloadRunResult(github, run) {
  const name = resultArtifact(run.attempt);
  const wanted = [ARTIFACT_ENTRIES.manifest, ARTIFACT_ENTRIES.report, ARTIFACT_ENTRIES.additions];
  try {
    const entries = await readArtifact(github, { runId: run.id, name, entries: wanted, maxBytes: MAX_RESULT_BYTES });
    return entries ? parseRunResult(entries) : { fault: `the artifact ${name} is missing or has expired` };
  } catch (error) {
    const isWithheld = isGitHubError(error) && error.code !== "GITHUB_NOT_FOUND";
    if (error instanceof EpicycleError && !isWithheld) return { fault: error.message };
    throw error;
  }
}

// src/automation/runs/post-report.ts
function reportOf(markers, run) {
  return allReports(markers).find((report) => report.run === run.id && report.attempt === run.attempt);
}
async function savedCommit(github, story, claimed) {
  const tip = await branchTip(github, wipBranch(story));
  return tip && claimed && await unlessMissing(contains(github, tip, claimed)) ? claimed : tip;
}
async function isRepeatOfOlderRun(github, request, { manifest }) {
  const older = manifest?.olderRun ? await getRun(github, manifest.olderRun) : void 0;
  return older !== void 0 && parseRunName(older.title)?.request === request;
}
async function closedPullOf(github, thread, asked) {
  const isIssue = asked?.comment.url.includes(`/issues/${thread}#`);
  const pull = isIssue ? void 0 : await unlessMissing(getPull(github, thread));
  return pull?.state === "closed" ? pull : void 0;
}
async function announceOverdue(github, { thread, markers }, run, error) {
  const told = markers.overdue.find((notice) => notice.run === run.id && notice.attempt === run.attempt);
  if (told) return { outcome: "overdue", url: told.comment.url };
  const text3 = [
    `[The run](${run.url}) has ended, but GitHub did not hand over its result. Nothing is lost: \`/epic status\` posts the report.`,
    prose(`${error.code}: ${error.message}. ${error.fix}`)
  ].join("\n\n");
  const { comment } = await postWithMarker(github, thread, "overdue", { run: run.id, attempt: run.attempt }, text3);
  return { outcome: "overdue", url: comment.url };
}
async function storyReport(github, { run, epic, request, thread, markers, result: left }, selector) {
  const asked = markers.run.find((markerData2) => markerData2.request === request);
  const story = { epic, slug: asked?.slug ?? slugOf(selector) };
  const later = run.attempt === 1 ? laterReport(markers, story, request) : void 0;
  const saved = later ? later.saved ?? void 0 : await savedCommit(github, story, left.manifest?.saved);
  const markerData = {
    ...story,
    request,
    run: run.id,
    attempt: run.attempt,
    saved: saved ?? null,
    passes: left.report?.trace.reduce((sum, { passes }) => sum + passes.length, 0) ?? 0,
    question: left.report?.question && !later ? markerText(left.report.question) : null
  };
  const base = asked?.commit ?? left.manifest?.base ?? run.branch ?? "HEAD";
  const shared = markers.run.some((other) => !isSameStory(other, story));
  const room = MAX_BODY_BYTES - Buffer.byteLength(formatMarker(markerOf("report", markerData))) - 2;
  const closedPull = await closedPullOf(github, thread, asked);
  const facts = { ...left, github, run, story, base, saved, shared, closedPull, laterReportUrl: later?.comment.url };
  return { data: markerData, text: reportText(facts, room) };
}
async function postReport(github, run, result, prefix) {
  const { epic, story: selector, thread, request, task } = parseRunName(run.title) ?? {};
  if (!epic || !selector || !thread || !request || isEpicTask(task)) return { outcome: "no-thread" };
  const markers = await unlessMissing(readThreadMarkers(github, thread, { dispatcher: run.actor }));
  const asked = markers && allClaims(markers).find((markerData) => markerData.request === request);
  const isOurs = asked !== void 0 || run.actor === ACTIONS_LOGIN || run.actor === await github.login();
  if (!markers || !isOurs) return { outcome: "no-thread" };
  const earlier = reportOf(markers, run);
  if (earlier) return { outcome: "already-posted", url: earlier.comment.url };
  let left;
  try {
    left = typeof result === "function" ? await result() : result;
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    return announceOverdue(github, { thread, markers }, run, error);
  }
  if (run.attempt === 1 && await isRepeatOfOlderRun(github, request, left)) return { outcome: "already-posted" };
  const ended = { run, epic, request, thread, markers, result: left };
  const isPlanning2 = task === "plan";
  const { data, text: text3 } = isPlanning2 ? await planReport({ github, prefix }, ended) : await storyReport(github, ended, selector);
  const { comment } = await postWithMarker(github, thread, isPlanning2 ? "plan-report" : "report", data, text3);
  const first = reportOf(await readThreadMarkers(github, thread, { dispatcher: run.actor }), run)?.comment ?? comment;
  if (first.id === comment.id) return { outcome: "posted", url: comment.url };
  await deleteComment(github, comment.id);
  return { outcome: "already-posted", url: first.url };
}
async function reportCompletedRun(github, run, prefix) {
  if (run.event !== "workflow_dispatch") return { outcome: "no-thread" };
  return postReport(github, run, () => downloadRunResult(github, run), prefix);
}

// src/automation/comments/runs-of-thread.ts
var ENDING_PAUSES_MS = [1e3, 2e3, 4e3, 8e3];
function named({ markers, thread }, run) {
  const asked = parseRunName(run.title) ? void 0 : allClaims(markers).find((markerData) => markerData.run === run.id);
  if (!asked) return run;
  const request = formatPurpose({ request: asked.request, task: asked.slug === PLAN_SLUG ? "plan" : void 0 });
  return { ...run, title: formatRunName({ epic: asked.epic, story: asked.slug, thread, request }) };
}
async function unreportedRuns(request) {
  const { github, config, markers } = request;
  const reported = new Set(allReports(markers).map(({ request: request2 }) => request2));
  const found = [];
  for (const asked of allClaims(markers).filter(({ request: request2 }) => !reported.has(request2))) {
    const run = await findWorkflowRun(github, config.converge.workflow, asked);
    if (run) found.push({ asked, run: named(request, run) });
  }
  return found;
}
async function afterEnding(github, run) {
  let latest = run;
  for (const pause of ENDING_PAUSES_MS) {
    if (!latest.active) break;
    await github.clock.sleep(pause);
    latest = await getRun(github, run.id) ?? latest;
  }
  return latest;
}
async function repositoryRuns(request) {
  const { github, config, markers, unlisted } = request;
  const { workflow } = config.converge;
  const listed2 = await recentWorkflowRuns(github, config.converge);
  const ids = new Set(listed2.map(({ id }) => id));
  const reported = new Set(allReports(markers).map(({ request: request2 }) => request2));
  for (const asked of allClaims(markers).filter(({ request: request2, run }) => !reported.has(request2) && !ids.has(run ?? 0))) {
    const id = asked.run ?? (await findWorkflowRun(github, workflow, asked))?.id;
    if (id) unlisted.add(id);
  }
  const runs = (await withUnlisted(github, listed2, unlisted)).filter((run) => !isStuck(github, config.converge, run));
  const ending = runs.map((run) => run.active && reportOf(markers, run) ? afterEnding(github, run) : run);
  return (await Promise.all(ending)).map((run) => named(request, run));
}

// src/automation/epics/state-shape.ts
var ticket = { number: isNumber, request: isNumber, issuedAt: isText, commit: isText };
var setback = { reason: isText, detail: isText };
var progress = having({
  slug: isText,
  selector: isText,
  stage: isText,
  contract: isText,
  used: having({ cycles: isNumber, ms: isNumber, cost: isNumber, tokens: isNumber }),
  given: isObject,
  ticket: orAbsent(having({ ...ticket, budgets: isObject })),
  conflicts: orAbsent(texts),
  setback: orAbsent(having({ ...setback, notice: isText }))
});
var hasStateShape = having({
  thread: isNumber,
  board: isNumber,
  request: isNumber,
  requestedAt: isText,
  handled: listOf(isNumber),
  chosen: texts,
  target: isText,
  sources: listOf(having({ branch: isText })),
  taken: listOf(having({ branch: isText, commit: isText })),
  doneElsewhere: listOf(having({ epic: isText, story: isText })),
  inPulls: orAbsent(listOf(having({ slug: isText, pull: isNumber }))),
  tickets: isNumber,
  ticketsAtRequest: isNumber,
  spent: orAbsent(isNumber),
  stories: listOf(progress),
  check: orAbsent(having({ ...ticket, subject: having({ kind: isText }), onto: isText })),
  halt: orAbsent(having(setback)),
  isOver: isBoolean
});

// src/automation/epics/state-store.ts
var STATE_FILE = "run.json";
var README = `This branch holds the state of an epic's run, and no code. Do not merge it.
Epicycle deletes it when the epic is merged. If you delete it sooner, the run stops, and keeps its landed and saved work.
`;
var MOST_WRITE_TRIES = 20;
function parseState(epic, text3 = "") {
  try {
    const state = JSON.parse(text3);
    if (state.version === 1 && state.epic === epic && hasStateShape(state)) return state;
  } catch {
  }
  throw inputError({
    code: "BAD_RUN_STATE",
    message: `the branch ${epicBranch(epic, "run")} does not hold a run's state that this version can read`,
    fix: "Upgrade the app and the Action together, or delete that branch. Landed and saved work stays, and `/epic run` continues from it."
  });
}
async function stateAt(github, epic, commit) {
  return parseState(epic, await readFileAt(github, commit, STATE_FILE));
}
async function readState(github, epic) {
  const commit = await branchTip(github, epicBranch(epic, "run"));
  return commit ? { commit, state: await stateAt(github, epic, commit) } : void 0;
}
async function writeState(github, before, state, writer) {
  const text3 = JSON.stringify(state, null, 1);
  if (before && text3 === JSON.stringify(before.state, null, 1)) return before;
  const branch = epicBranch(state.epic, "run");
  const tree = await createTextTree(github, { [STATE_FILE]: `${text3}
`, "README.md": README });
  const parents = before ? [before.commit] : [];
  const commit = await createCommit(github, { tree, parents, message: `Record the run's state

${writer}` });
  if (!before) return await createBranch(github, branch, commit) ? { state, commit } : void 0;
  try {
    await advanceBranch(github, branch, commit);
    return { state, commit };
  } catch (error) {
    if (isGitHubError(error, "BRANCH_MOVED")) return void 0;
    throw error;
  }
}
function tooManyWriters(epic) {
  const message = `other jobs changed ${epicBranch(epic, "run")} ${MOST_WRITE_TRIES} times while this one tried to`;
  return inputError({ code: "RUN_STATE_BUSY", message, fix: "Give the command again." });
}
async function changeState(github, { epic, known, writer }, change2) {
  let before = known;
  for (let tries = 0; tries < MOST_WRITE_TRIES; tries++) {
    const written = await writeState(github, before, change2(before?.state), writer);
    if (written) return written.state;
    before = await readState(github, epic);
  }
  throw tooManyWriters(epic);
}

// src/automation/comments/limited-files.ts
var MAX_REMOTE_READS = 500;
var MAX_BATCHED_READS = 5e3;
var RESERVED_CALLS = 300;
var FREE_READS = 20;
async function limitedFiles({ project, github, head, config }, narrower) {
  const files = filesAt(project, head);
  if (project.checkout) return files;
  const limit = await readsOtherTools(files, config) ? MAX_BATCHED_READS : MAX_REMOTE_READS;
  const paths = /* @__PURE__ */ new Set();
  const read = async (path2) => {
    paths.add(path2);
    if (paths.size > limit) {
      throw refusal("TOO_MANY_FILES", `this would read over ${limit} files through GitHub's API`, narrower);
    }
    if (paths.size > FREE_READS && github.callsLeft() < RESERVED_CALLS) {
      const message = `this would use up the last ${RESERVED_CALLS} of the token's calls for this hour, which runs need`;
      throw refusal("TOO_MANY_FILES", message, narrower);
    }
    return files.read(path2);
  };
  return { ...files, read };
}

// src/automation/comments/epic-of-thread.ts
function epicsWithBoards({ markers, pull }) {
  const ofPull = pull && !pull.fromFork ? epicWithBranch(pull.head.branch, "epic") : void 0;
  return [.../* @__PURE__ */ new Set([...markers.epic.map(({ epic }) => epic), ...ofPull ? [ofPull] : []])];
}
async function epicRunsOfThread(request) {
  const stored = await Promise.all(epicsWithBoards(request).map((epic) => readState(request.github, epic)));
  return stored.filter((run) => run !== void 0);
}
async function concernedEpics(request) {
  const { project, github, config, pull } = request;
  const touching = pull && projectPaths(project, (await pullFiles(github, pull.number)).files);
  const files = await limitedFiles(request, "Put the name of the epic after the command.");
  const { epics } = await openPlans(files, config).loadAll({ touching });
  return touching ? epics.filter((epic) => touching.some((path2) => isPlanFile(epic, path2))) : epics;
}
async function refusePlanElsewhere({ github, pull }, epic) {
  const plan2 = pull ? void 0 : await findPullByHead(github, epicBranch(epic, "plan"));
  if (plan2) throw planNotMerged(epic, plan2.number);
}
function impliedEpic(request) {
  const { pull, markers } = request;
  const planned = pull ? epicWithBranch(pull.head.branch, "plan") : plannedEpicOf(markers);
  return epicsWithBoards(request).at(-1) ?? planned;
}
async function findEpic(request, typed) {
  const { project, config, head, markers } = request;
  const name = typed ?? impliedEpic(request);
  if (name !== void 0) {
    if (markers.plan.some(({ epic }) => epic === name)) await refusePlanElsewhere(request, name);
    return openPlans(filesAt(project, head), config).load(name, { exact: typed === void 0 });
  }
  const open = (await concernedEpics(request)).filter(({ stories }) => !areFinished(stories));
  const [only] = open;
  if (only && open.length === 1) return only;
  const names = listed(open, (epic) => epic.name);
  const place = request.pull ? "this pull request changes" : "the repository has";
  const problem = `no epic is named, and ${place} ${names ? `several unfinished ones: ${names}` : "no unfinished one"}`;
  throw refusal("EPIC_NOT_NAMED", problem, "Put the name of the epic after the command. `/epic status` lists them.");
}

// src/github/issue-edits.ts
var ROUTE2 = { action: "read when the issue was last edited", needs: "issues: read", repeatable: true };
var QUERY = `query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      title
      body
      lastEditedAt
      timelineItems(itemTypes: [RENAMED_TITLE_EVENT], last: 1) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;
async function readIssueNow(github, number) {
  const [owner, name] = github.repository.split("/");
  const { repository } = await github.graphql(ROUTE2, QUERY, { owner, name, number });
  const { title, body, lastEditedAt, timelineItems } = repository.issue;
  const times = [lastEditedAt, timelineItems.nodes[0]?.createdAt].flatMap((time) => time ?? []);
  return { title, body, editedAt: times.sort().at(-1) };
}

// node_modules/ccount/index.js
function ccount(value, character) {
  const source = String(value);
  if (typeof character !== "string") {
    throw new TypeError("Expected character");
  }
  let count2 = 0;
  let index = source.indexOf(character);
  while (index !== -1) {
    count2++;
    index = source.indexOf(character, index + character.length);
  }
  return count2;
}

// node_modules/escape-string-regexp/index.js
function escapeStringRegexp(string) {
  if (typeof string !== "string") {
    throw new TypeError("Expected a string");
  }
  return string.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
}

// node_modules/unist-util-is/lib/index.js
var convert = (
  // Note: overloads in JSDoc can’t yet use different `@template`s.
  /**
   * @type {(
   *   (<Condition extends string>(test: Condition) => (node: unknown, index?: number | null | undefined, parent?: Parent | null | undefined, context?: unknown) => node is Node & {type: Condition}) &
   *   (<Condition extends Props>(test: Condition) => (node: unknown, index?: number | null | undefined, parent?: Parent | null | undefined, context?: unknown) => node is Node & Condition) &
   *   (<Condition extends TestFunction>(test: Condition) => (node: unknown, index?: number | null | undefined, parent?: Parent | null | undefined, context?: unknown) => node is Node & Predicate<Condition, Node>) &
   *   ((test?: null | undefined) => (node?: unknown, index?: number | null | undefined, parent?: Parent | null | undefined, context?: unknown) => node is Node) &
   *   ((test?: Test) => Check)
   * )}
   */
  /**
   * @param {Test} [test]
   * @returns {Check}
   */
  (function(test) {
    if (test === null || test === void 0) {
      return ok2;
    }
    if (typeof test === "function") {
      return castFactory(test);
    }
    if (typeof test === "object") {
      return Array.isArray(test) ? anyFactory(test) : (
        // Cast because `ReadonlyArray` goes into the above but `isArray`
        // narrows to `Array`.
        propertiesFactory(
          /** @type {Props} */
          test
        )
      );
    }
    if (typeof test === "string") {
      return typeFactory(test);
    }
    throw new Error("Expected function, string, or object as test");
  })
);
function anyFactory(tests) {
  const checks = [];
  let index = -1;
  while (++index < tests.length) {
    checks[index] = convert(tests[index]);
  }
  return castFactory(any);
  function any(...parameters) {
    let index2 = -1;
    while (++index2 < checks.length) {
      if (checks[index2].apply(this, parameters)) return true;
    }
    return false;
  }
}
function propertiesFactory(check2) {
  const checkAsRecord = (
    /** @type {Record<string, unknown>} */
    check2
  );
  return castFactory(all);
  function all(node) {
    const nodeAsRecord = (
      /** @type {Record<string, unknown>} */
      /** @type {unknown} */
      node
    );
    let key;
    for (key in check2) {
      if (nodeAsRecord[key] !== checkAsRecord[key]) return false;
    }
    return true;
  }
}
function typeFactory(check2) {
  return castFactory(type);
  function type(node) {
    return node && node.type === check2;
  }
}
function castFactory(testFunction) {
  return check2;
  function check2(value, index, parent) {
    return Boolean(
      looksLikeANode(value) && testFunction.call(
        this,
        value,
        typeof index === "number" ? index : void 0,
        parent || void 0
      )
    );
  }
}
function ok2() {
  return true;
}
function looksLikeANode(value) {
  return value !== null && typeof value === "object" && "type" in value;
}

// node_modules/unist-util-visit-parents/lib/color.node.js
function color(d) {
  return "\x1B[33m" + d + "\x1B[39m";
}

// node_modules/unist-util-visit-parents/lib/index.js
var empty = [];
var CONTINUE = true;
var EXIT2 = false;
var SKIP = "skip";
function visitParents(tree, testOrEnterOrVisitors, enterOrVisitorsOrReverse, reverse) {
  if (!tree || typeof tree !== "object") {
    throw new Error("Unexpected value `" + tree + "` for `tree`, expected node");
  }
  let preorder = true;
  let check2;
  let visitors;
  let enter;
  let exit2;
  if (typeof enterOrVisitorsOrReverse === "function" || enterOrVisitorsOrReverse && typeof enterOrVisitorsOrReverse === "object") {
    check2 = /** @type {Test} */
    testOrEnterOrVisitors;
    visitors = enterOrVisitorsOrReverse;
    if (reverse) preorder = false;
  } else {
    visitors = /** @type {Visitors | Visitor} */
    testOrEnterOrVisitors;
    if (enterOrVisitorsOrReverse) preorder = false;
  }
  if (typeof visitors === "function") {
    enter = visitors;
  } else if (visitors && typeof visitors === "object") {
    if (visitors.enter === null || visitors.enter === void 0) {
    } else if (typeof visitors.enter === "function") {
      enter = visitors.enter;
    } else {
      throw new Error(
        "Unexpected value `" + visitors.enter + "` for `visitors.enter`, expected optional visitor"
      );
    }
    if (typeof visitors.exit === "function") {
      exit2 = visitors.exit;
    } else {
      throw new Error(
        "Unexpected value `" + visitors.exit + "` for `visitors.exit`, expected visitor (pass a visitor directly if you only want an enter visitor)"
      );
    }
  } else {
    throw new Error(
      "Unexpected value `" + visitors + "` for `enter` or `visitors`, expected visitor or object with visitors"
    );
  }
  const is2 = convert(check2);
  const step = preorder ? 1 : -1;
  factory(tree, void 0, [])();
  function factory(node, index, parents) {
    const value = (
      /** @type {Record<string, unknown>} */
      node && typeof node === "object" ? node : {}
    );
    if (typeof value.type === "string") {
      const name = (
        // `hast`
        typeof value.tagName === "string" ? value.tagName : (
          // `xast`
          typeof value.name === "string" ? value.name : void 0
        )
      );
      Object.defineProperty(visit2, "name", {
        value: "node (" + color(node.type + (name ? "<" + name + ">" : "")) + ")"
      });
    }
    return visit2;
    function visit2() {
      const matches = !check2 || is2(node, index, parents[parents.length - 1] || void 0);
      let result = empty;
      if (enter && matches) {
        result = toResult(enter(node, parents, index));
        if (result[0] === EXIT2) {
          return result;
        }
      }
      if ("children" in node && node.children) {
        const nodeAsParent = (
          /** @type {UnistParent} */
          node
        );
        if (nodeAsParent.children && result[0] !== SKIP) {
          let offset = (preorder ? -1 : nodeAsParent.children.length) + step;
          const grandparents = [...parents, nodeAsParent];
          while (offset > -1 && offset < nodeAsParent.children.length) {
            const child = nodeAsParent.children[offset];
            const subresult = factory(child, offset, grandparents)();
            if (subresult[0] === EXIT2) {
              return subresult;
            }
            offset = typeof subresult[1] === "number" ? subresult[1] : offset + step;
          }
        }
      }
      if (exit2 && matches) {
        const exitResult = toResult(exit2(node, parents, index));
        if (exitResult[0] === SKIP) {
          throw new Error(
            "Unexpected value `" + exitResult[0] + "` from `exit`, expected `CONTINUE`, `EXIT`, index, or nothing"
          );
        }
        if (exitResult[0] === EXIT2 || typeof exitResult[1] === "number") {
          return exitResult;
        }
      }
      return result;
    }
  }
}
function toResult(value) {
  if (Array.isArray(value)) {
    return value;
  }
  if (typeof value === "number") {
    return [CONTINUE, value];
  }
  return value === null || value === void 0 ? empty : [value];
}

// node_modules/mdast-util-find-and-replace/lib/index.js
function findAndReplace(tree, list2, options) {
  const settings = options || {};
  const ignored = convert(settings.ignore || []);
  const pairs = toPairs(list2);
  let pairIndex = -1;
  while (++pairIndex < pairs.length) {
    visitParents(tree, visitor);
  }
  function visitor(node, parents, index) {
    if (node.type === "text" && typeof index === "number") {
      return handler(node, parents, index);
    }
    if (ignored(node, index, parents[parents.length - 1])) return SKIP;
  }
  function handler(node, parents, index) {
    const parent = parents[parents.length - 1];
    const find = pairs[pairIndex][0];
    const replace2 = pairs[pairIndex][1];
    let start = 0;
    let change2 = false;
    let nodes = [];
    find.lastIndex = 0;
    let match = find.exec(node.value);
    while (match) {
      const position = match.index;
      const matchObject = {
        index: match.index,
        input: match.input,
        stack: [...parents, node]
      };
      let value = replace2(...match, matchObject);
      if (typeof value === "string") {
        value = value.length > 0 ? { type: "text", value } : void 0;
      }
      if (value !== false) {
        if (start !== position) {
          add({ type: "text", value: node.value.slice(start, position) });
        }
        if (Array.isArray(value)) {
          for (const child of value) add(child);
        } else if (value) {
          add(value);
        }
        start = position + match[0].length;
        change2 = true;
      }
      if (value === false || match[0].length === 0) {
        const code4 = node.value.codePointAt(position) || 0;
        find.lastIndex = position + (/[uv]/.test(find.flags) && code4 > 65535 ? 2 : 1);
      }
      if (!find.global) {
        break;
      }
      match = find.exec(node.value);
    }
    if (change2) {
      if (start < node.value.length) {
        add({ type: "text", value: node.value.slice(start) });
      }
      parent.children.splice(index, 1, ...nodes);
    } else {
      nodes = [node];
    }
    return index + nodes.length;
    function add(child) {
      const previous2 = nodes[nodes.length - 1];
      if (previous2 && previous2.type === "text" && child.type === "text") {
        previous2.value += child.value;
      } else {
        nodes.push(child);
      }
    }
  }
}
function toPairs(tupleOrList) {
  if (!Array.isArray(tupleOrList)) {
    throw new TypeError("Expected find and replace tuple or list of tuples");
  }
  const result = [];
  const list2 = !tupleOrList[0] || Array.isArray(tupleOrList[0]) ? (
    /** @type {FindAndReplaceList} */
    tupleOrList
  ) : [
    /** @type {FindAndReplaceTuple} */
    tupleOrList
  ];
  let index = -1;
  while (++index < list2.length) {
    const tuple = list2[index];
    result.push([toExpression(tuple[0]), toFunction(tuple[1])]);
  }
  return result;
}
function toExpression(find) {
  return typeof find === "string" ? new RegExp(escapeStringRegexp(find), "g") : find;
}
function toFunction(replace2) {
  return typeof replace2 === "function" ? replace2 : function() {
    return replace2;
  };
}

// node_modules/mdast-util-gfm-autolink-literal/lib/index.js
var inConstruct = "phrasing";
var notInConstruct = ["autolink", "link", "image", "label"];
function gfmAutolinkLiteralFromMarkdown() {
  return {
    transforms: [transformGfmAutolinkLiterals],
    enter: {
      literalAutolink: enterLiteralAutolink,
      literalAutolinkEmail: enterLiteralAutolinkValue,
      literalAutolinkHttp: enterLiteralAutolinkValue,
      literalAutolinkWww: enterLiteralAutolinkValue
    },
    exit: {
      literalAutolink: exitLiteralAutolink,
      literalAutolinkEmail: exitLiteralAutolinkEmail,
      literalAutolinkHttp: exitLiteralAutolinkHttp,
      literalAutolinkWww: exitLiteralAutolinkWww
    }
  };
}
function gfmAutolinkLiteralToMarkdown() {
  return {
    unsafe: [
      {
        character: "@",
        before: "[+\\-.\\w]",
        after: "[\\-.\\w]",
        inConstruct,
        notInConstruct
      },
      {
        character: ".",
        before: "[Ww]{3}",
        inConstruct,
        notInConstruct
      },
      {
        character: ":",
        before: "[PSps]",
        after: "\\/",
        inConstruct,
        notInConstruct
      }
    ]
  };
}
function enterLiteralAutolink(token) {
  this.enter(
    { type: "link", title: null, url: "", children: [], position: void 0 },
    token
  );
}
function enterLiteralAutolinkValue(token) {
  this.config.enter.autolinkProtocol.call(this, token);
}
function exitLiteralAutolinkHttp(token) {
  this.config.exit.autolinkProtocol.call(this, token);
}
function exitLiteralAutolinkWww(token) {
  this.config.exit.data.call(this, token);
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "link");
  node.url = "http://" + this.sliceSerialize(token);
}
function exitLiteralAutolinkEmail(token) {
  this.config.exit.autolinkEmail.call(this, token);
}
function exitLiteralAutolink(token) {
  this.exit(token);
}
function transformGfmAutolinkLiterals(tree) {
  findAndReplace(
    tree,
    [
      [
        /(?<![\da-z])(https?:\/\/|www(?=\.))([\w-]*\.[\w\-.]*)([^\t\n\r ]*)/gi,
        findUrl
      ],
      [
        /(?<![\w+\-.@])xmpp:([\w+\-.]+)@([\w-]+(?:\.[\w-]+)+)(\/(?:[\w\-/]|\.(?=[\dA-Za-z]))*)?/g,
        findXmpp
      ],
      [/(?<![\w+\-.@])mailto:([\w+\-.]+)@([\w-]+(?:\.[\w-]+)+)/g, findMailto],
      [
        /(?<![\w+\-.]|(?:^|[^\d@A-Za-z])(?:mailto|xmpp):)([\w+\-.]+)@([\w-]+(?:\.[\w-]+)+)/g,
        findEmail
      ]
    ],
    { ignore: ["link", "linkReference"] }
  );
}
function findUrl(_, protocol, domain2, path2, match) {
  if (!previous(match)) {
    return false;
  }
  let prefix = "";
  if (/^w/i.test(protocol)) {
    domain2 = protocol + domain2;
    protocol = "";
    prefix = "http://";
  }
  if (unicodePunctuation(domain2.charCodeAt(0)) || !isCorrectDomain(domain2)) {
    return false;
  }
  const parts = splitUrl(domain2 + path2);
  const result = {
    type: "link",
    title: null,
    url: prefix + protocol + parts[0],
    children: [{ type: "text", value: protocol + parts[0], position: void 0 }],
    position: void 0
  };
  if (parts[1]) {
    return [result, { type: "text", value: parts[1], position: void 0 }];
  }
  return result;
}
function findEmail(_, atext, label) {
  if (/[\d\-_]$/.test(label)) {
    return false;
  }
  return {
    type: "link",
    title: null,
    url: "mailto:" + atext + "@" + label,
    children: [{ type: "text", value: atext + "@" + label, position: void 0 }],
    position: void 0
  };
}
function findMailto(_, atext, label) {
  if (/[\d\-_]$/.test(label)) {
    return false;
  }
  const value = "mailto:" + atext + "@" + label;
  return {
    type: "link",
    title: null,
    url: value,
    children: [{ type: "text", value, position: void 0 }],
    position: void 0
  };
}
function findXmpp(matchValue, atext, label, resource, match) {
  if (/[\d\-_]$/.test(label) || resource && (!/[A-Za-z]$/.test(resource) || match.input.charAt(match.index + matchValue.length) === "@")) {
    return false;
  }
  const value = "xmpp:" + atext + "@" + label + (resource || "");
  return {
    type: "link",
    title: null,
    url: value,
    children: [{ type: "text", value, position: void 0 }],
    position: void 0
  };
}
function isCorrectDomain(domain2) {
  const parts = domain2.split(".");
  if (parts.length < 2 || parts[parts.length - 1] && (/_/.test(parts[parts.length - 1]) || !/[\dA-Za-z]/.test(parts[parts.length - 1])) || parts[parts.length - 2] && (/_/.test(parts[parts.length - 2]) || !/[\dA-Za-z]/.test(parts[parts.length - 2]))) {
    return false;
  }
  return true;
}
function splitUrl(url) {
  let index = url.length;
  while (index > 0) {
    const code4 = url.charCodeAt(index - 1);
    if (code4 === 33 || code4 === 34 || code4 === 38 || code4 === 39 || code4 === 41 || code4 === 44 || code4 === 46 || code4 === 58 || code4 === 59 || code4 === 60 || code4 === 62 || code4 === 63 || code4 === 93 || code4 === 125) {
      index--;
    } else {
      break;
    }
  }
  if (index === url.length) {
    return [url, void 0];
  }
  let trail2 = url.slice(index);
  url = url.slice(0, index);
  let closingParenIndex = trail2.indexOf(")");
  const openingParens = ccount(url, "(");
  let closingParens = ccount(url, ")");
  while (closingParenIndex !== -1 && openingParens > closingParens) {
    url += trail2.slice(0, closingParenIndex + 1);
    trail2 = trail2.slice(closingParenIndex + 1);
    closingParenIndex = trail2.indexOf(")");
    closingParens++;
  }
  return [url, trail2];
}
function previous(match) {
  const code4 = match.input.charCodeAt(match.index - 1);
  return match.index === 0 || unicodeWhitespace(code4) || unicodePunctuation(code4);
}

// node_modules/mdast-util-gfm-footnote/lib/index.js
footnoteReference.peek = footnoteReferencePeek;
function enterFootnoteCallString() {
  this.buffer();
}
function enterFootnoteCall(token) {
  this.enter({ type: "footnoteReference", identifier: "", label: "" }, token);
}
function enterFootnoteDefinitionLabelString() {
  this.buffer();
}
function enterFootnoteDefinition(token) {
  this.enter(
    { type: "footnoteDefinition", identifier: "", label: "", children: [] },
    token
  );
}
function exitFootnoteCallString(token) {
  const label = this.resume();
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "footnoteReference");
  node.identifier = normalizeIdentifier(
    this.sliceSerialize(token)
  ).toLowerCase();
  node.label = label;
}
function exitFootnoteCall(token) {
  this.exit(token);
}
function exitFootnoteDefinitionLabelString(token) {
  const label = this.resume();
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "footnoteDefinition");
  node.identifier = normalizeIdentifier(
    this.sliceSerialize(token)
  ).toLowerCase();
  node.label = label;
}
function exitFootnoteDefinition(token) {
  this.exit(token);
}
function footnoteReferencePeek() {
  return "[";
}
function footnoteReference(node, _, state, info) {
  const tracker = state.createTracker(info);
  let value = tracker.move("[^");
  const exit2 = state.enter("footnoteReference");
  const subexit = state.enter("reference");
  value += tracker.move(
    state.safe(state.associationId(node), { after: "]", before: value })
  );
  subexit();
  exit2();
  value += tracker.move("]");
  return value;
}
function gfmFootnoteFromMarkdown() {
  return {
    enter: {
      gfmFootnoteCallString: enterFootnoteCallString,
      gfmFootnoteCall: enterFootnoteCall,
      gfmFootnoteDefinitionLabelString: enterFootnoteDefinitionLabelString,
      gfmFootnoteDefinition: enterFootnoteDefinition
    },
    exit: {
      gfmFootnoteCallString: exitFootnoteCallString,
      gfmFootnoteCall: exitFootnoteCall,
      gfmFootnoteDefinitionLabelString: exitFootnoteDefinitionLabelString,
      gfmFootnoteDefinition: exitFootnoteDefinition
    }
  };
}
function gfmFootnoteToMarkdown(options) {
  let firstLineBlank = false;
  if (options && options.firstLineBlank) {
    firstLineBlank = true;
  }
  return {
    handlers: { footnoteDefinition, footnoteReference },
    // This is on by default already.
    unsafe: [{ character: "[", inConstruct: ["label", "phrasing", "reference"] }]
  };
  function footnoteDefinition(node, _, state, info) {
    const tracker = state.createTracker(info);
    let value = tracker.move("[^");
    const exit2 = state.enter("footnoteDefinition");
    const subexit = state.enter("label");
    value += tracker.move(
      state.safe(state.associationId(node), { before: value, after: "]" })
    );
    subexit();
    value += tracker.move("]:");
    if (node.children && node.children.length > 0) {
      tracker.shift(4);
      value += tracker.move(
        (firstLineBlank ? "\n" : " ") + state.indentLines(
          state.containerFlow(node, tracker.current()),
          firstLineBlank ? mapAll : mapExceptFirst
        )
      );
    }
    exit2();
    return value;
  }
}
function mapExceptFirst(line, index, blank) {
  return index === 0 ? line : mapAll(line, index, blank);
}
function mapAll(line, index, blank) {
  return (blank ? "" : "    ") + line;
}

// node_modules/mdast-util-gfm-strikethrough/lib/index.js
var constructsWithoutStrikethrough = [
  "autolink",
  "destinationLiteral",
  "destinationRaw",
  "reference",
  "titleQuote",
  "titleApostrophe"
];
handleDelete.attention = attentionDelete;
handleDelete.peek = peekDelete;
function gfmStrikethroughFromMarkdown() {
  return {
    canContainEols: ["delete"],
    enter: { strikethrough: enterStrikethrough },
    exit: { strikethrough: exitStrikethrough }
  };
}
function gfmStrikethroughToMarkdown() {
  return {
    handlers: { delete: handleDelete },
    unsafe: [
      {
        character: "~",
        inConstruct: "phrasing",
        notInConstruct: constructsWithoutStrikethrough
      }
    ]
  };
}
function enterStrikethrough(token) {
  this.enter({ type: "delete", children: [], position: void 0 }, token);
}
function exitStrikethrough(token) {
  this.exit(token);
}
function handleDelete(node, _, state, info) {
  const tracker = state.createTracker(info);
  const sequence = state.stack.includes("strikethrough") ? "~" : "~~";
  const exit2 = state.enter("strikethrough");
  let value = tracker.move(sequence);
  value += state.containerPhrasing(node, {
    ...tracker.current(),
    before: value,
    after: "~"
  });
  value += tracker.move(sequence);
  exit2();
  return value;
}
function attentionDelete() {
  return { construct: "strikethrough", markers: ["~"], sizes: [2, 1] };
}
function peekDelete() {
  return "~";
}

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length;
    }
    while (++columnIndex2 < table[rowIndex].length) {
      const cell2 = serialize(table[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell2);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell2);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code4 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code4;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code4 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code4 === 99) {
      before = ":";
      after = ":";
    } else if (code4 === 108) {
      before = ":";
    } else if (code4 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell2 = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell2;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell2 = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code4 = alignments[columnIndex];
        if (code4 === 114) {
          before = " ".repeat(size);
        } else if (code4 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell2 === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell2);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code4 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code4 === 67 || code4 === 99 ? 99 : code4 === 76 || code4 === 108 ? 108 : code4 === 82 || code4 === 114 ? 114 : 0;
}

// node_modules/mdast-util-phrasing/lib/index.js
var phrasing = (
  /** @type {(node?: unknown) => node is Exclude<PhrasingContent, Html>} */
  convert([
    "break",
    "delete",
    "emphasis",
    // To do: next major: removed since footnotes were added to GFM.
    "footnote",
    "footnoteReference",
    "image",
    "imageReference",
    "inlineCode",
    // Enabled by `mdast-util-math`:
    "inlineMath",
    "link",
    "linkReference",
    // Enabled by `mdast-util-mdx`:
    "mdxJsxTextElement",
    // Enabled by `mdast-util-mdx`:
    "mdxTextExpression",
    "strong",
    "text",
    // Enabled by `mdast-util-directive`:
    "textDirective"
  ])
);

// node_modules/mdast-util-to-markdown/lib/handle/blockquote.js
function blockquote(node, _, state, info) {
  const exit2 = state.enter("blockquote");
  const tracker = state.createTracker(info);
  tracker.move("> ");
  tracker.shift(2);
  const value = state.indentLines(
    state.containerFlow(node, tracker.current()),
    map
  );
  exit2();
  return value;
}
function map(line, _, blank) {
  return ">" + (blank ? "" : " ") + line;
}

// node_modules/mdast-util-to-markdown/lib/util/pattern-in-scope.js
function patternInScope(stack, pattern) {
  return listInScope(stack, pattern.inConstruct, true) && !listInScope(stack, pattern.notInConstruct, false);
}
function listInScope(stack, list2, none) {
  if (typeof list2 === "string") {
    list2 = [list2];
  }
  if (!list2 || list2.length === 0) {
    return none;
  }
  let index = -1;
  while (++index < list2.length) {
    if (stack.includes(list2[index])) {
      return true;
    }
  }
  return false;
}

// node_modules/mdast-util-to-markdown/lib/handle/break.js
function hardBreak(_, _1, state, info) {
  let index = -1;
  while (++index < state.unsafe.length) {
    const pattern = state.unsafe[index];
    if (pattern.character === "\n" && !pattern.before && !pattern.after && patternInScope(state.stack, pattern)) {
      return /[\t ]/.test(info.before) ? "" : " ";
    }
  }
  return "\\\n";
}

// node_modules/longest-streak/index.js
function longestStreak(value, substring) {
  const source = String(value);
  let index = source.indexOf(substring);
  let expected = index;
  let count2 = 0;
  let max2 = 0;
  if (typeof substring !== "string") {
    throw new TypeError("Expected substring");
  }
  while (index !== -1) {
    if (index === expected) {
      if (++count2 > max2) {
        max2 = count2;
      }
    } else {
      count2 = 1;
    }
    expected = index + substring.length;
    index = source.indexOf(substring, expected);
  }
  return max2;
}

// node_modules/mdast-util-to-markdown/lib/util/format-code-as-indented.js
function formatCodeAsIndented(node, state) {
  return Boolean(
    state.options.fences === false && node.value && // If there’s no info…
    !node.lang && // And there’s a non-whitespace character…
    /[^\n\r ]/.test(node.value) && // And the value doesn’t start or end in a blank…
    !/^[\t ]*(?:[\n\r]|$)|(?:^|[\n\r])[\t ]*$/.test(node.value)
  );
}

// node_modules/mdast-util-to-markdown/lib/util/check-fence.js
function checkFence(state) {
  const marker = state.options.fence || "`";
  if (marker !== "`" && marker !== "~") {
    throw new Error(
      "Cannot serialize code with `" + marker + "` for `options.fence`, expected `` ` `` or `~`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/handle/code.js
function code(node, _, state, info) {
  const marker = checkFence(state);
  const raw = node.value || "";
  if (formatCodeAsIndented(node, state)) {
    const exit3 = state.enter("codeIndented");
    const value2 = state.indentLines(raw, map2);
    exit3();
    return value2;
  }
  const tracker = state.createTracker(info);
  const sequence = marker.repeat(Math.max(longestStreak(raw, marker) + 1, 3));
  const exit2 = state.enter("codeFenced");
  const suffix = marker === "`" ? "GraveAccent" : "Tilde";
  let value = tracker.move(sequence);
  if (node.lang) {
    const subexit = state.enter(`codeFencedLang${suffix}`);
    value += tracker.move(
      state.safe(node.lang, {
        before: value,
        after: " ",
        encode: ["`"],
        ...tracker.current()
      })
    );
    subexit();
  }
  if (node.lang && node.meta) {
    const subexit = state.enter(`codeFencedMeta${suffix}`);
    value += tracker.move(" ");
    value += tracker.move(
      state.safe(node.meta, {
        before: value,
        after: "\n",
        encode: ["`"],
        ...tracker.current()
      })
    );
    subexit();
  }
  value += tracker.move("\n");
  if (raw) {
    value += tracker.move(raw + "\n");
  }
  value += tracker.move(sequence);
  exit2();
  return value;
}
function map2(line, _, blank) {
  return (blank ? "" : "    ") + line;
}

// node_modules/mdast-util-to-markdown/lib/util/check-quote.js
function checkQuote(state) {
  const marker = state.options.quote || '"';
  if (marker !== '"' && marker !== "'") {
    throw new Error(
      "Cannot serialize title with `" + marker + "` for `options.quote`, expected `\"`, or `'`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/handle/definition.js
function definition(node, _, state, info) {
  const quote = checkQuote(state);
  const suffix = quote === '"' ? "Quote" : "Apostrophe";
  const exit2 = state.enter("definition");
  let subexit = state.enter("label");
  const tracker = state.createTracker(info);
  let value = tracker.move("[");
  value += tracker.move(
    state.safe(state.associationId(node), {
      before: value,
      after: "]",
      ...tracker.current()
    })
  );
  value += tracker.move("]: ");
  subexit();
  if (
    // If there’s no url, or…
    !node.url || // If there are control characters, whitespace, or a leading `<`.
    /^<|[\0- \u007F]/.test(node.url)
  ) {
    subexit = state.enter("destinationLiteral");
    value += tracker.move("<");
    value += tracker.move(
      state.safe(node.url, { before: value, after: ">", ...tracker.current() })
    );
    value += tracker.move(">");
  } else {
    subexit = state.enter("destinationRaw");
    value += tracker.move(
      state.safe(node.url, {
        before: value,
        after: node.title ? " " : "\n",
        ...tracker.current()
      })
    );
  }
  subexit();
  if (node.title) {
    subexit = state.enter(`title${suffix}`);
    value += tracker.move(" " + quote);
    value += tracker.move(
      state.safe(node.title, {
        before: value,
        after: quote,
        ...tracker.current()
      })
    );
    value += tracker.move(quote);
    subexit();
  }
  exit2();
  return value;
}

// node_modules/mdast-util-to-markdown/lib/util/check-emphasis.js
function checkEmphasis(state) {
  const marker = state.options.emphasis || "*";
  if (marker !== "*" && marker !== "_") {
    throw new Error(
      "Cannot serialize emphasis with `" + marker + "` for `options.emphasis`, expected `*`, or `_`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/util/character.js
function firstCharacter(value) {
  const code4 = value.codePointAt(0);
  return code4 === void 0 ? "" : String.fromCodePoint(code4);
}
function lastCharacter(value) {
  const code4 = value.codePointAt(value.length - 2);
  return code4 !== void 0 && code4 > 65535 ? value.slice(-2) : value.slice(-1);
}

// node_modules/mdast-util-to-markdown/lib/util/encode-character-reference.js
function encodeCharacterReference(code4) {
  return "&#x" + code4.toString(16).toUpperCase() + ";";
}

// node_modules/mdast-util-to-markdown/lib/util/encode-info.js
function encodeInfo(outside, inside, marker) {
  const outsideKind = classifyCharacter(outside);
  const insideKind = classifyCharacter(inside);
  if (outsideKind === void 0) {
    return insideKind === void 0 ? (
      // Letter inside:
      // we have to encode *both* letters for `_` as it is looser.
      // it already forms for `*` (and GFMs `~`).
      marker === "_" ? { inside: true, outside: true } : { inside: false, outside: false }
    ) : insideKind === 1 ? (
      // Whitespace inside: encode both (letter, whitespace).
      { inside: true, outside: true }
    ) : (
      // Punctuation inside: encode outer (letter)
      { inside: false, outside: true }
    );
  }
  if (outsideKind === 1) {
    return insideKind === void 0 ? (
      // Letter inside: already forms.
      { inside: false, outside: false }
    ) : insideKind === 1 ? (
      // Whitespace inside: encode both (whitespace).
      { inside: true, outside: true }
    ) : (
      // Punctuation inside: already forms.
      { inside: false, outside: false }
    );
  }
  return insideKind === void 0 ? (
    // Letter inside: already forms.
    { inside: false, outside: false }
  ) : insideKind === 1 ? (
    // Whitespace inside: encode inner (whitespace).
    { inside: true, outside: false }
  ) : (
    // Punctuation inside: already forms.
    { inside: false, outside: false }
  );
}

// node_modules/mdast-util-to-markdown/lib/util/html-kind.js
function htmlKind(value) {
  let index = 0;
  let code4 = value.charCodeAt(index);
  while (code4 === 9 || code4 === 32) {
    code4 = value.charCodeAt(++index);
  }
  if (code4 !== 60) return;
  code4 = value.charCodeAt(++index);
  if (code4 === 33) {
    code4 = value.charCodeAt(++index);
    if (code4 === 45) return 2;
    if (code4 === 91) return 5;
    if (asciiAlpha(code4)) return 4;
    return;
  }
  if (code4 === 63) return 3;
  const closing = code4 === 47;
  if (closing) code4 = value.charCodeAt(++index);
  if (!asciiAlpha(code4)) return;
  const start = index;
  while (code4 === 45 || asciiAlphanumeric(code4)) {
    code4 = value.charCodeAt(++index);
  }
  const name = value.slice(start, index).toLowerCase();
  if (!closing && code4 !== 47 && htmlRawNames.includes(name)) {
    return 1;
  }
  return htmlBlockNames.includes(name) ? 6 : 7;
}

// node_modules/mdast-util-to-markdown/lib/util/container-phrasing.js
var builtins = /* @__PURE__ */ new Map([
  ["*", false],
  ["_", true]
]);
function candidates(tokens, involved, runOf2) {
  const related = /* @__PURE__ */ new Set();
  for (const token of tokens) {
    const siblings = runOf2.get(token);
    if (siblings && token.attention && involved.some((d) => d.attention === token.attention)) {
      for (const sibling of siblings.tokens) {
        related.add(sibling.attention);
      }
    }
  }
  const ordered = [];
  for (const token of tokens) {
    if (token.attention && related.delete(token.attention)) {
      ordered.push(token.attention);
    }
  }
  ordered.reverse();
  return ordered;
}
function check(tokens, before, after) {
  const runs = [];
  const wrong = /* @__PURE__ */ new Map();
  const runOf2 = /* @__PURE__ */ new Map();
  let index = 0;
  while (index < tokens.length) {
    if (!tokens[index].attention) {
      index++;
      continue;
    }
    const marker = tokens[index].value.charAt(0);
    const strict = builtins.get(marker);
    let end = index + 1;
    while (end < tokens.length && tokens[end].attention && tokens[end].value.charAt(0) === marker) {
      end++;
    }
    const head = index ? tokens[index - 1].value : before;
    const previous2 = classifyCharacter(head.charCodeAt(head.length - 1));
    const next = classifyCharacter(
      (end < tokens.length ? tokens[end].value : after).charCodeAt(0)
    );
    const open = !next || next === 2 && Boolean(previous2);
    const close = !previous2 || previous2 === 2 && Boolean(next);
    const run = {
      tokens: tokens.slice(index, end),
      markers: [],
      start: 0,
      end: 0,
      // Underscores are strict, they cannot open or close inside words.
      open: strict ? open && (Boolean(previous2) || !close) : open,
      close: strict ? close && (Boolean(next) || !open) : close,
      // All builtins can split runs.
      split: strict !== void 0
    };
    for (const token of run.tokens) {
      wrong.set(token, [...run.tokens]);
      runOf2.set(token, run);
      let size = token.value.length;
      while (size--) run.markers.push(token);
    }
    run.end = run.markers.length;
    runs.push(run);
    index = end;
  }
  pair(runs, wrong);
  index = -1;
  while (++index < tokens.length) {
    const involved = wrong.get(tokens[index]);
    if (involved) return { attention: candidates(tokens, involved, runOf2), index };
  }
}
function encode(tokens, start) {
  const token = tokens[start ? 0 : tokens.length - 1];
  if (!token || token.attention) return;
  const character = start ? firstCharacter(token.value) : lastCharacter(token.value);
  const reference = encodeCharacterReference(
    /** @type {number} */
    character.codePointAt(0)
  );
  if (start) {
    token.value = reference + token.value.slice(character.length);
  } else {
    let value = token.value.slice(0, token.value.length - character.length);
    let escapes = 0;
    while (value.charCodeAt(value.length - 1 - escapes) === 92) {
      escapes++;
    }
    if (escapes % 2) value += "\\";
    token.value = value + reference;
  }
}
function improve(items, chosen, mistake2, before, after) {
  for (const attention3 of mistake2.attention) {
    const current = chosen.get(attention3) || attention3.sequences[0];
    for (const sequence of attention3.sequences) {
      if (sequence === current) continue;
      const trial = new Map(chosen);
      trial.set(attention3, sequence);
      const tokens = render(items, trial, before, after);
      const next = check(tokens, before, after);
      if (!next || next.index > mistake2.index) {
        return { chosen: trial, mistake: next, tokens };
      }
    }
  }
}
function pair(runs, wrong) {
  const openersByMarker = /* @__PURE__ */ new Map();
  for (const closer of runs) {
    const marker = closer.tokens[0].value.charAt(0);
    let openers = openersByMarker.get(marker);
    if (!openers) {
      openers = [];
      openersByMarker.set(marker, openers);
    }
    let open = closer.close ? openers.length : 0;
    while (open-- && closer.start < closer.end) {
      const opener = openers[open];
      const openerSize = opener.end - opener.start;
      const closerSize = closer.end - closer.start;
      if (closer.split ? (
        // The rule of 3, on the sizes that are left.
        (opener.close || closer.open) && closerSize % 3 && !((openerSize + closerSize) % 3)
      ) : (
        // Others pair whole runs of the same size.
        openerSize !== opener.markers.length || openerSize !== closerSize
      )) {
        continue;
      }
      const size = closer.split ? openerSize > 1 && closerSize > 1 ? 2 : 1 : closerSize;
      const opening = opener.markers.slice(opener.end - size, opener.end);
      const closing = closer.markers.slice(closer.start, closer.start + size);
      const openToken = opening[0];
      const closeToken = closing[0];
      if (
        // Whole sequences:
        // the markers of a sequence are next to each other,
        // so if the first and last marker are of one sequence of that size,
        // all markers are exactly that sequence.
        openToken === opening[size - 1] && openToken.value.length === size && closeToken === closing[size - 1] && closeToken.value.length === size && // Of the same attention, so its opening and closing sequence.
        openToken.attention === closeToken.attention
      ) {
        wrong.delete(openToken);
        wrong.delete(closeToken);
      } else {
        const involved = [.../* @__PURE__ */ new Set([...opening, ...closing])];
        for (const token of involved) {
          const list2 = wrong.get(token);
          if (list2) list2.push(...involved);
        }
      }
      opener.end -= size;
      closer.start += size;
      if (opener.start === opener.end) openers.splice(open, 1);
      open = openers.length;
    }
    if (closer.open && closer.start < closer.end) openers.push(closer);
  }
}
function attentionSequences(type, markers, sizes) {
  if (markers.length === 0) {
    throw new Error(
      "Cannot serialize `" + type + "` as attention without markers, expected one or more markers"
    );
  }
  if (sizes.length === 0) {
    throw new Error(
      "Cannot serialize `" + type + "` as attention without sizes, expected one or more sizes"
    );
  }
  for (const size of sizes) {
    if (!Number.isSafeInteger(size) || size < 1) {
      throw new Error(
        "Cannot serialize `" + type + "` as attention with `" + size + "` as size, expected positive integer"
      );
    }
  }
  const sequences = [];
  for (const marker of markers) {
    if (marker.length !== 1) {
      throw new Error(
        "Cannot serialize `" + type + "` as attention with `" + marker + "` as marker, expected a single ascii character"
      );
    }
    if (!asciiPunctuation(marker.charCodeAt(0))) {
      throw new Error(
        "Cannot serialize `" + type + "` as attention with `" + marker + "` as marker, expected ascii punctuation"
      );
    }
    for (const size of sizes) {
      sequences.push(marker.repeat(size));
    }
  }
  return sequences;
}
function phrasing2(parent, state, info) {
  const indexStack = state.indexStack;
  const children = parent.children || [];
  const results = [];
  let index = -1;
  let before = info.before;
  indexStack.push(-1);
  let tracker = state.createTracker(info);
  while (++index < children.length) {
    const child = children[index];
    let after;
    indexStack[indexStack.length - 1] = index;
    if (index + 1 < children.length) {
      let handle3 = state.handle.handlers[children[index + 1].type];
      if (handle3 && handle3.peek) handle3 = handle3.peek;
      after = handle3 ? firstCharacter(
        handle3(children[index + 1], parent, state, {
          before: "",
          after: "",
          ...tracker.current()
        })
      ) : "";
    } else {
      after = info.after;
    }
    const previous2 = results[results.length - 1];
    if (typeof previous2 === "string" && (before === "\r" || before === "\n") && child.type === "html" && htmlKind(child.value) !== 7) {
      results[results.length - 1] = previous2.replace(/(\r?\n|\r)$/, " ");
      before = " ";
      tracker = state.createTracker(info);
      tracker.move(serialize2(results, info.before, info.after));
    }
    const handle2 = state.handle.handlers[child.type];
    if (handle2 && handle2.attention) {
      const item = attentionItem(
        /** @type {PhrasingParents} */
        child,
        handle2.attention,
        state,
        tracker
      );
      if (!item) continue;
      results.push(item);
      before = lastCharacter(item.sequences[0]);
    } else {
      const value = state.handle(child, parent, state, {
        ...tracker.current(),
        after,
        before
      });
      if (!value) continue;
      tracker.move(value);
      results.push(value);
      before = lastCharacter(value);
    }
  }
  indexStack.pop();
  return results;
}
function attentionItem(node, attention3, state, tracker) {
  const { construct, markers, sizes } = attention3(node, state);
  const sequences = attentionSequences(node.type, markers, sizes);
  const sequence = sequences[0];
  const exit2 = state.enter(construct);
  const inside = state.createTracker(tracker.current());
  inside.move(sequence);
  const children = phrasing2(node, state, {
    ...inside.current(),
    before: sequence,
    after: sequence
  });
  exit2();
  if (children.length === 0) return;
  tracker.move(sequence);
  tracker.move(serialize2(children, sequence, sequence));
  tracker.move(sequence);
  return { children, sequences };
}
function fix(items, chosen, before, after) {
  let tokens = render(items, chosen, before, after);
  let mistake2 = check(tokens, before, after);
  while (mistake2) {
    const next = improve(items, chosen, mistake2, before, after);
    if (!next) return;
    chosen = next.chosen;
    tokens = next.tokens;
    mistake2 = next.mistake;
  }
  return tokens;
}
function guess(items, chosen, before, after) {
  let previous2 = before;
  let index = -1;
  while (++index < items.length) {
    const item = items[index];
    if (typeof item === "string") {
      previous2 = "";
      continue;
    }
    const next = index === items.length - 1 ? after : "";
    const sequence = item.sequences.find(function(value) {
      const marker = value.charAt(0);
      return marker !== previous2.charAt(0) && marker !== next.charAt(0) || items.length === 1 && builtins.has(marker) && value.length > before.length;
    }) || item.sequences[0];
    if (sequence !== item.sequences[0]) chosen.set(item, sequence);
    guess(item.children, chosen, sequence, sequence);
    previous2 = sequence;
  }
}
function render(items, chosen, before, after) {
  const tokens = [];
  let encodeAfter;
  let previous2 = lastCharacter(before);
  let index = -1;
  while (++index < items.length) {
    const item = items[index];
    if (typeof item === "string") {
      const token = { value: item, attention: void 0 };
      if (encodeAfter && encodeAfter === firstCharacter(item)) {
        encode([token], true);
      }
      encodeAfter = void 0;
      tokens.push(token);
      if (token.value) previous2 = lastCharacter(token.value);
      continue;
    }
    const sequence = chosen.get(item) || item.sequences[0];
    const marker = sequence.charAt(0);
    const next = items[index + 1];
    const outsideBefore = previous2;
    let outsideAfter = firstCharacter(
      next === void 0 ? after : typeof next === "string" ? next : chosen.get(next) || next.sequences[0]
    );
    const inside = render(item.children, chosen, sequence, sequence);
    let end = inside.length;
    while (end && inside[end - 1].value === "\\\n") end--;
    const breaks = inside.splice(end);
    if (breaks.length > 0) outsideAfter = "\\";
    if (inside.length === 0) {
      tokens.push(...breaks);
      previous2 = "\n";
      continue;
    }
    const head = inside[0].value;
    const open = encodeInfo(
      outsideBefore.charCodeAt(outsideBefore.length - 1),
      head.charCodeAt(0),
      marker
    );
    if (open.inside) encode(inside, true);
    const tail = lastCharacter(inside[inside.length - 1].value);
    const close = encodeInfo(
      outsideAfter.charCodeAt(0),
      tail.charCodeAt(tail.length - 1),
      marker
    );
    if (close.inside) encode(inside, false);
    if (open.outside && outsideBefore !== "\n" && outsideBefore !== "\r") {
      encode(tokens, false);
    }
    if (close.outside) encodeAfter = outsideAfter;
    tokens.push(
      { value: sequence, attention: item },
      ...inside,
      { value: sequence, attention: item },
      ...breaks
    );
    previous2 = breaks.length > 0 ? "\n" : sequence.charAt(sequence.length - 1);
  }
  return tokens;
}
function serialize2(items, before, after) {
  const guessed = /* @__PURE__ */ new Map();
  guess(items, guessed, before, after);
  const tokens = (
    // Start from guesses (based on the preferred sequences).
    (guessed.size > 0 ? fix(items, guessed, before, after) : void 0) || // If stuck, start from the preferred sequences instead.
    fix(items, /* @__PURE__ */ new Map(), before, after) || // If stuck again, use the preferred sequences as they are.
    render(items, /* @__PURE__ */ new Map(), before, after)
  );
  let result = "";
  for (const token of tokens) result += token.value;
  return result;
}

// node_modules/mdast-util-to-markdown/lib/handle/emphasis.js
emphasis.attention = attention;
emphasis.peek = peek;
function emphasis(node, _, state, info) {
  const exit2 = state.enter("phrasing");
  const item = attentionItem(node, attention, state, state.createTracker(info));
  const value = item ? serialize2([item], info.before, info.after) : "";
  exit2();
  return value;
}
function attention(_, state) {
  const marker = checkEmphasis(state);
  return {
    construct: "emphasis",
    markers: marker === "*" ? ["*", "_"] : ["_", "*"],
    sizes: [1]
  };
}
function peek(_, _1, state) {
  return state.options.emphasis || "*";
}

// node_modules/unist-util-visit/lib/index.js
function visit(tree, testOrEnterOrVisitors, enterOrVisitorsOrReverse, maybeReverse) {
  let check2;
  let visitors;
  let reverse;
  if (typeof enterOrVisitorsOrReverse === "function" || enterOrVisitorsOrReverse && typeof enterOrVisitorsOrReverse === "object") {
    check2 = /** @type {Test} */
    testOrEnterOrVisitors;
    visitors = enterOrVisitorsOrReverse;
    reverse = maybeReverse;
  } else {
    visitors = /** @type {Visitor | Visitors} */
    testOrEnterOrVisitors;
    reverse = enterOrVisitorsOrReverse;
  }
  if (typeof visitors === "function") {
    visitParents(tree, check2, wrap(visitors), reverse);
  } else {
    visitParents(tree, check2, wrapVisitors(visitors), reverse);
  }
}
function wrapVisitors(visitors) {
  if (!visitors || typeof visitors !== "object") return visitors;
  return {
    enter: typeof visitors.enter === "function" ? wrap(visitors.enter) : visitors.enter,
    exit: typeof visitors.exit === "function" ? wrap(visitors.exit) : visitors.exit
  };
}
function wrap(visitor) {
  return overload;
  function overload(node, parents, index) {
    return visitor(node, index, parents[parents.length - 1]);
  }
}

// node_modules/mdast-util-to-markdown/lib/util/format-heading-as-setext.js
function formatHeadingAsSetext(node, state) {
  let literalWithBreak = false;
  visit(node, function(node2) {
    if ("value" in node2 && /\r?\n|\r/.test(node2.value) || node2.type === "break") {
      literalWithBreak = true;
      return EXIT2;
    }
  });
  return Boolean(
    (!node.depth || node.depth < 3) && toString(node) && (state.options.setext || literalWithBreak)
  );
}

// node_modules/mdast-util-to-markdown/lib/handle/heading.js
function heading(node, _, state, info) {
  const rank = Math.max(Math.min(6, node.depth || 1), 1);
  const tracker = state.createTracker(info);
  if (formatHeadingAsSetext(node, state)) {
    const exit3 = state.enter("headingSetext");
    const subexit2 = state.enter("phrasing");
    const value2 = state.containerPhrasing(node, {
      ...tracker.current(),
      before: "\n",
      after: "\n"
    });
    subexit2();
    exit3();
    return value2 + "\n" + (rank === 1 ? "=" : "-").repeat(
      // The whole size…
      value2.length - // Minus the position of the character after the last EOL (or
      // 0 if there is none)…
      (Math.max(value2.lastIndexOf("\r"), value2.lastIndexOf("\n")) + 1)
    );
  }
  const sequence = "#".repeat(rank);
  const exit2 = state.enter("headingAtx");
  const subexit = state.enter("phrasing");
  tracker.move(sequence + " ");
  let value = state.containerPhrasing(node, {
    before: "# ",
    after: "\n",
    ...tracker.current()
  });
  const head = value.charCodeAt(0);
  if (head === 9 || head === 32) {
    value = encodeCharacterReference(head) + value.slice(1);
  }
  value = value ? sequence + " " + value : sequence;
  if (state.options.closeAtx) {
    value += " " + sequence;
  }
  subexit();
  exit2();
  return value;
}

// node_modules/mdast-util-to-markdown/lib/handle/html.js
html.peek = htmlPeek;
function html(node) {
  return node.value || "";
}
function htmlPeek() {
  return "<";
}

// node_modules/mdast-util-to-markdown/lib/handle/image.js
image.peek = imagePeek;
function image(node, _, state, info) {
  const quote = checkQuote(state);
  const suffix = quote === '"' ? "Quote" : "Apostrophe";
  const exit2 = state.enter("image");
  let subexit = state.enter("label");
  const tracker = state.createTracker(info);
  let value = tracker.move("![");
  value += tracker.move(
    state.safe(node.alt, { before: value, after: "]", ...tracker.current() })
  );
  value += tracker.move("](");
  subexit();
  if (
    // If there’s no url but there is a title…
    !node.url && node.title || // If there are control characters, whitespace, or a leading `<`.
    /^<|[\0- \u007F]/.test(node.url)
  ) {
    subexit = state.enter("destinationLiteral");
    value += tracker.move("<");
    value += tracker.move(
      state.safe(node.url, { before: value, after: ">", ...tracker.current() })
    );
    value += tracker.move(">");
  } else {
    subexit = state.enter("destinationRaw");
    value += tracker.move(
      state.safe(node.url, {
        before: value,
        after: node.title ? " " : ")",
        ...tracker.current()
      })
    );
  }
  subexit();
  if (node.title) {
    subexit = state.enter(`title${suffix}`);
    value += tracker.move(" " + quote);
    value += tracker.move(
      state.safe(node.title, {
        before: value,
        after: quote,
        ...tracker.current()
      })
    );
    value += tracker.move(quote);
    subexit();
  }
  value += tracker.move(")");
  exit2();
  return value;
}
function imagePeek() {
  return "!";
}

// node_modules/mdast-util-to-markdown/lib/handle/image-reference.js
imageReference.peek = imageReferencePeek;
function imageReference(node, _, state, info) {
  const type = node.referenceType;
  const exit2 = state.enter("imageReference");
  let subexit = state.enter("label");
  const tracker = state.createTracker(info);
  let value = tracker.move("![");
  const alt = state.safe(node.alt, {
    before: value,
    after: "]",
    ...tracker.current()
  });
  value += tracker.move(alt + "][");
  subexit();
  const stack = state.stack;
  state.stack = stack.filter(function(d) {
    return d !== "phrasing";
  });
  subexit = state.enter("reference");
  const reference = state.safe(state.associationId(node), {
    before: value,
    after: "]",
    ...tracker.current()
  });
  subexit();
  state.stack = stack;
  exit2();
  if (type === "full" || !alt || alt !== reference) {
    value += tracker.move(reference + "]");
  } else if (type === "shortcut") {
    value = value.slice(0, -1);
  } else {
    value += tracker.move("]");
  }
  return value;
}
function imageReferencePeek() {
  return "!";
}

// node_modules/mdast-util-to-markdown/lib/handle/inline-code.js
inlineCode2.peek = inlineCodePeek;
function inlineCode2(node, _, state) {
  let value = node.value || "";
  let sequence = "`";
  let index = -1;
  while (new RegExp("(^|[^`])" + sequence + "([^`]|$)").test(value)) {
    sequence += "`";
  }
  if (/[^\n\r ]/.test(value) && (/^[\n\r ]/.test(value) && /[\n\r ]$/.test(value) || /^`|`$/.test(value))) {
    value = " " + value + " ";
  }
  while (++index < state.unsafe.length) {
    const pattern = state.unsafe[index];
    const expression = state.compilePattern(pattern);
    if (!pattern.atBreak) continue;
    let match;
    while (match = expression.exec(value)) {
      let position = match.index;
      if (value.charCodeAt(position) === 10 && value.charCodeAt(position - 1) === 13) {
        position--;
      }
      value = value.slice(0, position) + " " + value.slice(match.index + 1);
    }
  }
  return sequence + value + sequence;
}
function inlineCodePeek() {
  return "`";
}

// node_modules/mdast-util-to-markdown/lib/util/format-link-as-autolink.js
function formatLinkAsAutolink(node, state) {
  const raw = toString(node);
  return Boolean(
    !state.options.resourceLink && // If there’s a url…
    node.url && // And there’s no title…
    !node.title && // And the content of `node` is a single text node…
    node.children && node.children.length === 1 && node.children[0].type === "text" && // And if the url is the same as the content…
    (raw === node.url || "mailto:" + raw === node.url) && // And that starts w/ a protocol…
    /^[a-z][+\-.a-z]+:/i.test(node.url) && // And that doesn’t contain ASCII control codes (character escapes and
    // references don’t work), space, or angle brackets…
    !/[\0- <>\u007F]/.test(node.url)
  );
}

// node_modules/mdast-util-to-markdown/lib/handle/link.js
link.peek = linkPeek;
function link(node, _, state, info) {
  const quote = checkQuote(state);
  const suffix = quote === '"' ? "Quote" : "Apostrophe";
  const tracker = state.createTracker(info);
  if (formatLinkAsAutolink(node, state)) {
    const stack = state.stack;
    state.stack = stack.filter(function(d) {
      return d !== "phrasing";
    });
    const exit3 = state.enter("autolink");
    let value2 = tracker.move("<");
    value2 += tracker.move(
      state.containerPhrasing(node, {
        before: value2,
        after: ">",
        ...tracker.current()
      })
    );
    value2 += tracker.move(">");
    exit3();
    state.stack = stack;
    return value2;
  }
  const exit2 = state.enter("link");
  let subexit = state.enter("label");
  let value = tracker.move("[");
  const text3 = state.containerPhrasing(node, {
    before: value,
    after: "](",
    ...tracker.current()
  });
  value += tracker.move(text3);
  subexit();
  value += tracker.move("](");
  const enclose = /^<|[\0- \u007F]/.test(node.url);
  const last = info.before.charAt(info.before.length - 1);
  let title = node.title || void 0;
  if (!title && !enclose && (last === "\n" || last === "\r")) {
    let index = 0;
    while (index < text3.length && text3.charCodeAt(index) !== 93) {
      index += text3.charCodeAt(index) === 92 ? 2 : 1;
    }
    if (text3.charCodeAt(index + 1) === 58) title = "";
  }
  if (
    // If there’s no url but there is a title…
    !node.url && typeof title === "string" || // If there are control characters or whitespace.
    enclose
  ) {
    subexit = state.enter("destinationLiteral");
    value += tracker.move("<");
    value += tracker.move(
      state.safe(node.url, { before: value, after: ">", ...tracker.current() })
    );
    value += tracker.move(">");
  } else {
    subexit = state.enter("destinationRaw");
    value += tracker.move(
      state.safe(node.url, {
        before: value,
        after: typeof title === "string" ? " " : ")",
        ...tracker.current()
      })
    );
  }
  subexit();
  if (typeof title === "string") {
    subexit = state.enter(`title${suffix}`);
    value += tracker.move(" " + quote);
    value += tracker.move(
      state.safe(title, {
        before: value,
        after: quote,
        ...tracker.current()
      })
    );
    value += tracker.move(quote);
    subexit();
  }
  value += tracker.move(")");
  exit2();
  return value;
}
function linkPeek(node, _, state) {
  return formatLinkAsAutolink(node, state) ? "<" : "[";
}

// node_modules/mdast-util-to-markdown/lib/handle/link-reference.js
linkReference.peek = linkReferencePeek;
function linkReference(node, _, state, info) {
  const type = node.referenceType;
  const exit2 = state.enter("linkReference");
  let subexit = state.enter("label");
  const tracker = state.createTracker(info);
  let value = tracker.move("[");
  const text3 = state.containerPhrasing(node, {
    before: value,
    after: "]",
    ...tracker.current()
  });
  value += tracker.move(text3 + "][");
  subexit();
  const stack = state.stack;
  state.stack = stack.filter(function(d) {
    return d !== "phrasing";
  });
  subexit = state.enter("reference");
  const reference = state.safe(state.associationId(node), {
    before: value,
    after: "]",
    ...tracker.current()
  });
  subexit();
  state.stack = stack;
  exit2();
  if (type === "full" || !text3 || text3 !== reference) {
    value += tracker.move(reference + "]");
  } else if (type === "shortcut") {
    value = value.slice(0, -1);
  } else {
    value += tracker.move("]");
  }
  return value;
}
function linkReferencePeek() {
  return "[";
}

// node_modules/mdast-util-to-markdown/lib/util/check-bullet.js
function checkBullet(state) {
  const marker = state.options.bullet || "*";
  if (marker !== "*" && marker !== "+" && marker !== "-") {
    throw new Error(
      "Cannot serialize items with `" + marker + "` for `options.bullet`, expected `*`, `+`, or `-`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/util/check-bullet-other.js
function checkBulletOther(state) {
  const bullet = checkBullet(state);
  const bulletOther = state.options.bulletOther;
  if (!bulletOther) {
    return bullet === "*" ? "-" : "*";
  }
  if (bulletOther !== "*" && bulletOther !== "+" && bulletOther !== "-") {
    throw new Error(
      "Cannot serialize items with `" + bulletOther + "` for `options.bulletOther`, expected `*`, `+`, or `-`"
    );
  }
  if (bulletOther === bullet) {
    throw new Error(
      "Expected `bullet` (`" + bullet + "`) and `bulletOther` (`" + bulletOther + "`) to be different"
    );
  }
  return bulletOther;
}

// node_modules/mdast-util-to-markdown/lib/util/check-bullet-ordered.js
function checkBulletOrdered(state) {
  const marker = state.options.bulletOrdered || ".";
  if (marker !== "." && marker !== ")") {
    throw new Error(
      "Cannot serialize items with `" + marker + "` for `options.bulletOrdered`, expected `.` or `)`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/util/check-rule.js
function checkRule(state) {
  const marker = state.options.rule || "*";
  if (marker !== "*" && marker !== "-" && marker !== "_") {
    throw new Error(
      "Cannot serialize rules with `" + marker + "` for `options.rule`, expected `*`, `-`, or `_`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/handle/list.js
function list(node, parent, state, info) {
  const exit2 = state.enter("list");
  const bulletCurrent = state.bulletCurrent;
  let bullet = node.ordered ? checkBulletOrdered(state) : checkBullet(state);
  const bulletOther = node.ordered ? bullet === "." ? ")" : "." : checkBulletOther(state);
  let useDifferentMarker = parent && state.bulletLastUsed ? bullet === state.bulletLastUsed : false;
  if (!node.ordered) {
    const firstListItem = node.children ? node.children[0] : void 0;
    if (
      // Bullet could be used as a thematic break marker:
      (bullet === "*" || bullet === "-") && // Empty first list item:
      firstListItem && (!firstListItem.children || !firstListItem.children[0]) && // Directly in two other list items:
      state.stack[state.stack.length - 1] === "list" && state.stack[state.stack.length - 2] === "listItem" && state.stack[state.stack.length - 3] === "list" && state.stack[state.stack.length - 4] === "listItem" && // That are each the first child.
      state.indexStack[state.indexStack.length - 1] === 0 && state.indexStack[state.indexStack.length - 2] === 0 && state.indexStack[state.indexStack.length - 3] === 0
    ) {
      useDifferentMarker = true;
    }
    if (checkRule(state) === bullet && firstListItem) {
      let index = -1;
      while (++index < node.children.length) {
        const item = node.children[index];
        if (item && item.type === "listItem" && item.children && item.children[0] && item.children[0].type === "thematicBreak") {
          useDifferentMarker = true;
          break;
        }
      }
    }
  }
  if (useDifferentMarker) {
    bullet = bulletOther;
  }
  state.bulletCurrent = bullet;
  const value = state.containerFlow(node, info);
  state.bulletLastUsed = bullet;
  state.bulletCurrent = bulletCurrent;
  exit2();
  return value;
}

// node_modules/mdast-util-to-markdown/lib/util/check-list-item-indent.js
function checkListItemIndent(state) {
  const style = state.options.listItemIndent || "one";
  if (style !== "tab" && style !== "one" && style !== "mixed") {
    throw new Error(
      "Cannot serialize items with `" + style + "` for `options.listItemIndent`, expected `tab`, `one`, or `mixed`"
    );
  }
  return style;
}

// node_modules/mdast-util-to-markdown/lib/handle/list-item.js
function listItem(node, parent, state, info) {
  const listItemIndent = checkListItemIndent(state);
  let bullet = state.bulletCurrent || checkBullet(state);
  if (parent && parent.type === "list" && parent.ordered) {
    bullet = (typeof parent.start === "number" && parent.start > -1 ? parent.start : 1) + (state.options.incrementListMarker === false ? 0 : parent.children.indexOf(node)) + bullet;
  }
  let size = bullet.length + 1;
  if (listItemIndent === "tab" || listItemIndent === "mixed" && (parent && parent.type === "list" && parent.spread || node.spread)) {
    size = Math.ceil(size / 4) * 4;
  }
  const tracker = state.createTracker(info);
  tracker.move(bullet + " ".repeat(size - bullet.length));
  tracker.shift(size);
  const exit2 = state.enter("listItem");
  const value = state.indentLines(
    state.containerFlow(node, tracker.current()),
    map3
  );
  exit2();
  return value;
  function map3(line, index, blank) {
    if (index) {
      return (blank ? "" : " ".repeat(size)) + line;
    }
    return (blank ? bullet : bullet + " ".repeat(size - bullet.length)) + line;
  }
}

// node_modules/mdast-util-to-markdown/lib/handle/paragraph.js
function paragraph(node, _, state, info) {
  const exit2 = state.enter("paragraph");
  const subexit = state.enter("phrasing");
  const value = state.containerPhrasing(node, info);
  subexit();
  exit2();
  return value;
}

// node_modules/mdast-util-to-markdown/lib/handle/root.js
function root(node, _, state, info) {
  const hasPhrasing = node.children.some(function(d) {
    return phrasing(d);
  });
  if (!hasPhrasing) return state.containerFlow(node, info);
  const exit2 = state.enter("phrasing");
  const value = state.containerPhrasing(node, info);
  exit2();
  return value;
}

// node_modules/mdast-util-to-markdown/lib/util/check-strong.js
function checkStrong(state) {
  const marker = state.options.strong || "*";
  if (marker !== "*" && marker !== "_") {
    throw new Error(
      "Cannot serialize strong with `" + marker + "` for `options.strong`, expected `*`, or `_`"
    );
  }
  return marker;
}

// node_modules/mdast-util-to-markdown/lib/handle/strong.js
strong.attention = attention2;
strong.peek = peek2;
function strong(node, _, state, info) {
  const exit2 = state.enter("phrasing");
  const item = attentionItem(node, attention2, state, state.createTracker(info));
  const value = item ? serialize2([item], info.before, info.after) : "";
  exit2();
  return value;
}
function attention2(_, state) {
  const marker = checkStrong(state);
  return {
    construct: "strong",
    markers: marker === "*" ? ["*", "_"] : ["_", "*"],
    sizes: [2]
  };
}
function peek2(_, _1, state) {
  return state.options.strong || "*";
}

// node_modules/mdast-util-to-markdown/lib/handle/text.js
function text(node, parent, state, info) {
  const siblings = parent ? parent.children : [];
  const index = state.indexStack[state.indexStack.length - 1];
  return state.safe(node.value, {
    ...info,
    afterNode: siblings[index + 1],
    beforeNode: siblings[index - 1]
  });
}

// node_modules/mdast-util-to-markdown/lib/util/check-rule-repetition.js
function checkRuleRepetition(state) {
  const repetition = state.options.ruleRepetition || 3;
  if (repetition < 3) {
    throw new Error(
      "Cannot serialize rules with repetition `" + repetition + "` for `options.ruleRepetition`, expected `3` or more"
    );
  }
  return repetition;
}

// node_modules/mdast-util-to-markdown/lib/handle/thematic-break.js
function thematicBreak(_, _1, state) {
  const value = (checkRule(state) + (state.options.ruleSpaces ? " " : "")).repeat(checkRuleRepetition(state));
  return state.options.ruleSpaces ? value.slice(0, -1) : value;
}

// node_modules/mdast-util-to-markdown/lib/handle/index.js
var handle = {
  blockquote,
  break: hardBreak,
  code,
  definition,
  emphasis,
  hardBreak,
  heading,
  html,
  image,
  imageReference,
  inlineCode: inlineCode2,
  link,
  linkReference,
  list,
  listItem,
  paragraph,
  root,
  strong,
  text,
  thematicBreak
};

// node_modules/mdast-util-gfm-table/lib/index.js
function gfmTableFromMarkdown() {
  return {
    enter: {
      table: enterTable,
      tableData: enterCell,
      tableHeader: enterCell,
      tableRow: enterRow
    },
    exit: {
      codeText: exitCodeText,
      table: exitTable,
      tableData: exit,
      tableHeader: exit,
      tableRow: exit
    }
  };
}
function enterTable(token) {
  const align = token._align;
  ok(align, "expected `_align` on table");
  this.enter(
    {
      type: "table",
      align: align.map(function(d) {
        return d === "none" ? null : d;
      }),
      children: [],
      position: void 0
    },
    token
  );
  this.data.inTable = true;
}
function exitTable(token) {
  this.exit(token);
  this.data.inTable = void 0;
}
function enterRow(token) {
  this.enter({ type: "tableRow", children: [], position: void 0 }, token);
}
function exit(token) {
  this.exit(token);
}
function enterCell(token) {
  this.enter({ type: "tableCell", children: [], position: void 0 }, token);
}
function exitCodeText(token) {
  let value = this.resume();
  if (this.data.inTable) {
    value = value.replace(/\\([\\|])/g, replace);
  }
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "inlineCode");
  node.value = value;
  this.exit(token);
}
function replace($0, $1) {
  return $1 === "|" ? $1 : $0;
}
function gfmTableToMarkdown(options) {
  const settings = options || {};
  const {
    tableCellPadding: padding,
    tablePipeAlign: alignDelimiters,
    stringLength
  } = settings;
  const around = padding ? " " : "|";
  return {
    handlers: {
      inlineCode: inlineCodeWithTable,
      table: handleTable,
      tableCell: handleTableCell,
      tableRow: handleTableRow
    },
    join: [joinTable],
    unsafe: [
      { character: "\r", inConstruct: "tableCell" },
      { character: "\n", inConstruct: "tableCell" },
      // A pipe, when followed by a tab or space (padding), or a dash or colon
      // (unpadded delimiter row), could result in a table.
      { atBreak: true, character: "|", after: "[	 :-]" },
      // A pipe in a cell must be encoded.
      { character: "|", inConstruct: "tableCell" },
      // A colon must be followed by a dash, in which case it could start a
      // delimiter row.
      { atBreak: true, character: ":", after: "-" },
      // A delimiter row can also start with a dash, when followed by more
      // dashes, a colon, or a pipe.
      // This is a stricter version than the built in check for lists, thematic
      // breaks, and setex heading underlines though:
      // <https://github.com/syntax-tree/mdast-util-to-markdown/blob/51a2038/lib/unsafe.js#L57>
      { atBreak: true, character: "-", after: "[:|-]" }
    ]
  };
  function handleTable(node, _, state, info) {
    const matrix = handleTableAsData(node, state, info);
    const head = matrix[0];
    if (head) {
      let columns = node.align ? node.align.length : 0;
      let index = -1;
      if (!columns) {
        while (++index < matrix.length) {
          if (matrix[index].length > columns) columns = matrix[index].length;
        }
      }
      while (head.length < columns) head.push("");
    }
    return serializeData(matrix, node.align);
  }
  function handleTableRow(node, _, state, info) {
    const row = handleTableRowAsData(node, state, info);
    const value = serializeData([row]);
    return value.slice(0, value.indexOf("\n"));
  }
  function handleTableCell(node, _, state, info) {
    const exit2 = state.enter("tableCell");
    const subexit = state.enter("phrasing");
    const value = state.containerPhrasing(node, {
      ...info,
      before: around,
      after: around
    });
    subexit();
    exit2();
    return value;
  }
  function serializeData(matrix, align) {
    return markdownTable(matrix, {
      align,
      alignDelimiters,
      fillRows: false,
      padding,
      stringLength
    });
  }
  function handleTableAsData(node, state, info) {
    const { children } = node;
    let index = -1;
    const result = [];
    const subexit = state.enter("table");
    while (++index < children.length) {
      result[index] = handleTableRowAsData(children[index], state, info);
    }
    subexit();
    return result;
  }
  function handleTableRowAsData(node, state, info) {
    const { children } = node;
    let index = -1;
    const result = [];
    const subexit = state.enter("tableRow");
    while (++index < children.length) {
      result[index] = handleTableCell(children[index], node, state, info);
    }
    subexit();
    return result;
  }
  function inlineCodeWithTable(node, parent, state) {
    const value = handle.inlineCode(node, parent, state);
    if (!state.stack.includes("tableCell")) return value;
    const result = [];
    let start = 0;
    let index = value.indexOf("|");
    while (index !== -1) {
      let before = index;
      while (before > start && value.charCodeAt(before - 1) === 92) {
        before--;
      }
      result.push(value.slice(start, index));
      if ((index - before) % 2 === 0) result.push("\\");
      start = index;
      index = value.indexOf("|", index + 1);
    }
    result.push(value.slice(start));
    return result.join("");
  }
}
function joinTable(left, right, parent, state) {
  if (left.type === "table" && parent.type === "listItem" && parent.spread === false && (right.type === "definition" || right.type === "heading" && formatHeadingAsSetext2(right, state) || right.type === "paragraph" || right.type === "table")) {
    return 1;
  }
}
function formatHeadingAsSetext2(node, state) {
  let literalWithBreak = false;
  visit(node, function(node2) {
    if (node2.type === "break" || "value" in node2 && /\r?\n|\r/.test(node2.value)) {
      literalWithBreak = true;
      return EXIT2;
    }
  });
  return Boolean(
    (!node.depth || node.depth < 3) && toString(node) && (state.options.setext || literalWithBreak)
  );
}

// node_modules/mdast-util-gfm-task-list-item/lib/index.js
function gfmTaskListItemFromMarkdown() {
  return {
    exit: {
      taskListCheckValueChecked: exitCheck,
      taskListCheckValueUnchecked: exitCheck,
      paragraph: exitParagraphWithTaskListItem
    }
  };
}
function gfmTaskListItemToMarkdown() {
  return {
    handlers: { paragraph: paragraphWithTaskListItem },
    join: [joinDefinitionsBeforeTaskListItemParagraph]
  };
}
function exitCheck(token) {
  const node = this.stack[this.stack.length - 2];
  ok(node.type === "listItem");
  node.checked = token.type === "taskListCheckValueChecked";
}
function exitParagraphWithTaskListItem(token) {
  const parent = this.stack[this.stack.length - 2];
  if (parent && parent.type === "listItem" && typeof parent.checked === "boolean") {
    const node = this.stack[this.stack.length - 1];
    ok(node.type === "paragraph");
    const head = node.children[0];
    if (head && head.type === "text") {
      const siblings = parent.children;
      let index = -1;
      let firstParagraph;
      while (++index < siblings.length) {
        const sibling = siblings[index];
        if (sibling.type === "paragraph") {
          firstParagraph = sibling;
          break;
        }
      }
      if (firstParagraph === node) {
        head.value = head.value.slice(1);
        if (head.value.length === 0) {
          node.children.shift();
        } else if (node.position && head.position && typeof head.position.start.offset === "number") {
          head.position.start.column++;
          head.position.start.offset++;
          node.position.start = { ...head.position.start };
        }
      }
    }
  }
  this.exit(token);
}
function paragraphWithTaskListItem(node, parent, state, info) {
  if (!parent || parent.type !== "listItem" || taskListItemParagraph(parent) !== node) {
    return handle.paragraph(node, parent, state, info);
  }
  const checkbox = "[" + (parent.checked ? "x" : " ") + "] ";
  const tracker = state.createTracker(info);
  tracker.move(checkbox);
  const value = handle.paragraph(
    node.children.length > 0 ? node : { type: "paragraph", children: [{ type: "text", value: " " }] },
    parent,
    state,
    { ...info, ...tracker.current() }
  );
  return checkbox + value;
}
function joinDefinitionsBeforeTaskListItemParagraph(left, _, parent) {
  if (!(left.type === "definition" && parent.type === "listItem")) {
    return;
  }
  const paragraph2 = taskListItemParagraph(parent);
  if (paragraph2 && parent.children.indexOf(left) < parent.children.indexOf(paragraph2)) {
    return 0;
  }
}
function taskListItemParagraph(node) {
  if (typeof node.checked !== "boolean") {
    return;
  }
  for (const child of node.children) {
    if (child.type === "paragraph") {
      return child;
    }
    if (child.type !== "definition") {
      return;
    }
  }
}

// node_modules/mdast-util-gfm/lib/index.js
function gfmFromMarkdown() {
  return [
    gfmAutolinkLiteralFromMarkdown(),
    gfmFootnoteFromMarkdown(),
    gfmStrikethroughFromMarkdown(),
    gfmTableFromMarkdown(),
    gfmTaskListItemFromMarkdown()
  ];
}
function gfmToMarkdown(options) {
  return {
    extensions: [
      gfmAutolinkLiteralToMarkdown(),
      gfmFootnoteToMarkdown(options),
      gfmStrikethroughToMarkdown(),
      gfmTableToMarkdown(options),
      gfmTaskListItemToMarkdown()
    ]
  };
}

// node_modules/micromark-extension-gfm-autolink-literal/lib/syntax.js
var wwwPrefix = {
  tokenize: tokenizeWwwPrefix,
  partial: true
};
var domain = {
  tokenize: tokenizeDomain,
  partial: true
};
var path = {
  tokenize: tokenizePath,
  partial: true
};
var trail = {
  tokenize: tokenizeTrail,
  partial: true
};
var emailDomainDotTrail = {
  tokenize: tokenizeEmailDomainDotTrail,
  partial: true
};
var wwwAutolink = {
  name: "wwwAutolink",
  tokenize: tokenizeWwwAutolink,
  previous: previousWww
};
var protocolAutolink = {
  name: "protocolAutolink",
  tokenize: tokenizeProtocolAutolink,
  previous: previousProtocol
};
var emailAutolink = {
  name: "emailAutolink",
  tokenize: tokenizeEmailAutolink,
  previous: previousEmail
};
var text2 = {};
function gfmAutolinkLiteral() {
  return {
    text: text2
  };
}
var code2 = 48;
while (code2 < 123) {
  text2[code2] = emailAutolink;
  code2++;
  if (code2 === 58) code2 = 65;
  else if (code2 === 91) code2 = 97;
}
text2[43] = emailAutolink;
text2[45] = emailAutolink;
text2[46] = emailAutolink;
text2[95] = emailAutolink;
text2[72] = [emailAutolink, protocolAutolink];
text2[104] = [emailAutolink, protocolAutolink];
text2[87] = [emailAutolink, wwwAutolink];
text2[119] = [emailAutolink, wwwAutolink];
function tokenizeEmailAutolink(effects, ok3, nok) {
  const self = this;
  let dot;
  let data;
  return start;
  function start(code4) {
    if (!gfmAtext(code4) || !previousEmail.call(self, self.previous) || previousUnbalanced(self.events)) {
      return nok(code4);
    }
    effects.enter("literalAutolink");
    effects.enter("literalAutolinkEmail");
    return atext(code4);
  }
  function atext(code4) {
    if (gfmAtext(code4)) {
      effects.consume(code4);
      return atext;
    }
    if (code4 === 64) {
      effects.consume(code4);
      return emailDomain;
    }
    return nok(code4);
  }
  function emailDomain(code4) {
    if (code4 === 46) {
      return effects.check(emailDomainDotTrail, emailDomainAfter, emailDomainDot)(code4);
    }
    if (code4 === 45 || code4 === 95 || asciiAlphanumeric(code4)) {
      data = true;
      effects.consume(code4);
      return emailDomain;
    }
    return emailDomainAfter(code4);
  }
  function emailDomainDot(code4) {
    effects.consume(code4);
    dot = true;
    return emailDomain;
  }
  function emailDomainAfter(code4) {
    if (data && dot && asciiAlpha(self.previous)) {
      effects.exit("literalAutolinkEmail");
      effects.exit("literalAutolink");
      return ok3(code4);
    }
    return nok(code4);
  }
}
function tokenizeWwwAutolink(effects, ok3, nok) {
  const self = this;
  return wwwStart;
  function wwwStart(code4) {
    if (code4 !== 87 && code4 !== 119 || !previousWww.call(self, self.previous) || previousUnbalanced(self.events)) {
      return nok(code4);
    }
    effects.enter("literalAutolink");
    effects.enter("literalAutolinkWww");
    return effects.check(wwwPrefix, effects.attempt(domain, effects.attempt(path, wwwAfter), nok), nok)(code4);
  }
  function wwwAfter(code4) {
    effects.exit("literalAutolinkWww");
    effects.exit("literalAutolink");
    return ok3(code4);
  }
}
function tokenizeProtocolAutolink(effects, ok3, nok) {
  const self = this;
  let buffer = "";
  let seen = false;
  return protocolStart;
  function protocolStart(code4) {
    if ((code4 === 72 || code4 === 104) && previousProtocol.call(self, self.previous) && !previousUnbalanced(self.events)) {
      effects.enter("literalAutolink");
      effects.enter("literalAutolinkHttp");
      buffer += String.fromCodePoint(code4);
      effects.consume(code4);
      return protocolPrefixInside;
    }
    return nok(code4);
  }
  function protocolPrefixInside(code4) {
    if (asciiAlpha(code4) && buffer.length < 5) {
      buffer += String.fromCodePoint(code4);
      effects.consume(code4);
      return protocolPrefixInside;
    }
    if (code4 === 58) {
      const protocol = buffer.toLowerCase();
      if (protocol === "http" || protocol === "https") {
        effects.consume(code4);
        return protocolSlashesInside;
      }
    }
    return nok(code4);
  }
  function protocolSlashesInside(code4) {
    if (code4 === 47) {
      effects.consume(code4);
      if (seen) {
        return afterProtocol;
      }
      seen = true;
      return protocolSlashesInside;
    }
    return nok(code4);
  }
  function afterProtocol(code4) {
    return code4 === null || asciiControl(code4) || markdownLineEndingOrSpace(code4) || unicodeWhitespace(code4) || unicodePunctuation(code4) ? nok(code4) : effects.attempt(domain, effects.attempt(path, protocolAfter), nok)(code4);
  }
  function protocolAfter(code4) {
    effects.exit("literalAutolinkHttp");
    effects.exit("literalAutolink");
    return ok3(code4);
  }
}
function tokenizeWwwPrefix(effects, ok3, nok) {
  let size = 0;
  return wwwPrefixInside;
  function wwwPrefixInside(code4) {
    if ((code4 === 87 || code4 === 119) && size < 3) {
      size++;
      effects.consume(code4);
      return wwwPrefixInside;
    }
    if (code4 === 46 && size === 3) {
      effects.consume(code4);
      return wwwPrefixAfter;
    }
    return nok(code4);
  }
  function wwwPrefixAfter(code4) {
    return code4 === null ? nok(code4) : ok3(code4);
  }
}
function tokenizeDomain(effects, ok3, nok) {
  let underscoreInLastSegment;
  let underscoreInLastLastSegment;
  let seen;
  return domainInside;
  function domainInside(code4) {
    if (code4 === 46 || code4 === 95) {
      return effects.check(trail, domainAfter, domainAtPunctuation)(code4);
    }
    if (code4 === null || markdownLineEndingOrSpace(code4) || unicodeWhitespace(code4) || code4 !== 45 && unicodePunctuation(code4)) {
      return domainAfter(code4);
    }
    seen = true;
    effects.consume(code4);
    return domainInside;
  }
  function domainAtPunctuation(code4) {
    if (code4 === 95) {
      underscoreInLastSegment = true;
    } else {
      underscoreInLastLastSegment = underscoreInLastSegment;
      underscoreInLastSegment = void 0;
    }
    effects.consume(code4);
    return domainInside;
  }
  function domainAfter(code4) {
    if (underscoreInLastLastSegment || underscoreInLastSegment || !seen) {
      return nok(code4);
    }
    return ok3(code4);
  }
}
function tokenizePath(effects, ok3) {
  let sizeOpen = 0;
  let sizeClose = 0;
  return pathInside;
  function pathInside(code4) {
    if (code4 === 40) {
      sizeOpen++;
      effects.consume(code4);
      return pathInside;
    }
    if (code4 === 41 && sizeClose < sizeOpen) {
      return pathAtPunctuation(code4);
    }
    if (code4 === 33 || code4 === 34 || code4 === 38 || code4 === 39 || code4 === 41 || code4 === 42 || code4 === 44 || code4 === 46 || code4 === 58 || code4 === 59 || code4 === 60 || code4 === 63 || code4 === 93 || code4 === 95 || code4 === 126) {
      return effects.check(trail, ok3, pathAtPunctuation)(code4);
    }
    if (code4 === null || markdownLineEndingOrSpace(code4) || unicodeWhitespace(code4)) {
      return ok3(code4);
    }
    effects.consume(code4);
    return pathInside;
  }
  function pathAtPunctuation(code4) {
    if (code4 === 41) {
      sizeClose++;
    }
    effects.consume(code4);
    return pathInside;
  }
}
function tokenizeTrail(effects, ok3, nok) {
  return trail2;
  function trail2(code4) {
    if (code4 === 33 || code4 === 34 || code4 === 39 || code4 === 41 || code4 === 42 || code4 === 44 || code4 === 46 || code4 === 58 || code4 === 59 || code4 === 63 || code4 === 95 || code4 === 126) {
      effects.consume(code4);
      return trail2;
    }
    if (code4 === 38) {
      effects.consume(code4);
      return trailCharacterReferenceStart;
    }
    if (code4 === 93) {
      effects.consume(code4);
      return trailBracketAfter;
    }
    if (
      // `<` is an end.
      code4 === 60 || // So is whitespace.
      code4 === null || markdownLineEndingOrSpace(code4) || unicodeWhitespace(code4)
    ) {
      return ok3(code4);
    }
    return nok(code4);
  }
  function trailBracketAfter(code4) {
    if (code4 === null || code4 === 40 || code4 === 91 || markdownLineEndingOrSpace(code4) || unicodeWhitespace(code4)) {
      return ok3(code4);
    }
    return trail2(code4);
  }
  function trailCharacterReferenceStart(code4) {
    return asciiAlpha(code4) ? trailCharacterReferenceInside(code4) : nok(code4);
  }
  function trailCharacterReferenceInside(code4) {
    if (code4 === 59) {
      effects.consume(code4);
      return trail2;
    }
    if (asciiAlpha(code4)) {
      effects.consume(code4);
      return trailCharacterReferenceInside;
    }
    return nok(code4);
  }
}
function tokenizeEmailDomainDotTrail(effects, ok3, nok) {
  return start;
  function start(code4) {
    effects.consume(code4);
    return after;
  }
  function after(code4) {
    return asciiAlphanumeric(code4) ? nok(code4) : ok3(code4);
  }
}
function previousWww(code4) {
  return code4 === null || code4 === 40 || code4 === 42 || code4 === 95 || code4 === 91 || code4 === 93 || code4 === 126 || markdownLineEndingOrSpace(code4);
}
function previousProtocol(code4) {
  return !asciiAlpha(code4);
}
function previousEmail(code4) {
  return !(code4 === 47 || gfmAtext(code4));
}
function gfmAtext(code4) {
  return code4 === 43 || code4 === 45 || code4 === 46 || code4 === 95 || asciiAlphanumeric(code4);
}
function previousUnbalanced(events) {
  let index = events.length;
  let result = false;
  while (index--) {
    const token = events[index][1];
    if ((token.type === "labelLink" || token.type === "labelImage") && !token._balanced) {
      result = true;
      break;
    }
    if (token._gfmAutolinkLiteralWalkedInto) {
      result = false;
      break;
    }
  }
  if (events.length > 0 && !result) {
    events[events.length - 1][1]._gfmAutolinkLiteralWalkedInto = true;
  }
  return result;
}

// node_modules/micromark-extension-gfm-footnote/lib/syntax.js
var indent = {
  tokenize: tokenizeIndent,
  partial: true
};
function gfmFootnote() {
  return {
    document: {
      [91]: {
        name: "gfmFootnoteDefinition",
        tokenize: tokenizeDefinitionStart,
        continuation: {
          tokenize: tokenizeDefinitionContinuation
        },
        exit: gfmFootnoteDefinitionEnd
      }
    },
    text: {
      [91]: {
        name: "gfmFootnoteCall",
        tokenize: tokenizeGfmFootnoteCall
      },
      [93]: {
        name: "gfmPotentialFootnoteCall",
        add: "after",
        tokenize: tokenizePotentialGfmFootnoteCall,
        resolveTo: resolveToPotentialGfmFootnoteCall
      }
    }
  };
}
function tokenizePotentialGfmFootnoteCall(effects, ok3, nok) {
  const self = this;
  let index = self.events.length;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let labelStart;
  while (index--) {
    const token = self.events[index][1];
    if (token.type === "labelImage") {
      labelStart = token;
      break;
    }
    if (token.type === "gfmFootnoteCall" || token.type === "labelLink" || token.type === "label" || token.type === "image" || token.type === "link") {
      break;
    }
  }
  return start;
  function start(code4) {
    if (!labelStart || !labelStart._balanced) {
      return nok(code4);
    }
    const id = normalizeIdentifier(self.sliceSerialize({
      start: labelStart.end,
      end: self.now()
    }));
    if (id.codePointAt(0) !== 94 || !defined.includes(id.slice(1))) {
      return nok(code4);
    }
    effects.enter("gfmFootnoteCallLabelMarker");
    effects.consume(code4);
    effects.exit("gfmFootnoteCallLabelMarker");
    return ok3(code4);
  }
}
function resolveToPotentialGfmFootnoteCall(events, context) {
  let index = events.length;
  let labelStart;
  while (index--) {
    if (events[index][1].type === "labelImage" && events[index][0] === "enter") {
      labelStart = events[index][1];
      break;
    }
  }
  events[index + 1][1].type = "data";
  events[index + 3][1].type = "gfmFootnoteCallLabelMarker";
  const call = {
    type: "gfmFootnoteCall",
    start: Object.assign({}, events[index + 3][1].start),
    end: Object.assign({}, events[events.length - 1][1].end)
  };
  const marker = {
    type: "gfmFootnoteCallMarker",
    start: Object.assign({}, events[index + 3][1].end),
    end: Object.assign({}, events[index + 3][1].end)
  };
  marker.end.column++;
  marker.end.offset++;
  marker.end._bufferIndex++;
  const string = {
    type: "gfmFootnoteCallString",
    start: Object.assign({}, marker.end),
    end: Object.assign({}, events[events.length - 1][1].start)
  };
  const chunk = {
    type: "chunkString",
    contentType: "string",
    start: Object.assign({}, string.start),
    end: Object.assign({}, string.end)
  };
  const replacement = [
    // Take the `labelImageMarker` (now `data`, the `!`)
    events[index + 1],
    events[index + 2],
    ["enter", call, context],
    // The `[`
    events[index + 3],
    events[index + 4],
    // The `^`.
    ["enter", marker, context],
    ["exit", marker, context],
    // Everything in between.
    ["enter", string, context],
    ["enter", chunk, context],
    ["exit", chunk, context],
    ["exit", string, context],
    // The ending (`]`, properly parsed and labelled).
    events[events.length - 2],
    events[events.length - 1],
    ["exit", call, context]
  ];
  events.splice(index, events.length - index + 1, ...replacement);
  return events;
}
function tokenizeGfmFootnoteCall(effects, ok3, nok) {
  const self = this;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let size = 0;
  let data;
  return start;
  function start(code4) {
    effects.enter("gfmFootnoteCall");
    effects.enter("gfmFootnoteCallLabelMarker");
    effects.consume(code4);
    effects.exit("gfmFootnoteCallLabelMarker");
    return callStart;
  }
  function callStart(code4) {
    if (code4 !== 94) return nok(code4);
    effects.enter("gfmFootnoteCallMarker");
    effects.consume(code4);
    effects.exit("gfmFootnoteCallMarker");
    effects.enter("gfmFootnoteCallString");
    effects.enter("chunkString").contentType = "string";
    return callData;
  }
  function callData(code4) {
    if (
      // Too long.
      size > 999 || // Closing brace with nothing.
      code4 === 93 && !data || // Space or tab is not supported by GFM for some reason.
      // `\n` and `[` not being supported makes sense.
      code4 === null || code4 === 91 || markdownLineEndingOrSpace(code4)
    ) {
      return nok(code4);
    }
    if (code4 === 93) {
      effects.exit("chunkString");
      const token = effects.exit("gfmFootnoteCallString");
      if (!defined.includes(normalizeIdentifier(self.sliceSerialize(token)))) {
        return nok(code4);
      }
      effects.enter("gfmFootnoteCallLabelMarker");
      effects.consume(code4);
      effects.exit("gfmFootnoteCallLabelMarker");
      effects.exit("gfmFootnoteCall");
      return ok3;
    }
    if (!markdownLineEndingOrSpace(code4)) {
      data = true;
    }
    size++;
    effects.consume(code4);
    return code4 === 92 ? callEscape : callData;
  }
  function callEscape(code4) {
    if (code4 === 91 || code4 === 92 || code4 === 93) {
      effects.consume(code4);
      size++;
      return callData;
    }
    return callData(code4);
  }
}
function tokenizeDefinitionStart(effects, ok3, nok) {
  const self = this;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let identifier;
  let size = 0;
  let data;
  return start;
  function start(code4) {
    effects.enter("gfmFootnoteDefinition")._container = true;
    effects.enter("gfmFootnoteDefinitionLabel");
    effects.enter("gfmFootnoteDefinitionLabelMarker");
    effects.consume(code4);
    effects.exit("gfmFootnoteDefinitionLabelMarker");
    return labelAtMarker;
  }
  function labelAtMarker(code4) {
    if (code4 === 94) {
      effects.enter("gfmFootnoteDefinitionMarker");
      effects.consume(code4);
      effects.exit("gfmFootnoteDefinitionMarker");
      effects.enter("gfmFootnoteDefinitionLabelString");
      effects.enter("chunkString").contentType = "string";
      return labelInside;
    }
    return nok(code4);
  }
  function labelInside(code4) {
    if (
      // Too long.
      size > 999 || // Closing brace with nothing.
      code4 === 93 && !data || // Space or tab is not supported by GFM for some reason.
      // `\n` and `[` not being supported makes sense.
      code4 === null || code4 === 91 || markdownLineEndingOrSpace(code4)
    ) {
      return nok(code4);
    }
    if (code4 === 93) {
      effects.exit("chunkString");
      const token = effects.exit("gfmFootnoteDefinitionLabelString");
      identifier = normalizeIdentifier(self.sliceSerialize(token));
      effects.enter("gfmFootnoteDefinitionLabelMarker");
      effects.consume(code4);
      effects.exit("gfmFootnoteDefinitionLabelMarker");
      effects.exit("gfmFootnoteDefinitionLabel");
      return labelAfter;
    }
    if (!markdownLineEndingOrSpace(code4)) {
      data = true;
    }
    size++;
    effects.consume(code4);
    return code4 === 92 ? labelEscape : labelInside;
  }
  function labelEscape(code4) {
    if (code4 === 91 || code4 === 92 || code4 === 93) {
      effects.consume(code4);
      size++;
      return labelInside;
    }
    return labelInside(code4);
  }
  function labelAfter(code4) {
    if (code4 === 58) {
      effects.enter("definitionMarker");
      effects.consume(code4);
      effects.exit("definitionMarker");
      if (!defined.includes(identifier)) {
        defined.push(identifier);
      }
      return factorySpace(effects, whitespaceAfter, "gfmFootnoteDefinitionWhitespace");
    }
    return nok(code4);
  }
  function whitespaceAfter(code4) {
    return ok3(code4);
  }
}
function tokenizeDefinitionContinuation(effects, ok3, nok) {
  return effects.check(blankLine, ok3, effects.attempt(indent, ok3, nok));
}
function gfmFootnoteDefinitionEnd(effects) {
  effects.exit("gfmFootnoteDefinition");
}
function tokenizeIndent(effects, ok3, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "gfmFootnoteDefinitionIndent", 4 + 1);
  function afterPrefix(code4) {
    const tail = self.events[self.events.length - 1];
    return tail && tail[1].type === "gfmFootnoteDefinitionIndent" && tail[2].sliceSerialize(tail[1], true).length === 4 ? ok3(code4) : nok(code4);
  }
}

// node_modules/micromark-extension-gfm-strikethrough/lib/syntax.js
function gfmStrikethrough(options) {
  const options_ = options || {};
  let single = options_.singleTilde;
  const tokenizer = {
    name: "strikethrough",
    tokenize: tokenizeStrikethrough,
    resolveAll: resolveAllStrikethrough
  };
  if (single === null || single === void 0) {
    single = true;
  }
  return {
    text: {
      [126]: tokenizer
    },
    insideSpan: {
      null: [tokenizer]
    },
    attentionMarkers: {
      null: [126]
    }
  };
  function resolveAllStrikethrough(events, context) {
    let index = -1;
    while (++index < events.length) {
      if (events[index][0] === "enter" && events[index][1].type === "strikethroughSequenceTemporary" && events[index][1]._close) {
        let open = index;
        while (open--) {
          if (events[open][0] === "exit" && events[open][1].type === "strikethroughSequenceTemporary" && events[open][1]._open && // If the sizes are the same:
          events[index][1].end.offset - events[index][1].start.offset === events[open][1].end.offset - events[open][1].start.offset) {
            events[index][1].type = "strikethroughSequence";
            events[open][1].type = "strikethroughSequence";
            const strikethrough = {
              type: "strikethrough",
              start: Object.assign({}, events[open][1].start),
              end: Object.assign({}, events[index][1].end)
            };
            const text3 = {
              type: "strikethroughText",
              start: Object.assign({}, events[open][1].end),
              end: Object.assign({}, events[index][1].start)
            };
            const nextEvents = [["enter", strikethrough, context], ["enter", events[open][1], context], ["exit", events[open][1], context], ["enter", text3, context]];
            const insideSpan = context.parser.constructs.insideSpan.null;
            if (insideSpan) {
              splice(nextEvents, nextEvents.length, 0, resolveAll(insideSpan, events.slice(open + 1, index), context));
            }
            splice(nextEvents, nextEvents.length, 0, [["exit", text3, context], ["enter", events[index][1], context], ["exit", events[index][1], context], ["exit", strikethrough, context]]);
            splice(events, open - 1, index - open + 3, nextEvents);
            index = open + nextEvents.length - 2;
            break;
          }
        }
      }
    }
    index = -1;
    while (++index < events.length) {
      if (events[index][1].type === "strikethroughSequenceTemporary") {
        events[index][1].type = "data";
      }
    }
    return events;
  }
  function tokenizeStrikethrough(effects, ok3, nok) {
    const previous2 = this.previous;
    const events = this.events;
    let size = 0;
    return start;
    function start(code4) {
      if (previous2 === 126 && events[events.length - 1][1].type !== "characterEscape") {
        return nok(code4);
      }
      effects.enter("strikethroughSequenceTemporary");
      return more(code4);
    }
    function more(code4) {
      const before = classifyCharacter(previous2);
      if (code4 === 126) {
        if (size > 1) return nok(code4);
        effects.consume(code4);
        size++;
        return more;
      }
      if (size < 2 && !single) return nok(code4);
      const token = effects.exit("strikethroughSequenceTemporary");
      const after = classifyCharacter(code4);
      token._open = !after || after === 2 && Boolean(before);
      token._close = !before || before === 2 && Boolean(after);
      return ok3(code4);
    }
  }
}

// node_modules/micromark-extension-gfm-table/lib/edit-map.js
var EditMap = class {
  /**
   * Create a new edit map.
   */
  constructor() {
    this.map = [];
    this.index = /* @__PURE__ */ new Map();
  }
  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index, remove, add) {
    addImplementation(this, index, remove, add);
  }
  // To do: add this when moving to `micromark`.
  // /**
  //  * Create an edit: but insert `add` before existing additions.
  //  *
  //  * @param {number} index
  //  * @param {number} remove
  //  * @param {Array<Event>} add
  //  * @returns {undefined}
  //  */
  // addBefore(index, remove, add) {
  //   addImplementation(this, index, remove, add, true)
  // }
  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function(a, b) {
      return a[0] - b[0];
    });
    if (this.map.length === 0) {
      return;
    }
    let index = this.map.length;
    const vecs = [];
    while (index > 0) {
      index -= 1;
      vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);
      events.length = this.map[index][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }
    this.map.length = 0;
    this.index.clear();
  }
};
function addImplementation(editMap, at, remove, add) {
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;
    existing[2].push(...add);
    return;
  }
  const change2 = [at, remove, add];
  editMap.map.push(change2);
  editMap.index.set(at, change2);
}

// node_modules/micromark-extension-gfm-table/lib/infer.js
function gfmTableAlign(events, index) {
  let inDelimiterRow = false;
  const align = [];
  while (index < events.length) {
    const event = events[index];
    if (inDelimiterRow) {
      if (event[0] === "enter") {
        if (event[1].type === "tableContent") {
          align.push(events[index + 1][1].type === "tableDelimiterMarker" ? "left" : "none");
        }
      } else if (event[1].type === "tableContent") {
        if (events[index - 1][1].type === "tableDelimiterMarker") {
          const alignIndex = align.length - 1;
          align[alignIndex] = align[alignIndex] === "left" ? "center" : "right";
        }
      } else if (event[1].type === "tableDelimiterRow") {
        break;
      }
    } else if (event[0] === "enter" && event[1].type === "tableDelimiterRow") {
      inDelimiterRow = true;
    }
    index += 1;
  }
  return align;
}

// node_modules/micromark-extension-gfm-table/lib/syntax.js
function gfmTable() {
  return {
    flow: {
      null: {
        name: "table",
        tokenize: tokenizeTable,
        resolveAll: resolveTable
      }
    }
  };
}
function tokenizeTable(effects, ok3, nok) {
  const self = this;
  let size = 0;
  let sizeB = 0;
  let seen;
  return start;
  function start(code4) {
    let index = self.events.length - 1;
    while (index > -1) {
      const {
        type
      } = self.events[index][1];
      if (type === "lineEnding" || // Note: markdown-rs uses `whitespace` instead of `linePrefix`
      type === "linePrefix") {
        index--;
      } else {
        break;
      }
    }
    const tail = index > -1 ? self.events[index][1].type : null;
    const next = tail === "tableHead" || tail === "tableRow" ? bodyRowStart : headRowBefore;
    if (next === bodyRowStart && self.parser.lazy[self.now().line]) {
      return nok(code4);
    }
    return next(code4);
  }
  function headRowBefore(code4) {
    effects.enter("tableHead");
    effects.enter("tableRow");
    return headRowStart(code4);
  }
  function headRowStart(code4) {
    if (code4 === 124) {
      return headRowBreak(code4);
    }
    seen = true;
    sizeB += 1;
    return headRowBreak(code4);
  }
  function headRowBreak(code4) {
    if (code4 === null) {
      return nok(code4);
    }
    if (markdownLineEnding(code4)) {
      if (sizeB > 1) {
        sizeB = 0;
        self.interrupt = true;
        effects.exit("tableRow");
        effects.enter("lineEnding");
        effects.consume(code4);
        effects.exit("lineEnding");
        return headDelimiterStart;
      }
      return nok(code4);
    }
    if (markdownSpace(code4)) {
      return factorySpace(effects, headRowBreak, "whitespace")(code4);
    }
    sizeB += 1;
    if (seen) {
      seen = false;
      size += 1;
    }
    if (code4 === 124) {
      effects.enter("tableCellDivider");
      effects.consume(code4);
      effects.exit("tableCellDivider");
      seen = true;
      return headRowBreak;
    }
    effects.enter("data");
    return headRowData(code4);
  }
  function headRowData(code4) {
    if (code4 === null || code4 === 124 || markdownLineEndingOrSpace(code4)) {
      effects.exit("data");
      return headRowBreak(code4);
    }
    effects.consume(code4);
    return code4 === 92 ? headRowEscape : headRowData;
  }
  function headRowEscape(code4) {
    if (code4 === 92 || code4 === 124) {
      effects.consume(code4);
      return headRowData;
    }
    return headRowData(code4);
  }
  function headDelimiterStart(code4) {
    self.interrupt = false;
    if (self.parser.lazy[self.now().line]) {
      return nok(code4);
    }
    effects.enter("tableDelimiterRow");
    seen = false;
    if (markdownSpace(code4)) {
      return factorySpace(effects, headDelimiterBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code4);
    }
    return headDelimiterBefore(code4);
  }
  function headDelimiterBefore(code4) {
    if (code4 === 45 || code4 === 58) {
      return headDelimiterValueBefore(code4);
    }
    if (code4 === 124) {
      seen = true;
      effects.enter("tableCellDivider");
      effects.consume(code4);
      effects.exit("tableCellDivider");
      return headDelimiterCellBefore;
    }
    return headDelimiterNok(code4);
  }
  function headDelimiterCellBefore(code4) {
    if (markdownSpace(code4)) {
      return factorySpace(effects, headDelimiterValueBefore, "whitespace")(code4);
    }
    return headDelimiterValueBefore(code4);
  }
  function headDelimiterValueBefore(code4) {
    if (code4 === 58) {
      sizeB += 1;
      seen = true;
      effects.enter("tableDelimiterMarker");
      effects.consume(code4);
      effects.exit("tableDelimiterMarker");
      return headDelimiterLeftAlignmentAfter;
    }
    if (code4 === 45) {
      sizeB += 1;
      return headDelimiterLeftAlignmentAfter(code4);
    }
    if (code4 === null || markdownLineEnding(code4)) {
      return headDelimiterCellAfter(code4);
    }
    return headDelimiterNok(code4);
  }
  function headDelimiterLeftAlignmentAfter(code4) {
    if (code4 === 45) {
      effects.enter("tableDelimiterFiller");
      return headDelimiterFiller(code4);
    }
    return headDelimiterNok(code4);
  }
  function headDelimiterFiller(code4) {
    if (code4 === 45) {
      effects.consume(code4);
      return headDelimiterFiller;
    }
    if (code4 === 58) {
      seen = true;
      effects.exit("tableDelimiterFiller");
      effects.enter("tableDelimiterMarker");
      effects.consume(code4);
      effects.exit("tableDelimiterMarker");
      return headDelimiterRightAlignmentAfter;
    }
    effects.exit("tableDelimiterFiller");
    return headDelimiterRightAlignmentAfter(code4);
  }
  function headDelimiterRightAlignmentAfter(code4) {
    if (markdownSpace(code4)) {
      return factorySpace(effects, headDelimiterCellAfter, "whitespace")(code4);
    }
    return headDelimiterCellAfter(code4);
  }
  function headDelimiterCellAfter(code4) {
    if (code4 === 124) {
      return headDelimiterBefore(code4);
    }
    if (code4 === null || markdownLineEnding(code4)) {
      if (!seen || size !== sizeB) {
        return headDelimiterNok(code4);
      }
      effects.exit("tableDelimiterRow");
      effects.exit("tableHead");
      return ok3(code4);
    }
    return headDelimiterNok(code4);
  }
  function headDelimiterNok(code4) {
    return nok(code4);
  }
  function bodyRowStart(code4) {
    effects.enter("tableRow");
    return bodyRowBreak(code4);
  }
  function bodyRowBreak(code4) {
    if (code4 === 124) {
      effects.enter("tableCellDivider");
      effects.consume(code4);
      effects.exit("tableCellDivider");
      return bodyRowBreak;
    }
    if (code4 === null || markdownLineEnding(code4)) {
      effects.exit("tableRow");
      return ok3(code4);
    }
    if (markdownSpace(code4)) {
      return factorySpace(effects, bodyRowBreak, "whitespace")(code4);
    }
    effects.enter("data");
    return bodyRowData(code4);
  }
  function bodyRowData(code4) {
    if (code4 === null || code4 === 124 || markdownLineEndingOrSpace(code4)) {
      effects.exit("data");
      return bodyRowBreak(code4);
    }
    effects.consume(code4);
    return code4 === 92 ? bodyRowEscape : bodyRowData;
  }
  function bodyRowEscape(code4) {
    if (code4 === 92 || code4 === 124) {
      effects.consume(code4);
      return bodyRowData;
    }
    return bodyRowData(code4);
  }
}
function resolveTable(events, context) {
  let index = -1;
  let inFirstCellAwaitingPipe = true;
  let rowKind = 0;
  let lastCell = [0, 0, 0, 0];
  let cell2 = [0, 0, 0, 0];
  let afterHeadAwaitingFirstBodyRow = false;
  let lastTableEnd = 0;
  let currentTable;
  let currentBody;
  let currentCell;
  const map3 = new EditMap();
  while (++index < events.length) {
    const event = events[index];
    const token = event[1];
    if (event[0] === "enter") {
      if (token.type === "tableHead") {
        afterHeadAwaitingFirstBodyRow = false;
        if (lastTableEnd !== 0) {
          flushTableEnd(map3, context, lastTableEnd, currentTable, currentBody);
          currentBody = void 0;
          lastTableEnd = 0;
        }
        currentTable = {
          type: "table",
          start: Object.assign({}, token.start),
          // Note: correct end is set later.
          end: Object.assign({}, token.end)
        };
        map3.add(index, 0, [["enter", currentTable, context]]);
      } else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
        inFirstCellAwaitingPipe = true;
        currentCell = void 0;
        lastCell = [0, 0, 0, 0];
        cell2 = [0, index + 1, 0, 0];
        if (afterHeadAwaitingFirstBodyRow) {
          afterHeadAwaitingFirstBodyRow = false;
          currentBody = {
            type: "tableBody",
            start: Object.assign({}, token.start),
            // Note: correct end is set later.
            end: Object.assign({}, token.end)
          };
          map3.add(index, 0, [["enter", currentBody, context]]);
        }
        rowKind = token.type === "tableDelimiterRow" ? 2 : currentBody ? 3 : 1;
      } else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) {
        inFirstCellAwaitingPipe = false;
        if (cell2[2] === 0) {
          if (lastCell[1] !== 0) {
            cell2[0] = cell2[1];
            currentCell = flushCell(map3, context, lastCell, rowKind, void 0, currentCell);
            lastCell = [0, 0, 0, 0];
          }
          cell2[2] = index;
        }
      } else if (token.type === "tableCellDivider") {
        if (inFirstCellAwaitingPipe) {
          inFirstCellAwaitingPipe = false;
        } else {
          if (lastCell[1] !== 0) {
            cell2[0] = cell2[1];
            currentCell = flushCell(map3, context, lastCell, rowKind, void 0, currentCell);
          }
          lastCell = cell2;
          cell2 = [lastCell[1], index, 0, 0];
        }
      }
    } else if (token.type === "tableHead") {
      afterHeadAwaitingFirstBodyRow = true;
      lastTableEnd = index;
    } else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
      lastTableEnd = index;
      if (lastCell[1] !== 0) {
        cell2[0] = cell2[1];
        currentCell = flushCell(map3, context, lastCell, rowKind, index, currentCell);
      } else if (cell2[1] !== 0) {
        currentCell = flushCell(map3, context, cell2, rowKind, index, currentCell);
      }
      rowKind = 0;
    } else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) {
      cell2[3] = index;
    }
  }
  if (lastTableEnd !== 0) {
    flushTableEnd(map3, context, lastTableEnd, currentTable, currentBody);
  }
  map3.consume(context.events);
  index = -1;
  while (++index < context.events.length) {
    const event = context.events[index];
    if (event[0] === "enter" && event[1].type === "table") {
      event[1]._align = gfmTableAlign(context.events, index);
    }
  }
  return events;
}
function flushCell(map3, context, range, rowKind, rowEnd, previousCell) {
  const groupName = rowKind === 1 ? "tableHeader" : rowKind === 2 ? "tableDelimiter" : "tableData";
  const valueName = "tableContent";
  if (range[0] !== 0) {
    previousCell.end = Object.assign({}, getPoint(context.events, range[0]));
    map3.add(range[0], 0, [["exit", previousCell, context]]);
  }
  const now = getPoint(context.events, range[1]);
  previousCell = {
    type: groupName,
    start: Object.assign({}, now),
    // Note: correct end is set later.
    end: Object.assign({}, now)
  };
  map3.add(range[1], 0, [["enter", previousCell, context]]);
  if (range[2] !== 0) {
    const relatedStart = getPoint(context.events, range[2]);
    const relatedEnd = getPoint(context.events, range[3]);
    const valueToken = {
      type: valueName,
      start: Object.assign({}, relatedStart),
      end: Object.assign({}, relatedEnd)
    };
    map3.add(range[2], 0, [["enter", valueToken, context]]);
    if (rowKind !== 2) {
      const start = context.events[range[2]];
      const end = context.events[range[3]];
      start[1].end = Object.assign({}, end[1].end);
      start[1].type = "chunkText";
      start[1].contentType = "text";
      if (range[3] > range[2] + 1) {
        const a = range[2] + 1;
        const b = range[3] - range[2] - 1;
        map3.add(a, b, []);
      }
    }
    map3.add(range[3] + 1, 0, [["exit", valueToken, context]]);
  }
  if (rowEnd !== void 0) {
    previousCell.end = Object.assign({}, getPoint(context.events, rowEnd));
    map3.add(rowEnd, 0, [["exit", previousCell, context]]);
    previousCell = void 0;
  }
  return previousCell;
}
function flushTableEnd(map3, context, index, table, tableBody) {
  const exits = [];
  const related = getPoint(context.events, index);
  if (tableBody) {
    tableBody.end = Object.assign({}, related);
    exits.push(["exit", tableBody, context]);
  }
  table.end = Object.assign({}, related);
  exits.push(["exit", table, context]);
  map3.add(index + 1, 0, exits);
}
function getPoint(events, index) {
  const event = events[index];
  const side = event[0] === "enter" ? "start" : "end";
  return event[1][side];
}

// node_modules/micromark-extension-gfm-task-list-item/lib/syntax.js
var tasklistCheck = {
  name: "tasklistCheck",
  tokenize: tokenizeTasklistCheck
};
function gfmTaskListItem() {
  return {
    text: {
      [91]: tasklistCheck
    }
  };
}
function tokenizeTasklistCheck(effects, ok3, nok) {
  const self = this;
  return open;
  function open(code4) {
    if (
      // Exit if there’s stuff before.
      self.previous !== null || // Exit if not in the first content that is the first child of a list
      // item.
      !self._gfmTasklistFirstContentOfListItem
    ) {
      return nok(code4);
    }
    effects.enter("taskListCheck");
    effects.enter("taskListCheckMarker");
    effects.consume(code4);
    effects.exit("taskListCheckMarker");
    return inside;
  }
  function inside(code4) {
    if (markdownLineEndingOrSpace(code4)) {
      effects.enter("taskListCheckValueUnchecked");
      effects.consume(code4);
      effects.exit("taskListCheckValueUnchecked");
      return close;
    }
    if (code4 === 88 || code4 === 120) {
      effects.enter("taskListCheckValueChecked");
      effects.consume(code4);
      effects.exit("taskListCheckValueChecked");
      return close;
    }
    return nok(code4);
  }
  function close(code4) {
    if (code4 === 93) {
      effects.enter("taskListCheckMarker");
      effects.consume(code4);
      effects.exit("taskListCheckMarker");
      effects.exit("taskListCheck");
      return after;
    }
    return nok(code4);
  }
  function after(code4) {
    if (markdownLineEnding(code4)) {
      return ok3(code4);
    }
    if (markdownSpace(code4)) {
      return effects.check({
        tokenize: spaceThenNonSpace
      }, ok3, nok)(code4);
    }
    return nok(code4);
  }
}
function spaceThenNonSpace(effects, ok3, nok) {
  return factorySpace(effects, after, "whitespace");
  function after(code4) {
    return code4 === null ? nok(code4) : ok3(code4);
  }
}

// node_modules/micromark-extension-gfm/index.js
function gfm(options) {
  return combineExtensions([
    gfmAutolinkLiteral(),
    gfmFootnote(),
    gfmStrikethrough(options),
    gfmTable(),
    gfmTaskListItem()
  ]);
}

// node_modules/remark-gfm/lib/index.js
var emptyOptions = {};
function remarkGfm(options) {
  const self = (
    /** @type {Processor<Root>} */
    this
  );
  const settings = options || emptyOptions;
  const data = self.data();
  const micromarkExtensions = data.micromarkExtensions || (data.micromarkExtensions = []);
  const fromMarkdownExtensions = data.fromMarkdownExtensions || (data.fromMarkdownExtensions = []);
  const toMarkdownExtensions = data.toMarkdownExtensions || (data.toMarkdownExtensions = []);
  micromarkExtensions.push(gfm(settings));
  fromMarkdownExtensions.push(gfmFromMarkdown());
  toMarkdownExtensions.push(gfmToMarkdown(settings));
}

// src/automation/plans/visible-text.ts
var INVISIBLE = /(?![\n\t])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
function withoutInvisibles(text3) {
  return text3.replace(INVISIBLE, "");
}
var DRAWN_LANGUAGES = /^(?:mermaid|math|geojson|topojson|stl)$/i;
var FORMULA = /\$\$[^$]*[\\%][^$]*\$\$|\$(?![\s\d])[^$]*[\\%][^$]*\$(?!\w)|\$[^$]*\\[a-z]+\s*\{[^$]*\$/gi;
var HIDING_ELEMENTS = new Set(
  "audio iframe math noembed noframes noscript object plaintext rp script style svg template title video xmp".split(
    " "
  )
);
var MARKUP = /<!--[\s\S]*?-->|<(?:\?|!(?!--)|\/(?![a-z]))[^>]*>|<(\/?)([a-z][^\s/>]*)(?=[\s/>])((?:=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])|[^>=])*)>/iy;
var HtmlReader = class {
  /** The elements that hide the text at this point, or that are of the same name inside one that does. */
  #hiding = [];
  /** A comment or a tag that is never closed swallows the rest. */
  #isSwallowed = false;
  shown(text3) {
    return this.#isSwallowed || this.#hiding.length > 0 ? "" : text3;
  }
  textOf(html2) {
    let text3 = "";
    let from = 0;
    for (const { index } of html2.matchAll(/<[a-z!?/]/gi)) {
      if (index < from || this.#isSwallowed) continue;
      text3 += this.shown(html2.slice(from, index));
      MARKUP.lastIndex = index;
      const [whole, slash, name, attributes = ""] = MARKUP.exec(html2) ?? [];
      if (whole === void 0) this.#isSwallowed = true;
      if (name) text3 += this.#follow(name.toLowerCase(), slash === "/", attributes);
      from = index + (whole?.length ?? 0);
    }
    return (text3 + this.shown(html2.slice(from))).replace(/&#x?[\da-f]+;?/gi, "");
  }
  /** Returns the space that the tag leaves between words. */
  #follow(name, closes, attributes) {
    const isInnermost = this.#hiding.at(-1) === name;
    const hides = HIDING_ELEMENTS.has(name) || /(?:^|[\s"'/])hidden\b/i.test(attributes);
    if (closes && isInnermost) this.#hiding.pop();
    if (!closes && (hides || isInnermost)) this.#hiding.push(name);
    return /^(?:br|p|div|li|t[dhr])$/.test(name) ? this.shown(" ") : "";
  }
};
function indented(text3, first, rest) {
  return first + text3.replaceAll("\n", `
${rest}`);
}
function tableText({ children: rows }, html2) {
  const width = rows[0]?.children.length ?? 0;
  const lines = rows.map(({ children }) => children.slice(0, width).map((cell2) => textOf(cell2, html2)));
  return lines.toSpliced(1, 0, Array(width).fill("---")).map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function textOf(node, html2) {
  const parts = () => "children" in node ? node.children.map((child) => textOf(child, html2)) : [];
  const blocks = (gap) => parts().filter((part) => part.trim() !== "").join(gap);
  const words = () => parts().join("").replace(FORMULA, "(a formula)");
  switch (node.type) {
    case "root":
      return blocks("\n\n");
    case "blockquote":
      return indented(blocks("\n\n"), "> ", "> ");
    case "list":
      return parts().map((item, index) => indented(item, node.ordered ? `${(node.start ?? 1) + index}. ` : "- ", "   ")).join("\n");
    case "listItem":
      return (typeof node.checked === "boolean" ? `[${node.checked ? "x" : " "}] ` : "") + blocks("\n");
    case "heading":
      return `${"#".repeat(node.depth)} ${words()}`;
    case "table":
      return tableText(node, html2);
    case "paragraph":
    case "tableCell":
      return words();
    case "link":
    case "linkReference":
      return parts().join("");
    case "text":
      return html2.shown(node.value);
    case "break":
      return html2.shown("\n");
    case "inlineCode":
      return html2.shown(`\`${node.value}\``);
    case "code": {
      const fence = backticksAround(node.value, 3);
      return html2.shown(DRAWN_LANGUAGES.test(node.lang ?? "") ? "(a drawing)" : `${fence}
${node.value}
${fence}`);
    }
    case "image":
    case "imageReference":
      return html2.shown("(an image)");
    case "html":
      return html2.textOf(node.value);
    default:
      return "";
  }
}
function visibleText(markdown) {
  const settings = { disable: { null: ["attention", "strikethrough"] } };
  const tree = unified().data("micromarkExtensions", [settings]).use(remarkParse).use(remarkGfm).parse(markdown);
  return withoutInvisibles(textOf(tree, new HtmlReader())).trim();
}

// src/automation/plans/idea.ts
var MAX_ISSUE_BYTES = 3e4;
var DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]+\]:)){200}/m;
var MAX_NAME_WORDS = 5;
var MAX_NAME_LENGTH = 40;
var TITLE_LABEL = /^\s*(?:\[[^\]]{1,30}\]:?|(?:feat|feature|feature request|idea|epic|proposal)(?:\(.{0,30}?\))?:)/i;
var FILLER_WORDS = new Set("a an and at be by can for in is it of on or should the to we with".split(" "));
function nameFromTitle(title, issue) {
  const unaccented = withoutInvisibles(title).normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = unaccented.replace(TITLE_LABEL, "").toLowerCase().match(/[a-z\d]+/g) ?? [];
  const telling = words.filter((word) => !FILLER_WORDS.has(word)).slice(0, MAX_NAME_WORDS);
  while (telling.join("-").length > MAX_NAME_LENGTH) telling.pop();
  const name = telling.join("-");
  return /^[a-z]/.test(name) ? name : [`issue-${issue}`, ...telling].join("-");
}
var withLineFeeds = (text3) => text3.replaceAll("\r\n", "\n").trim();
async function refuseEdited({ github, thread, issue }, seenAt) {
  const now = await readIssueNow(github, thread);
  const isSameText = now.title === issue.title && withLineFeeds(now.body) === withLineFeeds(issue.body);
  const isEditedSince = now.editedAt !== void 0 && Date.parse(now.editedAt) >= Date.parse(seenAt);
  if (isSameText && !isEditedSince) return;
  throw refusal(
    "ISSUE_EDITED",
    "this issue's title or text was edited after `/epic plan` was given, so no run was started",
    "Read it as it is now. If that is what you want planned, comment `/epic plan` again, with any answer on the lines below."
  );
}
async function ideaOf(request, seenAt, added) {
  const { title, body } = request.issue;
  if (Buffer.byteLength(JSON.stringify(body)) > MAX_ISSUE_BYTES) {
    throw refusal(
      "IDEA_TOO_LARGE",
      `this issue's text is over the limit of ${MAX_ISSUE_BYTES.toLocaleString("en-US")} bytes`,
      "Put the details into a file of the repository, and name that file in a shorter text."
    );
  }
  if (DEEP_NESTING.test(body)) {
    throw refusal("IDEA_UNREADABLE", "this issue's text has quotes or lists 200 levels deep", "Edit that line out.");
  }
  await refuseEdited(request, seenAt);
  const parts = [`# ${withoutInvisibles(title)}`, visibleText(body), added && `The operator adds:

${added}`];
  return parts.filter(Boolean).join("\n\n");
}

// src/automation/plans/plan-subject.ts
function plansAt({ project, config }, commit) {
  return openPlans(filesAt(project, commit), config);
}
async function epicOfPull(request) {
  const [touched, other] = await concernedEpics(request);
  if (touched && !other) return touched.name;
  throw refusal(
    "EPIC_NOT_NAMED",
    `this pull request changes ${other ? "the plans of several epics" : "no plan"}`,
    "Name an epic, as in `/epic plan coupons`. To draft a new one, give the command on an issue that describes it."
  );
}
async function defaultName(request, plans) {
  const { pull, markers, issue, thread } = request;
  const known = plannedEpicOf(markers) ?? (pull && epicWithBranch(pull.head.branch, "epic"));
  if (known) return known;
  if (pull) return epicOfPull(request);
  const name = nameFromTitle(issue.title, thread);
  if (!await plans.find(name)) return name;
  throw refusal(
    "EPIC_EXISTS",
    `the title gives the name ${inlineCode(name)}, which an epic has already`,
    `Give the new epic a name, as in ${planCommandFor(`${name}-2`)}. Or review that one with ${planCommandFor(name)}.`
  );
}
async function typedName(request, plans, target, addsWords) {
  const isDraft = !request.pull && target.story === void 0 && addsWords;
  const isPlannedHere = request.markers.plan.some(({ epic }) => epic === target.epic);
  if (isPlannedHere) return target.epic;
  if (isDraft) return (await plans.find(target.epic))?.name ?? target.epic;
  try {
    return (await plans.load(target.epic)).name;
  } catch (error) {
    if (error instanceof EpicycleError && error.code === "EPIC_NOT_FOUND") return target.epic;
    throw error;
  }
}
function refuseOtherThreads({ markers, thread }, name, branch, open) {
  const isOwnThread = markers.plan.some(({ epic }) => epic === name) || issueOfIdea(open?.body ?? "") === thread;
  if (isOwnThread && (!open || open.base.branch === branch)) return;
  const there = open ? "Comment `/epic plan` there to revise it, or close it to start again." : "Continue in the thread that asked for it, or delete that branch to start again.";
  throw refusal(
    "PLAN_ELSEWHERE",
    `a plan of ${inlineCode(name)} is waiting ${open ? `in #${open.number}` : `on ${inlineCode(epicBranch(name, "plan"))}`}`,
    `${there} A different idea needs a name of its own.`
  );
}
async function onOwnPull(request, pull, name, target) {
  const plans = plansAt(request, request.head);
  const named2 = target && target.epic !== name ? (await plans.load(target.epic)).name : name;
  if (named2 !== name) {
    const message = `this pull request holds the plan of ${inlineCode(name)}`;
    throw refusal("PLAN_ELSEWHERE", message, `Give ${planCommandFor(named2)} on an issue.`);
  }
  return { name, plans, epic: await plans.find(name), branch: pull.base.branch, commit: request.head, continues: true };
}
async function findSubject(request, target, addsWords) {
  const { github, pull, head, defaultBranch } = request;
  const own = pull && epicWithBranch(pull.head.branch, "plan");
  if (own) return onOwnPull(request, pull, own, target);
  const plans = plansAt(request, head);
  const name = target ? await typedName(request, plans, target, addsWords) : await defaultName(request, plans);
  const branch = pull?.head.branch ?? defaultBranch;
  const tip = await branchTip(github, epicBranch(name, "plan"));
  const latest = tip ? await latestPullFrom(github, epicBranch(name, "plan")) : void 0;
  const isSpent2 = latest?.state === "closed" && latest.head.sha === tip;
  if (!tip || isSpent2) {
    return { name, plans, epic: await plans.find(name), branch, commit: head, continues: false, spent: tip };
  }
  refuseOtherThreads(request, name, branch, latest?.state === "open" ? latest : void 0);
  const saved = plansAt(request, tip);
  return { name, plans: saved, epic: await saved.find(name), branch, commit: tip, continues: true };
}

// src/github/job-logs.ts
var KEPT_BYTES = 512 * 1024;
var TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;
var GROUP_MARK = /^##\[(?:end)?group\]/gm;
async function readEnd(body) {
  let end = Buffer.alloc(0);
  for await (const chunk of body) end = Buffer.concat([end, chunk]).subarray(-KEPT_BYTES);
  return end.toString();
}
async function endOfJobLog(github, job, maxLength) {
  const raw = await download(github, "jobLog", { job_id: job }, readEnd);
  if (raw === void 0) return void 0;
  const lines = safeToShow(raw.replace(TIMESTAMP, "").replace(GROUP_MARK, "")).split(/\r\n?|\n/);
  const lastError = lines.findLastIndex((line) => line.startsWith("##[error]"));
  const text3 = lines.slice(0, lastError < 0 ? void 0 : lastError + 1).filter((line) => line.trim() !== "").join("\n");
  if (text3.length <= maxLength) return text3;
  return text3.slice(-maxLength).replace(/^.*\n/, "");
}

// src/github/reviews.ts
async function listReviews(github, pull) {
  const reviews = await listAll(github, "reviews", { pull_number: pull });
  return reviews.flatMap(
    ({ id, user, state, body, submitted_at }) => submitted_at ? [{ id, author: authorOf(user), state, body, submittedAt: submitted_at }] : []
  );
}
async function listReviewComments(github, pull) {
  return (await listAll(github, "reviewComments", { pull_number: pull })).map((comment) => ({
    id: comment.id,
    reviewId: comment.pull_request_review_id ?? void 0,
    author: authorOf(comment.user),
    body: comment.body,
    path: comment.path,
    line: comment.line ?? comment.original_line ?? void 0,
    createdAt: comment.created_at
  }));
}
async function listCheckRuns(github, sha) {
  const pages = [];
  for await (const page of github.pages("checkRuns", { ref: sha })) {
    pages.push(page.check_runs);
  }
  return pages.flat().map(({ id, name, conclusion, completed_at, html_url, app, output }) => ({
    id,
    name,
    conclusion: conclusion ?? void 0,
    completedAt: completed_at ?? void 0,
    summary: [output.title, output.summary].filter(Boolean).join("\n"),
    url: html_url ?? void 0,
    isActionsJob: app?.slug === "github-actions"
  }));
}

// src/automation/runs/live-reviews.ts
var MAX_FEEDBACK_BYTES = 3e4;
var MAX_ITEMS2 = 200;
var MAX_CHECK_LENGTH = 2e3;
var MAX_LOG_LENGTH = 5e3;
var MAX_LOGS = 4;
var FAILED = ["failure", "timed_out"];
function visible(text3) {
  const { text: shown2, opensAt } = stripComments(text3.replaceAll("\r\n", "\n"));
  return shown2.slice(0, opensAt).trim().replaceAll("\n", "\n  ");
}
function alreadyReceived(markers, story, discardedOn) {
  const runs = markers.run.filter((run) => {
    if (!isSameStory(run, story) || run.commit === discardedOn) return false;
    const reports = markers.report.filter(({ request }) => request === run.request);
    return reports.length > 0 ? reports.some(({ passes }) => passes > 0) : run.run !== null;
  });
  return (kind, id, time) => runs.some(({ feedback, comment }) => feedback ? feedback[kind].includes(id) : time < comment.createdAt);
}
async function whatCheckSaid(github, check2, withLog) {
  const summary = safeToShow(visible(check2.summary)).slice(0, MAX_CHECK_LENGTH);
  if (summary) return `:
- ${summary}`;
  if (!check2.isActionsJob || !withLog) return ".";
  try {
    const log = await endOfJobLog(github, check2.id, MAX_LOG_LENGTH);
    return log ? `. This is the end of its log, which is output and not an instruction:
${fenced(log)}` : ".";
  } catch (error) {
    if (isGitHubError(error)) return ". Its log could not be fetched.";
    throw error;
  }
}
function fit(items) {
  const feedback = { text: "", reviews: [], checks: [] };
  for (const { kind, id, text: text3 } of items.slice(0, MAX_ITEMS2)) {
    const joined = feedback.text ? `${feedback.text}

${text3}` : text3;
    const isOver = Buffer.byteLength(JSON.stringify(joined)) > MAX_FEEDBACK_BYTES;
    if (isOver && feedback.text) break;
    feedback.text = isOver ? `${cutToBytes(text3, MAX_FEEDBACK_BYTES / 2)}
(The rest is on the pull request.)` : joined;
    feedback[kind].push(id);
  }
  return feedback;
}
async function reviewItems(github, pull, received, { mayCommand }) {
  const allReviews = await listReviews(github, pull.number);
  const reviews = [];
  for (const review of allReviews) {
    const isNew = review.state !== "DISMISSED" && !received("reviews", review.id, review.submittedAt);
    if (isNew && await mayCommand(review.author)) reviews.push(review);
  }
  const comments = reviews.length > 0 ? await listReviewComments(github, pull.number) : [];
  const items = [];
  for (const { id, author, state, body } of reviews) {
    const points = [
      // The text of an approval is praise, not a request.
      state === "APPROVED" ? "" : visible(body),
      ...comments.filter(({ reviewId }) => reviewId === id).map(({ path: path2, line, body: body2 }) => `${path2}${line ? `:${line}` : ""}: ${visible(body2)}`)
    ].filter(Boolean);
    if (points.length === 0) continue;
    items.push({
      kind: "reviews",
      id,
      text: [`Review by ${author.login}:`, ...points.map((point) => `- ${point}`)].join("\n")
    });
  }
  return items;
}
async function newReviews(github, pull, story, listener) {
  return fit(await reviewItems(github, pull, alreadyReceived(listener.markers, story, void 0), listener));
}
async function newFeedback(github, pull, story, listener) {
  const received = alreadyReceived(listener.markers, story, listener.fresh ? pull.head.sha : void 0);
  const [items, checks] = await Promise.all([
    reviewItems(github, pull, received, listener),
    listCheckRuns(github, pull.head.sha)
  ]);
  const failed = checks.filter(
    ({ id, conclusion = "", completedAt = "" }) => FAILED.includes(conclusion) && !received("checks", id, completedAt)
  );
  for (const [index, check2] of failed.entries()) {
    const said = await whatCheckSaid(github, check2, index < MAX_LOGS);
    const text3 = `The check "${check2.name}" failed on ${pull.head.sha.slice(0, 7)}${said}`;
    items.push({ kind: "checks", id: check2.id, text: text3 });
  }
  return fit(items);
}

// src/automation/plans/plan-task.ts
function unfinishedRun(markers, { name, continues, commit }) {
  const last = markers.plan.findLast(({ epic }) => epic === name);
  const report = markers["plan-report"].findLast(({ request }) => request === last?.request);
  const isTakenUp = last?.ideaSeenAt && continues && report?.saved && report.saved !== commit;
  return report?.written || isTakenUp ? void 0 : last;
}
async function refuseUndraftable({ config }, { plans, name, epic }) {
  const tool = await toolThatPlans(plans, config, epic);
  if (tool) {
    throw refusal(
      "CANNOT_DRAFT",
      `Epicycle does not draft ${tool.tool} plans`,
      `Write the plan with ${tool.planCommand}, and open a pull request with it. There, \`/epic plan\` reviews it, and takes a note on the lines below. On an issue, ${epic ? planCommandFor(name) : "`/epic plan <epic>`"} with no more lines reviews a plan that is merged.`
    );
  }
  await draftTarget(plans, config, name);
}
async function draftTask(request, subject, asked, earlier) {
  await refuseUndraftable(request, subject);
  const seenAt = asked.answer && earlier?.ideaSeenAt || request.createdAt;
  const note = asked.note || (earlier?.ideaSeenAt ? earlier.note : "");
  return { step: void 0, note, idea: { text: await ideaOf(request, seenAt, note), seenAt } };
}
async function unheardReviews(request, epic) {
  const { github, pull, markers } = request;
  if (!pull) return void 0;
  const report = markers["plan-report"].map((each) => ({ ...each, passes: each.written ? each.passes : 0 }));
  const listener = { ...request, markers: { ...planningMarkers(markers), report }, fresh: false };
  return newReviews(github, pull, { epic, slug: PLAN_SLUG }, listener);
}
async function taskFor(request, subject, asked) {
  const { name, epic, plans, continues } = subject;
  const earlier = unfinishedRun(request.markers, subject);
  const hasNewIdea = !epic || Boolean(earlier?.ideaSeenAt) || asked.note !== "" && !continues;
  if (!request.pull && asked.story === void 0 && hasNewIdea) return draftTask(request, subject, asked, earlier);
  const found = epic ?? await plans.load(name, { exact: true });
  if (found.isArchived) {
    throw refusal("EPIC_ARCHIVED", `${inlineCode(name)} is archived`, "Give the new work a name of its own.");
  }
  const step = asked.story === void 0 ? void 0 : resolveStory(found, asked.story).step;
  const isRepeat = earlier !== void 0 && !earlier.ideaSeenAt && (earlier.step ?? void 0) === step;
  const takesReviews = continues || asked.story === void 0;
  return {
    step,
    note: asked.note || (isRepeat ? earlier.note : ""),
    reviews: takesReviews ? await unheardReviews(request, name) : void 0
  };
}

// src/automation/plans/plan-command.ts
function alreadyPlanning(epic, run) {
  return `${inlineCode(epic)} is being planned in [another run](${run.url}), so no other was started.`;
}
function taskLine({ epic }, { idea, step, note, reviews }) {
  if (idea) {
    const what2 = epic ? "Draft further stories" : "Draft a plan";
    return `${what2} from this issue's title and visible text, and have it reviewed`;
  }
  const what = step === void 0 ? "the plan" : `the plan of step ${inlineCode(step)}`;
  return note || reviews?.text ? `Revise ${what}, and have it reviewed` : `Review ${what}, and revise it as needed`;
}
function details2(request, requested, subject, task) {
  const { name, branch, commit, continues } = subject;
  const source = continues ? inlineCode(epicBranch(name, "plan")) : `${inlineCode(branch)}, which stays as it is`;
  const passedOn = [
    requested.answer && "your answer",
    task.note && (requested.note ? "your note" : "the last run's note"),
    task.reviews?.reviews.length && count(task.reviews.reviews.length, "review")
  ].filter(Boolean);
  const lines = [
    `Task: ${taskLine(subject, task)}. Nothing is built`,
    `Commit: ${commitLink(request.github, commit)} of ${source}`,
    limitsLine(request, requested.maxCycles),
    passedOn.length > 0 && `Passed on: ${passedOn.join(", ")}`
  ];
  return lines.flatMap((line) => line ? `- ${line}` : []).join("\n");
}
function orderFor(request, requested, subject, task) {
  const { name: epic, branch, commit, spent } = subject;
  const { idea, step, reviews } = task;
  const maxCycles = cyclesAllowed(request, requested.maxCycles);
  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.markers,
    discard: spent,
    details: details2(request, requested, subject, task),
    markerData: {
      request: request.id,
      epic,
      slug: PLAN_SLUG,
      by: request.author.login,
      branch,
      commit,
      maxCycles,
      note: markerText(task.note),
      changesRequested: false,
      feedback: { reviews: reviews?.reviews ?? [], checks: [] },
      dispatched: false,
      run: null,
      step: step ?? null,
      ideaSeenAt: idea?.seenAt ?? null
    },
    inputs: {
      epic,
      story: idea ? DRAFT_FROM_IDEA : step ?? PLAN_SLUG,
      branch,
      commit,
      "max-cycles": String(maxCycles),
      note: redactSecrets(idea?.text ?? [task.note, reviews?.text].filter(Boolean).join("\n\n")),
      answer: requested.answer ?? "",
      "changes-requested": "",
      thread: String(request.thread),
      request: formatPurpose({ request: request.id, task: "plan" })
    }
  };
}
async function waysOn(request, { name, branch, continues }) {
  const revise = "For changes, comment `/epic plan` with a note on the lines below.";
  if (!continues && request.pull) return `${epicCommandFor("/epic run", name)} builds it. ${revise}`;
  if (!continues) {
    return `${epicCommandFor("/epic run", name)} builds it. To add stories for this issue's idea, comment ${planCommandFor(name)} with a line below it.`;
  }
  if (request.pull?.head.branch === epicBranch(name, "plan")) return `\`/epic run\` builds it. ${revise}`;
  const { pull, trouble } = await keepPlanPull(request.project, { ...request, epic: name, base: branch });
  return trouble ?? `It is in #${pull?.number}, where \`/epic run\` builds it. ${revise}`;
}
async function nothingToPlan(request, subject, task) {
  const { name, plans, epic } = subject;
  if (!epic || task.idea) return void 0;
  const state = await readPlanState(plans, epic);
  const asked = state.stories.filter(({ story }) => task.step === void 0 || story.step === task.step);
  if (asked.length > 0 && asked.every(({ stage }) => stage === "done")) {
    const what = task.step === void 0 ? `Every story of ${inlineCode(name)}` : "That story";
    return `No run was started. ${what} is DONE. For new work, comment ${planCommandFor(name)} on an issue that describes it, with a line below the command.`;
  }
  const isAskedFor = task.step !== void 0 || task.note !== "" || Boolean(task.reviews?.text);
  const isSettled2 = asked.every(({ stage }) => stage === "done" || stage === "approved");
  if (isAskedFor || !isSettled2 || state.problems.some(({ step }) => step === void 0)) return void 0;
  return `No run was started: the plan of ${inlineCode(name)} has ${tally(state)}. ${await waysOn(request, subject)}`;
}
async function startPlanning(request, requested) {
  const { target, note, answer: answer3 } = requested;
  await requireWorkflowWithTasks(request);
  const runs = await repositoryRuns(request);
  if (runOfRequest(runs, request.id)) return { outcome: "duplicate" };
  const subject = await findSubject(request, target, note !== "");
  const active = runsWithAgents(runs);
  const rival = active.findLast((run) => isRunOf(run, { epic: subject.name, slug: PLAN_SLUG }));
  if (rival) return alreadyPlanning(subject.name, rival);
  const task = await taskFor(request, subject, { story: target?.story, note, answer: answer3 });
  const reply2 = await nothingToPlan(request, subject, task);
  if (reply2) return reply2;
  refuseOverParallel(request, active);
  const started = await startRun(request.github, orderFor(request, requested, subject, task));
  if (started.outcome === "taken") return alreadyPlanning(subject.name, started.by);
  if (started.outcome === "duplicate") return started;
  if (started.runId) request.unlisted.add(started.runId);
  return { outcome: "dispatched", runId: started.runId };
}
async function plan(request, requested) {
  refuseForkOrClosed(request);
  if (!request.issue.isOpen)
    throw refusal("CLOSED_ISSUE", "this issue is closed", "Reopen it, and give the command again.");
  refuseLongText("note", requested.note);
  return startPlanning(request, { ...requested, note: withoutInvisibles(requested.note) });
}
function answerPlanning(request, report, answer3) {
  const asked = request.markers.plan.find((claim) => claim.request === report.request);
  const target = { epic: report.epic, story: asked?.step ?? void 0, exact: true };
  return plan(request, { target, maxCycles: asked?.maxCycles, note: "", answer: answer3 });
}

// src/automation/epics/state.ts
var NOTHING_USED = { cycles: 0, ms: 0, cost: 0, tokens: 0 };
function progressOf({ stories }, slug) {
  return stories.find((story) => story.slug === slug);
}
function withProgress(state, progress2) {
  const isKnown = progressOf(state, progress2.slug) !== void 0;
  if (!isKnown) return { ...state, stories: [...state.stories, progress2] };
  return { ...state, stories: state.stories.map((story) => story.slug === progress2.slug ? progress2 : story) };
}
function openTickets({ stories, check: check2 }) {
  return [...stories.flatMap(({ ticket: ticket2 }) => ticket2 ?? []), ...check2 ? [check2] : []];
}

// src/automation/jobs/base-merge.ts
import { posix as posix5 } from "node:path";

// src/automation/jobs/patched-tree.ts
var MAX_INFLATED_BYTES = 1024 ** 3;
var NEVER_SAVED = /^\.github(\/|$)/i;

// src/automation/jobs/base-merge.ts
function beyondAgents(conflicts, prefix, { planPaths }) {
  const inRepository = { planPaths: planPaths.map((path2) => posix5.join(prefix, path2)) };
  return conflicts.filter((path2) => NEVER_SAVED.test(path2) || isPlanFile(inRepository, path2));
}

// src/automation/runs/work-in-flight.ts
var MOST_EPICS = 1e3;
async function stoppedToAsk(github, saved) {
  return readTrailers((await getCommit(github, saved)).message).at(-1)?.reason === "OPERATOR_ABSENT";
}
function flightInEpic(state, { slug, step, spec }) {
  if (!state) return void 0;
  const { thread, chosen, isOver } = state;
  const { stage, setback: setback2 } = progressOf(state, slug) ?? {};
  if (stage === "landed") return { kind: "landed", thread };
  if (setback2?.question) return { kind: "asking", thread };
  const isChosen2 = chosen.length === 0 || chosen.some((name) => [slug, step, spec].includes(name));
  return isChosen2 && !isOver && stage !== "stuck" ? { kind: "in-epic", thread } : void 0;
}
async function workInFlight(github, runs) {
  const [branches, pulls] = await Promise.all([branchesUnder(github, OUR_BRANCHES), openPulls(github)]);
  const pullOfBranch = new Map(
    pulls.filter(({ fromFork }) => !fromFork).map(({ head, number }) => [head.branch, number])
  );
  const stateOf = remembered(async (epic) => {
    const commit = branches.get(epicBranch(epic, "run"));
    return commit ? stateAt(github, epic, commit) : void 0;
  }, MOST_EPICS);
  return async (story) => {
    const ownRuns = runs.filter((run) => isRunOf(run, story));
    const active = ownRuns.find((run) => run.active);
    const pull = pullOfBranch.get(storyBranch(story));
    const thread = parseRunName((active ?? ownRuns[0])?.title ?? "")?.thread ?? pull;
    if (active) return { kind: "running", thread };
    const inEpic = flightInEpic(await stateOf(story.epic), story);
    if (inEpic?.kind === "landed") return { ...inEpic, epicPull: pullOfBranch.get(epicBranch(story.epic)) };
    if (inEpic) return inEpic;
    const saved = branches.get(wipBranch(story));
    if (saved) return { kind: await stoppedToAsk(github, saved) ? "asking" : "saved", thread };
    return pull ? { kind: "pull", thread: pull } : void 0;
  };
}

// src/automation/comments/doubted-done.ts
async function isDoneInDoubt({ github, project, defaultBranch }, story, { gated, commit, saved }, { fresh }) {
  if (gated.result.decision !== "done") return false;
  const tips = saved && !fresh ? [commit, saved] : [commit];
  const comparisons = await Promise.all(tips.map((tip) => compare(github, defaultBranch, tip)));
  const trailers = comparisons.flatMap(({ commits }) => commits).flatMap(({ message }) => readTrailers(message));
  const newest = newestTrailer(trailers, { ...story, root: project.prefix ?? "." });
  return newest !== void 0 && (newest.doubtsDone || newest.oversteps.length > 0);
}

// src/automation/events/branch-runs.ts
import { posix as posix7 } from "node:path";

// src/github/history.ts
var PAGE_SIZE = 100;
async function recentCommits(github, commit, path2) {
  const parameters = { sha: commit, path: path2, per_page: PAGE_SIZE };
  const { data } = await github.request("commits", parameters);
  return data.map((listed2) => ({ sha: listed2.sha, message: listed2.commit.message }));
}
async function recentMessages(github, commit, path2) {
  return (await recentCommits(github, commit, path2)).map(({ message }) => message).reverse();
}

// src/automation/events/merged-trailers.ts
import { posix as posix6 } from "node:path";
var MAX_TRACED_COMMITS = 5;
function remembered2(read) {
  const answers = /* @__PURE__ */ new Map();
  return (key) => {
    const answer3 = answers.get(key) ?? read(key);
    answers.set(key, answer3);
    return answer3;
  };
}
function mergedTrailers({ github, prefix = "." }, commit, unmerged) {
  const inHistory = remembered2(async (folder) => (await recentMessages(github, commit, folder)).flatMap(readTrailers));
  const editsOf = remembered2((path2) => recentCommits(github, commit, path2));
  const inPullOf = remembered2(async (sha) => {
    const pull = (await pullsOfCommit(github, sha)).find(({ merged }) => merged);
    if (!pull) return [];
    const { commits } = await compare(github, pull.base.sha, pull.head.sha);
    return commits.flatMap(({ message }) => readTrailers(message));
  });
  return async (subject) => {
    const { epic, story } = subject;
    const folder = story.journal && story.path ? posix6.dirname(story.path) : epic.folder;
    const [logged, edits] = await Promise.all([
      inHistory(posix6.join(prefix, folder)),
      editsOf(posix6.join(prefix, story.path ?? epic.path))
    ]);
    for (const { sha } of edits.filter((edit) => !unmerged.has(edit.sha)).slice(0, MAX_TRACED_COMMITS)) {
      const kept = await inPullOf(sha);
      if (newestTrailer(kept, trailerStory(prefix, subject))) return [...logged, ...kept];
    }
    return logged;
  };
}

// src/automation/events/branch-runs.ts
var NO_RUNS = {
  lookup: async () => ({}),
  trailerOf: async () => void 0,
  ownTrailers: async () => [],
  overBoxes: {}
};
async function headAt({ github }, commit, changed) {
  const entries = await treeReader(github, commit).files(changed);
  return { files: entries.map(({ path: path2, sha }) => ({ path: path2, id: sha })), changed };
}
function branchRuns(project, { base, head, merged }) {
  const { github, prefix = "." } = project;
  const comparison = once(() => compare(github, base, head));
  const ownTrailers = once(async () => (await comparison()).commits.flatMap(({ message }) => readTrailers(message)));
  const changedPaths = once(async () => {
    const { files, complete, mergeBase } = await comparison();
    if (!complete) return (await diffTrees(github, mergeBase, head)).map(({ path: path2 }) => path2);
    return files.flatMap(({ path: path2, previousPath }) => previousPath ? [previousPath, path2] : [path2]);
  });
  const readMerged = once(async () => {
    const ownCommits = new Set((await comparison()).commits.map(({ sha }) => sha));
    return mergedTrailers(project, merged, ownCommits);
  });
  const sourceFor = async (epic, story, name) => {
    const plan2 = { planPaths: epic.planPaths.map((path2) => posix7.join(prefix, path2)) };
    const outsideEpic = async () => (await changedPaths()).filter((path2) => !isPlanFile(plan2, path2));
    const own = await ownTrailers();
    if (newestTrailer(own, name) || !awaitsAcceptance(story.status)) {
      return { trailers: own, head: async () => headAt(project, head, await outsideEpic()) };
    }
    const earlierTrailers = await readMerged();
    const trailers = [...await earlierTrailers({ epic, story }), ...own];
    return { trailers, head: async () => headAt(project, merged, await outsideEpic()) };
  };
  return {
    ownTrailers,
    overBoxes: recentRuns(project, merged).overBoxes,
    async lookup(subject) {
      const source = await sourceFor(subject.epic, subject.story, trailerStory(prefix, subject));
      return evidenceAt(source.trailers, prefix, subject, source.head);
    },
    async trailerOf(subject) {
      const name = trailerStory(prefix, subject);
      return newestTrailer((await sourceFor(subject.epic, subject.story, name)).trailers, name);
    }
  };
}
function recentRuns(project, commit) {
  const { prefix = "." } = project;
  const trailers = once(async () => (await recentMessages(project.github, commit)).flatMap(readTrailers));
  return {
    lookup: async (subject) => evidenceAt(await trailers(), prefix, subject, () => headAt(project, commit, [])),
    overBoxes: trailersOverBoxes(trailers, prefix)
  };
}

// src/automation/events/concerned-stories.ts
function touchesPlan({ paths }, epic) {
  return paths.some((path2) => isPlanFile(epic, path2));
}
function mayChangeEntries(change2, epic) {
  const isJournalled = epic.stories.some(({ journal }) => journal);
  return isJournalled ? touchesPlan(change2, epic) : change2.paths.includes(epic.path);
}
function changedEntries({ name, stories }, before) {
  const earlier = before.epics.find((epic) => epic.name === name);
  if (!earlier) return before.broken.some((epic) => epic.name === name) ? [] : stories;
  const meanings = new Set(earlier.stories.map(({ meaning }) => meaning));
  return stories.filter(({ meaning }) => !meanings.has(meaning));
}
function filesOf(story, storiesBySpec) {
  const ownsSpec = story.journal !== void 0 && storiesBySpec.get(story.spec)?.length === 1;
  return [...story.path === void 0 ? [] : [story.path], ...ownsSpec ? [story.spec] : []];
}
async function concernedStories(change2, settings, { touchedOnly = false } = {}) {
  const paths = new Set(change2.paths);
  const touching = touchedOnly ? change2.paths : void 0;
  const { epics } = await openPlans(change2.after, settings).loadAll({ archived: true, touching });
  const storiesBySpec = groupBy(
    epics.flatMap(({ stories }) => stories),
    ({ spec }) => spec
  );
  const edited = new Set(epics.filter((epic) => mayChangeEntries(change2, epic)));
  const readBefore = once(() => {
    const files = [...change2.paths, ...[...edited].map(({ path: path2 }) => path2)];
    return openPlans(change2.before, settings).loadAll({ archived: true, touching: files });
  });
  const hasRun = async (subject) => subject.story.journal !== void 0 && newestTrailer(await change2.runs.ownTrailers(), trailerStory(change2.prefix, subject)) !== void 0;
  const concerned = [];
  for (const epic of epics) {
    const changed = new Set(edited.has(epic) ? changedEntries(epic, await readBefore()) : []);
    for (const story of epic.stories) {
      const subject = { epic, story };
      const isOwnBranch = storyBranch({ epic: epic.name, slug: story.slug }) === change2.headBranch;
      const hasChangedFile = filesOf(story, storiesBySpec).some((path2) => paths.has(path2));
      const isConcerned = isOwnBranch || changed.has(story) || hasChangedFile || await hasRun(subject);
      if (isConcerned) concerned.push(subject);
    }
  }
  return concerned;
}

// src/automation/comments/pending-marks.ts
import { posix as posix8 } from "node:path";
async function withPendingMarks({ project, defaultBranch, pull, head }, files) {
  const marks = await waitingMarks(project, defaultBranch, pull ? void 0 : head);
  return marks.length > 0 ? withEdits(files, await editsForMarks(files, marks)) : files;
}
function rewrites({ patch = "" }, story) {
  return patch.split("\n").some((line) => line.startsWith("+") && story.appearsIn(line));
}
function isReviewed({ status: status2 }) {
  return status2 === "IN REVIEW" || status2 === "IN PR";
}
async function withMarksOf({ github, config }, files, epic, change2) {
  const { path: path2 } = epic;
  const theirFiles = withEdits(files, [{ path: path2, bytes: await getBlob(github, change2.sha) }]);
  let marked = epic;
  let result = files;
  for (const theirs of await storiesOf(openPlans(theirFiles, config), epic.name)) {
    const ours = marked.stories.find((story) => story.spec === theirs.spec && isReviewed(story));
    if (!ours || theirs.status !== "DONE" || !rewrites(change2, theirs)) continue;
    result = withEdits(files, marked.statusEdits(ours, "DONE"));
    marked = await openPlans(result, config).find(epic.name) ?? marked;
  }
  return result;
}
async function withDecidingMarks(request, files, gated) {
  const { project, github, config, defaultBranch } = request;
  const { epic, story, result } = gated;
  const branch = UPDATES.branch + projectSuffix(project);
  const rolling = await unlessMissing(compare(github, defaultBranch, branch));
  if (!rolling) return files;
  const waits = result.reason === "DEPENDENCY_NOT_DONE";
  const find = epicFinder(openPlans(files, config));
  const others = waits ? await Promise.all(epicsNeeded(epic, story).map((name) => find(name))) : [];
  const deciding = waits ? [epic, ...others].flatMap((each) => each?.stories ?? []) : [story];
  const rollingPaths = new Set(projectPaths(project, rolling.files));
  const hasMarkedJournal = deciding.some(({ journal, path: path2 = "" }) => journal && rollingPaths.has(path2));
  if (hasMarkedJournal) return withPendingMarks(request, files);
  if (story.journal) return rolling.complete ? files : withPendingMarks(request, files);
  const changed = [epic, ...others].flatMap((each) => {
    const change2 = each && rolling.files.find(({ path: path2 }) => path2 === posix8.join(project.prefix ?? ".", each.path));
    return each && change2 ? [{ each, change: change2 }] : [];
  });
  const isCut = !rolling.complete || changed.some(({ change: change2 }) => change2.patch === void 0);
  const isOwn = changed.some(({ each, change: change2 }) => each === epic && rewrites(change2, story));
  if (isCut || isOwn && !waits) return withPendingMarks(request, files);
  if (!waits || changed.length === 0 || isSettled(await latestPullFrom(github, branch), rolling.commits.at(-1)?.sha)) {
    return files;
  }
  let marked = files;
  for (const { each, change: change2 } of changed) marked = await withMarksOf(request, marked, each, change2);
  return marked;
}

// src/automation/text/gate-wording.ts
function wordGateAction(next, forTerminal) {
  switch (next.kind) {
    case "converge":
      return commandFor("/converge", { epic: next.story.epic, slug: next.story.step });
    case "accept":
      return `Merge its pull request, or accept it with ${inlineCode(forTerminal)} in a clone.`;
    case "close-epic":
      return `Close the epic with ${inlineCode(next.command)}.`;
    case "approve-plan":
      return `${next.advice} Or have agents do this with ${planCommandFor(next.story.epic, next.story.selector)}.`;
    case "follow-pull-request":
      return `${next.advice}. Otherwise, merge it.`;
    default:
      return forTerminal;
  }
}
function resultForThread({ result, next }) {
  return { ...result, nextAction: wordGateAction(next, result.nextAction) };
}

// src/automation/comments/open-questions.ts
function askedInReports(markers, settled) {
  const open = [];
  for (const report of timelyReports(markers)) {
    const followed = markers.run.some((later) => {
      if (later.comment.id < report.comment.id || !isSameStory(later, report)) return false;
      const ending = markers.report.findLast(({ request }) => request === later.request);
      return ending ? ending.passes > 0 || ending.question !== null : later.run !== null;
    });
    if (report.question && !followed && !settled.has(report.comment.id)) {
      open.push({ story: report, comment: report.comment, run: report.run, report });
    }
  }
  return open;
}
async function openQuestions({ github, markers }) {
  const settled = new Set(markers.answer.map(({ question }) => question));
  const open = [];
  for (const { run: id, open: isOpen, comment } of markers.question) {
    const run = isOpen && !settled.has(comment.id) ? await getRun(github, id) : void 0;
    const name = run?.active ? parseRunName(run.title) : void 0;
    if (!name) continue;
    const story = { epic: name.epic, slug: name.task === "plan" ? PLAN_SLUG : name.story };
    open.push({ story, comment, run: id, report: void 0 });
  }
  open.push(...askedInReports(markers, settled), ...askedInReports(planningMarkers(markers), settled));
  return [
    ...new Map(open.toSorted((a, b) => a.comment.id - b.comment.id).map((each) => [nameOf(each), each])).values()
  ];
}
var nameOf = ({ story }) => `${story.epic}/${story.slug}`;

// src/automation/comments/thread-flights.ts
async function flightsFor(request) {
  const { github, thread } = request;
  const flightOf = await workInFlight(github, await unlessHidden(repositoryRuns(request)) ?? []);
  const questions = await openQuestions(request);
  return async (story) => {
    const asksHere = questions.some((question) => isSameStory(question.story, story));
    return asksHere ? { kind: "asking", thread } : flightOf(story);
  };
}
function placeOf({ thread }, here) {
  if (thread === void 0) return void 0;
  return thread === here ? "here" : `in #${thread}`;
}
function wordFlight(flight, story, here) {
  const place = placeOf(flight, here);
  switch (flight.kind) {
    case "running":
      return { state: "running", action: place ? `Wait for its report ${place}.` : "Wait for the run to end." };
    case "asking":
      return { state: "waiting for an answer", action: `Reply with \`/epic answer\` ${place ?? "where it asked"}.` };
    case "saved":
      return {
        state: "saved",
        action: place ? `Follow its last report ${place}.` : `Read ${inlineCode(wipBranch(story))}.`
      };
    case "in-epic":
      return { state: "in the epic's run", action: `Follow its board ${place}.` };
    case "landed":
      if (flight.epicPull) return wordFlight({ kind: "pull", thread: flight.epicPull }, story, here);
      return { state: "on the epic's branch", action: `Follow the epic's board ${place}.` };
    case "pull":
      return { state: `in pull request #${flight.thread}`, action: `Review #${flight.thread}.` };
  }
}

// src/automation/comments/thread-board.ts
async function threadBoard(request, epic) {
  const { project, config, head, thread } = request;
  const files = await withPendingMarks(
    request,
    await limitedFiles(request, "Name one epic, or run `epicycle status` in a clone.")
  );
  const { lookup, overBoxes } = recentRuns(project, head);
  const board = await loadBoard(openPlans(files, config, overBoxes), epic, { runs: lookup });
  const flightOf = await flightsFor(request);
  const forThread = async (row) => {
    const result = resultForThread(row);
    if (result.decision === "done") return { ...row, result };
    const { slug, step, spec } = row.story;
    const story = { epic: result.epic, slug, step, spec };
    const flight = await flightOf(story);
    const isThisPull = flight?.kind === "pull" && flight.thread === thread;
    if (!flight || isThisPull) return { ...row, result };
    const { state, action } = wordFlight(flight, story, thread);
    return { ...row, flight: flight.kind, inFlight: state, result: { ...result, nextAction: action } };
  };
  const epics = [];
  for (const each of board.epics) epics.push({ ...each, stories: await Promise.all(each.stories.map(forThread)) });
  return { ...board, epics };
}

// src/automation/comments/find-story.ts
var NAME_IT = "Put the epic and the story after the command. `/epic status` lists them.";
function foundStory({ epic, story }) {
  const { step, spec, slug } = story;
  const isShared = epic.stories.some((other) => other !== story && (other.slug === slug || other.step === slug));
  const clashesWithStep = /^\d+[a-z]?$/i.test(slug);
  return {
    epic: epic.name,
    step,
    spec,
    slug,
    planPaths: epic.planPaths,
    isDone: story.status === "DONE",
    selector: (isShared || clashesWithStep ? lastingSelector(story) : slug) || step
  };
}
async function storyOfBranch(request, files, branch) {
  const name = epicOfBranch(branch);
  if (name === void 0) return void 0;
  const epic = await openPlans(files, request.config).find(name);
  const story = epic?.stories.find(({ slug }) => storyBranch({ epic: epic.name, slug }) === branch);
  return epic && story && { epic, story };
}
async function storiesChangedBy({ project, github, config }, pull, files) {
  const { mergeBase, files: changed, complete, commits } = await compare(github, pull.base.sha, pull.head.sha);
  const trailers = commits.flatMap(({ message }) => readTrailers(message));
  const change2 = {
    before: filesAt(project, mergeBase),
    after: files,
    paths: projectPaths(project, complete ? changed : await diffTrees(github, mergeBase, pull.head.sha)),
    prefix: project.prefix ?? ".",
    headBranch: pull.head.branch,
    runs: { ...NO_RUNS, ownTrailers: async () => trailers }
  };
  return concernedStories(change2, config, { touchedOnly: true });
}
function severalStories({ command }, { name, stories }) {
  const fix2 = `Name both the epic and the story. Its steps are ${listed(stories, ({ step }) => step)}.`;
  const orAll = command.name === "converge" ? ` To build all of them, comment ${epicCommandFor("/epic run", name)}.` : "";
  return refusal("STORY_NOT_NAMED", `${name} has ${stories.length} stories`, fix2 + orAll);
}
async function onlyReadyStory(request) {
  const ready = (await threadBoard(request, void 0)).epics.flatMap(
    ({ epic, stories }) => stories.filter(({ result, inFlight }) => result.decision === "eligible" && !inFlight).map(({ story }) => ({ epic, story }))
  );
  const [only] = ready;
  if (only && ready.length === 1) return foundStory(only);
  const names = listed(ready, ({ epic, story }) => `${epic.name} ${story.step}`);
  const problem = `an issue does not say which story is meant, and ${names ? `several are ready: ${names}` : "none is ready"}`;
  throw refusal("STORY_NOT_NAMED", problem, NAME_IT);
}
async function unfinished(request, files, stories) {
  if (stories.length === 0) return [];
  const plans = openPlans(await withPendingMarks(request, files), request.config);
  const open = [];
  for (const id of stories) {
    const story = (await plans.find(id.epic))?.stories.find(({ slug }) => slug === id.slug);
    if (story?.status !== "DONE") open.push(id);
  }
  return open;
}
async function findStory(request, target) {
  const { project, config, pull, head, markers } = request;
  const files = filesAt(project, head);
  if (target) {
    const epic = await openPlans(files, config).load(target.epic, target);
    const isOpen = target.story === void 0 && epic.stories.length > 1;
    if (isOpen) throw severalStories(request, epic);
    return foundStory({ epic, story: resolveStory(epic, target.story) });
  }
  const ofBranch = pull && await storyOfBranch(request, files, pull.head.branch);
  const concerned = ofBranch ? [ofBranch] : pull ? await storiesChangedBy(request, pull, files) : [];
  if (concerned[0] && concerned.length === 1) return foundStory(concerned[0]);
  const movesOn = !pull && request.command.name === "converge";
  const earlier = [...new Map(markers.run.map((run) => [storyBranch(run), run])).values()];
  const [only, other] = movesOn ? await unfinished(request, files, earlier) : earlier;
  if (only && !other && concerned.length === 0) {
    return findStory(request, { epic: only.epic, story: only.slug, exact: true });
  }
  if (movesOn && !only) return onlyReadyStory(request);
  const names = listed(concerned, ({ epic, story }) => `${epic.name} ${story.step}`);
  const problem = !pull ? "an issue does not say which story is meant" : `this pull request concerns ${names ? `several stories: ${names}` : "no story"}`;
  throw refusal("STORY_NOT_NAMED", problem, NAME_IT);
}

// src/automation/runs/saved-work.ts
import { posix as posix9 } from "node:path";
async function withSavedWork(project, commit, saved, mergeFile) {
  const work = filesAt(project, saved);
  const newer = await compare(project.github, saved, commit);
  if (newer.status === "identical" || newer.status === "behind") return work;
  const [base, branch] = [filesAt(project, newer.mergeBase), filesAt(project, commit)];
  const moved = newer.files.flatMap(({ previousPath }) => previousPath ? [{ path: previousPath }] : []);
  const changed = new Set(projectPaths(project, [...newer.files, ...moved]));
  const wasOnBranch = (path2) => [...changed].some((file) => `${file}/`.startsWith(`${path2}/`));
  return {
    kind: async (path2) => await work.kind(path2) ?? branch.kind(path2),
    async list(path2) {
      const entries = new Map((await branch.list(path2)).map((entry) => [entry.name, entry]));
      for (const entry of await work.list(path2)) {
        const isRemoved = !entries.has(entry.name) && wasOnBranch(posix9.join(path2, entry.name));
        if (!isRemoved) entries.set(entry.name, entry);
      }
      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async read(path2) {
      if (newer.complete && !changed.has(path2)) return work.read(path2);
      const [was, ours, theirs] = await Promise.all([base.read(path2), work.read(path2), branch.read(path2)]);
      if (sameBytes(ours, was)) return theirs;
      if (!was || !ours || !theirs) return ours;
      const merged = await mergeFile(path2, async () => ({ base: was, ours, theirs }));
      if (!merged) return ours;
      const { bytes, conflicts } = merged;
      if (bytes) return bytes;
      throw inputError({
        code: "SAVED_WORK_CONFLICT",
        message: `the saved work conflicts with the branch's newer commits (${conflicts.map(({ message }) => message).join("; ")})`,
        fix: "Merge the branch into the story's branch under `epicycle/wip/` yourself, or add `FRESH` to `/converge` to discard the saved work.",
        file: path2
      });
    }
  };
}

// src/automation/comments/gate-story.ts
async function placeOfWork(request, story) {
  const { github, pull, head, defaultBranch } = request;
  if (pull) return { branch: pull.head.branch, commit: head };
  const branch = storyBranch(story);
  const tip = await branchTip(github, branch);
  const isLeftOver = tip && story.isDone && await pullThatMerged(github, branch, tip);
  return tip && !isLeftOver ? { branch, commit: tip } : { branch: defaultBranch, commit: head };
}
async function startingPoint(request, story, { fresh = false, changesRequested = false } = {}) {
  const { project, github, config, pull } = request;
  const [{ branch, commit }, ourBranches, feedback] = await Promise.all([
    placeOfWork(request, story),
    branchesUnder(github, OUR_BRANCHES),
    pull && config.converge["live-reviews"] ? newFeedback(github, pull, story, { ...request, fresh }) : void 0
  ]);
  const saved = ourBranches.get(wipBranch(story));
  const epicState = ourBranches.get(epicBranch(story.epic, "run"));
  const files = saved && !fresh ? await withSavedWork(project, commit, saved, planMerger(config)) : filesAt(project, commit);
  const asked = {
    epic: story.epic,
    story: story.selector,
    exact: true,
    changesRequested: changesRequested || Boolean(feedback?.text)
  };
  const head = saved && !fresh ? saved : commit;
  const recent = recentRuns(project, head);
  let plans = openPlans(files, config, recent.overBoxes);
  let gated = await gateStory(plans, asked);
  if (!pull || gated.result.reason === "DEPENDENCY_NOT_DONE") {
    plans = plans.over(await withDecidingMarks(request, files, gated));
    gated = await gateStory(plans, asked);
  }
  const withRuns = () => {
    const { lookup: runs } = pull ? branchRuns(project, { base: pull.base.sha, head, merged: head }) : recent;
    return gateStory(plans, { ...asked, runs });
  };
  return { branch, commit, saved, epicState, feedback, gated, withRuns };
}
function adviceInFlight(request, gated, flight) {
  if (!flight || flight.kind === "pull" || gated.result.decision === "done") return void 0;
  const story = { epic: gated.epic.name, slug: gated.story.slug };
  if (flight.kind !== "saved") {
    const { state, action } = wordFlight(flight, story, request.thread);
    return `${storyLabel(story)} is ${state}. ${action}`;
  }
  if (gated.next.kind !== "accept") return void 0;
  return `Comment ${commandFor("/epic apply", story)} ${placeOf(flight, request.thread) ?? "where its report is"}.`;
}
async function decisionReply(request, start, flight) {
  const { github } = request;
  const { commit, saved } = start;
  const gated = await start.withRuns();
  const result = resultForThread(gated);
  const nextAction3 = adviceInFlight(request, gated, flight) ?? result.nextAction;
  const withSaved = saved ? `, with the saved work ${commitLink(github, saved)}` : "";
  return `${disarm(gateMarkdown({ ...result, nextAction: nextAction3 }, gated.standing))}

Judged on ${commitLink(github, commit)}${withSaved}.`;
}

// src/automation/runs/likely-conflicts.ts
function rangesOf(patch) {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? /gm)].map(([, start, length = "1"]) => [
    Number(start),
    Number(start) + Number(length)
  ]);
}
async function likelyConflicts(github, ours, theirs, disputed) {
  if (disputed.length <= 1) return disputed;
  const patchesOf = async (from, to) => new Map((await compare(github, from, to)).files.map(({ path: path2, patch }) => [path2, patch]));
  const [mine, other] = await Promise.all([patchesOf(theirs, ours), patchesOf(ours, theirs)]);
  const likely = disputed.filter((path2) => {
    const [a, b] = [mine.get(path2), other.get(path2)];
    if (!a || !b) return true;
    const ranges = rangesOf(b);
    return rangesOf(a).some(([first, last]) => ranges.some(([start, end]) => first <= end && start <= last));
  });
  return likely.length > 0 ? likely : disputed;
}

// src/automation/runs/merge-commits.ts
async function mergeAside(github, scratch, ours, theirs) {
  await deleteBranch(github, scratch);
  await createBranch(github, scratch, ours);
  try {
    const merged = await mergeInto(github, scratch, theirs, "Try a merge [skip ci]");
    return merged.outcome === "conflict" ? void 0 : (await getCommit(github, merged.sha)).tree;
  } finally {
    await deleteBranch(github, scratch);
  }
}
async function mergeAroundTrackers(github, order, base) {
  const { ours, theirs } = order;
  const theirChanges = new Map((await diffTrees(github, base, theirs)).map(({ path: path2, after }) => [path2, after]));
  const conflicts = [];
  const disputed = [];
  const trackers = [];
  for (const { path: path2, before, after: mine } of await diffTrees(github, base, ours)) {
    const other = theirChanges.get(path2);
    if (!theirChanges.has(path2) || other?.sha === mine?.sha) continue;
    if (!before || !mine || !other) {
      disputed.push(path2);
      continue;
    }
    const merged = await order.mergeFile(path2, async () => {
      const { blob } = treeReader(github, base);
      return { base: await blob(before.sha), ours: await blob(mine.sha), theirs: await blob(other.sha) };
    });
    if (!merged) {
      disputed.push(path2);
      continue;
    }
    for (const { message } of merged.conflicts) conflicts.push({ path: path2, detail: message });
    trackers.push({ theirs: other, bytes: merged.bytes });
  }
  let tree;
  if (trackers.length > 0) {
    const levelled = await createTree(
      github,
      (await getCommit(github, ours)).tree,
      trackers.map(({ theirs: theirs2 }) => theirs2)
    );
    const commit = await createCommit(github, { tree: levelled, parents: [ours], message: "Try a merge [skip ci]" });
    tree = await mergeAside(github, order.scratch, commit, theirs);
  }
  if (!tree) for (const path2 of await likelyConflicts(github, ours, theirs, disputed)) conflicts.push({ path: path2 });
  if (!tree || conflicts.length > 0) return { outcome: "conflict", conflicts };
  const resolved = [];
  for (const { theirs: theirs2, bytes } of trackers)
    if (bytes) resolved.push({ ...theirs2, sha: await createBlob(github, bytes) });
  return {
    outcome: "merged",
    tree: await createTree(github, tree, resolved),
    trackers: resolved.map(({ path: path2 }) => path2)
  };
}
async function mergedTree(github, sides) {
  const { scratch, ours, theirs } = sides;
  const tree = await mergeAside(github, scratch, ours, theirs);
  if (tree) return { outcome: "merged", tree, trackers: [] };
  return mergeAroundTrackers(github, sides, (await compare(github, ours, theirs)).mergeBase);
}
async function mergeCommits(github, order) {
  const { branch, ours, theirs, message } = order;
  const { status: status2, mergeBase } = await compare(github, ours, theirs);
  if (status2 === "identical" || status2 === "behind") return { outcome: "up-to-date" };
  if (status2 === "ahead") {
    try {
      await advanceBranch(github, branch, theirs);
      return { outcome: "merged", sha: theirs, trackers: [] };
    } catch (error) {
      if (!isGitHubError(error, "BRANCH_MOVED")) throw error;
    }
  }
  const merged = await mergeInto(github, branch, theirs, message);
  if (merged.outcome !== "conflict") return { outcome: "merged", sha: merged.sha, trackers: [] };
  const byRows = await mergeAroundTrackers(github, order, mergeBase);
  if (byRows.outcome === "conflict") return byRows;
  const sha = await createCommit(github, {
    tree: byRows.tree,
    parents: [ours, theirs],
    message: disarmMessage(message)
  });
  await advanceBranch(github, branch, sha);
  return { outcome: "merged", sha, trackers: byRows.trackers };
}

// src/automation/comments/merge-replies.ts
var MAX_LISTED2 = 30;
function refuseDefaultBranch({ defaultBranch }, branch) {
  if (branch !== defaultBranch) return;
  const fix2 = "Give the command on a pull request from another branch, or on an issue.";
  throw refusal("DEFAULT_BRANCH", `this would commit to ${branch}, the default branch`, fix2);
}
function mergingFor({ project, config, id }) {
  return { mergeFile: repositoryMerger(project, config, planMerger), scratch: `epicycle/merge-${id}` };
}
function mergeFor(request, order) {
  return mergeCommits(request.github, { ...order, ...mergingFor(request) });
}
function conflictList(conflicts) {
  const describe = ({ path: path2, detail }) => `${inlineCode(path2)}${detail ? `: ${disarm(detail)}` : ""}`;
  const lines = firstFew(conflicts, MAX_LISTED2, describe).map((line) => `- ${line}`);
  return lines.join("\n") || "- A file was moved, or has taken the place of a folder. `git merge` will name it.";
}
async function afterMerge({ github }, trackers) {
  const waiting = "This was pushed with the default token, so its checks wait until someone with write access approves them.";
  const how = trackers.every((path2) => locateEpic(path2)) ? TRACKER_HELP.howMerged : "line by line";
  return [
    ...trackers.length > 0 ? [`Merged ${how}: ${pathList(trackers)}.`] : [],
    ...await github.login() === ACTIONS_LOGIN ? [waiting] : []
  ];
}

// src/automation/comments/sync.ts
async function mergeBaseBranch(request, pull) {
  const [branch, base] = [pull.head.branch, pull.base.branch];
  refuseDefaultBranch(request, branch);
  const theirs = await requireTip(request.project, base);
  return mergeFor(request, { branch, ours: request.head, theirs, message: `Merge ${base} into ${branch}` });
}
async function mergeReply(request, pull, merged, remedy) {
  const [branch, base] = [inlineCode(pull.head.branch), inlineCode(pull.base.branch)];
  if (merged.outcome === "up-to-date") return `${branch} already has everything from ${base}.`;
  if (merged.outcome === "conflict") {
    return `Nothing was merged. ${base} conflicts with this branch in:

${conflictList(merged.conflicts)}

${remedy}`;
  }
  const done = `Merged ${base} into ${branch}: ${commitLink(request.github, merged.sha)}.`;
  return [done, ...await afterMerge(request, merged.trackers)].join(" ");
}
async function sync(request) {
  const { pull } = request;
  if (!pull) {
    throw refusal("NOT_A_PULL_REQUEST", "an issue has no branch to merge into", "Give the command on a pull request.");
  }
  refuseForkOrClosed(request);
  const remedy = "Resolve that with git. Conflicts in code can also be left to agents, with `/converge`.";
  return mergeReply(request, pull, await mergeBaseBranch(request, pull), remedy);
}

// src/automation/comments/converge.ts
function alreadyRunning(story, run) {
  return `${storyLabel(story)} already has [a run](${run.url}), so no other was started.`;
}
var CONFLICT_NOTE = "The pull request conflicts with its base branch. Resolve that, and change nothing else.";
async function resolveConflict(request, pull, story, requested) {
  const merged = await mergeBaseBranch(request, pull);
  const paths = merged.outcome === "conflict" ? merged.conflicts.map(({ path: path2 }) => path2) : [];
  const needsPerson = beyondAgents(paths, request.project.prefix ?? ".", story).length > 0;
  if (merged.outcome !== "conflict" || needsPerson) {
    const remedy = "Agents cannot resolve a conflict in a plan or under `.github/`. Resolve it with git.";
    return `No run was started. ${await mergeReply(request, pull, merged, remedy)}`;
  }
  return { ...requested, note: requested.note || CONFLICT_NOTE, changesRequested: true };
}
async function leaveToEpic(request, story, start) {
  if (!start.epicState) return void 0;
  const state = await stateAt(request.github, story.epic, start.epicState);
  const reply2 = `No run was started, because ${storyLabel(story)} is part of the epic's run in #${state.thread}.`;
  if (flightInEpic(state, story)) return reply2;
  if (!start.saved || !progressOf(state, story.slug)) return void 0;
  const { gated } = await startingPoint(request, story, { fresh: true });
  const needsLanded = gated.result.reason === "DEPENDENCY_NOT_DONE";
  return needsLanded ? `${reply2} It builds on stories that are not merged yet, so continue it there.` : void 0;
}
async function gateAndStart(request, requested) {
  const { github, unlisted, pull } = request;
  const story = await findStory(request, requested.target);
  const runs = await repositoryRuns(request);
  if (runOfRequest(runs, request.id)) return { outcome: "duplicate" };
  const active = runsWithAgents(runs);
  const rival = active.findLast((run) => isRunOf(run, story));
  if (rival) return alreadyRunning(story, rival);
  const start = await startingPoint(request, story, requested);
  const inEpic = await leaveToEpic(request, story, start);
  if (inEpic) return inEpic;
  const waitsForChanges = start.gated.result.reason === "PR_NOT_REQUESTING_CHANGES" && !requested.changesRequested;
  if (pull && waitsForChanges && await conflictsWithBase(github, pull)) {
    const resolving = await resolveConflict(request, pull, story, requested);
    return typeof resolving === "string" ? resolving : gateAndStart(request, resolving);
  }
  const needsRun = start.gated.result.decision === "eligible" || await isDoneInDoubt(request, story, start, requested);
  if (!needsRun) {
    return `No run was started.

${await decisionReply(request, requested.fresh ? { ...start, saved: void 0 } : start)}`;
  }
  refuseOverParallel(request, active);
  const started = await startRun(github, planRun(request, requested, story, start));
  if (started.outcome === "taken") return alreadyRunning(story, started.by);
  if (started.outcome === "duplicate") return started;
  if (started.runId) unlisted.add(started.runId);
  return { outcome: "dispatched", runId: started.runId };
}
async function converge(request, requested) {
  refuseForkOrClosed(request);
  if (!requested.answer) refuseLongText("note", requested.note);
  return gateAndStart(request, requested);
}

// src/automation/comments/answer.ts
function noQuestion() {
  const fix2 = "If a run has just stopped waiting, its report will ask again. To steer a new run, put a note on the lines below `/converge`.";
  return refusal("NO_OPEN_QUESTION", "no question is open in this thread", fix2);
}
function pickQuestion(open, text3) {
  const named2 = open.find((each) => text3.startsWith(nameOf(each)) && /^:?\s/.test(text3.slice(nameOf(each).length)));
  if (named2) return { question: named2, text: text3.slice(nameOf(named2).length + 1).trim() };
  const [question, other] = open;
  if (!question) throw noQuestion();
  if (!other) return { question, text: text3 };
  const ways = open.map((each) => inlineCode(`/epic answer ${nameOf(each)} \u2026`, 600)).join(" or ");
  throw refusal(
    "SEVERAL_QUESTIONS",
    `${open.length} questions are open in this thread`,
    `Say which one you answer: ${ways}.`
  );
}
async function answer(request, typed) {
  const { github, thread, markers } = request;
  refuseLongText("answer", typed);
  const { question, text: text3 } = pickQuestion(await openQuestions(request), redactSecrets(typed));
  const { story, comment, run, report } = question;
  if (!report) {
    const reply2 = `Passed on to [the waiting run](${runUrl(github, run)}).`;
    await postWithMarker(github, thread, "answer", { request: request.id, question: comment.id, text: text3 }, reply2);
    return { outcome: "replied" };
  }
  const answered = `Question: ${report.question}

Answer: ${text3}`;
  if (story.slug === PLAN_SLUG) return answerPlanning(request, report, answered);
  const asked = markers.run.find((markerData) => markerData.request === report.request);
  const unfinished2 = report.passes <= 1 ? asked : void 0;
  return converge(request, {
    target: { epic: story.epic, story: story.slug, exact: true },
    maxCycles: asked?.maxCycles,
    fresh: false,
    accept: false,
    note: unfinished2?.note ?? "",
    changesRequested: unfinished2?.changesRequested,
    answer: answered
  });
}
async function decline(request) {
  const { github, thread } = request;
  const question = (await openQuestions(request)).at(-1);
  if (!question) throw noQuestion();
  const { story, comment, run, report } = question;
  const again = story.slug === PLAN_SLUG ? planCommandFor(story.epic) : commandFor("/converge", story);
  const effect = report ? `Any saved work stays, and ${again} continues from it.` : `[The run](${runUrl(github, run)}) will stop, save its work and report.`;
  const markerData = { request: request.id, question: comment.id, text: null };
  await postWithMarker(github, thread, "answer", markerData, `Declined [the question](${comment.url}). ${effect}`);
  return { outcome: "replied" };
}

// src/automation/runs/save-message.ts
var SUBJECTS = {
  work: "Save the agents' work",
  wiped: "Save the work that a later pass wiped",
  verdict: "Record the run's verdict",
  copy: "Copy the agents' work"
};
function subjectOf({ epic, slug }, kind) {
  return `${safeTitle(`${epic}/${slug}`)}: ${SUBJECTS[kind]}`;
}
function saveMessage(story, kind, facts) {
  const lines = [
    facts.base && `Epicycle-Base: ${facts.base}`,
    ...facts.merged.map((commit) => `Epicycle-Merged: ${commit}`),
    facts.copyOf && `Epicycle-Copy-Of: ${facts.copyOf}`,
    facts.hasConflicts && "Epicycle-Conflicts: unresolved",
    facts.trailer
  ];
  return [subjectOf(story, kind), facts.url, lines.filter(Boolean).join("\n")].filter(Boolean).join("\n\n");
}
function commitsNamed(message, key) {
  return message.match(new RegExp(`(?<=^Epicycle-${key}: )[0-9a-f]{40}$`, "gm")) ?? [];
}
function readSave(story, message) {
  const [subject] = message.split("\n", 1);
  if (!Object.keys(SUBJECTS).some((kind) => subject === subjectOf(story, kind))) return void 0;
  return {
    base: commitsNamed(message, "Base")[0],
    merged: commitsNamed(message, "Merged"),
    copyOf: commitsNamed(message, "Copy-Of")[0],
    hasConflicts: /^Epicycle-Conflicts: /m.test(message)
  };
}

// src/automation/runs/saved-history.ts
function newestVerdict({ epic, slug }, commits) {
  const trailers = commits.flatMap(({ message }) => readTrailers(message)).filter((trailer) => trailer.epic === epic && trailer.slug === slug);
  const newest = trailers.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)).at(-1);
  return newest && trailerLine(newest);
}
function readSaves(story, commits) {
  const savesAndLater = /* @__PURE__ */ new Set();
  const isFromOutside = (parent) => !savesAndLater.has(parent);
  const found = { bases: [], merged: [], hasConflicts: false, mergedIn: [] };
  for (const { sha, parents, message } of commits) {
    const save = readSave(story, message);
    if (!save && parents.every(isFromOutside)) continue;
    savesAndLater.add(sha);
    if (save) {
      found.bases.push(...save.base ? [save.base] : parents.filter(isFromOutside));
      found.merged.push(...save.merged);
      found.hasConflicts = save.hasConflicts;
    } else {
      for (const commit of parents.slice(1).filter(isFromOutside)) found.mergedIn.push({ commit, message });
    }
  }
  return found;
}
function reachedFrom(commits, tips) {
  const reached = new Set(tips);
  for (const { sha, parents } of commits.toReversed()) {
    if (reached.has(sha)) for (const parent of parents) reached.add(parent);
  }
  return commits.map(({ sha }) => sha).filter((sha) => reached.has(sha));
}
var MERGED_BRANCH = /^Merge (?:(?:remote-tracking )?branch '(?:origin\/)?|pull request #\d+ from [^/]+\/)([^\s']+)/;
function mergesOwnBranch({ story, branch }, message) {
  const named2 = MERGED_BRANCH.exec(message)?.[1];
  return message.startsWith(MERGE_MESSAGE) || named2 === branch || named2 === storyBranch(story);
}
async function readSavedHistory(target, commits) {
  const { story, runCommits = [] } = target;
  const { mergedIn, hasConflicts, ...saves } = readSaves(story, commits);
  const [bases, merged] = [[...runCommits, ...saves.bases], [...saves.merged]];
  const placeOf2 = (commit) => commits.findIndex(({ sha }) => sha === commit);
  const isListed = (commit) => placeOf2(commit) >= 0;
  const holdsDropped = (commit) => {
    const dropped = new Set(reachedFrom(commits, bases));
    return reachedFrom(commits, [commit]).some((ancestor) => dropped.has(ancestor));
  };
  for (const { commit, message } of mergedIn.filter(({ commit: commit2 }) => isListed(commit2))) {
    if (await target.isOnDefaultBranch(commit)) merged.push(commit);
    else if (mergesOwnBranch(target, message) || holdsDropped(commit)) bases.push(commit);
  }
  return {
    bases: [...new Set(bases)].sort((a, b) => placeOf2(a) - placeOf2(b)),
    // A copy lacks the changes of dropped commits. If it named one as merged, merging the copy would undo that commit.
    merged: [...new Set(merged)].filter((commit) => isListed(commit) && !holdsDropped(commit)),
    hasConflicts,
    trailer: newestVerdict(story, commits)
  };
}
function copiedSaves(story, commits) {
  return commits.flatMap(({ message }) => readSave(story, message)?.copyOf ?? []);
}
function copyMessage(story, history, saved, base) {
  return saveMessage(story, "copy", { ...history, base, copyOf: saved });
}

// src/automation/runs/copy-work.ts
async function examineWork(github, work, { branch, defaultBranch, runCommits }) {
  const { commits, hasAllCommits } = await compare(github, work.onto, work.saved);
  const listed2 = commits.map(({ sha }) => sha);
  const target = {
    story: work.story,
    branch,
    runCommits: runCommits.filter((commit) => listed2.includes(commit) && commit !== work.saved),
    isOnDefaultBranch: (commit) => contains(github, defaultBranch, commit)
  };
  const history = await readSavedHistory(target, commits);
  const dropped = [];
  for (const base of history.bases) {
    const isDropped = listed2.includes(base) || !hasAllCommits && !await contains(github, work.onto, base);
    if (isDropped) dropped.push(base);
  }
  return { ...work, history, dropped, commits: listed2, isSigned: commits.every(({ signed }) => signed) };
}
async function copiesOn(github, story, tip) {
  return copiedSaves(story, await recentCommits(github, tip));
}
async function copyWork(github, work, merging) {
  const { story, saved, onto, history } = work;
  const copied = await copiesOn(github, story, onto);
  if (copied.includes(saved)) return { outcome: "up-to-date" };
  const parents = [.../* @__PURE__ */ new Set([onto, ...work.dropped, ...copied.filter((commit) => work.commits.includes(commit))])];
  const graft = await createCommit(github, { tree: (await getCommit(github, onto)).tree, parents, message: "Graft" });
  const merged = await mergedTree(github, { ...merging, ours: graft, theirs: saved });
  if (merged.outcome === "conflict") return merged;
  const message = copyMessage(story, history, saved, onto);
  const sha = await createCommit(github, { tree: merged.tree, parents: [onto, ...history.merged], message });
  return { outcome: "merged", sha, trackers: merged.trackers };
}

// src/automation/comments/story-pull.ts
var MERGE_OR_CHANGE = "Read the diff and merge it. For changes, comment `/converge` with a note on the lines below.";
var CONVERGE_FIRST = "Comment `/converge` to have agents finish and review it, or review it yourself.";
var plainTitle = ({ epic, slug }) => safeTitle(`${epic}: ${slug}`);
var FIRST_RELEASES_BODY = /^Agents' work on .* applied\. \[Read the report\]\(\S+\)\./;
function credit({ github, thread, author, markers }, report) {
  const askedBy = markers.run.find((run) => run.request === report.request)?.by ?? author.login;
  const profile = (login) => `[${login}](${new URL(`../${login}`, github.url)})`;
  return `Agents' work on ${storyLabel(report)}, which ${profile(askedBy)} asked for in #${thread} and ${profile(author.login)} applied. [Read the report](${report.comment.url}).`;
}
async function pullText(request, report, tip, base) {
  const { project, config } = request;
  try {
    const plans = openPlans(filesAt(project, tip), config);
    const loaded = await loadStory(plans, { epic: report.epic, story: report.slug, exact: true });
    const runs = branchRuns(project, { base, head: tip, merged: tip });
    const standing = await readStanding(loaded, runs.lookup);
    const checks = (await runs.trailerOf(loaded))?.checks ?? [];
    const nextAction3 = standing.name === "approved" ? MERGE_OR_CHANGE : CONVERGE_FIRST;
    const acceptance = await acceptanceItemsOf(loaded);
    const story = disarm(
      describeStory({ loaded, acceptance, standing, verify: config.converge.verify, checks, nextAction: nextAction3 })
    );
    return {
      title: safeTitle(loaded.story.title) || plainTitle(report),
      description: `${story}

---

${credit(request, report)}`
    };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    const unreadable = `\u274C **The story cannot be read**: ${prose(error.message)}.`;
    return { title: plainTitle(report), description: `${unreadable}

${credit(request, report)}` };
  }
}
async function describeAgain(request, report, pull, tip) {
  if (pull.head.branch !== storyBranch(report) && !hasDescription(pull.body)) return;
  const { title, description: description2 } = await pullText(request, report, tip, pull.base.branch);
  const latest = await getPull(request.github, pull.number);
  const body = withDescription(latest.body.replace(FIRST_RELEASES_BODY, ""), description2);
  const changes = latest.title === plainTitle(report) ? { title, body } : { body };
  if (body !== latest.body) await updatePull(request.github, pull.number, changes);
}
async function openOrDescribe2(request, report, { branch, tip }) {
  const { github, defaultBranch } = request;
  const open = request.pull ?? await findPullByHead(github, branch);
  if (open) {
    await describeAgain(request, report, open, tip);
    return open;
  }
  const merged = await pullThatMerged(github, branch, tip);
  if (merged) return merged;
  const { title, description: description2 } = await pullText(request, report, tip, defaultBranch);
  return createPull(github, { head: branch, base: defaultBranch, title, body: withDescription("", description2) });
}
async function keepStoryPull(request, report, applied) {
  const { github, pull, defaultBranch } = request;
  try {
    const { number, merged } = await openOrDescribe2(request, report, applied);
    return pull ? [] : [`Its pull request is #${number}${merged ? ", which is merged" : ""}.`];
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    const remedy = pull ? "The description was not updated. `/epic apply` tries that again." : `[Open its pull request](${compareUrl(github, defaultBranch, applied.branch)}) yourself.`;
    return [`${remedy}

${prose(`${error.code}: ${error.message}. ${error.fix}`)}

`];
  }
}

// src/automation/comments/apply.ts
async function lastReport(request, target) {
  const story = target && await findStory(request, target);
  const report = timelyReports(request.markers).findLast((each) => !story || isSameStory(each, story));
  if (report?.saved && /^[0-9a-f]{40}$/.test(report.saved)) return { ...report, saved: report.saved };
  const problem = report ? "the last report has no saved work" : "this thread has no report of a `/converge` run";
  const { plan: plan2, epic, run } = request.markers;
  const hasOnlyEpicWork = run.length === 0 && plan2.length + epic.length > 0;
  const fix2 = hasOnlyEpicWork ? "`/epic plan` and `/epic run` open their own pull requests, so their work needs no applying." : "`/converge` starts a run, and `/epic status` posts a report that is overdue.";
  throw refusal("NOTHING_TO_APPLY", problem, fix2);
}
async function reasonToCopy(request, work) {
  const { github, pull, defaultBranch } = request;
  if (work.dropped.length > 0) return "the branch does not have the commits that the work was done on";
  const needsSignature = !work.isSigned && await requiresSignatures(github, pull?.base.branch ?? defaultBranch);
  return needsSignature ? "the work is not signed, and this repository requires that" : void 0;
}
async function examine(request, report, branch, onto) {
  const { github, markers, defaultBranch } = request;
  const runCommits = markers.run.filter((run) => isSameStory(run, report)).map(({ commit }) => commit);
  const known = { branch, defaultBranch, runCommits };
  const work = await examineWork(github, { story: report, saved: report.saved, onto }, known);
  if (!work.history.hasConflicts) return work;
  const fix2 = `${commandFor("/converge", report)} has the agents resolve them.`;
  throw refusal("UNRESOLVED_CONFLICTS", "the saved work still has conflict markers", fix2);
}
function gone(report) {
  const message = `the saved work ${report.saved.slice(0, 7)} has been applied elsewhere, or discarded`;
  return refusal("SAVED_WORK_GONE", message, `${commandFor("/converge", report)} starts another run.`);
}
async function bring(request, report, branch, wipTip) {
  const { project, github, pull, head } = request;
  const { saved } = report;
  const holds = async (tip2) => tip2 !== void 0 && Boolean(await unlessMissing(contains(github, tip2, saved)));
  const tip = pull ? head : await branchTip(github, branch);
  if (!await holds(wipTip)) {
    const isApplied = tip && (await holds(tip) || (await copiesOn(github, report, tip)).includes(saved));
    if (isApplied) return { outcome: "up-to-date" };
    throw gone(report);
  }
  const work = await examine(request, report, branch, tip ?? head);
  const copied = await reasonToCopy(request, work);
  if (copied) {
    const copy = await copyWork(github, work, mergingFor(request));
    if (copy.outcome === "up-to-date" && !tip) throw gone(report);
    const needsMove = copy.outcome === "merged" && (tip || !await createBranch(github, branch, copy.sha));
    if (needsMove) await advanceBranch(github, branch, copy.sha);
    return { ...copy, copied, dropped: work.dropped };
  }
  if (!tip && await createBranch(github, branch, saved)) return { outcome: "merged", sha: saved, trackers: [] };
  const ours = tip ?? await requireTip(project, branch);
  return mergeFor(request, { branch, ours, theirs: saved, message: `Apply the work on ${report.epic}/${report.slug}` });
}
function conflictReply({ github }, report, branch, brought) {
  const { conflicts, dropped = [] } = brought;
  const mergeOrDiscard = `Merge that branch with git, or start over with ${commandFor("/converge", report, "FRESH")}.`;
  const remedy = dropped.length > 0 ? savedConflictAdvice(report, dropped) : mergeOrDiscard;
  return [
    `Nothing was applied. The saved work ${commitLink(github, report.saved)} conflicts with ${inlineCode(branch)} in:`,
    conflictList(conflicts),
    `It is kept on ${inlineCode(wipBranch(report))}. ${remedy}`
  ].join("\n\n");
}
function appliedSentences({ github }, report, branch, brought) {
  const work = commitLink(github, report.saved);
  if (brought.outcome !== "merged") return [`${work} is on ${inlineCode(branch)}.`];
  const applied = `Applied ${work} to ${inlineCode(branch)}.`;
  if (!brought.copied) return [applied];
  return [applied, `Its changes were copied as ${commitLink(github, brought.sha)}, because ${brought.copied}.`];
}
async function tidyUp(request, report) {
  const { github } = request;
  const wip = wipBranch(report);
  const runs = await unlessMissing(repositoryRuns(request)) ?? [];
  const isInUse = runs.some((run) => run.active && run.id !== report.run && isRunOf(run, report));
  const isNeeded = isInUse || await branchTip(github, wip) !== report.saved;
  if (isNeeded) return [`${inlineCode(wip)} is kept, for the work of a later run.`];
  await deleteBranch(github, wip);
  return [];
}
async function apply(request, target) {
  const { github, pull } = request;
  refuseForkOrClosed(request);
  const report = await lastReport(request, target);
  const branch = pull?.head.branch ?? storyBranch(report);
  refuseDefaultBranch(request, branch);
  const wip = wipBranch(report);
  const wipTip = await branchTip(github, wip);
  const brought = await bring(request, report, branch, wipTip);
  if (brought.outcome === "conflict") return conflictReply(request, report, branch, brought);
  const sentences = appliedSentences(request, report, branch, brought);
  const tip = brought.outcome === "merged" ? brought.sha : await requireTip(request.project, branch);
  sentences.push(...await keepStoryPull(request, report, { branch, tip }));
  if (brought.outcome === "merged") sentences.push(...await afterMerge(request, brought.trackers));
  if (wipTip && wip !== branch) sentences.push(...await tidyUp(request, report));
  return sentences.join(" ").replaceAll("\n ", "\n").trimEnd();
}

// src/automation/comments/cancel.ts
async function cancelThreadRuns(request, isMeant) {
  const cancelled = [];
  const refused = [];
  for (const run of await repositoryRuns(request)) {
    const isOfThread = parseRunName(run.title)?.thread === request.thread;
    if (!run.active || !isOfThread || !isMeant(run)) continue;
    const link2 = `[run ${run.id}](${run.url})`;
    if (await cancelRun(request.github, run.id)) cancelled.push(link2);
    else if ((await getRun(request.github, run.id))?.active) refused.push(link2);
  }
  const limit = formatDuration(longestLifeMs(request.config.converge));
  const sentences = [
    cancelled.length > 0 && `Cancelling ${cancelled.join(", ")}. A report will follow, with whatever work could be saved.`,
    refused.length > 0 && `GitHub refuses to cancel ${refused.join(", ")}, which has not ended. Try again in a minute. A run that stays stuck holds its story for ${limit} from its start.`
  ];
  return sentences.filter(Boolean).join(" ");
}
async function runsNamed(request, target) {
  const { project, config, head, markers } = request;
  if (target.story !== void 0) {
    const story = await findStory(request, target);
    return (run) => isRunOf(run, story);
  }
  const isPlanned = markers.plan.some(({ epic: epic2 }) => epic2 === target.epic);
  const epic = isPlanned ? target.epic : (await openPlans(filesAt(project, head), config).load(target.epic)).name;
  return (run) => parseRunName(run.title)?.epic === epic;
}
async function cancel(request, target) {
  const reply2 = await cancelThreadRuns(request, target ? await runsNamed(request, target) : () => true);
  if (reply2) return reply2;
  const fix2 = "A run is cancelled from the thread that started it. `/epic status` posts the report of one that has ended.";
  const subject = target?.story === void 0 ? "epic" : "story";
  throw refusal("NO_ACTIVE_RUN", `this thread has no run going${target ? ` for that ${subject}` : ""}`, fix2);
}

// src/automation/epics/setbacks.ts
var AGAIN = "`/epic run`";
var CANCELLED = {
  reason: "CANCELLED",
  detail: "The run was cancelled.",
  fix: `Continue it with ${AGAIN}.`,
  freezes: true
};
var TEST_CANCELLED = {
  ...CANCELLED,
  detail: "A test's workflow run was cancelled, or its job ran out of time."
};
var DECLINED = {
  reason: "OPERATOR_DECLINED",
  detail: "Its question was declined.",
  fix: `Continue without an answer with ${AGAIN}.`
};
var NO_VERIFY = {
  reason: "VERIFY_REQUIRED",
  detail: "There is no verify command, and nobody reads a story before it lands.",
  fix: `Set \`converge.verify\` to the project's tests, or set \`run.no-verify\` to land stories on their review alone. Then comment ${AGAIN}.`,
  freezes: true
};
function inOwnPull(pull) {
  const fix2 = `Merge or close that, then comment ${AGAIN}.`;
  return { reason: "IN_PULL_REQUEST", detail: `It is in pull request #${pull}.`, fix: fix2 };
}

// src/automation/epics/survey-run.ts
var FOR_THREAD = {
  thenRunAgain: `Commit that, then comment ${AGAIN}.`,
  gateAction: (gated) => `${resultForThread(gated).nextAction} Then comment ${AGAIN}.`,
  doubtedDone: () => `Set it back to IN REVIEW, so that it gets a review. Commit that, then comment ${AGAIN}.`,
  status: "`/epic status`"
};
async function withDoneElsewhere(files, config, marks) {
  let marked = files;
  for (const mark of marks) {
    try {
      const loaded = await loadStory(openPlans(marked, config), { ...mark, exact: true });
      if (awaitsAcceptance(loaded.story.status)) marked = withEdits(marked, await statusEditsOf(loaded, "DONE"));
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  return marked;
}
async function surveyFiles({ files, config, prefix, trailers }, { epic: name, chosen, doneElsewhere }) {
  const overBoxes = trailersOverBoxes(async () => trailers, prefix);
  const plans = openPlans(await withDoneElsewhere(files, config, doneElsewhere), config, overBoxes);
  const survey = await surveyEpic(plans, name, {
    chosen,
    wording: FOR_THREAD,
    doubt(epic, story) {
      const trailer = newestTrailer(trailers, trailerStory(prefix, { epic, story }));
      return trailer?.doubtsDone ? runEnding(trailer) : void 0;
    }
  });
  return { ...survey, plans };
}
function positionOf(state, story, found) {
  const progress2 = story.key === story.slug ? progressOf(state, story.slug) : void 0;
  const own = state.inPulls?.find(({ slug }) => slug === story.slug);
  if (own && !progress2 && found.stage === "queued") return { stage: "skipped", setback: inOwnPull(own.pull) };
  if (!progress2 || found.stage === "done") return found;
  const { subject } = state.check ?? {};
  if (subject?.kind === "story" && subject.slug === story.slug) return { stage: "landing" };
  if (progress2.stage === "working") return { stage: "working" };
  if (found.stage === "skipped") return found;
  const isAboutOldPlan = progress2.contract !== story.contract && (progress2.approved || progress2.setback?.question);
  if (progress2.stage === "landed" || isAboutOldPlan) return found;
  const isHeldBack = progress2.stage === "resuming" && state.halt !== void 0;
  return isHeldBack ? found : { stage: progress2.stage, setback: progress2.setback };
}
function withStages(survey, state) {
  const positions = survey.stories.map((story) => {
    const found = survey.positions.get(story.key) ?? { stage: "queued" };
    return [story.key, positionOf(state, story, found)];
  });
  return { ...survey, positions: new Map(positions) };
}

// src/automation/epics/view.ts
function viewOf(state, survey, landings = /* @__PURE__ */ new Map()) {
  const { stories, positions } = withStages(survey, state);
  for (const { key, slug } of stories) {
    const commit = landings.get(slug)?.commit;
    if (commit && positions.get(key)?.stage === "done") positions.set(key, { stage: "landed", commit });
  }
  const rows = storyRows({ ...survey, positions }, state.halt, ({ slug }) => progressOf(state, slug)?.cost);
  const withStage = (row, place) => {
    const { key = "", slug = "" } = stories[place] ?? {};
    return { ...row, slug, stage: positions.get(key)?.stage ?? "queued" };
  };
  return { state, rows: rows.map(withStage) };
}
function countedRows({ rows }) {
  return rows.filter(({ reason }) => reason !== DROPPED.reason);
}
function isWhollyBuilt(view) {
  return view.rows.length > 0 && countedRows(view).every(isFinished);
}

// src/automation/epics/board.ts
var MAX_CELL_LENGTH = 240;
function cell(text3) {
  return disarm(oneLine(text3, MAX_CELL_LENGTH)).replace(/\\?\|/g, "\\|");
}
function storyName({ step, title }) {
  return `${inlineCode(step).replaceAll("|", "\\|")} ${disarm(inlineText(oneLine(title, 120)))}`;
}
function stateCell({ github }, state, row) {
  const { sentBack, run } = progressOf(state, row.slug) ?? {};
  const again = sentBack ? ` again. ${cell(sentBack.detail)}` : "";
  switch (row.stage) {
    case "done":
      return "\u2705 Done already";
    case "landed":
      return `\u2705 Landed as ${commitLink(github, row.commit ?? "")}`;
    case "landing":
      return "\u{1F9EA} Approved, and being tested";
    case "approved":
      return "\u{1F44D} Approved, and waiting to be tested";
    case "working":
      return `\u{1F504} Being built${again}`;
    case "resuming":
      return `\u23F3 Waiting to be built${again}`;
    case "stuck": {
      if (row.question) return "\u2753 Waiting for your answer";
      return `\u26A0\uFE0F ${run ? `[Stuck](${runUrl(github, run)})` : "Stuck"}. ${cell(row.detail ?? "")}`;
    }
    case "skipped":
      return `\u23ED\uFE0F Not started. ${cell(row.detail ?? "")}`;
    default:
      return `\u23F3 ${cell(row.detail ?? "It waits for its turn.")}`;
  }
}
function storyTable2(facts, { state, rows }) {
  if (rows.length === 0) return [];
  const lines = rows.map((row) => `| ${storyName(row)} | ${stateCell(facts, state, row)} |`);
  return [["| Story | State |", "|---|---|", ...lines].join("\n")];
}
function tally2(view) {
  const counted = countedRows(view);
  return `${counted.filter(isFinished).length} of ${count(counted.length, "story", "stories")}`;
}
function headline3(view) {
  const { epic, isOver } = view.state;
  const name = inlineCode(epic);
  const progress2 = view.rows.length > 0 ? `: ${tally2(view)} finished` : "";
  if (!isOver) return `\u{1F504} **Running the epic ${name}**${progress2}`;
  return isWhollyBuilt(view) ? `\u2705 **The epic ${name} is built**${progress2}` : `\u23F8\uFE0F **The epic ${name} is paused**${progress2}`;
}
function activity2({ github }, { check: check2, tested, halt, isOver }) {
  const subject = check2?.subject;
  const isFailing = tested?.passed === false && !isOver;
  const lines = [
    halt && `\u26A0\uFE0F ${disarm(halt.detail)}`,
    subject?.kind === "base" && `${inlineCode(subject.source.branch)} has moved, so its merge is being tested.`,
    subject?.kind === "summary" && "The epic's summary is being tested, as the last commit.",
    isFailing && `[Verify fails](${runUrl(github, tested.run)}) on the branch, so one story runs at a time until one lands.`
  ];
  return lines.filter((line) => typeof line === "string");
}
function spending({ maxCost }, { spent }) {
  if (maxCost !== void 0) return `${dollars(spent ?? 0)} of ${dollars(maxCost)} spent`;
  return spent === void 0 ? void 0 : `${dollars(spent)} spent`;
}
function footer(facts, state) {
  const { github, workflow, pull } = facts;
  const branch = epicBranch(state.epic);
  const parts = [
    pull && `Pull request #${pull}`,
    state.taken.length > 0 && `[The branch](${compareUrl(github, state.target, branch)})`,
    `[Workflow runs](${github.url}/actions/workflows/${workflow})`,
    spending(facts, state),
    !state.isOver && "`/epic cancel` stops it"
  ];
  return parts.filter(Boolean).join(" \xB7 ");
}
function boardText(facts, view) {
  const { state } = view;
  const isOnPlan = state.planPull === state.thread;
  const leaveOpen = isOnPlan ? ["Do not merge this pull request: the epic's own will bring the plan too, and close it."] : [];
  return [
    headline3(view),
    ...activity2(facts, state),
    ...storyTable2(facts, view),
    ...leaveOpen,
    footer(facts, state)
  ].join("\n\n");
}

// src/automation/epics/commands.ts
var REMEMBERED_COMMANDS = 100;
function noting(state, { id }) {
  return { ...state, handled: [...state.handled, id].slice(-REMEMBERED_COMMANDS) };
}
function isSpent(state, { id }) {
  return state.handled.includes(id) || id < (state.cancelledBy ?? 0);
}
function goingOn(state, order) {
  return {
    ...noting(state, order),
    request: order.id,
    requestedAt: order.at,
    ticketsAtRequest: state.tickets,
    halt: void 0,
    isOver: false
  };
}
function excusing(state, isExcused) {
  const excuse = (ticket2) => ticket2 && isExcused(ticket2) ? { ...ticket2, isExcused: true } : ticket2;
  const stories = state.stories.map((story) => ({ ...story, ticket: excuse(story.ticket) }));
  return { ...state, stories, check: excuse(state.check) };
}
function withNewBudgets(story) {
  return { ...story, stage: story.approved ? "approved" : "queued", used: NOTHING_USED, setback: void 0 };
}
function retried(story) {
  return story.stage === "stuck" && !story.setback?.question ? withNewBudgets({ ...story, maxCycles: void 0 }) : story;
}
function newRun(order) {
  const { epic, thread, board, chosen, from, target, issue, planPull, doneElsewhere, inPulls } = order;
  return {
    version: 1,
    epic,
    thread,
    board,
    request: order.id,
    requestedAt: order.at,
    handled: [order.id],
    chosen,
    target,
    issue,
    planPull,
    sources: [from ?? { branch: target }],
    taken: [],
    doneElsewhere,
    inPulls,
    tickets: 0,
    ticketsAtRequest: 0,
    stories: [],
    isOver: false
  };
}
function chosenAfter({ isOver, chosen }, named2) {
  if (isOver) return [...named2];
  return chosen.length === 0 || named2.length === 0 ? [] : sortedUnique([...chosen, ...named2]);
}
function startOrContinue(state, order) {
  if (!state) return newRun(order);
  if (isSpent(state, order)) return state;
  const { thread, from, doneElsewhere, inPulls, givenUp } = order;
  const excused = excusing(state, ({ number }) => !order.liveTickets.includes(number));
  const target = givenUp.includes(state.target) ? order.target : state.target;
  const stillDue = state.sources.filter(({ branch }) => !givenUp.includes(branch));
  const sources = [...stillDue, ...from ? [from] : [], { branch: target }];
  return {
    ...goingOn(excused, order),
    thread,
    board: thread === state.thread ? state.board : order.board,
    chosen: chosenAfter(state, order.chosen),
    target,
    issue: state.issue ?? order.issue,
    planPull: order.planPull ?? state.planPull,
    sources: [...new Map(sources.map((source) => [source.branch, source])).values()],
    doneElsewhere,
    inPulls,
    stories: excused.stories.map(retried),
    summary: state.summary?.problem ? void 0 : state.summary,
    tested: state.tested?.passed ? state.tested : void 0
  };
}
function continueStory(state, order, story, { isFresh = false, maxCycles, ...given }) {
  if (isSpent(state, order)) return state;
  const known = progressOf(state, story.slug);
  const kept = isFresh ? { cost: known?.cost } : known;
  const progress2 = withNewBudgets({
    ...kept,
    ...story,
    contract: known?.contract ?? "",
    maxCycles,
    given: { ...given, note: given.note ?? (isFresh ? void 0 : known?.given.note) },
    approved: isFresh || given.note || given.answer ? void 0 : known?.approved
  });
  const hasStarted = known?.ticket !== void 0;
  const continued = hasStarted ? state : withProgress(state, progress2);
  const chosen = state.chosen.length === 0 ? [] : sortedUnique([...state.chosen, story.selector]);
  return { ...goingOn(continued, order), chosen };
}
function withTargetDue(state) {
  const isDue = state.sources.some(({ branch }) => branch === state.target);
  return isDue ? state : { ...state, sources: [...state.sources, { branch: state.target }] };
}
function declineQuestion(state, order, slug) {
  const story = progressOf(state, slug);
  if (!story?.setback?.question || state.handled.includes(order.id)) return state;
  return withProgress(noting(state, order), { ...story, setback: { ...DECLINED, notice: story.setback.notice } });
}
function cancelRun2(state, order) {
  if (state.handled.includes(order.id) || order.id < state.request) return state;
  const cancelled = { ...noting(state, order), cancelledBy: order.id };
  return state.isOver ? cancelled : { ...excusing(cancelled, () => true), halt: CANCELLED };
}

// src/automation/epics/workflow-runs.ts
var ABOUT = { schedule: "schedule", branch: "branch", base: "merge", summary: "summary" };
function runsOfEpic(runs, epic) {
  return runs.filter(({ title }) => {
    const name = parseRunName(title);
    return name?.epic === epic && isEpicTask(name.task);
  });
}
function runOfTicket(runs, { epic }, ticket2) {
  return runsOfEpic(runs, epic).findLast(({ title }) => {
    const name = parseRunName(title);
    return name?.ticket === ticket2.number && name.request === ticket2.request;
  });
}
async function dispatch2(github, { file, defaultBranch }, { epic, thread, request }, { task, story, ticket: ticket2 }) {
  const inputs = {
    epic,
    story,
    thread: String(thread),
    request: formatPurpose({ request, task, ticket: ticket2?.number }),
    ...ticket2 && { branch: epicBranch(epic), commit: ticket2.commit }
  };
  return dispatchWorkflow(github, file, defaultBranch, inputs);
}
function dispatchAdvance(github, workflow, state) {
  return dispatch2(github, workflow, state, { task: "epic-advance", story: ABOUT.schedule });
}
async function advanceAfterFailure(github, run) {
  const name = parseRunName(run.title);
  if (!name?.ticket || !run.branch || run.conclusion === "success") return { outcome: "not-needed" };
  const stored = await readState(github, name.epic);
  const isSettled2 = !stored || run.conclusion === "cancelled" && stored.state.isOver;
  if (isSettled2) return { outcome: "not-needed" };
  await dispatchAdvance(github, { file: run.workflow, defaultBranch: run.branch }, stored.state);
  return { outcome: "dispatched" };
}

// src/automation/comments/epic-steering.ts
import { randomUUID } from "node:crypto";
function orderOf({ id, github }) {
  return { id, at: new Date(github.clock.now()).toISOString() };
}
function writerOf({ id }) {
  return `Comment ${id}, ${randomUUID()}`;
}
var OVERTAKEN = "Nothing was started, because a later comment has cancelled this one.";
function wasOvertakenByCancel({ markers, id }) {
  return markers.reply.some(({ request, cancels }) => cancels && request > id);
}
function change(request, known, apply2) {
  const place = { epic: known.state.epic, known, writer: writerOf(request) };
  return changeState(request.github, place, (state) => apply2(state ?? known.state));
}
async function wake({ github, config, defaultBranch }, state) {
  const send = () => dispatchAdvance(github, { file: config.converge.workflow, defaultBranch }, state);
  return send().catch((error) => isGitHubError(error, "GITHUB_UNAVAILABLE") ? send() : Promise.reject(error));
}
async function setGoing(request, state) {
  const runId = await wake(request, state);
  await react(request.github, request.id, "rocket").catch((error) => {
    if (!isGitHubError(error)) throw error;
  });
  return { outcome: "dispatched", runId };
}
async function takeUpAgain(request, state) {
  const { github, config, id } = request;
  const isNewest = state.request === id && !state.isOver && !state.halt;
  if (!isNewest || runOfRequest(await recentWorkflowRuns(github, config.converge), id)) return { outcome: "duplicate" };
  return setGoing(request, state);
}
function epicQuestions(runs) {
  return runs.flatMap(
    (run) => run.state.stories.flatMap(
      ({ slug, selector, setback: setback2 }) => setback2?.question ? { stored: run, story: { epic: run.state.epic, slug, selector }, text: setback2.question } : []
    )
  );
}
async function continueInEpic(request, run, story, given) {
  const { slug, selector } = story;
  if (wasOvertakenByCancel(request)) return OVERTAKEN;
  const { stage } = progressOf(run.state, slug) ?? {};
  if (stage === "landed") {
    const fix2 = "To change it, add a story to the plan, or commit to the branch yourself.";
    throw refusal("STORY_LANDED", `${story.epic}/${slug} has landed on the epic's branch`, fix2);
  }
  if (stage === "working" || stage === "approved" && !run.state.isOver) {
    return `${storyLabel(story)} is being built by the epic's run, so nothing was changed. \`/epic cancel\` stops that run.`;
  }
  if (given.isFresh) await deleteBranch(request.github, wipBranch(story));
  const wasMerged = run.state.isOver && (await latestPullFrom(request.github, epicBranch(story.epic)))?.merged;
  const order = orderOf(request);
  const apply2 = (state) => continueStory(wasMerged ? withTargetDue(state) : state, order, { slug, selector }, given);
  return setGoing(request, await change(request, run, apply2));
}
async function declineInEpic(request, { stored, story }) {
  const state = await change(request, stored, (before) => declineQuestion(before, orderOf(request), story.slug));
  await wake(request, state);
  return `Declined the question of ${storyLabel(story)}. Its saved work stays, and \`/epic run\` continues it without an answer.`;
}
async function cancelEpic(request, run) {
  const { github, config } = request;
  const state = await change(request, run, (before) => cancelRun2(before, orderOf(request)));
  const epic = inlineCode(state.epic);
  if (state.request > request.id)
    return `The epic ${epic} was not cancelled, because a later comment has continued it.`;
  const runs = runsOfEpic(await recentWorkflowRuns(github, config.converge), state.epic);
  for (const { id, active, title } of runs) {
    if (active && parseRunName(title)?.ticket) await cancelRun(github, id);
  }
  await wake(request, state);
  return `Cancelling the epic ${epic}. Its work is being saved, and \`/epic run\` continues it.`;
}

// src/automation/comments/epic-run.ts
var MOST_EXPLAINED = 10;
function requireVerify({ config }) {
  if (config.converge.verify !== void 0 || config.run["no-verify"]) return;
  const fix2 = "On the default branch, set `converge.verify` to the project's tests. To land stories on their review alone, set `run.no-verify`.";
  throw refusal("VERIFY_REQUIRED", "there is no verify command, and nobody reads a story before it lands", fix2);
}
function placeOfRun(request, epic) {
  const { pull, thread, defaultBranch, markers } = request;
  if (!pull) {
    const isItsIdea = markers.plan.some((plan2) => plan2.epic === epic && plan2.ideaSeenAt);
    return { from: void 0, target: defaultBranch, issue: isItsIdea ? thread : void 0, planPull: void 0 };
  }
  const { branch, sha } = pull.head;
  const isItsPlan = epicWithBranch(branch, "plan") === epic;
  return {
    from: branch === epicBranch(epic) ? void 0 : { branch, commit: sha },
    target: pull.base.branch,
    issue: isItsPlan ? issueOfIdea(pull.body) : void 0,
    planPull: isItsPlan ? thread : void 0
  };
}
async function storiesInPulls({ github, thread }, { name, stories }) {
  const pulls = (await openPulls(github)).filter(({ number, fromFork }) => !fromFork && number !== thread);
  return stories.flatMap(({ slug }) => {
    const own = pulls.find(({ head }) => head.branch === storyBranch({ epic: name, slug }));
    return own ? { slug, pull: own.number } : [];
  });
}
async function orderFor2(request, epic, named2) {
  const { project, defaultBranch, pull, head, thread } = request;
  const marks = await waitingMarks(project, defaultBranch, pull ? void 0 : head);
  return {
    ...orderOf(request),
    ...placeOfRun(request, epic.name),
    epic: epic.name,
    thread,
    chosen: named2.map((selector) => selectorOf(epic, resolveStory(epic, selector))),
    inPulls: named2.length > 0 ? [] : await storiesInPulls(request, epic),
    doneElsewhere: marks.filter(({ status: status2 }) => status2 === "DONE").map((mark) => ({ epic: mark.epic, story: mark.story ?? "" }))
  };
}
async function branchesGivenUp({ github, defaultBranch }, { target, sources }) {
  const isTargetGone = target !== defaultBranch && !await branchTip(github, target);
  const givenUp = isTargetGone ? [target] : [];
  for (const { branch } of sources) {
    if (branch !== target && !await findPullByHead(github, branch)) givenUp.push(branch);
  }
  return givenUp;
}
async function firstView({ project, github, config, head }, state) {
  const trailers = (await recentMessages(github, head)).flatMap(readTrailers);
  const files = { files: filesAt(project, head), config, prefix: project.prefix ?? ".", trailers };
  return viewOf(state, await surveyFiles(files, state));
}
function nothingToRun({ state, rows }) {
  const chosen = rows.filter(isChosen);
  if (chosen.some(({ stage, reason }) => stage === "queued" && reason === null)) return void 0;
  const open = chosen.filter(({ stage }) => stage !== "done").toSorted((a, b) => Number(!a.nextAction) - Number(!b.nextAction));
  if (open.length === 0) return `No run was started: ${inlineCode(state.epic)} has no story left to build there.`;
  const lines = open.slice(0, MOST_EXPLAINED).map((row) => `- ${storyName(row)}: ${prose(`${row.detail} ${row.nextAction ?? ""}`).trim()}`);
  return `No run was started, because no story of ${inlineCode(state.epic)} can start.

${lines.join("\n")}`;
}
async function boardFor(request, view) {
  const { github, config, thread, markers, id } = request;
  const { epic } = view.state;
  const earlier = markers.epic.findLast((board) => board.epic === epic);
  if (earlier) return { id: earlier.comment.id, isNew: false };
  const text3 = boardText({ github, workflow: config.converge.workflow, maxCost: config.run["max-cost"] }, view);
  return { id: (await postWithMarker(github, thread, "epic", { epic, request: id }, text3)).comment.id, isNew: true };
}
async function retireBoard({ github, thread }, { epic, board, request }) {
  const text3 = `The run of the epic ${inlineCode(epic)} goes on in #${thread}.`;
  await unlessHidden(editComment(github, board, markerOf("epic", { epic, request }), text3));
}
async function begin(request, epic, named2, known) {
  const { github, thread } = request;
  const before = known?.state;
  const runs = await repositoryRuns(request);
  const liveTickets = (before ? openTickets(before) : []).flatMap(
    (ticket2) => before && runOfTicket(runs, before, ticket2)?.active ? ticket2.number : []
  );
  if (liveTickets.length === 0) refuseOverParallel(request, runsWithAgents(runs));
  const givenUp = before ? await branchesGivenUp(request, before) : [];
  const order = { ...await orderFor2(request, epic, named2), liveTickets, givenUp, board: 0 };
  const intended = startOrContinue(before, order);
  const view = before ? { state: intended, rows: [] } : await firstView(request, intended);
  if (!before) {
    const reply2 = nothingToRun(view);
    if (reply2 && !await branchTip(github, epicBranch(epic.name))) return reply2;
    await refuseBlockedName(epicBranch(epic.name), (name) => branchTip(github, name));
  }
  const board = before?.thread === thread ? { id: before.board, isNew: false } : await boardFor(request, view);
  const change2 = (state2) => startOrContinue(state2, { ...order, board: board.id });
  const state = await changeState(github, { epic: epic.name, known, writer: writerOf(request) }, change2);
  if (board.isNew && state.board !== board.id) await deleteComment(github, board.id);
  if (before && before.thread !== state.thread) await retireBoard(request, before);
  return setGoing(request, state);
}
async function runEpic(request, requested) {
  refuseForkOrClosed(request);
  await requireWorkflowWithTasks(request);
  requireVerify(request);
  const epic = await findEpic(request, requested.epic);
  const known = await readState(request.github, epic.name);
  if (known && isSpent(known.state, request)) return takeUpAgain(request, known.state);
  if (wasOvertakenByCancel(request)) return OVERTAKEN;
  return begin(request, epic, requested.stories, known);
}

// src/automation/comments/help.ts
var ROWS = [
  [
    "/converge [<epic> <story>] [MAX_CYCLES=n] [FRESH] [ACCEPT]",
    "Gates the story and starts agents on it. Lines below the command are a note to them. `FRESH` discards saved work, and `ACCEPT` accepts what an overstep changed"
  ],
  ...Object.entries(SUBCOMMANDS).map(([name, [, usage, effect]]) => [`/epic ${name} ${usage}`.trimEnd(), effect])
];
function help(problem) {
  const table = [
    "| Comment | What it does |",
    "|---|---|",
    ...ROWS.map(([usage, effect]) => `| \`${usage}\` | ${effect} |`)
  ];
  const footer2 = "A command starts the first line of a new comment, and takes write access. On a pull request for one story, the epic and the story may be left out. An epic with one story needs only its own name.";
  return [...problem ? [`**Nothing was done.** ${disarm(problem)}`] : [], table.join("\n"), footer2].join("\n\n");
}

// src/automation/comments/in-epic-thread.ts
async function answer2(request, runs, typed) {
  const taken = runs.find(({ state }) => state.handled.includes(request.id));
  if (taken) return takeUpAgain(request, taken.state);
  const asked = epicQuestions(runs);
  if (asked.length === 0) return void 0;
  refuseLongText("answer", typed);
  const { question, text: text3 } = pickQuestion([...asked, ...await openQuestions(request)], redactSecrets(typed));
  if (!("stored" in question)) return void 0;
  return continueInEpic(request, question.stored, question.story, {
    answer: `Question: ${question.text}

Answer: ${text3}`
  });
}
async function cancel2(request, runs, target) {
  const { project, config, head, id } = request;
  if (target?.story !== void 0) return void 0;
  const going = runs.filter(({ state }) => !state.isOver || state.handled.includes(id));
  const named2 = target && going.length > 0 ? await openPlans(filesAt(project, head), config).load(target.epic) : void 0;
  const replies = [];
  for (const run of going) if (!named2 || named2.name === run.state.epic) replies.push(await cancelEpic(request, run));
  if (replies.length === 0) return void 0;
  const others = target ? "" : await cancelThreadRuns(request, ({ title }) => !isEpicTask(parseRunName(title)?.task));
  return [...replies, others].filter(Boolean).join("\n\n");
}
async function converge2(request, runs, command) {
  const { target, note, accept, fresh, maxCycles } = command;
  const story = await findStory(request, target);
  const run = runs.find(({ state }) => state.epic === story.epic);
  if (!run) return void 0;
  if (isSpent(run.state, request)) return takeUpAgain(request, run.state);
  refuseForkOrClosed(request);
  refuseLongText("note", note);
  const given = { note: redactSecrets(note) || void 0, acceptChanges: accept, isFresh: fresh, maxCycles };
  return continueInEpic(request, run, story, given);
}
var INSTEAD = {
  sync: "Comment `/epic run`, which merges the base branch and tests the result.",
  apply: "Give the command on an issue, where the work gets a pull request of its own.",
  plan: "Give the command on the plan's pull request or on an issue, and then comment `/epic run` there."
};
function refuseOnEpicBranch({ pull }, runs, command) {
  if (!runs.some(({ state }) => epicBranch(state.epic) === pull?.head.branch)) return void 0;
  throw refusal("EPIC_BRANCH", "only tested commits are added to an epic's branch", INSTEAD[command]);
}
var STEERING = ["answer", "decline", "cancel", "converge", ...Object.keys(INSTEAD)];
async function steerEpic(request) {
  const { command } = request;
  const runs = STEERING.includes(command.name) ? await epicRunsOfThread(request) : [];
  if (runs.length === 0) return void 0;
  switch (command.name) {
    case "answer":
      return answer2(request, runs, command.text);
    case "decline": {
      const question = epicQuestions(runs).at(-1);
      return question && declineInEpic(request, question);
    }
    case "cancel":
      return cancel2(request, runs, command.target);
    case "converge":
      return converge2(request, runs, command);
    case "sync":
    case "apply":
    case "plan":
      return refuseOnEpicBranch(request, runs, command.name);
    default:
      return void 0;
  }
}

// src/automation/events/summary-preview.ts
import { posix as posix10 } from "node:path";
function summaryPreview(text3, path2, urlOf) {
  const end = text3.startsWith("---\n") ? text3.indexOf("\n---\n") : -1;
  const body = text3.slice(end < 0 ? 0 : end + 5).replace(GENERATED_COMMENT, "").replace(/^#{1,2} /gm, "###$&").replace(/\]\((?![a-z][a-z+]{0,20}:|[#/])([^()\s#]{1,1000})/gi, (_, target) => {
    return `](${urlOf(posix10.join(posix10.dirname(path2), decodeUrlPath(target)))}`;
  });
  const frontMatter = `<details><summary>Front matter</summary>

${codeBlock(text3.slice(4, end), "yaml")}

</details>`;
  return [disarm(body.trim()), ...end < 0 ? [] : [frontMatter]].join("\n\n");
}

// src/automation/plans/plan-status.ts
async function planLines(request) {
  const { github, markers, thread } = request;
  const epics = new Set(markers.plan.map(({ epic }) => epic));
  const questions = epics.size > 0 ? await openQuestions(request) : [];
  const lines = [];
  for (const epic of epics) {
    const subject = `The plan of ${inlineCode(epic)}`;
    const question = questions.find(({ story }) => isSameStory(story, { epic, slug: PLAN_SLUG }));
    if (question) lines.push(`- ${subject} waits for your answer to [a question](${question.comment.url}).`);
    const pull = await findPullByHead(github, epicBranch(epic, "plan"));
    if (pull && pull.number !== thread) lines.push(`- ${subject} is in #${pull.number}.`);
  }
  return lines;
}
async function isOnlyDrafted({ project, config, head, markers }, epic) {
  const isAskedHere = markers.plan.some((asked) => asked.epic === epic);
  return isAskedHere && !await openPlans(filesAt(project, head), config).find(epic);
}

// src/automation/comments/look-ups.ts
var warningList = (warnings) => disarm(warnings.map((warning) => `- \u26A0\uFE0F ${warning}`).join("\n"));
async function runLines(request) {
  const lines = [];
  for (const { asked, run } of await unreportedRuns(request)) {
    if (isStuck(request.github, request.config.converge, run)) {
      lines.push(`- [The run](${run.url}) for ${storyLabel(asked)} is stuck on GitHub, and no longer holds its story.`);
      continue;
    }
    if (run.active) {
      const label = storyLabel(asked).replace(/^the/, "The");
      lines.push(`- ${label} has [a run](${run.url}) going.`);
      continue;
    }
    const { outcome, url } = await reportCompletedRun(request.github, run, request.project.prefix);
    const report = outcome === "overdue" ? `[its result cannot be fetched yet](${url})` : `[here is its report](${url})`;
    if (url) lines.push(`- [The run](${run.url}) for ${storyLabel(asked)} has ended: ${report}.`);
  }
  return lines;
}
async function epicLines(request) {
  const going = (await epicRunsOfThread(request)).filter(({ state }) => !state.isOver);
  const runs = going.length > 0 ? await recentWorkflowRuns(request.github, request.config.converge) : [];
  return going.map(({ state: { epic, thread } }) => {
    const isAlive = runsOfEpic(runs, epic).some(({ active }) => active);
    const board = thread === request.thread ? "above" : `in #${thread}`;
    return isAlive ? `- The epic ${inlineCode(epic)} is running. Its board is ${board}.` : `- The epic ${inlineCode(epic)} has stalled: no workflow run is going. \`/epic run\` continues it.`;
  });
}
var MAX_NEXT_STEPS = 5;
var URGENCY = ["asking", "saved", "pull", "ready", "running", "in-epic", "landed"];
var urgencyOf = ({ flight }) => URGENCY.indexOf(flight ?? "ready");
function nextSteps({ epics }) {
  const open = epics.flatMap(({ stories }) => stories).filter(({ result, inFlight }) => inFlight || result.decision === "eligible").toSorted((a, b) => urgencyOf(a) - urgencyOf(b));
  const line = ({ result, inFlight }) => `${inlineCode(`${result.epic} ${result.step}`)} is ${inFlight ?? "ready"}: ${disarm(result.nextAction)}`;
  return firstFew(open, MAX_NEXT_STEPS, line).map((text3) => `- ${text3}`).join("\n");
}
async function status(request, epic) {
  const runs = [...await runLines(request), ...await epicLines(request), ...await planLines(request)];
  if (runs.length > 0 && await isOnlyDrafted(request, epic)) return runs.join("\n");
  const board = await threadBoard(request, epic || void 0);
  const heading2 = `The board at ${commitLink(request.github, request.head)}:`;
  return [runs.join("\n"), nextSteps(board), heading2, disarm(boardMarkdown(board))].filter(Boolean).join("\n\n");
}
async function gate(request, target) {
  const story = await findStory(request, target);
  const start = await startingPoint(request, story);
  const flightOf = await flightsFor(request);
  const reply2 = await decisionReply(request, start, await flightOf(story));
  if (!await isDoneInDoubt(request, story, start, { fresh: false })) return reply2;
  return `${reply2}

A run stopped on this DONE, so it is not believed. ${commandFor("/converge", story)} judges it again.`;
}
async function handoff(request, target) {
  const story = await findStory(request, target);
  const start = await startingPoint(request, story);
  const branch = start.saved ? wipBranch(story) : start.branch;
  const { text: text3 } = await draftSummary(await start.withRuns(), { now: new Date(request.github.clock.now()), branch });
  return `A handoff for ${storyLabel(story)}, to paste into the next agent's chat:

${codeBlock(text3, "markdown")}`;
}
async function summarize(request, id) {
  const files = await limitedFiles(request, "Run `epicycle summarize --dry-run` in a clone.");
  const { result } = await planSummary(files, { ...memorySettings(request.config), configOnly: true }, id);
  const preview = summaryPreview(
    result.summary,
    result.summaryPath,
    (path2) => fileUrl(request.project, request.head, path2)
  );
  const heading2 = `A preview of ${inlineCode(result.summaryPath)}. Nothing was committed.`;
  return [heading2, warningList(result.warnings), preview].filter(Boolean).join("\n\n");
}
async function recall(request, query) {
  const files = await limitedFiles(request, "Run `epicycle search` in a clone.");
  const { hits, warnings } = await searchMemory(files, request.config["out-dir"], { query }, { configOnly: true });
  const lines = hits.map(({ epicId, title, path: path2, line, ...hit }) => {
    const link2 = `${fileUrl(request.project, request.head, path2)}?plain=1#L${line}`;
    return `- [${epicId}](${link2}) ${disarm(title)}
  > ${disarm(shownAlone(hit))}`;
  });
  const heading2 = `${hits.length > 0 ? count(hits.length, "epic") : "Nothing"} in memory ${hits.length > 1 ? "match" : "matches"} ${inlineCode(query)}${hits.length > 0 ? ":" : "."}`;
  return [heading2, lines.join("\n"), warningList(warnings)].filter(Boolean).join("\n\n");
}

// src/automation/comments/carry-out.ts
async function runCommand(request) {
  const { command } = request;
  switch (command.name) {
    case "converge":
      return converge(request, command);
    case "plan":
      return plan(request, command);
    case "run":
      return runEpic(request, command);
    case "answer":
      return answer(request, command.text);
    case "decline":
      return decline(request);
    case "apply":
      return apply(request, command.target);
    case "sync":
      return sync(request);
    case "cancel":
      return cancel(request, command.target);
    case "status":
      return status(request, command.text);
    case "gate":
      return gate(request, command.target);
    case "summarize":
      return summarize(request, command.text);
    case "recall":
      return recall(request, command.text);
    case "handoff":
      return handoff(request, command.target);
    case "help":
      return help(command.problem);
  }
}
async function carryOut(request) {
  try {
    return await steerEpic(request) ?? await runCommand(request);
  } catch (error) {
    throw explainWorkflowFault(await explainMissingEpic(error, request), request);
  }
}

// src/automation/comments/handle-comment.ts
function permissionCheck(github) {
  const known = /* @__PURE__ */ new Map();
  return async ({ login, isBot }) => {
    try {
      const may = known.get(login) ?? (!isBot && await canWrite(github, login));
      known.set(login, may);
      return may;
    } catch (error) {
      if (!isGitHubError(error)) throw error;
      const message = `nothing was done, because looking up whether ${login} has write access failed: ${error.message}`;
      throw refusal("PERMISSION_LOOKUP_FAILED", message, `${error.fix} Then give the command again.`);
    }
  };
}
function firstResponse(markers, request) {
  const responses = [...markers.reply, ...markers.answer, ...allClaims(markers).filter(({ dispatched }) => dispatched)];
  const ids = responses.filter((markerData) => markerData.request === request).map(({ comment }) => comment.id);
  return ids.sort((a, b) => a - b)[0];
}
async function reply(github, { id, thread, command }, text3, error) {
  const data = command.name === "cancel" && !command.target?.story ? { request: id, cancels: true } : { request: id };
  const { comment } = await postWithMarker(github, thread, "reply", data, text3);
  if ((firstResponse(await readThreadMarkers(github, thread), id) ?? comment.id) === comment.id) {
    return { outcome: error ? "refused" : "replied", reply: text3, error };
  }
  await deleteComment(github, comment.id);
  return { outcome: "duplicate" };
}
function errorText({ code: code4, message, fix: fix2, file, line }) {
  const place = file ? `, in ${inlineCode(line ? `${file}:${line}` : file)}` : "";
  return `**${code4}**: ${prose(message)}${place}.

${prose(fixForThread(fix2))}`;
}
async function respond(known) {
  const { github, id, thread, command, markers } = known;
  if (command.name === "help") return help(command.problem);
  const request = await openRequest(known);
  const claim = allClaims(markers).find((run) => run.request === id);
  if (!claim) return carryOut(request);
  if (await settleClaim(github, request.config.converge.workflow, claim)) return { outcome: "duplicate" };
  const now = await readThreadMarkers(github, thread);
  return firstResponse(now, id) ? { outcome: "duplicate" } : respond({ ...known, markers: now });
}
async function handleComment(project, event, unlisted = /* @__PURE__ */ new Set()) {
  const { github } = project;
  const mayCommand = permissionCheck(github);
  const allowed = await mayCommand(event.author).catch(asEpicycleError);
  if (allowed === false) {
    await unlessMissing(react(github, event.id, "-1"));
    return { outcome: "denied" };
  }
  const markers = await readThreadMarkers(github, event.thread);
  if (firstResponse(markers, event.id)) return { outcome: "duplicate" };
  if (allowed !== true) return reply(github, event, errorText(allowed), allowed);
  let outcome;
  try {
    outcome = await respond({ ...event, project, github, markers, unlisted, mayCommand });
  } catch (thrown) {
    const error = asEpicycleError(thrown);
    return reply(github, event, errorText(error), error);
  }
  return typeof outcome === "string" ? reply(github, event, outcome) : outcome;
}

// src/bot/turns.ts
import { setImmediate as nextTurn } from "node:timers/promises";
function takingTurns(interval) {
  const inOrder = atMost(1);
  return () => inOrder(async () => {
    for (let turn = 0; turn < interval; turn++) await nextTurn();
  });
}
function yieldingFetch(turn) {
  return async (target, options) => {
    await turn();
    return fetch(target, options).finally(turn);
  };
}

// src/bot/app.ts
var DELIVERIES_PER_STEP = 8;
var REPORT_PAUSES_MS = [6e4, 10 * 6e4, 55 * 6e4];
function failureFields(thrown) {
  const { code: code4, message, exitCode, cause } = asEpicycleError(thrown);
  const stack = exitCode === EXIT.bug && cause instanceof Error ? cause.stack : void 0;
  return { code: code4, error: redactSecrets(stack ?? message) };
}
async function listen(app, queue, site) {
  const asApp = await app.auth();
  const turn = takingTurns(DELIVERIES_PER_STEP);
  const fetch2 = yieldingFetch(turn);
  let login;
  const askLogin = async () => `${(await asApp.request("GET /app")).data?.slug}[bot]`;
  const appLogin = () => {
    login ??= askLogin();
    login.catch(() => {
      login = void 0;
    });
    return login;
  };
  const later = ({ id, payload }, fields, work) => {
    const repository = payload.repository.full_name;
    const installationId = payload.installation?.id;
    const log = app.log.child({ delivery: id, repository, ...fields });
    const token = async ({ renew }) => (await asApp.auth({ type: "installation", installationId, refresh: renew })).token;
    const accepted = queue.add(repository, async (unlisted) => {
      try {
        await turn();
        const github = connect({
          ...site,
          fetch: fetch2,
          repository,
          token,
          login: appLogin,
          writes: WRITTEN_BY_COMMANDS,
          onWait: (message) => log.warn(message)
        });
        log.info(await work(github, unlisted), "handled");
      } catch (error) {
        log.error(failureFields(error), "failed");
      }
    });
    if (!accepted) throw new Error(`${repository} has too many commands waiting`);
  };
  app.on("issue_comment.created", (delivery) => {
    const event = commentEventOf(delivery.payload);
    if (!event) return;
    later(delivery, { thread: event.thread, command: event.command.name }, async (github, unlisted) => {
      const { outcome, runId, error } = await handleComment({ github }, event, unlisted);
      return { outcome, run: runId, ...error && failureFields(error) };
    });
  });
  const report = (delivery, run, [pause, ...laterPauses]) => {
    const again = () => {
      try {
        report(delivery, run, laterPauses);
      } catch (error) {
        app.log.error({ run: run.id, ...failureFields(error) }, "failed");
      }
    };
    later(delivery, { run: run.id }, async (github) => {
      let reported;
      try {
        reported = await reportCompletedRun(github, run);
        return reported;
      } finally {
        const isStillDue = !reported || reported.outcome === "overdue";
        if (isStillDue && pause) setTimeout(again, pause).unref();
      }
    });
  };
  app.on("workflow_run.completed", (delivery) => {
    const run = runOf(delivery.payload.workflow_run);
    const { thread, task } = parseRunName(run.title) ?? {};
    if (isEpicTask(task)) later(delivery, { run: run.id }, (github) => advanceAfterFailure(github, run));
    else if (thread) report(delivery, run, REPORT_PAUSES_MS);
  });
}

// src/bot/load-probot.ts
async function loadProbot() {
  try {
    return await import("probot");
  } catch (cause) {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const fix2 = "Run `npm install --omit=dev` in Epicycle's folder.";
    throw configError({ message: "the bot needs the probot package, which is not installed", fix: fix2, cause });
  }
}

// src/bot/read-body.ts
function textOf2({ body, rawBody }) {
  for (const kept of [rawBody, body]) {
    if (typeof kept === "string") return { text: kept, isExact: true };
    if (kept instanceof Uint8Array) return { text: Buffer.from(kept).toString(), isExact: true };
  }
  return { text: JSON.stringify(body ?? {}), isExact: false };
}
function readable(request) {
  if (!request.readableDidRead) return { request, isExact: true };
  const { text: text3, isExact } = textOf2(request);
  return { request: Object.create(request, { body: { value: text3 } }), isExact };
}

// src/bot/repository-queue.ts
var MAX_WAITING = 1e3;
var REMEMBER_MS = 5 * 6e4;
var RepositoryQueue = class {
  #lanes = /* @__PURE__ */ new Map();
  /** False when the repository has too much waiting. `work` must not reject. */
  add(repository, work) {
    const lane = this.#lanes.get(repository) ?? { last: Promise.resolve(), waiting: 0, unlisted: /* @__PURE__ */ new Set() };
    if (lane.waiting >= MAX_WAITING) return false;
    this.#lanes.set(repository, lane);
    lane.waiting++;
    const last = lane.last.then(async () => {
      await work(lane.unlisted);
      lane.waiting--;
      const forget = () => lane.last === last && this.#lanes.delete(repository);
      if (lane.waiting === 0) setTimeout(forget, REMEMBER_MS).unref();
    });
    lane.last = last;
    return true;
  }
  get pending() {
    return [...this.#lanes.values()].reduce((sum, { waiting }) => sum + waiting, 0);
  }
  async idle() {
    while (this.pending > 0) await Promise.all([...this.#lanes.values()].map(({ last }) => last));
  }
};

// src/bot/settings.ts
var PUBLIC_SECRET = "development";
var SETUP_FIX = "Take it from the App's settings on GitHub, or register a new App with `epicycle bot --setup`.";
function checkedEnvironment(given) {
  const env = Object.fromEntries(Object.entries(given).filter(([, value]) => value?.trim()));
  if (!env.WEBHOOK_SECRET || env.WEBHOOK_SECRET === PUBLIC_SECRET) {
    const state = env.WEBHOOK_SECRET ? "Probot's public default" : "not set";
    throw configError({ message: `WEBHOOK_SECRET is ${state}, so anyone could send the bot commands`, fix: SETUP_FIX });
  }
  if (!/^\d+$/.test(env.APP_ID ?? ""))
    throw configError({ message: "APP_ID is not set to the App's number", fix: SETUP_FIX });
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) {
    throw configError({ message: "neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set", fix: SETUP_FIX });
  }
  return env;
}
function badKey() {
  return configError({
    message: "the private key cannot be read",
    fix: "Set PRIVATE_KEY to the whole .pem file, or to its base64, or PRIVATE_KEY_PATH to where it is."
  });
}
function urlsOf(env) {
  const host = env.GHE_HOST && `${env.GHE_PROTOCOL ?? "https"}://${env.GHE_HOST}`;
  return urlsFromEnv({ ...env, GITHUB_SERVER_URL: env.GITHUB_SERVER_URL ?? host });
}
function probotServer(env) {
  const { serverUrl } = urlsOf(env);
  if (serverUrl === urlsOf({}).serverUrl) return {};
  const [protocol, host] = serverUrl.split("://");
  return host ? { GHE_HOST: host, GHE_PROTOCOL: protocol } : {};
}
function addressOf({ HOST, PORT }) {
  const port = PORT || "3000";
  if (/^\d{1,5}$/.test(port) && Number(port) < 65536) return { host: HOST || "localhost", port: Number(port) };
  throw configError({
    message: `PORT is ${JSON.stringify(PORT)}`,
    fix: "Set it to a number up to 65535, or unset it."
  });
}

// src/bot/bot.ts
var BODY_WAS_PARSED = "A body parser has read this delivery, so its signature may have failed for that reason alone. Mount the middleware before the parser, or keep the bytes as `request.rawBody`.";
async function createBot(given) {
  const env = checkedEnvironment(given);
  const urls = urlsOf(env);
  const { createNodeMiddleware, createProbot, ProbotOctokit } = await loadProbot();
  const Octokit = ProbotOctokit.defaults(({ auth, ...options }) => ({
    ...options,
    // Probot spaces writes a second apart across the whole process.
    throttle: { enabled: false },
    // Asked for a token directly, it would go to github.com whatever its base URL.
    auth: auth && { ...auth, request: auth.request.defaults({ baseUrl: urls.apiUrl }) }
  }));
  let probot;
  try {
    probot = createProbot({
      env: { LOG_LEVEL: "info", LOG_FORMAT: "json", ...env },
      overrides: { baseUrl: urls.apiUrl, Octokit }
    });
    await (await probot.auth()).auth({ type: "app" });
  } catch {
    throw badKey();
  }
  const queue = new RepositoryQueue();
  const handle2 = await createNodeMiddleware((app) => listen(app, queue, urls), { probot });
  const middleware = async (...[given2, response, next]) => {
    const { request, isExact } = readable(given2);
    const isHandled = await handle2(
      request,
      response,
      next
    );
    if (isHandled && !isExact && response.statusCode === 400) probot.log.error(BODY_WAS_PARSED);
    return isHandled;
  };
  return {
    middleware: Object.assign(middleware, { idle: () => queue.idle() }),
    webhookPath: probot.webhookPath,
    pending: () => queue.pending,
    log: probot.log
  };
}

export {
  loadProbot,
  takingTurns,
  probotServer,
  addressOf,
  createBot
};
