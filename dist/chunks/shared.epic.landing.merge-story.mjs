import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DROPPED,
  NOT_CHOSEN
} from "./shared.epic.landing.messages.mjs";
import {
  mergeFiles
} from "./shared.git.merge.mjs";
import {
  flagWords
} from "./shared.engine.report.terminal-commands.mjs";
import {
  code
} from "./shared.markdown.writing.mjs";
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  PLAIN_DIFF,
  commitTree,
  findRepository,
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  askGit,
  git,
  tryGit
} from "./shared.git.run-git.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  firstFew,
  isWithin,
  planMerger,
  shellQuote,
  userStateFolder
} from "./shared.base.config.mjs";
import {
  EXIT,
  EpicycleError,
  usageError
} from "./shared.base.errors.mjs";

// src/epic/schedule/scheduler.ts
var TAKES_A_PLACE = /* @__PURE__ */ new Set(["working", "approved", "landing"]);
function isOnBranch(stage) {
  return stage === "landed" || stage === "done";
}
function placesUnder({ parallel, isBranchFailing }) {
  return isBranchFailing ? 1 : parallel;
}
function schedule({ ranked }, stages, limits) {
  const at = (stage) => ranked.filter(({ key }) => stages.get(key) === stage);
  const isReady = ({ depends }) => depends.every((key) => isOnBranch(stages.get(key)));
  const taken = ranked.filter(({ key }) => TAKES_A_PLACE.has(stages.get(key))).length;
  const fresh = limits.isHalted ? [] : at("queued").filter(isReady);
  const start = [...at("resuming"), ...fresh].slice(0, Math.max(placesUnder(limits) - taken, 0));
  const land = at("landing").length === 0 ? at("approved")[0] : void 0;
  const isOver = taken === 0 && start.length === 0 && at("asking").length === 0;
  return { start, land, isOver };
}

// src/epic/report/commands.ts
function runCommand({ epic, rerunArguments }, inputs) {
  const words = ["epicycle run", ...[epic, ...inputs.stories ?? [], ...rerunArguments].map(shellQuote)];
  for (const flag of ["parallel", "base", "setup", "max-cycles"]) {
    const value = inputs[flag]?.toString();
    if (value) words.push(`--${flag}`, value.split("\n").map(shellQuote).join(`$'\\n'`));
  }
  for (const flag of ["no-verify", "pr"]) if (inputs[flag]) words.push(`--${flag}`);
  return [...words, ...flagWords(inputs)].join(" ");
}
function lastingInputs(given) {
  return { ...given, answer: void 0, note: void 0, "accept-changes": false };
}

// src/epic/report/report.ts
var OUTCOMES = {
  landed: "landed",
  done: "done",
  stuck: "stuck",
  skipped: "skipped"
};
function storyRows({ stories, positions }, halt, costOf) {
  const steps = new Map(stories.map(({ key, step }) => [key, step]));
  const waitOf = ({ depends }) => {
    const open = [...new Set(depends)].filter((key) => !isOnBranch(positions.get(key)?.stage));
    if (open.length === 0) return halt && { reason: halt.reason, detail: `It was not started. ${halt.detail}` };
    const named = firstFew(open, 8, (key) => steps.get(key) ?? key).join(", ");
    return { reason: "DEPENDENCY_NOT_DONE", detail: `It waits for ${named}.` };
  };
  return stories.map((story) => {
    const position = positions.get(story.key);
    const outcome = (position && OUTCOMES[position.stage]) ?? "waiting";
    const setback = outcome === "waiting" ? waitOf(story) : position?.setback;
    return {
      step: story.step,
      title: story.title,
      outcome,
      reason: setback?.reason ?? null,
      detail: setback?.detail ?? null,
      question: setback?.question ?? null,
      commit: position?.commit ?? null,
      costUsd: costOf(story) ?? null,
      nextAction: setback?.fix ?? null
    };
  });
}
function isFinished({ outcome }) {
  return outcome === "landed" || outcome === "done";
}
function isChosen({ reason }) {
  return reason !== NOT_CHOSEN.reason && reason !== DROPPED.reason;
}
function acceptance({ branch, base, isAhead, pullRequest, survey }) {
  if (!isAhead) return "None. Every story is already \u2705 DONE.";
  const { closingCommand } = survey.epic;
  const closing = closingCommand ? `. Then close the epic with ${code(closingCommand)}` : "";
  if (pullRequest) return `Review and merge ${pullRequest}${closing && ` ${closing.slice(2)}`}`;
  const read = code(`git log -p ${shellQuote(`${base}..${branch}`)}`);
  return `Review the work with ${read}, and accept it with ${code(`git merge ${shellQuote(branch)}`)}${closing}`;
}
function nextActionOf(ending, rows) {
  if (rows.every((row) => isFinished(row) || row.reason === DROPPED.reason)) return acceptance(ending);
  if (ending.halt?.fix && !rows.filter(isChosen).every(isFinished)) return ending.halt.fix;
  const helped = rows.filter(({ nextAction }) => nextAction !== null);
  const first = helped.find(({ question }) => question) ?? helped.find(({ outcome }) => outcome === "stuck") ?? helped[0];
  if (first?.nextAction) return first.question ? first.nextAction : `For ${first.step}: ${first.nextAction}`;
  return `Run the rest of the epic with ${code(runCommand(ending, { ...lastingInputs(ending.given), stories: [] }))}`;
}
function buildEpicReport(ending) {
  const { epic, branch, base, verified, durationMs, costUsd, summary, pullRequest, notes } = ending;
  const stories = storyRows(ending.survey, ending.halt, ending.costOf);
  const result = stories.filter(isChosen).every(isFinished) ? "COMPLETE" : "PARTIAL";
  const report = {
    version: 1,
    result,
    epic,
    branch,
    base,
    verified,
    durationMs,
    costUsd,
    stories,
    summary,
    pullRequest,
    notes,
    nextAction: nextActionOf(ending, stories)
  };
  return mapStrings(report, redactSecrets);
}

// src/epic/local/site.ts
import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

// src/epic/landing/merge-story.ts
import { posix } from "node:path";

// src/git/user-commits.ts
var FALLBACK_IDENTITY = { name: "Epicycle", email: "epicycle@localhost" };
async function fallbackFor(role, repo, options) {
  const isKnown = await askGit(repo, ["var", `GIT_${role}_IDENT`], options);
  return isKnown ? {} : { [`GIT_${role}_NAME`]: FALLBACK_IDENTITY.name, [`GIT_${role}_EMAIL`]: FALLBACK_IDENTITY.email };
}
async function userCommits(repo, given) {
  const options = { env: { ...given } };
  const [author, committer, signs] = await Promise.all([
    fallbackFor("AUTHOR", repo, options),
    fallbackFor("COMMITTER", repo, options),
    askGit(repo, ["config", "--type=bool", "commit.gpgSign"], options)
  ]);
  const env = { ...given, ...author, ...committer };
  const command = ["commit-tree", signs === "true" ? "--gpg-sign" : "--no-gpg-sign"];
  if (signs === "true") {
    const { exitCode, stderr } = await tryGit(repo, [...command, await git(repo, ["mktree"])], {
      env,
      input: "Test\n"
    });
    if (exitCode !== 0) {
      const message = `git is set to sign commits, and cannot: ${oneLine(stderr)}`;
      const fix = "Make your signing key available, or turn `commit.gpgSign` off. Then run the command again.";
      throw new EpicycleError({ code: "SIGNING_FAILED", exitCode: EXIT.io, message, fix });
    }
  }
  return (tree, parents, message) => git(repo, [...command, tree, ...parents.flatMap((parent) => ["-p", parent])], { env, input: `${message}
` });
}

// src/epic/landing/merge-story.ts
function projectMerger(config, prefix) {
  const merger = planMerger(config);
  return (path, read) => merger(posix.relative(`/${prefix}`, `/${path}`), read);
}
async function mergeOnto(repo, tip, work, mergeFile) {
  if (tip === work.base) return { tree: `${work.saved}^{tree}`, conflicts: [] };
  const ours = await commitTree(repo, `${tip}^{tree}`, [work.base], "The tip, on top of a story", FALLBACK_IDENTITY);
  return mergeFiles(repo, { ours, theirs: work.saved, mergeFile });
}
var OWN_MARKER = "^(<{7}|>{7}) [0-9a-f]{40}";
var ANY_MARKER = "^(<{7}|[|]{7}|={7}|>{7})([[:space:]]|$)";
var PROSE = /\.(md|markdown|rst|adoc)$/i;
async function markersIn(repo, commit, path) {
  const pattern = PROSE.test(path) ? ANY_MARKER.replace("|={7}", "") : ANY_MARKER;
  const { stdout } = await tryGit(repo, ["grep", "-h", "-c", "-E", pattern, commit, "--", `:(top,literal)${path}`]);
  return Number(stdout.toString()) || 0;
}
async function filesWithMarkers(repo, work, conflicts) {
  if (conflicts.length === 0) return [];
  const search = [...PLAIN_DIFF, "--name-only", "-z", "--diff-filter=d", `-G${OWN_MARKER}`, work.base, work.saved];
  const marked = new Set((await git(repo, search)).split("\0").filter(Boolean));
  for (const path of conflicts) {
    if (await markersIn(repo, work.saved, path) > await markersIn(repo, work.base, path)) marked.add(path);
  }
  return [...marked];
}

// src/epic/local/site.ts
var REDIRECTING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"];
function refusal(code2, message, fix) {
  return new EpicycleError({ code: code2, exitCode: 1, message, fix });
}
async function openSite(givenRoot, config, env) {
  const redirect = REDIRECTING_VARIABLES.find((name) => process.env[name] || env[name]);
  if (redirect) throw usageError(`${redirect} is set, so git would ignore the worktrees`, "Unset it for this command.");
  const [repository, records] = await Promise.all([findRepository(givenRoot), openRecords(givenRoot, env)]);
  if (!repository) {
    const fix = "Run `git init` and commit the project. Without git, `epicycle converge` runs one story at a time.";
    throw refusal("NOT_A_REPOSITORY", `${givenRoot} is not in a git repository`, fix);
  }
  const { root, prefix, path } = records.folder;
  const mergeFile = projectMerger(config, prefix);
  const site = { repository, root, prefix, config, env, records, shelf: diskShelf(path), mergeFile };
  if (dirname(repository.top) === worktreesHome(site)) {
    const fix = "Run the command in your own checkout, which `git worktree list` shows first. Your edits here need no commit.";
    throw refusal("IN_STORY_WORKTREE", `${repository.top} is a worktree that \`epicycle run\` made`, fix);
  }
  return site;
}
function realPathOf(path) {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}
function plainName(text) {
  return text.replace(/[^\w-]+/g, "-").slice(0, 40);
}
function worktreesHome({ repository, env }) {
  const { top, commonDir } = repository;
  const state = realPathOf(userStateFolder(env));
  const outside = isWithin(top, state) ? realPathOf(join(tmpdir(), "epicycle")) : state;
  const project = `${plainName(basename(dirname(commonDir)))}-${hashedName(commonDir).slice(0, 8)}`;
  return join(outside, "worktrees", project);
}
function worktreeFolder(site, epic, slug) {
  const unique = hashedName(JSON.stringify([site.prefix, epic, slug])).slice(0, 6);
  return join(worktreesHome(site), `${plainName(epic)}-${plainName(slug ?? "landing")}-${unique}`);
}

export {
  FALLBACK_IDENTITY,
  userCommits,
  isOnBranch,
  schedule,
  runCommand,
  lastingInputs,
  storyRows,
  isFinished,
  isChosen,
  buildEpicReport,
  mergeOnto,
  filesWithMarkers,
  refusal,
  openSite,
  worktreeFolder
};
