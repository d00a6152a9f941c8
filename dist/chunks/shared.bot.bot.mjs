import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  draftSummary
} from "./shared.handoff.draft.mjs";
import {
  atMost,
  loadBoard
} from "./shared.base.at-most.mjs";
import {
  planDoneEdits,
  statusEditsOf
} from "./shared.plan.gate.done-refusals.mjs";
import {
  planSummary
} from "./shared.memory.summarize.mjs";
import {
  searchMemory
} from "./shared.memory.search.search.mjs";
import {
  memorySettings
} from "./shared.memory.settings.mjs";
import {
  NO_WORK,
  nextActionKind,
  wordNextAction
} from "./shared.loops.story.report.next-action.mjs";
import {
  epicFinder,
  gateStory,
  loadStory
} from "./shared.plan.epic.mjs";
import {
  locateEpic,
  openPlans,
  planMerger,
  readEpicAt
} from "./shared.layouts.layouts.mjs";
import {
  loadConfig,
  withDefaults,
  withEdits
} from "./shared.base.config.mjs";
import {
  renderReport
} from "./shared.engine.budgets.mjs";
import {
  parseDuration
} from "./shared.base.duration.mjs";
import {
  evidenceAt,
  newestTrailer,
  readTrailers,
  trailerStory
} from "./shared.engine.records.evidence.mjs";
import {
  once
} from "./shared.base.once.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  TRACKER_HELP
} from "./shared.layouts.tracker.help.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import {
  decodeUrlPath,
  urlPath
} from "./shared.base.url-path.mjs";
import {
  decisionsIn,
  printOf
} from "./shared.base.without.mjs";
import {
  readLog
} from "./shared.plan.logs.entries.mjs";
import {
  MAX_FILE_BYTES,
  MOST_CYCLES,
  fileTooLarge
} from "./shared.base.limits.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  isWithin,
  outsideRoot
} from "./shared.base.paths.mjs";
import {
  boardMarkdown,
  gateMarkdown
} from "./shared.plan.status-board.markdown.mjs";
import {
  epicsNeeded
} from "./shared.plan.graph.dependencies.mjs";
import {
  listed,
  resolveStory
} from "./shared.plan.graph.resolve.mjs";
import {
  awaitsAcceptance,
  readStatus
} from "./shared.plan.statuses.mjs";
import {
  epicOfBranch,
  slugOf,
  storyBranch
} from "./shared.plan.story-names.mjs";
import {
  backticksAround,
  byteOrder,
  count,
  dollars,
  firstFew,
  fold,
  nearest,
  sortedUnique
} from "./shared.base.remembered.mjs";
import {
  GENERATED_COMMENT
} from "./shared.memory.conventions.mjs";
import {
  EXIT,
  EpicycleError,
  asEpicycleError,
  configError,
  inputError,
  isFileFault,
  usageError
} from "./shared.base.errors.mjs";

// src/github/errors.ts
var GitHubError = class extends EpicycleError {
  status;
  words;
  constructor(code, problem, fix, refusal2) {
    const words = redactSecrets(refusal2.words).replace(/\s+/g, " ").trim().slice(0, 500);
    const message = `${problem} (${refusal2.status ? `HTTP ${refusal2.status}: ` : ""}${words})`;
    super({ code, exitCode: EXIT.io, message, fix });
    this.status = refusal2.status;
    this.words = words;
  }
};
function isGitHubError(error, ...codes) {
  return error instanceof GitHubError && (codes.length === 0 || codes.includes(error.code));
}
async function unlessMissing(call) {
  try {
    return await call;
  } catch (error) {
    if (isGitHubError(error, "GITHUB_NOT_FOUND")) return void 0;
    throw error;
  }
}
function isRateLimit({ status: status2, words, headers }) {
  if (status2 !== 403) return status2 === 429;
  return headers["retry-after"] !== void 0 || /rate limit|abuse detection/i.test(words);
}
var KNOWN_REFUSALS = [
  [
    /not permitted to create or approve pull requests/i,
    "PULL_REQUESTS_FORBIDDEN",
    "this repository does not let workflows open pull requests",
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings \u2192 Actions \u2192 General, in the repository and in its organisation.'
  ],
  [
    /STALE_DATA|expected branch to point to|not a fast.forward/i,
    "BRANCH_MOVED",
    "the branch moved in the meantime",
    "Try again from its new tip."
  ],
  [
    /protected branch|BRANCH_PROTECTION|rule violation|GH006|GH013|through a pull request/i,
    "BRANCH_PROTECTED",
    "the branch is protected",
    "Bring the change in through a pull request, or use the token of an App that may bypass the rule."
  ],
  [
    /without .?workflows?.? (permission|scope)/i,
    "GITHUB_FORBIDDEN",
    "the token may not change workflow files",
    "Make this change with git, or use the token of an App that has `workflows: write`."
  ]
];
function explainRefusal(refusal2, action, needs) {
  const error = (code, problem, fix) => new GitHubError(code, `could not ${action}: ${problem}`, fix, refusal2);
  const { status: status2, words } = refusal2;
  if (status2 === 0 || status2 >= 500) {
    return error("GITHUB_UNAVAILABLE", "GitHub did not answer properly", "Try again in a few minutes.");
  }
  if (isRateLimit(refusal2)) {
    const fix = "Try again when the limit has reset. An App's token has a higher limit than the default one.";
    return error("GITHUB_RATE_LIMITED", "GitHub's rate limit is used up", fix);
  }
  const known = KNOWN_REFUSALS.find(([pattern]) => pattern.test(words));
  if (known) return error(known[1], known[2], known[3]);
  if (status2 === 401) return error("GITHUB_BAD_TOKEN", "the token is wrong or has expired", "Pass a valid token.");
  if (status2 === 403) {
    const fix = `Grant \`${needs}\`, under the job's \`permissions:\` or in the App's settings. A pull request from a fork always gets a read-only token.`;
    return error("GITHUB_FORBIDDEN", "the token is not allowed to", fix);
  }
  if (status2 === 404 || status2 === 410) {
    return error("GITHUB_NOT_FOUND", "it was not found", `Check that it exists, and that the token has \`${needs}\`.`);
  }
  return error("GITHUB_REFUSED", "GitHub refused", "Correct what GitHub's message names, then try again.");
}

// src/github/people.ts
var ACTIONS_LOGIN = "github-actions[bot]";
var ACTIONS_COMMITTER = { name: ACTIONS_LOGIN, email: `41898282+${ACTIONS_LOGIN}@users.noreply.github.com` };
function authorOf(user) {
  return { login: user?.login ?? "ghost", isBot: user?.type === "Bot" };
}
async function permissionOf(github, login) {
  const reply2 = await unlessMissing(github.request("permission", { username: login }));
  return reply2?.data.permission ?? "none";
}
async function canWrite(github, login) {
  return ["admin", "write"].includes(await permissionOf(github, login));
}

// src/automation/comments/parse-command.ts
var SUBCOMMANDS = {
  answer: ["text", "<text>", "Answers the agent's question"],
  decline: ["nothing", "", "Declines to answer it"],
  apply: ["a story", "[<epic> <story>]", "Puts the last report's saved work on the branch"],
  sync: [
    "nothing",
    "",
    `Merges the base branch into this pull request's, and ${TRACKER_HELP.epicFile} ${TRACKER_HELP.howMerged}`
  ],
  cancel: ["a story", "[<epic> <story>]", "Cancels this thread's run"],
  status: ["one word or none", "[<epic>]", "Shows the board, and posts any report that is overdue"],
  gate: ["a story", "[<epic> <story>]", "Says whether agents may work on a story"],
  summarize: ["one word", "<id>", "Previews an epic's summary"],
  recall: ["text", "<query>", "Searches the memory of closed epics"],
  handoff: ["a story", "[<epic> <story>]", "Drafts a handoff for a story"],
  help: ["nothing", "", "Shows this list"]
};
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
  return before && after ? { epic: before, story: after } : `Name both the epic and the story, not only ${shown(epic)}.`;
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
  const target = targetOf(names);
  if (typeof target !== "string") return { name: "converge", target, maxCycles, fresh, accept, note };
  const meant = SWITCHES.find((word) => names.some((name) => name.toUpperCase() === word));
  const hint = meant ? `${meant} is written in capitals.` : "A note goes on the lines below the command.";
  return mistake(`${target} ${hint}`);
}
function parseEpic(line, below) {
  const [typed = "help", ...words] = wordsOf(line);
  const name = typed.toLowerCase().replace("summarise", "summarize");
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    const guess = nearest(name, [...Object.keys(SUBCOMMANDS), "converge"]);
    const hint = guess ? ` Did you mean ${guess === "converge" ? "/converge" : `/epic ${guess}`}?` : "";
    return mistake(`${shown(typed)} is not a command.${hint}`);
  }
  const [takes, usage] = SUBCOMMANDS[name];
  const misused = mistake(`Write it as: /epic ${name} ${usage}`.trimEnd());
  switch (takes) {
    case "nothing":
      return words.length === 0 || name === "help" ? { name } : misused;
    case "a story": {
      const target = targetOf(words);
      return typeof target === "string" ? mistake(target) : { name, target };
    }
    case "text": {
      const text = `${line.trimStart().replace(/^\S+/, "")}
${below}`.trim();
      return text ? { name, text } : misused;
    }
    default: {
      const [text = ""] = words;
      const fits = words.length <= 1 && text.length <= MAX_WORD_LENGTH && (text !== "" || takes === "one word or none");
      return fits ? { name, text } : misused;
    }
  }
}
function parseCommand(body) {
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
    thread: issue.number,
    isPull,
    defaultBranch: repository.default_branch
  };
}

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/retry.ts
var OUTAGE_WAITS_MS = [1e3, 3e3, 9e3];
var MAX_RATE_LIMIT_RETRIES = 4;
function rateLimitWait({ headers }, retries, now) {
  const asked = Number(headers["retry-after"]);
  if (asked >= 0) return asked * 1e3;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) return Math.max(0, reset * 1e3 - now) + 1e3;
  return 6e4 * 2 ** retries;
}
async function withRetries(route, attempt, { clock, maxRateLimitWaitMs, onWait, freshToken }) {
  let outages = 0;
  let limits = 0;
  let waited = 0;
  for (; ; ) {
    const outcome = await attempt();
    if ("reply" in outcome) return outcome.reply;
    const error = explainRefusal(outcome.refusal, route.action, route.needs);
    let wait;
    if (isRateLimit(outcome.refusal)) {
      wait = rateLimitWait(outcome.refusal, limits++, clock.now());
      waited += wait;
      if (waited > maxRateLimitWaitMs || limits > MAX_RATE_LIMIT_RETRIES) throw error;
    } else if (error.code === "GITHUB_UNAVAILABLE" ? route.repeatable : error.code === "GITHUB_BAD_TOKEN" && freshToken) {
      wait = OUTAGE_WAITS_MS[outages++];
    }
    if (wait === void 0) throw error;
    onWait(`${error.message}. Trying again in ${Math.ceil(wait / 1e3)}s.`);
    await clock.sleep(wait);
  }
}
async function writeOnce(clock, write2, findLanded) {
  for (let outages = 0; ; outages++) {
    try {
      return await write2();
    } catch (error) {
      const uncertain = isGitHubError(error, "GITHUB_UNAVAILABLE");
      if (!uncertain && outages === 0) throw error;
      if (uncertain) await clock.sleep(OUTAGE_WAITS_MS[outages] ?? 1e3);
      const landed = await findLanded();
      if (landed !== void 0) return landed;
      if (!uncertain || outages >= OUTAGE_WAITS_MS.length) throw error;
    }
  }
}

// src/github/routes.ts
var REPO = "/repos/{owner}/{repo}";
var THREAD_READ = "issues: read` and `pull-requests: read";
var THREAD_WRITE = "issues: write` and `pull-requests: write";
var read = (path, action, needs) => ({
  endpoint: `GET ${REPO}${path}`,
  action,
  needs,
  repeatable: true
});
var write = (method, path, action, needs) => ({
  endpoint: `${method} ${REPO}${path}`,
  action,
  needs,
  repeatable: false
});
var repeatable = (...route) => ({ ...write(...route), repeatable: true });
var ROUTES = {
  repository: read("", "read the repository", "metadata: read"),
  permission: read("/collaborators/{username}/permission", "look up a permission", "metadata: read"),
  comments: read("/issues/{issue_number}/comments", "read the comments", THREAD_READ),
  createComment: write("POST", "/issues/{issue_number}/comments", "post a comment", THREAD_WRITE),
  updateComment: repeatable("PATCH", "/issues/comments/{comment_id}", "edit a comment", THREAD_WRITE),
  deleteComment: repeatable("DELETE", "/issues/comments/{comment_id}", "delete a comment", THREAD_WRITE),
  react: repeatable("POST", "/issues/comments/{comment_id}/reactions", "add a reaction", THREAD_WRITE),
  pull: read("/pulls/{pull_number}", "read the pull request", "pull-requests: read"),
  pulls: read("/pulls", "list pull requests", "pull-requests: read"),
  pullFiles: read("/pulls/{pull_number}/files", "list the pull request's files", "pull-requests: read"),
  pullsOfCommit: read("/commits/{commit_sha}/pulls", "find the commit's pull requests", "pull-requests: read"),
  createPull: write("POST", "/pulls", "open a pull request", "pull-requests: write"),
  updatePull: repeatable("PATCH", "/pulls/{pull_number}", "update the pull request", "pull-requests: write"),
  reviews: read("/pulls/{pull_number}/reviews", "read the reviews", "pull-requests: read"),
  reviewComments: read("/pulls/{pull_number}/comments", "read the review comments", "pull-requests: read"),
  checkRuns: read("/commits/{ref}/check-runs", "read the checks", "checks: read"),
  commits: read("/commits", "list the commits", "contents: read"),
  compare: read("/compare/{basehead}", "compare two commits", "contents: read"),
  ref: read("/git/ref/{ref}", "read the branch", "contents: read"),
  createRef: write("POST", "/git/refs", "create the branch", "contents: write"),
  updateRef: write("PATCH", "/git/refs/{ref}", "move the branch", "contents: write"),
  deleteRef: repeatable("DELETE", "/git/refs/{ref}", "delete the branch", "contents: write"),
  blob: read("/git/blobs/{file_sha}", "read a file", "contents: read"),
  tree: read("/git/trees/{tree_sha}", "list a commit's files", "contents: read"),
  commit: read("/git/commits/{commit_sha}", "read a commit", "contents: read"),
  // Git objects that no branch points to change nothing, so a second copy is harmless.
  createBlob: repeatable("POST", "/git/blobs", "store a file", "contents: write"),
  createTree: repeatable("POST", "/git/trees", "store a tree", "contents: write"),
  createCommit: repeatable("POST", "/git/commits", "store a commit", "contents: write"),
  // A second merge of the same commit finds nothing to do.
  merge: repeatable("POST", "/merges", "merge", "contents: write"),
  dispatch: write("POST", "/actions/workflows/{workflow_id}/dispatches", "start the workflow", "actions: write"),
  runs: read("/actions/workflows/{workflow_id}/runs", "list the workflow's runs", "actions: read"),
  run: read("/actions/runs/{run_id}", "read the run", "actions: read"),
  cancelRun: repeatable("POST", "/actions/runs/{run_id}/cancel", "cancel the run", "actions: write"),
  artifacts: read("/actions/runs/{run_id}/artifacts", "list the run's artifacts", "actions: read"),
  downloadArtifact: read("/actions/artifacts/{artifact_id}/{archive_format}", "download an artifact", "actions: read")
};

// node_modules/universal-user-agent/index.js
function getUserAgent() {
  if (typeof navigator === "object" && "userAgent" in navigator) {
    return navigator.userAgent;
  }
  if (typeof process === "object" && process.version !== void 0) {
    return `Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`;
  }
  return "<environment undetectable>";
}

// node_modules/before-after-hook/lib/register.js
function register(state, name, method, options) {
  if (typeof method !== "function") {
    throw new Error("method for before hook must be a function");
  }
  if (!options) {
    options = {};
  }
  if (Array.isArray(name)) {
    return name.reverse().reduce((callback, name2) => {
      return register.bind(null, state, name2, callback, options);
    }, method)();
  }
  return Promise.resolve().then(() => {
    if (!state.registry[name]) {
      return method(options);
    }
    return state.registry[name].reduce((method2, registered) => {
      return registered.hook.bind(null, method2, options);
    }, method)();
  });
}

// node_modules/before-after-hook/lib/add.js
function addHook(state, kind, name, hook2) {
  const orig = hook2;
  if (!state.registry[name]) {
    state.registry[name] = [];
  }
  if (kind === "before") {
    hook2 = (method, options) => {
      return Promise.resolve().then(orig.bind(null, options)).then(method.bind(null, options));
    };
  }
  if (kind === "after") {
    hook2 = (method, options) => {
      let result;
      return Promise.resolve().then(method.bind(null, options)).then((result_) => {
        result = result_;
        return orig(result, options);
      }).then(() => {
        return result;
      });
    };
  }
  if (kind === "error") {
    hook2 = (method, options) => {
      return Promise.resolve().then(method.bind(null, options)).catch((error) => {
        return orig(error, options);
      });
    };
  }
  state.registry[name].push({
    hook: hook2,
    orig
  });
}

// node_modules/before-after-hook/lib/remove.js
function removeHook(state, name, method) {
  if (!state.registry[name]) {
    return;
  }
  const index = state.registry[name].map((registered) => {
    return registered.orig;
  }).indexOf(method);
  if (index === -1) {
    return;
  }
  state.registry[name].splice(index, 1);
}

// node_modules/before-after-hook/index.js
var bind = Function.bind;
var bindable = bind.bind(bind);
function bindApi(hook2, state, name) {
  const removeHookRef = bindable(removeHook, null).apply(
    null,
    name ? [state, name] : [state]
  );
  hook2.api = { remove: removeHookRef };
  hook2.remove = removeHookRef;
  ["before", "error", "after", "wrap"].forEach((kind) => {
    const args = name ? [state, kind, name] : [state, kind];
    hook2[kind] = hook2.api[kind] = bindable(addHook, null).apply(null, args);
  });
}
function Singular() {
  const singularHookName = /* @__PURE__ */ Symbol("Singular");
  const singularHookState = {
    registry: {}
  };
  const singularHook = register.bind(null, singularHookState, singularHookName);
  bindApi(singularHook, singularHookState, singularHookName);
  return singularHook;
}
function Collection() {
  const state = {
    registry: {}
  };
  const hook2 = register.bind(null, state);
  bindApi(hook2, state);
  return hook2;
}
var before_after_hook_default = { Singular, Collection };

// node_modules/@octokit/endpoint/dist-bundle/index.js
var VERSION = "0.0.0-development";
var userAgent = `octokit-endpoint.js/${VERSION} ${getUserAgent()}`;
var DEFAULTS = {
  method: "GET",
  baseUrl: "https://api.github.com",
  headers: {
    accept: "application/vnd.github.v3+json",
    "user-agent": userAgent
  },
  mediaType: {
    format: ""
  }
};
function lowercaseKeys(object) {
  if (!object) {
    return {};
  }
  return Object.keys(object).reduce((newObj, key) => {
    newObj[key.toLowerCase()] = object[key];
    return newObj;
  }, {});
}
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
function mergeDeep(defaults, options) {
  const result = Object.assign({}, defaults);
  Object.keys(options).forEach((key) => {
    if (isPlainObject(options[key])) {
      if (!(key in defaults)) Object.assign(result, { [key]: options[key] });
      else result[key] = mergeDeep(defaults[key], options[key]);
    } else {
      Object.assign(result, { [key]: options[key] });
    }
  });
  return result;
}
function removeUndefinedProperties(obj) {
  for (const key in obj) {
    if (obj[key] === void 0) {
      delete obj[key];
    }
  }
  return obj;
}
function merge(defaults, route, options) {
  if (typeof route === "string") {
    let [method, url] = route.split(" ");
    options = Object.assign(url ? { method, url } : { url: method }, options);
  } else {
    options = Object.assign({}, route);
  }
  options.headers = lowercaseKeys(options.headers);
  removeUndefinedProperties(options);
  removeUndefinedProperties(options.headers);
  const mergedOptions = mergeDeep(defaults || {}, options);
  if (options.url === "/graphql") {
    if (defaults && defaults.mediaType.previews?.length) {
      mergedOptions.mediaType.previews = defaults.mediaType.previews.filter(
        (preview) => !mergedOptions.mediaType.previews.includes(preview)
      ).concat(mergedOptions.mediaType.previews);
    }
    mergedOptions.mediaType.previews = (mergedOptions.mediaType.previews || []).map((preview) => preview.replace(/-preview/, ""));
  }
  return mergedOptions;
}
function addQueryParameters(url, parameters) {
  const separator = /\?/.test(url) ? "&" : "?";
  const names = Object.keys(parameters);
  if (names.length === 0) {
    return url;
  }
  return url + separator + names.map((name) => {
    if (name === "q") {
      return "q=" + parameters.q.split("+").map(encodeURIComponent).join("+");
    }
    return `${name}=${encodeURIComponent(parameters[name])}`;
  }).join("&");
}
var urlVariableRegex = /\{[^{}}]+\}/g;
function removeNonChars(variableName) {
  return variableName.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g, "").split(/,/);
}
function extractUrlVariableNames(url) {
  const matches = url.match(urlVariableRegex);
  if (!matches) {
    return [];
  }
  return matches.map(removeNonChars).reduce((a, b) => a.concat(b), []);
}
function omit(object, keysToOmit) {
  const result = { __proto__: null };
  for (const key of Object.keys(object)) {
    if (keysToOmit.indexOf(key) === -1) {
      result[key] = object[key];
    }
  }
  return result;
}
function encodeReserved(str) {
  return str.split(/(%[0-9A-Fa-f]{2})/g).map(function(part) {
    if (!/%[0-9A-Fa-f]/.test(part)) {
      part = encodeURI(part).replace(/%5B/g, "[").replace(/%5D/g, "]");
    }
    return part;
  }).join("");
}
function encodeUnreserved(str) {
  return encodeURIComponent(str).replace(/[!'()*]/g, function(c) {
    return "%" + c.charCodeAt(0).toString(16).toUpperCase();
  });
}
function encodeValue(operator, value, key) {
  value = operator === "+" || operator === "#" ? encodeReserved(value) : encodeUnreserved(value);
  if (key) {
    return encodeUnreserved(key) + "=" + value;
  } else {
    return value;
  }
}
function isDefined(value) {
  return value !== void 0 && value !== null;
}
function isKeyOperator(operator) {
  return operator === ";" || operator === "&" || operator === "?";
}
function getValues(context, operator, key, modifier) {
  var value = context[key], result = [];
  if (isDefined(value) && value !== "") {
    if (typeof value === "string" || typeof value === "number" || typeof value === "bigint" || typeof value === "boolean") {
      value = value.toString();
      if (modifier && modifier !== "*") {
        value = value.substring(0, parseInt(modifier, 10));
      }
      result.push(
        encodeValue(operator, value, isKeyOperator(operator) ? key : "")
      );
    } else {
      if (modifier === "*") {
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            result.push(
              encodeValue(operator, value2, isKeyOperator(operator) ? key : "")
            );
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              result.push(encodeValue(operator, value[k], k));
            }
          });
        }
      } else {
        const tmp = [];
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            tmp.push(encodeValue(operator, value2));
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              tmp.push(encodeUnreserved(k));
              tmp.push(encodeValue(operator, value[k].toString()));
            }
          });
        }
        if (isKeyOperator(operator)) {
          result.push(encodeUnreserved(key) + "=" + tmp.join(","));
        } else if (tmp.length !== 0) {
          result.push(tmp.join(","));
        }
      }
    }
  } else {
    if (operator === ";") {
      if (isDefined(value)) {
        result.push(encodeUnreserved(key));
      }
    } else if (value === "" && (operator === "&" || operator === "?")) {
      result.push(encodeUnreserved(key) + "=");
    } else if (value === "") {
      result.push("");
    }
  }
  return result;
}
function parseUrl(template) {
  return {
    expand: expand.bind(null, template)
  };
}
function expand(template, context) {
  var operators = ["+", "#", ".", "/", ";", "?", "&"];
  template = template.replace(
    /\{([^\{\}]+)\}|([^\{\}]+)/g,
    function(_, expression, literal) {
      if (expression) {
        let operator = "";
        const values = [];
        if (operators.indexOf(expression.charAt(0)) !== -1) {
          operator = expression.charAt(0);
          expression = expression.substr(1);
        }
        expression.split(/,/g).forEach(function(variable) {
          var tmp = /([^:\*]*)(?::(\d+)|(\*))?/.exec(variable);
          values.push(
            ...getValues(context, operator, tmp[1], tmp[2] || tmp[3])
          );
        });
        if (operator && operator !== "+") {
          var separator = ",";
          if (operator === "?") {
            separator = "&";
          } else if (operator !== "#") {
            separator = operator;
          }
          return (values.length !== 0 ? operator : "") + values.join(separator);
        } else {
          return values.join(",");
        }
      } else {
        return encodeReserved(literal);
      }
    }
  );
  if (template === "/") {
    return template;
  } else {
    return template.replace(/\/$/, "");
  }
}
function parse(options) {
  let method = options.method.toUpperCase();
  let url = (options.url || "/").replace(/:([a-z]\w+)/g, "{$1}");
  let headers = Object.assign({}, options.headers);
  let body;
  let parameters = omit(options, [
    "method",
    "baseUrl",
    "url",
    "headers",
    "request",
    "mediaType"
  ]);
  const urlVariableNames = extractUrlVariableNames(url);
  url = parseUrl(url).expand(parameters);
  if (!/^http/.test(url)) {
    url = options.baseUrl + url;
  }
  const omittedParameters = Object.keys(options).filter((option) => urlVariableNames.includes(option)).concat("baseUrl");
  const remainingParameters = omit(parameters, omittedParameters);
  const isBinaryRequest = /application\/octet-stream/i.test(headers.accept);
  if (!isBinaryRequest) {
    if (options.mediaType.format) {
      headers.accept = headers.accept.split(/,/).map(
        (format) => format.replace(
          /application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,
          `application/vnd$1$2.${options.mediaType.format}`
        )
      ).join(",");
    }
    if (url.endsWith("/graphql")) {
      if (options.mediaType.previews?.length) {
        const previewsFromAcceptHeader = headers.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g) || [];
        headers.accept = previewsFromAcceptHeader.concat(options.mediaType.previews).map((preview) => {
          const format = options.mediaType.format ? `.${options.mediaType.format}` : "+json";
          return `application/vnd.github.${preview}-preview${format}`;
        }).join(",");
      }
    }
  }
  if (["GET", "HEAD"].includes(method)) {
    url = addQueryParameters(url, remainingParameters);
  } else {
    if ("data" in remainingParameters) {
      body = remainingParameters.data;
    } else {
      if (Object.keys(remainingParameters).length) {
        body = remainingParameters;
      }
    }
  }
  if (!headers["content-type"] && typeof body !== "undefined") {
    headers["content-type"] = "application/json; charset=utf-8";
  }
  if (["PATCH", "PUT"].includes(method) && typeof body === "undefined") {
    body = "";
  }
  return Object.assign(
    { method, url, headers },
    typeof body !== "undefined" ? { body } : null,
    options.request ? { request: options.request } : null
  );
}
function endpointWithDefaults(defaults, route, options) {
  return parse(merge(defaults, route, options));
}
function withDefaults2(oldDefaults, newDefaults) {
  const DEFAULTS2 = merge(oldDefaults, newDefaults);
  const endpoint2 = endpointWithDefaults.bind(null, DEFAULTS2);
  return Object.assign(endpoint2, {
    DEFAULTS: DEFAULTS2,
    defaults: withDefaults2.bind(null, DEFAULTS2),
    merge: merge.bind(null, DEFAULTS2),
    parse
  });
}
var endpoint = withDefaults2(null, DEFAULTS);

// node_modules/content-type/dist/index.js
var SP = 32;
var HTAB = 9;
var SEMI = 59;
var EQ = 61;
var DQUOTE = 34;
var BSLASH = 92;
var COMMA = 44;
var LOWER_CASE = 1;
var OWS = 2;
var SEMI_FLAG = 4;
var COMMA_FLAG = 8;
var TOKEN_FLAG = 16;
var NON_ASCII = 65280;
var CASE_FLAGS = LOWER_CASE | NON_ASCII;
var CHAR_MAP = new Uint8Array(256);
CHAR_MAP[HTAB] |= OWS;
CHAR_MAP[SP] |= OWS;
CHAR_MAP[SEMI] |= SEMI_FLAG;
CHAR_MAP[COMMA] |= COMMA_FLAG;
for (let code = 128; code <= 255; code++) {
  CHAR_MAP[code] |= LOWER_CASE;
}
for (const char of "!#$%&'*+-.^_`|~") {
  CHAR_MAP[char.charCodeAt(0)] |= TOKEN_FLAG;
}
for (let code = 48; code <= 57; code++) {
  CHAR_MAP[code] |= TOKEN_FLAG;
}
for (let code = 65; code <= 90; code++) {
  CHAR_MAP[code] |= LOWER_CASE | TOKEN_FLAG;
}
for (let code = 97; code <= 122; code++) {
  CHAR_MAP[code] |= TOKEN_FLAG;
}
var NullObject = /* @__PURE__ */ (() => {
  const C = function() {
  };
  C.prototype = /* @__PURE__ */ Object.create(null);
  return C;
})();
function parse2(header, options) {
  const stopFlags = SEMI_FLAG | (options?.comma === true ? COMMA_FLAG : 0);
  const len = header.length;
  let valueStart = options?.start ?? 0;
  while ((CHAR_MAP[header.charCodeAt(valueStart)] & OWS) !== 0) {
    valueStart++;
  }
  let index = valueStart;
  let typeFlags = 0;
  let whitespace = -1;
  let stop = options?.parameters === false ? COMMA_FLAG : 0;
  while (index < len) {
    const code = header.charCodeAt(index);
    const flags = CHAR_MAP[code];
    if ((flags & stopFlags) !== 0) {
      stop |= flags & COMMA_FLAG;
      break;
    }
    if ((flags & OWS) !== 0) {
      if (whitespace === -1)
        whitespace = index;
    } else {
      whitespace = -1;
    }
    typeFlags |= code & NON_ASCII | flags;
    index++;
  }
  const valueEnd = whitespace === -1 ? index : whitespace;
  const value = header.slice(valueStart, valueEnd);
  const type = (typeFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
  if (index === len || stop !== 0) {
    return { type, index, parameters: new NullObject() };
  }
  return parseParameters(header, type, index, len, stopFlags);
}
function parseParameters(header, type, index, len, stopFlags) {
  const parameters = new NullObject();
  parameter: while (index < len) {
    index++;
    while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
      index++;
    }
    const keyStart = index;
    let keyFlags = 0;
    let keyWhitespace = -1;
    while (index < len) {
      const code = header.charCodeAt(index);
      const flags = CHAR_MAP[code];
      if ((flags & stopFlags) !== 0) {
        if ((flags & COMMA_FLAG) !== 0)
          break parameter;
        continue parameter;
      }
      if (code === EQ) {
        const keyEnd = keyWhitespace === -1 ? index : keyWhitespace;
        const value = header.slice(keyStart, keyEnd);
        const key = (keyFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
        index++;
        while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
          index++;
        }
        if (index < len && header.charCodeAt(index) === DQUOTE) {
          const quotedStart = ++index;
          let escaped = false;
          while (index < len) {
            const code2 = header.charCodeAt(index);
            if (code2 === DQUOTE) {
              if (parameters[key] === void 0) {
                parameters[key] = escaped ? unescapeQuotedPairs(header, quotedStart, index) : header.slice(quotedStart, index);
              }
              index++;
              let stop2 = 0;
              while (index < len) {
                const code3 = header.charCodeAt(index);
                const flags2 = CHAR_MAP[code3];
                if ((flags2 & stopFlags) !== 0) {
                  stop2 = flags2 & COMMA_FLAG;
                  break;
                }
                index++;
              }
              if (stop2 !== 0)
                break parameter;
              continue parameter;
            }
            if (code2 === BSLASH && index + 1 < len) {
              escaped = true;
              index += 2;
              continue;
            }
            index++;
          }
          continue parameter;
        }
        const valueStart = index;
        let stop = 0;
        let valueWhitespace = -1;
        while (index < len) {
          const code2 = header.charCodeAt(index);
          const flags2 = CHAR_MAP[code2];
          if ((flags2 & stopFlags) !== 0) {
            stop = flags2 & COMMA_FLAG;
            break;
          }
          if ((flags2 & OWS) !== 0) {
            if (valueWhitespace === -1)
              valueWhitespace = index;
          } else {
            valueWhitespace = -1;
          }
          index++;
        }
        if (parameters[key] === void 0) {
          const valueEnd = valueWhitespace === -1 ? index : valueWhitespace;
          parameters[key] = header.slice(valueStart, valueEnd);
        }
        if (stop !== 0)
          break parameter;
        continue parameter;
      }
      if ((flags & OWS) !== 0) {
        if (keyWhitespace === -1)
          keyWhitespace = index;
      } else {
        keyWhitespace = -1;
      }
      keyFlags |= code & NON_ASCII | flags;
      index++;
    }
  }
  return { type, index, parameters };
}
function unescapeQuotedPairs(str, start, end) {
  let result = "";
  for (let index = start; index < end; index++) {
    if (str.charCodeAt(index) === BSLASH) {
      result += str.slice(start, index);
      start = ++index;
    }
  }
  return result + str.slice(start, end);
}

// node_modules/json-with-bigint/json-with-bigint.js
var intRegex = /^-?\d+$/;
var noiseValue = /^-?\d+n+$/;
var originalStringify = JSON.stringify;
var originalParse = JSON.parse;
var customFormat = /^-?\d+n$/;
var bigIntsStringify = /([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g;
var noiseStringify = /([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g;
var isUnstringifiable = (val) => val === void 0 || typeof val === "function" || typeof val === "symbol";
var isRawJSON = (val) => typeof JSON.isRawJSON === "function" && JSON.isRawJSON(val);
var decodeMarkedString = (value) => {
  if (typeof value !== "string") return value;
  if (customFormat.test(value)) return BigInt(value.slice(0, -1));
  if (noiseValue.test(value)) return value.slice(0, -1);
  return value;
};
var applyUserReviver = (reviver, thisArg, key, value, context) => {
  if (typeof reviver !== "function") return value;
  return reviver.call(thisArg, key, value, context);
};
var stringifyIteratively = (rootValue, replacer, spaceParam) => {
  let space = "";
  if (typeof spaceParam === "number") {
    space = " ".repeat(Math.min(10, Math.max(0, Math.floor(spaceParam))));
  } else if (typeof spaceParam === "string") {
    space = spaceParam.slice(0, 10);
  }
  const isFunctionReplacer = typeof replacer === "function";
  const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
  const supportsRawJSON = "rawJSON" in JSON;
  const prepareVal = (parent, key, val) => {
    const isObject = val !== null && typeof val === "object";
    const hasToJSON = isObject && typeof val.toJSON === "function";
    if (hasToJSON) {
      val = val.toJSON(key);
    }
    if (isFunctionReplacer) {
      val = replacer.call(parent, key, val);
    }
    const isPostReplacerObject = val !== null && typeof val === "object";
    if (isPostReplacerObject) {
      const isPrimitiveWrapper = val instanceof Number || val instanceof String || val instanceof Boolean;
      if (isPrimitiveWrapper) {
        val = val.valueOf();
      }
    }
    if (!supportsRawJSON && typeof val === "string" && noiseValue.test(val)) {
      return val + "n";
    }
    if (typeof val === "bigint") {
      if (supportsRawJSON) return JSON.rawJSON(val.toString());
      return val.toString() + "n";
    }
    return val;
  };
  const rootProcessed = prepareVal({ "": rootValue }, "", rootValue);
  if (isUnstringifiable(rootProcessed)) {
    return void 0;
  }
  const isRootPrimitive = rootProcessed === null || typeof rootProcessed !== "object";
  const isRootNativeRawJSON = isRawJSON(rootProcessed);
  if (isRootPrimitive || isRootNativeRawJSON) {
    return originalStringify(rootProcessed);
  }
  const createStackNode = (parent, key, val) => {
    const isArray = Array.isArray(val);
    return {
      parent,
      key,
      val,
      isArray,
      length: isArray ? val.length : 0,
      keys: isArray ? null : Object.keys(val),
      index: 0,
      first: true
    };
  };
  const chunks = [];
  let level = 0;
  const stack = [createStackNode({ "": rootProcessed }, "", rootProcessed)];
  const visited = new WeakSet([rootProcessed]);
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    if (node.index === 0) {
      chunks.push(node.isArray ? "[" : "{");
      level++;
    }
    let isDone = false;
    if (node.isArray) {
      if (node.index < node.length) {
        if (!node.first) chunks.push(",");
        if (space) chunks.push("\n" + space.repeat(level));
        const childRaw = node.val[node.index];
        const childVal = prepareVal(node.val, String(node.index), childRaw);
        if (isUnstringifiable(childVal)) {
          chunks.push("null");
          node.first = false;
          node.index++;
        } else {
          const isComplexObject = childVal !== null && typeof childVal === "object";
          const isNativeRaw = isRawJSON(childVal);
          if (isComplexObject && !isNativeRaw) {
            if (visited.has(childVal)) {
              throw new TypeError("Converting circular structure to JSON");
            }
            visited.add(childVal);
            stack.push(createStackNode(node.val, String(node.index), childVal));
            node.first = false;
            node.index++;
          } else {
            chunks.push(originalStringify(childVal));
            node.first = false;
            node.index++;
          }
        }
      } else {
        isDone = true;
      }
    } else {
      while (node.index < node.keys.length) {
        const k = node.keys[node.index++];
        const isFilteredOutByArray = propertyList && !propertyList.has(k);
        if (isFilteredOutByArray) continue;
        const childRaw = node.val[k];
        const childVal = prepareVal(node.val, k, childRaw);
        if (isUnstringifiable(childVal)) continue;
        if (!node.first) chunks.push(",");
        if (space) {
          chunks.push("\n" + space.repeat(level) + originalStringify(k) + ": ");
        } else {
          chunks.push(originalStringify(k) + ":");
        }
        const isComplexObject = childVal !== null && typeof childVal === "object";
        const isNativeRaw = isRawJSON(childVal);
        if (isComplexObject && !isNativeRaw) {
          if (visited.has(childVal)) {
            throw new TypeError("Converting circular structure to JSON");
          }
          visited.add(childVal);
          stack.push(createStackNode(node.val, k, childVal));
          node.first = false;
          break;
        } else {
          chunks.push(originalStringify(childVal));
          node.first = false;
        }
      }
      const isNodeFullyProcessed = node.index >= node.keys.length && stack[stack.length - 1] === node;
      if (isNodeFullyProcessed) {
        isDone = true;
      }
    }
    if (isDone) {
      level--;
      if (!node.first && space) chunks.push("\n" + space.repeat(level));
      chunks.push(node.isArray ? "]" : "}");
      visited.delete(node.val);
      stack.pop();
    }
  }
  return chunks.join("");
};
var createStringifyReplacer = (replacer, mapBigInt, markNoise) => {
  const isFunctionReplacer = typeof replacer === "function";
  const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
  let isTopLevel = true;
  return function(key, val) {
    const isPlainHolderObject = typeof this === "object" && this !== null && !Array.isArray(this);
    const isFilteredKey = !isTopLevel && propertyList !== null && isPlainHolderObject && !propertyList.has(String(key));
    isTopLevel = false;
    if (isFilteredKey) return void 0;
    if (isFunctionReplacer) {
      val = replacer.call(this, key, val);
    }
    if (markNoise && typeof val === "string" && noiseValue.test(val)) {
      return val + "n";
    }
    if (typeof val === "bigint") {
      return mapBigInt(val);
    }
    return val;
  };
};
var JSONStringify = (value, replacer, space) => {
  try {
    const supportsRawJSON = "rawJSON" in JSON;
    if (supportsRawJSON) {
      return originalStringify(
        value,
        createStringifyReplacer(
          replacer,
          (val) => JSON.rawJSON(val.toString()),
          false
        ),
        space
      );
    }
    if (!value && typeof value !== "bigint") {
      return originalStringify(value, replacer, space);
    }
    const convertedToCustomJSON = originalStringify(
      value,
      createStringifyReplacer(replacer, (val) => val.toString() + "n", true),
      space
    );
    if (convertedToCustomJSON === void 0) return void 0;
    const processedJSON = convertedToCustomJSON.replace(
      bigIntsStringify,
      "$1$2$3"
    );
    return processedJSON.replace(noiseStringify, "$1$2$3");
  } catch (error) {
    if (error instanceof RangeError) {
      const convertedJSON = stringifyIteratively(value, replacer, space);
      if (convertedJSON === void 0) return void 0;
      const supportsRawJSON = "rawJSON" in JSON;
      if (supportsRawJSON) return convertedJSON;
      const processedJSON = convertedJSON.replace(bigIntsStringify, "$1$2$3");
      return processedJSON.replace(noiseStringify, "$1$2$3");
    }
    throw error;
  }
};
var featureCache = /* @__PURE__ */ new Map();
var isContextSourceSupported = () => {
  const parseFingerprint = JSON.parse.toString();
  if (featureCache.has(parseFingerprint)) {
    return featureCache.get(parseFingerprint);
  }
  try {
    const result = JSON.parse(
      "1",
      (_, __, context) => !!context?.source && context.source === "1"
    );
    featureCache.set(parseFingerprint, result);
    return result;
  } catch {
    featureCache.set(parseFingerprint, false);
    return false;
  }
};
var convertMarkedBigIntsReviver = function(key, value, context, userReviver) {
  value = decodeMarkedString(value);
  return applyUserReviver(userReviver, this, key, value, context);
};
var JSONParseV2 = (text, reviver) => {
  return JSON.parse(text, function(key, value, context) {
    const isNumber = typeof value === "number";
    const isBigNumber = isNumber && (value > Number.MAX_SAFE_INTEGER || value < Number.MIN_SAFE_INTEGER);
    const hasSource = context !== void 0 && typeof context.source === "string";
    const isIntSource = hasSource && intRegex.test(context.source);
    const isBigInt = isBigNumber && isIntSource;
    if (isBigInt) value = BigInt(context.source);
    return applyUserReviver(reviver, this, key, value, context);
  });
};
var MAX_INT = Number.MAX_SAFE_INTEGER.toString();
var MAX_DIGITS = MAX_INT.length;
var stringsOrLargeNumbers = /"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g;
var noiseValueWithQuotes = /^"-?\d+n+"$/;
var jsonWhitespace = /* @__PURE__ */ new Set([" ", "	", "\r", "\n"]);
var isFollowedByColon = (text, startIndex) => {
  let index = startIndex;
  while (jsonWhitespace.has(text[index])) {
    index++;
  }
  return text[index] === ":";
};
var applyReviverIteratively = (parsed, userReviver) => {
  const rootHolder = { "": parsed };
  const stack = [{ parent: rootHolder, key: "", visited: false }];
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    if (!node.visited) {
      node.visited = true;
      const value = node.parent[node.key];
      const isComplexObject = value !== null && typeof value === "object";
      if (isComplexObject) {
        const keys = Object.keys(value);
        for (let i2 = keys.length - 1; i2 >= 0; i2--) {
          stack.push({ parent: value, key: keys[i2], visited: false });
        }
      }
    } else {
      const { parent, key } = node;
      let value = decodeMarkedString(parent[key]);
      value = applyUserReviver(userReviver, parent, key, value);
      const isDeleted = value === void 0;
      if (isDeleted) {
        Reflect.deleteProperty(parent, key);
      } else {
        Reflect.defineProperty(parent, key, {
          value,
          writable: true,
          enumerable: true,
          configurable: true
        });
      }
      stack.pop();
    }
  }
  return rootHolder[""];
};
var serializeBigInts = (text) => {
  return text.replace(
    stringsOrLargeNumbers,
    (match, digits, fractional, exponential, offset) => {
      const isString = match[0] === '"';
      const isNoise = isString && noiseValueWithQuotes.test(match);
      if (isNoise) {
        const afterMatch = offset + match.length;
        const isPropertyName = isFollowedByColon(text, afterMatch);
        if (isPropertyName) return match;
        return match.slice(0, -1) + 'n"';
      }
      const hasFractionalOrExponential = fractional || exponential;
      const isLessThanMaxSafeInt = digits && (digits.length < MAX_DIGITS || digits.length === MAX_DIGITS && digits <= MAX_INT);
      const isStandardValue = isString || hasFractionalOrExponential || isLessThanMaxSafeInt;
      if (isStandardValue) return match;
      return '"' + match + 'n"';
    }
  );
};
var createGuardedReviver = (reviver, onError) => {
  if (typeof reviver !== "function") return reviver;
  return function(...args) {
    try {
      return Reflect.apply(reviver, this, args);
    } catch (error) {
      onError();
      throw error;
    }
  };
};
var JSONParse = (text, reviver) => {
  if (typeof text !== "string" || !text) return originalParse(text, reviver);
  let reviverFailed = false;
  const guardedReviver = createGuardedReviver(reviver, () => {
    reviverFailed = true;
  });
  try {
    if (isContextSourceSupported()) return JSONParseV2(text, guardedReviver);
    const serializedData = serializeBigInts(text);
    return originalParse(serializedData, function(key, value, context) {
      return convertMarkedBigIntsReviver.call(
        this,
        key,
        value,
        context,
        guardedReviver
      );
    });
  } catch (error) {
    if (error instanceof RangeError && !reviverFailed) {
      const serializedData = serializeBigInts(text);
      const parsed = originalParse(serializedData);
      return applyReviverIteratively(parsed, reviver);
    }
    throw error;
  }
};

// node_modules/@octokit/request-error/dist-src/index.js
var RequestError = class extends Error {
  name;
  /**
   * http status code
   */
  status;
  /**
   * Request options that lead to the error.
   */
  request;
  /**
   * Response object if a response was received
   */
  response;
  constructor(message, statusCode, options) {
    super(message, { cause: options.cause });
    this.name = "HttpError";
    this.status = Number.parseInt(statusCode);
    if (Number.isNaN(this.status)) {
      this.status = 0;
    }
    if ("response" in options) {
      this.response = options.response;
    }
    const requestCopy = Object.assign({}, options.request);
    if (options.request.headers.authorization) {
      requestCopy.headers = Object.assign({}, options.request.headers, {
        authorization: options.request.headers.authorization.replace(
          /(?<! ) .*$/,
          " [REDACTED]"
        )
      });
    }
    requestCopy.url = requestCopy.url.replace(/\bclient_secret=\w+/g, "client_secret=[REDACTED]").replace(/\baccess_token=\w+/g, "access_token=[REDACTED]");
    this.request = requestCopy;
  }
};

// node_modules/@octokit/request/dist-bundle/index.js
var VERSION2 = "10.0.19";
var defaults_default = {
  headers: {
    "user-agent": `octokit-request.js/${VERSION2} ${getUserAgent()}`
  }
};
function isPlainObject2(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
var noop = () => "";
async function fetchWrapper(requestOptions) {
  const fetch2 = requestOptions.request?.fetch || globalThis.fetch;
  if (!fetch2) {
    throw new Error(
      "fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing"
    );
  }
  const log = requestOptions.request?.log || console;
  const parseSuccessResponseBody = requestOptions.request?.parseSuccessResponseBody !== false;
  const body = isPlainObject2(requestOptions.body) || Array.isArray(requestOptions.body) ? JSONStringify(requestOptions.body) : requestOptions.body;
  const requestHeaders = Object.fromEntries(
    Object.entries(requestOptions.headers).map(([name, value]) => [
      name,
      String(value)
    ])
  );
  let fetchResponse;
  try {
    fetchResponse = await fetch2(requestOptions.url, {
      method: requestOptions.method,
      body,
      redirect: requestOptions.request?.redirect,
      headers: requestHeaders,
      signal: requestOptions.request?.signal,
      // duplex must be set if request.body is ReadableStream or Async Iterables.
      // See https://fetch.spec.whatwg.org/#dom-requestinit-duplex.
      ...requestOptions.body && { duplex: "half" }
    });
  } catch (error) {
    let message = "Unknown Error";
    if (error instanceof Error) {
      if (error.name === "AbortError") {
        error.status = 500;
        throw error;
      }
      message = error.message;
      if (error.name === "TypeError" && "cause" in error) {
        if (error.cause instanceof Error) {
          message = error.cause.message;
        } else if (typeof error.cause === "string") {
          message = error.cause;
        }
      }
    }
    const requestError = new RequestError(message, 500, {
      request: requestOptions
    });
    requestError.cause = error;
    throw requestError;
  }
  const status2 = fetchResponse.status;
  const url = fetchResponse.url;
  const responseHeaders = Object.fromEntries(fetchResponse.headers);
  const octokitResponse = {
    url,
    status: status2,
    headers: responseHeaders,
    data: ""
  };
  if ("deprecation" in responseHeaders) {
    const matches = responseHeaders.link && responseHeaders.link.match(/<([^<>]+)>; rel="deprecation"/);
    const deprecationLink = matches && matches.pop();
    log.warn(
      `[@octokit/request] "${requestOptions.method} ${requestOptions.url}" is deprecated. It is scheduled to be removed on ${responseHeaders.sunset}${deprecationLink ? `. See ${deprecationLink}` : ""}`
    );
  }
  if (status2 === 204 || status2 === 205) {
    return octokitResponse;
  }
  if (requestOptions.method === "HEAD") {
    if (status2 < 400) {
      return octokitResponse;
    }
    throw new RequestError(fetchResponse.statusText, status2, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status2 === 304) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError("Not modified", status2, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status2 >= 400) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError(toErrorMessage(octokitResponse.data), status2, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  octokitResponse.data = parseSuccessResponseBody ? await getResponseData(fetchResponse) : fetchResponse.body;
  return octokitResponse;
}
async function getResponseData(response) {
  const contentType = response.headers.get("content-type");
  if (!contentType) {
    return response.text().catch(noop);
  }
  const mimetype = parse2(contentType);
  if (isJSONResponse(mimetype)) {
    let text = "";
    try {
      text = await response.text();
      return JSONParse(text);
    } catch (err2) {
      return text;
    }
  } else if (mimetype.type.startsWith("text/") || // `application/octet-stream` is the canonical "arbitrary binary" type
  // (RFC 2046) and must never be decoded as text, even when the response
  // carries a (misleading) `charset=utf-8` parameter — see #751.
  mimetype.parameters.charset?.toLowerCase() === "utf-8" && mimetype.type !== "application/octet-stream") {
    return response.text().catch(noop);
  } else {
    return response.arrayBuffer().catch(
      /* v8 ignore next -- @preserve */
      () => new ArrayBuffer(0)
    );
  }
}
function isJSONResponse(mimetype) {
  return mimetype.type === "application/json" || mimetype.type === "application/graphql-response+json" || mimetype.type === "application/scim+json";
}
function toErrorMessage(data) {
  if (typeof data === "string") {
    return data;
  }
  if (data instanceof ArrayBuffer) {
    return "Unknown error";
  }
  if (typeof data === "object" && data !== null && "message" in data) {
    const objectData = data;
    const suffix = "documentation_url" in objectData ? ` - ${objectData.documentation_url}` : "";
    return Array.isArray(objectData.errors) ? `${objectData.message}: ${objectData.errors.map((v) => JSONStringify(v)).join(", ")}${suffix}` : `${objectData.message}${suffix}`;
  }
  return `Unknown error: ${JSONStringify(data)}`;
}
function withDefaults3(oldEndpoint, newDefaults) {
  const endpoint2 = oldEndpoint.defaults(newDefaults);
  const newApi = function(route, parameters) {
    const endpointOptions = endpoint2.merge(route, parameters);
    if (!endpointOptions.request || !endpointOptions.request.hook) {
      return fetchWrapper(endpoint2.parse(endpointOptions));
    }
    const request2 = (route2, parameters2) => {
      return fetchWrapper(
        endpoint2.parse(endpoint2.merge(route2, parameters2))
      );
    };
    Object.assign(request2, {
      endpoint: endpoint2,
      defaults: withDefaults3.bind(null, endpoint2)
    });
    return endpointOptions.request.hook(request2, endpointOptions);
  };
  return Object.assign(newApi, {
    endpoint: endpoint2,
    defaults: withDefaults3.bind(null, endpoint2)
  });
}
var request = withDefaults3(endpoint, defaults_default);

// node_modules/@octokit/graphql/dist-bundle/index.js
var VERSION3 = "0.0.0-development";
function _buildMessageForResponseErrors(data) {
  return `Request failed due to following response errors:
` + data.errors.map((e) => ` - ${e.message}`).join("\n");
}
var GraphqlResponseError = class extends Error {
  constructor(request2, headers, response) {
    super(_buildMessageForResponseErrors(response));
    this.request = request2;
    this.headers = headers;
    this.response = response;
    this.errors = response.errors;
    this.data = response.data;
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    }
  }
  request;
  headers;
  response;
  name = "GraphqlResponseError";
  errors;
  data;
};
var NON_VARIABLE_OPTIONS = [
  "method",
  "baseUrl",
  "url",
  "headers",
  "request",
  "query",
  "mediaType",
  "operationName"
];
var FORBIDDEN_VARIABLE_OPTIONS = ["query", "method", "url"];
var GHES_V3_SUFFIX_REGEX = /\/api\/v3\/?$/;
function graphql(request2, query, options) {
  if (options) {
    if (typeof query === "string" && "query" in options) {
      return Promise.reject(
        new Error(`[@octokit/graphql] "query" cannot be used as variable name`)
      );
    }
    for (const key in options) {
      if (!FORBIDDEN_VARIABLE_OPTIONS.includes(key)) continue;
      return Promise.reject(
        new Error(
          `[@octokit/graphql] "${key}" cannot be used as variable name`
        )
      );
    }
  }
  const parsedOptions = typeof query === "string" ? Object.assign({ query }, options) : query;
  const requestOptions = Object.keys(
    parsedOptions
  ).reduce((result, key) => {
    if (NON_VARIABLE_OPTIONS.includes(key)) {
      result[key] = parsedOptions[key];
      return result;
    }
    if (!result.variables) {
      result.variables = {};
    }
    result.variables[key] = parsedOptions[key];
    return result;
  }, {});
  const baseUrl = parsedOptions.baseUrl || request2.endpoint.DEFAULTS.baseUrl;
  if (GHES_V3_SUFFIX_REGEX.test(baseUrl)) {
    requestOptions.url = baseUrl.replace(GHES_V3_SUFFIX_REGEX, "/api/graphql");
  }
  return request2(requestOptions).then((response) => {
    if (response.data.errors) {
      const headers = {};
      for (const key of Object.keys(response.headers)) {
        headers[key] = response.headers[key];
      }
      throw new GraphqlResponseError(
        requestOptions,
        headers,
        response.data
      );
    }
    return response.data.data;
  });
}
function withDefaults4(request2, newDefaults) {
  const newRequest = request2.defaults(newDefaults);
  const newApi = (query, options) => {
    return graphql(newRequest, query, options);
  };
  return Object.assign(newApi, {
    defaults: withDefaults4.bind(null, newRequest),
    endpoint: newRequest.endpoint
  });
}
var graphql2 = withDefaults4(request, {
  headers: {
    "user-agent": `octokit-graphql.js/${VERSION3} ${getUserAgent()}`
  },
  method: "POST",
  url: "/graphql"
});
function withCustomRequest(customRequest) {
  return withDefaults4(customRequest, {
    method: "POST",
    url: "/graphql"
  });
}

// node_modules/@octokit/auth-token/dist-bundle/index.js
var b64url = "(?:[a-zA-Z0-9_-]+)";
var sep = "\\.";
var jwtRE = new RegExp(`^${b64url}${sep}${b64url}${sep}${b64url}$`);
var isJWT = jwtRE.test.bind(jwtRE);
async function auth(token) {
  const isApp = isJWT(token);
  const isInstallation = token.startsWith("v1.") || token.startsWith("ghs_");
  const isUserToServer = token.startsWith("ghu_");
  const tokenType = isApp ? "app" : isInstallation ? "installation" : isUserToServer ? "user-to-server" : "oauth";
  return {
    type: "token",
    token,
    tokenType
  };
}
function withAuthorizationPrefix(token) {
  if (token.split(/\./).length === 3) {
    return `bearer ${token}`;
  }
  return `token ${token}`;
}
async function hook(token, request2, route, parameters) {
  const endpoint2 = request2.endpoint.merge(
    route,
    parameters
  );
  endpoint2.headers.authorization = withAuthorizationPrefix(token);
  return request2(endpoint2);
}
var createTokenAuth = function createTokenAuth2(token) {
  if (!token) {
    throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");
  }
  if (typeof token !== "string") {
    throw new Error(
      "[@octokit/auth-token] Token passed to createTokenAuth is not a string"
    );
  }
  token = token.replace(/^(token|bearer) +/i, "");
  return Object.assign(auth.bind(null, token), {
    hook: hook.bind(null, token)
  });
};

// node_modules/@octokit/core/dist-src/version.js
var VERSION4 = "7.0.8";

// node_modules/@octokit/core/dist-src/index.js
var noop2 = () => {
};
var consoleWarn = console.warn.bind(console);
var consoleError = console.error.bind(console);
function createLogger(logger = {}) {
  if (typeof logger.debug !== "function") {
    logger.debug = noop2;
  }
  if (typeof logger.info !== "function") {
    logger.info = noop2;
  }
  if (typeof logger.warn !== "function") {
    logger.warn = consoleWarn;
  }
  if (typeof logger.error !== "function") {
    logger.error = consoleError;
  }
  return logger;
}
var userAgentTrail = `octokit-core.js/${VERSION4} ${getUserAgent()}`;
var Octokit = class {
  static VERSION = VERSION4;
  static defaults(defaults) {
    const OctokitWithDefaults = class extends this {
      constructor(...args) {
        const options = args[0] || {};
        if (typeof defaults === "function") {
          super(defaults(options));
          return;
        }
        super(
          Object.assign(
            {},
            defaults,
            options,
            options.userAgent && defaults.userAgent ? {
              userAgent: `${options.userAgent} ${defaults.userAgent}`
            } : null
          )
        );
      }
    };
    return OctokitWithDefaults;
  }
  static plugins = [];
  /**
   * Attach a plugin (or many) to your Octokit instance.
   *
   * @example
   * const API = Octokit.plugin(plugin1, plugin2, plugin3, ...)
   */
  static plugin(...newPlugins) {
    const currentPlugins = this.plugins;
    const NewOctokit = class extends this {
      static plugins = currentPlugins.concat(
        newPlugins.filter((plugin) => !currentPlugins.includes(plugin))
      );
    };
    return NewOctokit;
  }
  constructor(options = {}) {
    const hook2 = new before_after_hook_default.Collection();
    const requestDefaults = {
      baseUrl: request.endpoint.DEFAULTS.baseUrl,
      headers: {},
      request: Object.assign({}, options.request, {
        // @ts-ignore internal usage only, no need to type
        hook: hook2.bind(null, "request")
      }),
      mediaType: {
        previews: [],
        format: ""
      }
    };
    requestDefaults.headers["user-agent"] = options.userAgent ? `${options.userAgent} ${userAgentTrail}` : userAgentTrail;
    if (options.baseUrl) {
      requestDefaults.baseUrl = options.baseUrl;
    }
    if (options.previews) {
      requestDefaults.mediaType.previews = options.previews;
    }
    if (options.timeZone) {
      requestDefaults.headers["time-zone"] = options.timeZone;
    }
    this.request = request.defaults(requestDefaults);
    this.graphql = withCustomRequest(this.request).defaults(requestDefaults);
    this.log = createLogger(options.log);
    this.hook = hook2;
    if (!options.authStrategy) {
      if (!options.auth) {
        this.auth = async () => ({
          type: "unauthenticated"
        });
      } else {
        const auth2 = createTokenAuth(options.auth);
        hook2.wrap("request", auth2.hook);
        this.auth = auth2;
      }
    } else {
      const { authStrategy, ...otherOptions } = options;
      const auth2 = authStrategy(
        Object.assign(
          {
            request: this.request,
            log: this.log,
            // we pass the current octokit instance as well as its constructor options
            // to allow for authentication strategies that return a new octokit instance
            // that shares the same internal state as the current one. The original
            // requirement for this was the "event-octokit" authentication strategy
            // of https://github.com/probot/octokit-auth-probot.
            octokit: this,
            octokitOptions: otherOptions
          },
          options.auth
        )
      );
      hook2.wrap("request", auth2.hook);
      this.auth = auth2;
    }
    const classConstructor = this.constructor;
    for (let i2 = 0; i2 < classConstructor.plugins.length; ++i2) {
      Object.assign(this, classConstructor.plugins[i2](this, options));
    }
  }
  // assigned during constructor
  request;
  graphql;
  log;
  hook;
  // TODO: type `octokit.auth` based on passed options.authStrategy
  auth;
};

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION5 = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit2) {
  octokit2.hook.wrap("request", (request2, options) => {
    octokit2.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit2.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request2(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit2.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit2.log.error(
        `${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION5;

// node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var VERSION6 = "0.0.0-development";
function normalizePaginatedListResponse(response) {
  if (!response.data) {
    return {
      ...response,
      data: []
    };
  }
  const responseNeedsNormalization = ("total_count" in response.data || "total_commits" in response.data) && !("url" in response.data);
  if (!responseNeedsNormalization) return response;
  const incompleteResults = response.data.incomplete_results;
  const repositorySelection = response.data.repository_selection;
  const totalCount = response.data.total_count;
  const totalCommits = response.data.total_commits;
  delete response.data.incomplete_results;
  delete response.data.repository_selection;
  delete response.data.total_count;
  delete response.data.total_commits;
  const namespaceKey = Object.keys(response.data)[0];
  const data = response.data[namespaceKey];
  response.data = data;
  if (typeof incompleteResults !== "undefined") {
    response.data.incomplete_results = incompleteResults;
  }
  if (typeof repositorySelection !== "undefined") {
    response.data.repository_selection = repositorySelection;
  }
  response.data.total_count = totalCount;
  response.data.total_commits = totalCommits;
  return response;
}
function iterator(octokit2, route, parameters) {
  const options = typeof route === "function" ? route.endpoint(parameters) : octokit2.request.endpoint(route, parameters);
  const requestMethod = typeof route === "function" ? route : octokit2.request;
  const method = options.method;
  const headers = options.headers;
  let url = options.url;
  return {
    [Symbol.asyncIterator]: () => ({
      async next() {
        if (!url) return { done: true };
        try {
          const response = await requestMethod({ method, url, headers });
          const normalizedResponse = normalizePaginatedListResponse(response);
          url = ((normalizedResponse.headers.link || "").match(
            /<([^<>]+)>;\s*rel="next"/
          ) || [])[1];
          if (!url && "total_commits" in normalizedResponse.data) {
            const parsedUrl = new URL(normalizedResponse.url);
            const params = parsedUrl.searchParams;
            const page = parseInt(params.get("page") || "1", 10);
            const per_page = parseInt(params.get("per_page") || "250", 10);
            if (page * per_page < normalizedResponse.data.total_commits) {
              params.set("page", String(page + 1));
              url = parsedUrl.toString();
            }
          }
          return { value: normalizedResponse };
        } catch (error) {
          if (error.status !== 409) throw error;
          url = "";
          return {
            value: {
              status: 200,
              headers: {},
              data: []
            }
          };
        }
      }
    })
  };
}
function paginate(octokit2, route, parameters, mapFn) {
  if (typeof parameters === "function") {
    mapFn = parameters;
    parameters = void 0;
  }
  return gather(
    octokit2,
    [],
    iterator(octokit2, route, parameters)[Symbol.asyncIterator](),
    mapFn
  );
}
function gather(octokit2, results, iterator2, mapFn) {
  return iterator2.next().then((result) => {
    if (result.done) {
      return results;
    }
    let earlyExit = false;
    function done() {
      earlyExit = true;
    }
    results = results.concat(
      mapFn ? mapFn(result.value, done) : result.value.data
    );
    if (earlyExit) {
      return results;
    }
    return gather(octokit2, results, iterator2, mapFn);
  });
}
var composePaginateRest = Object.assign(paginate, {
  iterator
});
function paginateRest(octokit2) {
  return {
    paginate: Object.assign(paginate.bind(null, octokit2), {
      iterator: iterator.bind(null, octokit2)
    })
  };
}
paginateRest.VERSION = VERSION6;

// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/version.js
var VERSION7 = "17.0.0";

// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/generated/endpoints.js
var Endpoints = {
  actions: {
    addCustomLabelsToSelfHostedRunnerForOrg: [
      "POST /orgs/{org}/actions/runners/{runner_id}/labels"
    ],
    addCustomLabelsToSelfHostedRunnerForRepo: [
      "POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"
    ],
    addRepoAccessToSelfHostedRunnerGroupInOrg: [
      "PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"
    ],
    addSelectedRepoToOrgSecret: [
      "PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"
    ],
    addSelectedRepoToOrgVariable: [
      "PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"
    ],
    approveWorkflowRun: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"
    ],
    cancelWorkflowRun: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"
    ],
    createEnvironmentVariable: [
      "POST /repos/{owner}/{repo}/environments/{environment_name}/variables"
    ],
    createHostedRunnerForOrg: ["POST /orgs/{org}/actions/hosted-runners"],
    createOrUpdateEnvironmentSecret: [
      "PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"
    ],
    createOrUpdateOrgSecret: ["PUT /orgs/{org}/actions/secrets/{secret_name}"],
    createOrUpdateRepoSecret: [
      "PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"
    ],
    createOrgVariable: ["POST /orgs/{org}/actions/variables"],
    createRegistrationTokenForOrg: [
      "POST /orgs/{org}/actions/runners/registration-token"
    ],
    createRegistrationTokenForRepo: [
      "POST /repos/{owner}/{repo}/actions/runners/registration-token"
    ],
    createRemoveTokenForOrg: ["POST /orgs/{org}/actions/runners/remove-token"],
    createRemoveTokenForRepo: [
      "POST /repos/{owner}/{repo}/actions/runners/remove-token"
    ],
    createRepoVariable: ["POST /repos/{owner}/{repo}/actions/variables"],
    createWorkflowDispatch: [
      "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"
    ],
    deleteActionsCacheById: [
      "DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"
    ],
    deleteActionsCacheByKey: [
      "DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"
    ],
    deleteArtifact: [
      "DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"
    ],
    deleteCustomImageFromOrg: [
      "DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"
    ],
    deleteCustomImageVersionFromOrg: [
      "DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"
    ],
    deleteEnvironmentSecret: [
      "DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"
    ],
    deleteEnvironmentVariable: [
      "DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"
    ],
    deleteHostedRunnerForOrg: [
      "DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"
    ],
    deleteOrgSecret: ["DELETE /orgs/{org}/actions/secrets/{secret_name}"],
    deleteOrgVariable: ["DELETE /orgs/{org}/actions/variables/{name}"],
    deleteRepoSecret: [
      "DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"
    ],
    deleteRepoVariable: [
      "DELETE /repos/{owner}/{repo}/actions/variables/{name}"
    ],
    deleteSelfHostedRunnerFromOrg: [
      "DELETE /orgs/{org}/actions/runners/{runner_id}"
    ],
    deleteSelfHostedRunnerFromRepo: [
      "DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"
    ],
    deleteWorkflowRun: ["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],
    deleteWorkflowRunLogs: [
      "DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"
    ],
    disableSelectedRepositoryGithubActionsOrganization: [
      "DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"
    ],
    disableWorkflow: [
      "PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"
    ],
    downloadArtifact: [
      "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}"
    ],
    downloadJobLogsForWorkflowRun: [
      "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"
    ],
    downloadWorkflowRunAttemptLogs: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs"
    ],
    downloadWorkflowRunLogs: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"
    ],
    enableSelectedRepositoryGithubActionsOrganization: [
      "PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"
    ],
    enableWorkflow: [
      "PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"
    ],
    forceCancelWorkflowRun: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"
    ],
    generateRunnerJitconfigForOrg: [
      "POST /orgs/{org}/actions/runners/generate-jitconfig"
    ],
    generateRunnerJitconfigForRepo: [
      "POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"
    ],
    getActionsCacheList: ["GET /repos/{owner}/{repo}/actions/caches"],
    getActionsCacheUsage: ["GET /repos/{owner}/{repo}/actions/cache/usage"],
    getActionsCacheUsageByRepoForOrg: [
      "GET /orgs/{org}/actions/cache/usage-by-repository"
    ],
    getActionsCacheUsageForOrg: ["GET /orgs/{org}/actions/cache/usage"],
    getAllowedActionsOrganization: [
      "GET /orgs/{org}/actions/permissions/selected-actions"
    ],
    getAllowedActionsRepository: [
      "GET /repos/{owner}/{repo}/actions/permissions/selected-actions"
    ],
    getArtifact: ["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],
    getCustomImageForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"
    ],
    getCustomImageVersionForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"
    ],
    getCustomOidcSubClaimForRepo: [
      "GET /repos/{owner}/{repo}/actions/oidc/customization/sub"
    ],
    getEnvironmentPublicKey: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"
    ],
    getEnvironmentSecret: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"
    ],
    getEnvironmentVariable: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"
    ],
    getGithubActionsDefaultWorkflowPermissionsOrganization: [
      "GET /orgs/{org}/actions/permissions/workflow"
    ],
    getGithubActionsDefaultWorkflowPermissionsRepository: [
      "GET /repos/{owner}/{repo}/actions/permissions/workflow"
    ],
    getGithubActionsPermissionsOrganization: [
      "GET /orgs/{org}/actions/permissions"
    ],
    getGithubActionsPermissionsRepository: [
      "GET /repos/{owner}/{repo}/actions/permissions"
    ],
    getHostedRunnerForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"
    ],
    getHostedRunnersGithubOwnedImagesForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/github-owned"
    ],
    getHostedRunnersLimitsForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/limits"
    ],
    getHostedRunnersMachineSpecsForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/machine-sizes"
    ],
    getHostedRunnersPartnerImagesForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/partner"
    ],
    getHostedRunnersPlatformsForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/platforms"
    ],
    getJobForWorkflowRun: ["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],
    getOrgPublicKey: ["GET /orgs/{org}/actions/secrets/public-key"],
    getOrgSecret: ["GET /orgs/{org}/actions/secrets/{secret_name}"],
    getOrgVariable: ["GET /orgs/{org}/actions/variables/{name}"],
    getPendingDeploymentsForRun: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"
    ],
    getRepoPermissions: [
      "GET /repos/{owner}/{repo}/actions/permissions",
      {},
      { renamed: ["actions", "getGithubActionsPermissionsRepository"] }
    ],
    getRepoPublicKey: ["GET /repos/{owner}/{repo}/actions/secrets/public-key"],
    getRepoSecret: ["GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
    getRepoVariable: ["GET /repos/{owner}/{repo}/actions/variables/{name}"],
    getReviewsForRun: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"
    ],
    getSelfHostedRunnerForOrg: ["GET /orgs/{org}/actions/runners/{runner_id}"],
    getSelfHostedRunnerForRepo: [
      "GET /repos/{owner}/{repo}/actions/runners/{runner_id}"
    ],
    getWorkflow: ["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],
    getWorkflowAccessToRepository: [
      "GET /repos/{owner}/{repo}/actions/permissions/access"
    ],
    getWorkflowRun: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],
    getWorkflowRunAttempt: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"
    ],
    getWorkflowRunUsage: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"
    ],
    getWorkflowUsage: [
      "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing"
    ],
    listArtifactsForRepo: ["GET /repos/{owner}/{repo}/actions/artifacts"],
    listCustomImageVersionsForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions"
    ],
    listCustomImagesForOrg: [
      "GET /orgs/{org}/actions/hosted-runners/images/custom"
    ],
    listEnvironmentSecrets: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"
    ],
    listEnvironmentVariables: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/variables"
    ],
    listGithubHostedRunnersInGroupForOrg: [
      "GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"
    ],
    listHostedRunnersForOrg: ["GET /orgs/{org}/actions/hosted-runners"],
    listJobsForWorkflowRun: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"
    ],
    listJobsForWorkflowRunAttempt: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"
    ],
    listLabelsForSelfHostedRunnerForOrg: [
      "GET /orgs/{org}/actions/runners/{runner_id}/labels"
    ],
    listLabelsForSelfHostedRunnerForRepo: [
      "GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"
    ],
    listOrgSecrets: ["GET /orgs/{org}/actions/secrets"],
    listOrgVariables: ["GET /orgs/{org}/actions/variables"],
    listRepoOrganizationSecrets: [
      "GET /repos/{owner}/{repo}/actions/organization-secrets"
    ],
    listRepoOrganizationVariables: [
      "GET /repos/{owner}/{repo}/actions/organization-variables"
    ],
    listRepoSecrets: ["GET /repos/{owner}/{repo}/actions/secrets"],
    listRepoVariables: ["GET /repos/{owner}/{repo}/actions/variables"],
    listRepoWorkflows: ["GET /repos/{owner}/{repo}/actions/workflows"],
    listRunnerApplicationsForOrg: ["GET /orgs/{org}/actions/runners/downloads"],
    listRunnerApplicationsForRepo: [
      "GET /repos/{owner}/{repo}/actions/runners/downloads"
    ],
    listSelectedReposForOrgSecret: [
      "GET /orgs/{org}/actions/secrets/{secret_name}/repositories"
    ],
    listSelectedReposForOrgVariable: [
      "GET /orgs/{org}/actions/variables/{name}/repositories"
    ],
    listSelectedRepositoriesEnabledGithubActionsOrganization: [
      "GET /orgs/{org}/actions/permissions/repositories"
    ],
    listSelfHostedRunnersForOrg: ["GET /orgs/{org}/actions/runners"],
    listSelfHostedRunnersForRepo: ["GET /repos/{owner}/{repo}/actions/runners"],
    listWorkflowRunArtifacts: [
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"
    ],
    listWorkflowRuns: [
      "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"
    ],
    listWorkflowRunsForRepo: ["GET /repos/{owner}/{repo}/actions/runs"],
    reRunJobForWorkflowRun: [
      "POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"
    ],
    reRunWorkflow: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],
    reRunWorkflowFailedJobs: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"
    ],
    removeAllCustomLabelsFromSelfHostedRunnerForOrg: [
      "DELETE /orgs/{org}/actions/runners/{runner_id}/labels"
    ],
    removeAllCustomLabelsFromSelfHostedRunnerForRepo: [
      "DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"
    ],
    removeCustomLabelFromSelfHostedRunnerForOrg: [
      "DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"
    ],
    removeCustomLabelFromSelfHostedRunnerForRepo: [
      "DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"
    ],
    removeSelectedRepoFromOrgSecret: [
      "DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"
    ],
    removeSelectedRepoFromOrgVariable: [
      "DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"
    ],
    reviewCustomGatesForRun: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"
    ],
    reviewPendingDeploymentsForRun: [
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"
    ],
    setAllowedActionsOrganization: [
      "PUT /orgs/{org}/actions/permissions/selected-actions"
    ],
    setAllowedActionsRepository: [
      "PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"
    ],
    setCustomLabelsForSelfHostedRunnerForOrg: [
      "PUT /orgs/{org}/actions/runners/{runner_id}/labels"
    ],
    setCustomLabelsForSelfHostedRunnerForRepo: [
      "PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"
    ],
    setCustomOidcSubClaimForRepo: [
      "PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"
    ],
    setGithubActionsDefaultWorkflowPermissionsOrganization: [
      "PUT /orgs/{org}/actions/permissions/workflow"
    ],
    setGithubActionsDefaultWorkflowPermissionsRepository: [
      "PUT /repos/{owner}/{repo}/actions/permissions/workflow"
    ],
    setGithubActionsPermissionsOrganization: [
      "PUT /orgs/{org}/actions/permissions"
    ],
    setGithubActionsPermissionsRepository: [
      "PUT /repos/{owner}/{repo}/actions/permissions"
    ],
    setSelectedReposForOrgSecret: [
      "PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"
    ],
    setSelectedReposForOrgVariable: [
      "PUT /orgs/{org}/actions/variables/{name}/repositories"
    ],
    setSelectedRepositoriesEnabledGithubActionsOrganization: [
      "PUT /orgs/{org}/actions/permissions/repositories"
    ],
    setWorkflowAccessToRepository: [
      "PUT /repos/{owner}/{repo}/actions/permissions/access"
    ],
    updateEnvironmentVariable: [
      "PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"
    ],
    updateHostedRunnerForOrg: [
      "PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"
    ],
    updateOrgVariable: ["PATCH /orgs/{org}/actions/variables/{name}"],
    updateRepoVariable: [
      "PATCH /repos/{owner}/{repo}/actions/variables/{name}"
    ]
  },
  activity: {
    checkRepoIsStarredByAuthenticatedUser: ["GET /user/starred/{owner}/{repo}"],
    deleteRepoSubscription: ["DELETE /repos/{owner}/{repo}/subscription"],
    deleteThreadSubscription: [
      "DELETE /notifications/threads/{thread_id}/subscription"
    ],
    getFeeds: ["GET /feeds"],
    getRepoSubscription: ["GET /repos/{owner}/{repo}/subscription"],
    getThread: ["GET /notifications/threads/{thread_id}"],
    getThreadSubscriptionForAuthenticatedUser: [
      "GET /notifications/threads/{thread_id}/subscription"
    ],
    listEventsForAuthenticatedUser: ["GET /users/{username}/events"],
    listNotificationsForAuthenticatedUser: ["GET /notifications"],
    listOrgEventsForAuthenticatedUser: [
      "GET /users/{username}/events/orgs/{org}"
    ],
    listPublicEvents: ["GET /events"],
    listPublicEventsForRepoNetwork: ["GET /networks/{owner}/{repo}/events"],
    listPublicEventsForUser: ["GET /users/{username}/events/public"],
    listPublicOrgEvents: ["GET /orgs/{org}/events"],
    listReceivedEventsForUser: ["GET /users/{username}/received_events"],
    listReceivedPublicEventsForUser: [
      "GET /users/{username}/received_events/public"
    ],
    listRepoEvents: ["GET /repos/{owner}/{repo}/events"],
    listRepoNotificationsForAuthenticatedUser: [
      "GET /repos/{owner}/{repo}/notifications"
    ],
    listReposStarredByAuthenticatedUser: ["GET /user/starred"],
    listReposStarredByUser: ["GET /users/{username}/starred"],
    listReposWatchedByUser: ["GET /users/{username}/subscriptions"],
    listStargazersForRepo: ["GET /repos/{owner}/{repo}/stargazers"],
    listWatchedReposForAuthenticatedUser: ["GET /user/subscriptions"],
    listWatchersForRepo: ["GET /repos/{owner}/{repo}/subscribers"],
    markNotificationsAsRead: ["PUT /notifications"],
    markRepoNotificationsAsRead: ["PUT /repos/{owner}/{repo}/notifications"],
    markThreadAsDone: ["DELETE /notifications/threads/{thread_id}"],
    markThreadAsRead: ["PATCH /notifications/threads/{thread_id}"],
    setRepoSubscription: ["PUT /repos/{owner}/{repo}/subscription"],
    setThreadSubscription: [
      "PUT /notifications/threads/{thread_id}/subscription"
    ],
    starRepoForAuthenticatedUser: ["PUT /user/starred/{owner}/{repo}"],
    unstarRepoForAuthenticatedUser: ["DELETE /user/starred/{owner}/{repo}"]
  },
  apps: {
    addRepoToInstallation: [
      "PUT /user/installations/{installation_id}/repositories/{repository_id}",
      {},
      { renamed: ["apps", "addRepoToInstallationForAuthenticatedUser"] }
    ],
    addRepoToInstallationForAuthenticatedUser: [
      "PUT /user/installations/{installation_id}/repositories/{repository_id}"
    ],
    checkToken: ["POST /applications/{client_id}/token"],
    createFromManifest: ["POST /app-manifests/{code}/conversions"],
    createInstallationAccessToken: [
      "POST /app/installations/{installation_id}/access_tokens"
    ],
    deleteAuthorization: ["DELETE /applications/{client_id}/grant"],
    deleteInstallation: ["DELETE /app/installations/{installation_id}"],
    deleteToken: ["DELETE /applications/{client_id}/token"],
    getAuthenticated: ["GET /app"],
    getBySlug: ["GET /apps/{app_slug}"],
    getInstallation: ["GET /app/installations/{installation_id}"],
    getOrgInstallation: ["GET /orgs/{org}/installation"],
    getRepoInstallation: ["GET /repos/{owner}/{repo}/installation"],
    getSubscriptionPlanForAccount: [
      "GET /marketplace_listing/accounts/{account_id}"
    ],
    getSubscriptionPlanForAccountStubbed: [
      "GET /marketplace_listing/stubbed/accounts/{account_id}"
    ],
    getUserInstallation: ["GET /users/{username}/installation"],
    getWebhookConfigForApp: ["GET /app/hook/config"],
    getWebhookDelivery: ["GET /app/hook/deliveries/{delivery_id}"],
    listAccountsForPlan: ["GET /marketplace_listing/plans/{plan_id}/accounts"],
    listAccountsForPlanStubbed: [
      "GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"
    ],
    listInstallationReposForAuthenticatedUser: [
      "GET /user/installations/{installation_id}/repositories"
    ],
    listInstallationRequestsForAuthenticatedApp: [
      "GET /app/installation-requests"
    ],
    listInstallations: ["GET /app/installations"],
    listInstallationsForAuthenticatedUser: ["GET /user/installations"],
    listPlans: ["GET /marketplace_listing/plans"],
    listPlansStubbed: ["GET /marketplace_listing/stubbed/plans"],
    listReposAccessibleToInstallation: ["GET /installation/repositories"],
    listSubscriptionsForAuthenticatedUser: ["GET /user/marketplace_purchases"],
    listSubscriptionsForAuthenticatedUserStubbed: [
      "GET /user/marketplace_purchases/stubbed"
    ],
    listWebhookDeliveries: ["GET /app/hook/deliveries"],
    redeliverWebhookDelivery: [
      "POST /app/hook/deliveries/{delivery_id}/attempts"
    ],
    removeRepoFromInstallation: [
      "DELETE /user/installations/{installation_id}/repositories/{repository_id}",
      {},
      { renamed: ["apps", "removeRepoFromInstallationForAuthenticatedUser"] }
    ],
    removeRepoFromInstallationForAuthenticatedUser: [
      "DELETE /user/installations/{installation_id}/repositories/{repository_id}"
    ],
    resetToken: ["PATCH /applications/{client_id}/token"],
    revokeInstallationAccessToken: ["DELETE /installation/token"],
    scopeToken: ["POST /applications/{client_id}/token/scoped"],
    suspendInstallation: ["PUT /app/installations/{installation_id}/suspended"],
    unsuspendInstallation: [
      "DELETE /app/installations/{installation_id}/suspended"
    ],
    updateWebhookConfigForApp: ["PATCH /app/hook/config"]
  },
  billing: {
    getGithubActionsBillingOrg: ["GET /orgs/{org}/settings/billing/actions"],
    getGithubActionsBillingUser: [
      "GET /users/{username}/settings/billing/actions"
    ],
    getGithubBillingPremiumRequestUsageReportOrg: [
      "GET /organizations/{org}/settings/billing/premium_request/usage"
    ],
    getGithubBillingPremiumRequestUsageReportUser: [
      "GET /users/{username}/settings/billing/premium_request/usage"
    ],
    getGithubBillingUsageReportOrg: [
      "GET /organizations/{org}/settings/billing/usage"
    ],
    getGithubBillingUsageReportUser: [
      "GET /users/{username}/settings/billing/usage"
    ],
    getGithubPackagesBillingOrg: ["GET /orgs/{org}/settings/billing/packages"],
    getGithubPackagesBillingUser: [
      "GET /users/{username}/settings/billing/packages"
    ],
    getSharedStorageBillingOrg: [
      "GET /orgs/{org}/settings/billing/shared-storage"
    ],
    getSharedStorageBillingUser: [
      "GET /users/{username}/settings/billing/shared-storage"
    ]
  },
  campaigns: {
    createCampaign: ["POST /orgs/{org}/campaigns"],
    deleteCampaign: ["DELETE /orgs/{org}/campaigns/{campaign_number}"],
    getCampaignSummary: ["GET /orgs/{org}/campaigns/{campaign_number}"],
    listOrgCampaigns: ["GET /orgs/{org}/campaigns"],
    updateCampaign: ["PATCH /orgs/{org}/campaigns/{campaign_number}"]
  },
  checks: {
    create: ["POST /repos/{owner}/{repo}/check-runs"],
    createSuite: ["POST /repos/{owner}/{repo}/check-suites"],
    get: ["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],
    getSuite: ["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],
    listAnnotations: [
      "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations"
    ],
    listForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],
    listForSuite: [
      "GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"
    ],
    listSuitesForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],
    rerequestRun: [
      "POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"
    ],
    rerequestSuite: [
      "POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest"
    ],
    setSuitesPreferences: [
      "PATCH /repos/{owner}/{repo}/check-suites/preferences"
    ],
    update: ["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]
  },
  codeScanning: {
    commitAutofix: [
      "POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"
    ],
    createAutofix: [
      "POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"
    ],
    createVariantAnalysis: [
      "POST /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses"
    ],
    deleteAnalysis: [
      "DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"
    ],
    deleteCodeqlDatabase: [
      "DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"
    ],
    getAlert: [
      "GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",
      {},
      { renamedParameters: { alert_id: "alert_number" } }
    ],
    getAnalysis: [
      "GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"
    ],
    getAutofix: [
      "GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"
    ],
    getCodeqlDatabase: [
      "GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"
    ],
    getDefaultSetup: ["GET /repos/{owner}/{repo}/code-scanning/default-setup"],
    getSarif: ["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],
    getVariantAnalysis: [
      "GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"
    ],
    getVariantAnalysisRepoTask: [
      "GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}"
    ],
    listAlertInstances: [
      "GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"
    ],
    listAlertsForOrg: ["GET /orgs/{org}/code-scanning/alerts"],
    listAlertsForRepo: ["GET /repos/{owner}/{repo}/code-scanning/alerts"],
    listAlertsInstances: [
      "GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",
      {},
      { renamed: ["codeScanning", "listAlertInstances"] }
    ],
    listCodeqlDatabases: [
      "GET /repos/{owner}/{repo}/code-scanning/codeql/databases"
    ],
    listRecentAnalyses: ["GET /repos/{owner}/{repo}/code-scanning/analyses"],
    updateAlert: [
      "PATCH /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}"
    ],
    updateDefaultSetup: [
      "PATCH /repos/{owner}/{repo}/code-scanning/default-setup"
    ],
    uploadSarif: ["POST /repos/{owner}/{repo}/code-scanning/sarifs"]
  },
  codeSecurity: {
    attachConfiguration: [
      "POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"
    ],
    attachEnterpriseConfiguration: [
      "POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"
    ],
    createConfiguration: ["POST /orgs/{org}/code-security/configurations"],
    createConfigurationForEnterprise: [
      "POST /enterprises/{enterprise}/code-security/configurations"
    ],
    deleteConfiguration: [
      "DELETE /orgs/{org}/code-security/configurations/{configuration_id}"
    ],
    deleteConfigurationForEnterprise: [
      "DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"
    ],
    detachConfiguration: [
      "DELETE /orgs/{org}/code-security/configurations/detach"
    ],
    getConfiguration: [
      "GET /orgs/{org}/code-security/configurations/{configuration_id}"
    ],
    getConfigurationForRepository: [
      "GET /repos/{owner}/{repo}/code-security-configuration"
    ],
    getConfigurationsForEnterprise: [
      "GET /enterprises/{enterprise}/code-security/configurations"
    ],
    getConfigurationsForOrg: ["GET /orgs/{org}/code-security/configurations"],
    getDefaultConfigurations: [
      "GET /orgs/{org}/code-security/configurations/defaults"
    ],
    getDefaultConfigurationsForEnterprise: [
      "GET /enterprises/{enterprise}/code-security/configurations/defaults"
    ],
    getRepositoriesForConfiguration: [
      "GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"
    ],
    getRepositoriesForEnterpriseConfiguration: [
      "GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories"
    ],
    getSingleConfigurationForEnterprise: [
      "GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"
    ],
    setConfigurationAsDefault: [
      "PUT /orgs/{org}/code-security/configurations/{configuration_id}/defaults"
    ],
    setConfigurationAsDefaultForEnterprise: [
      "PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"
    ],
    updateConfiguration: [
      "PATCH /orgs/{org}/code-security/configurations/{configuration_id}"
    ],
    updateEnterpriseConfiguration: [
      "PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"
    ]
  },
  codesOfConduct: {
    getAllCodesOfConduct: ["GET /codes_of_conduct"],
    getConductCode: ["GET /codes_of_conduct/{key}"]
  },
  codespaces: {
    addRepositoryForSecretForAuthenticatedUser: [
      "PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"
    ],
    addSelectedRepoToOrgSecret: [
      "PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"
    ],
    checkPermissionsForDevcontainer: [
      "GET /repos/{owner}/{repo}/codespaces/permissions_check"
    ],
    codespaceMachinesForAuthenticatedUser: [
      "GET /user/codespaces/{codespace_name}/machines"
    ],
    createForAuthenticatedUser: ["POST /user/codespaces"],
    createOrUpdateOrgSecret: [
      "PUT /orgs/{org}/codespaces/secrets/{secret_name}"
    ],
    createOrUpdateRepoSecret: [
      "PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"
    ],
    createOrUpdateSecretForAuthenticatedUser: [
      "PUT /user/codespaces/secrets/{secret_name}"
    ],
    createWithPrForAuthenticatedUser: [
      "POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"
    ],
    createWithRepoForAuthenticatedUser: [
      "POST /repos/{owner}/{repo}/codespaces"
    ],
    deleteForAuthenticatedUser: ["DELETE /user/codespaces/{codespace_name}"],
    deleteFromOrganization: [
      "DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"
    ],
    deleteOrgSecret: ["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],
    deleteRepoSecret: [
      "DELETE /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"
    ],
    deleteSecretForAuthenticatedUser: [
      "DELETE /user/codespaces/secrets/{secret_name}"
    ],
    exportForAuthenticatedUser: [
      "POST /user/codespaces/{codespace_name}/exports"
    ],
    getCodespacesForUserInOrg: [
      "GET /orgs/{org}/members/{username}/codespaces"
    ],
    getExportDetailsForAuthenticatedUser: [
      "GET /user/codespaces/{codespace_name}/exports/{export_id}"
    ],
    getForAuthenticatedUser: ["GET /user/codespaces/{codespace_name}"],
    getOrgPublicKey: ["GET /orgs/{org}/codespaces/secrets/public-key"],
    getOrgSecret: ["GET /orgs/{org}/codespaces/secrets/{secret_name}"],
    getPublicKeyForAuthenticatedUser: [
      "GET /user/codespaces/secrets/public-key"
    ],
    getRepoPublicKey: [
      "GET /repos/{owner}/{repo}/codespaces/secrets/public-key"
    ],
    getRepoSecret: [
      "GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"
    ],
    getSecretForAuthenticatedUser: [
      "GET /user/codespaces/secrets/{secret_name}"
    ],
    listDevcontainersInRepositoryForAuthenticatedUser: [
      "GET /repos/{owner}/{repo}/codespaces/devcontainers"
    ],
    listForAuthenticatedUser: ["GET /user/codespaces"],
    listInOrganization: [
      "GET /orgs/{org}/codespaces",
      {},
      { renamedParameters: { org_id: "org" } }
    ],
    listInRepositoryForAuthenticatedUser: [
      "GET /repos/{owner}/{repo}/codespaces"
    ],
    listOrgSecrets: ["GET /orgs/{org}/codespaces/secrets"],
    listRepoSecrets: ["GET /repos/{owner}/{repo}/codespaces/secrets"],
    listRepositoriesForSecretForAuthenticatedUser: [
      "GET /user/codespaces/secrets/{secret_name}/repositories"
    ],
    listSecretsForAuthenticatedUser: ["GET /user/codespaces/secrets"],
    listSelectedReposForOrgSecret: [
      "GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"
    ],
    preFlightWithRepoForAuthenticatedUser: [
      "GET /repos/{owner}/{repo}/codespaces/new"
    ],
    publishForAuthenticatedUser: [
      "POST /user/codespaces/{codespace_name}/publish"
    ],
    removeRepositoryForSecretForAuthenticatedUser: [
      "DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"
    ],
    removeSelectedRepoFromOrgSecret: [
      "DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"
    ],
    repoMachinesForAuthenticatedUser: [
      "GET /repos/{owner}/{repo}/codespaces/machines"
    ],
    setRepositoriesForSecretForAuthenticatedUser: [
      "PUT /user/codespaces/secrets/{secret_name}/repositories"
    ],
    setSelectedReposForOrgSecret: [
      "PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories"
    ],
    startForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/start"],
    stopForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/stop"],
    stopInOrganization: [
      "POST /orgs/{org}/members/{username}/codespaces/{codespace_name}/stop"
    ],
    updateForAuthenticatedUser: ["PATCH /user/codespaces/{codespace_name}"]
  },
  copilot: {
    addCopilotSeatsForTeams: [
      "POST /orgs/{org}/copilot/billing/selected_teams"
    ],
    addCopilotSeatsForUsers: [
      "POST /orgs/{org}/copilot/billing/selected_users"
    ],
    cancelCopilotSeatAssignmentForTeams: [
      "DELETE /orgs/{org}/copilot/billing/selected_teams"
    ],
    cancelCopilotSeatAssignmentForUsers: [
      "DELETE /orgs/{org}/copilot/billing/selected_users"
    ],
    copilotMetricsForOrganization: ["GET /orgs/{org}/copilot/metrics"],
    copilotMetricsForTeam: ["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],
    getCopilotOrganizationDetails: ["GET /orgs/{org}/copilot/billing"],
    getCopilotSeatDetailsForUser: [
      "GET /orgs/{org}/members/{username}/copilot"
    ],
    listCopilotSeats: ["GET /orgs/{org}/copilot/billing/seats"]
  },
  credentials: { revoke: ["POST /credentials/revoke"] },
  dependabot: {
    addSelectedRepoToOrgSecret: [
      "PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"
    ],
    createOrUpdateOrgSecret: [
      "PUT /orgs/{org}/dependabot/secrets/{secret_name}"
    ],
    createOrUpdateRepoSecret: [
      "PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"
    ],
    deleteOrgSecret: ["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],
    deleteRepoSecret: [
      "DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"
    ],
    getAlert: ["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],
    getOrgPublicKey: ["GET /orgs/{org}/dependabot/secrets/public-key"],
    getOrgSecret: ["GET /orgs/{org}/dependabot/secrets/{secret_name}"],
    getRepoPublicKey: [
      "GET /repos/{owner}/{repo}/dependabot/secrets/public-key"
    ],
    getRepoSecret: [
      "GET /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"
    ],
    listAlertsForEnterprise: [
      "GET /enterprises/{enterprise}/dependabot/alerts"
    ],
    listAlertsForOrg: ["GET /orgs/{org}/dependabot/alerts"],
    listAlertsForRepo: ["GET /repos/{owner}/{repo}/dependabot/alerts"],
    listOrgSecrets: ["GET /orgs/{org}/dependabot/secrets"],
    listRepoSecrets: ["GET /repos/{owner}/{repo}/dependabot/secrets"],
    listSelectedReposForOrgSecret: [
      "GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories"
    ],
    removeSelectedRepoFromOrgSecret: [
      "DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"
    ],
    repositoryAccessForOrg: [
      "GET /organizations/{org}/dependabot/repository-access"
    ],
    setRepositoryAccessDefaultLevel: [
      "PUT /organizations/{org}/dependabot/repository-access/default-level"
    ],
    setSelectedReposForOrgSecret: [
      "PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories"
    ],
    updateAlert: [
      "PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"
    ],
    updateRepositoryAccessForOrg: [
      "PATCH /organizations/{org}/dependabot/repository-access"
    ]
  },
  dependencyGraph: {
    createRepositorySnapshot: [
      "POST /repos/{owner}/{repo}/dependency-graph/snapshots"
    ],
    diffRange: [
      "GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"
    ],
    exportSbom: ["GET /repos/{owner}/{repo}/dependency-graph/sbom"]
  },
  emojis: { get: ["GET /emojis"] },
  enterpriseTeamMemberships: {
    add: [
      "PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"
    ],
    bulkAdd: [
      "POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/add"
    ],
    bulkRemove: [
      "POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"
    ],
    get: [
      "GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"
    ],
    list: ["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],
    remove: [
      "DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"
    ]
  },
  enterpriseTeamOrganizations: {
    add: [
      "PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"
    ],
    bulkAdd: [
      "POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"
    ],
    bulkRemove: [
      "POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/remove"
    ],
    delete: [
      "DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"
    ],
    getAssignment: [
      "GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"
    ],
    getAssignments: [
      "GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"
    ]
  },
  enterpriseTeams: {
    create: ["POST /enterprises/{enterprise}/teams"],
    delete: ["DELETE /enterprises/{enterprise}/teams/{team_slug}"],
    get: ["GET /enterprises/{enterprise}/teams/{team_slug}"],
    list: ["GET /enterprises/{enterprise}/teams"],
    update: ["PATCH /enterprises/{enterprise}/teams/{team_slug}"]
  },
  gists: {
    checkIsStarred: ["GET /gists/{gist_id}/star"],
    create: ["POST /gists"],
    createComment: ["POST /gists/{gist_id}/comments"],
    delete: ["DELETE /gists/{gist_id}"],
    deleteComment: ["DELETE /gists/{gist_id}/comments/{comment_id}"],
    fork: ["POST /gists/{gist_id}/forks"],
    get: ["GET /gists/{gist_id}"],
    getComment: ["GET /gists/{gist_id}/comments/{comment_id}"],
    getRevision: ["GET /gists/{gist_id}/{sha}"],
    list: ["GET /gists"],
    listComments: ["GET /gists/{gist_id}/comments"],
    listCommits: ["GET /gists/{gist_id}/commits"],
    listForUser: ["GET /users/{username}/gists"],
    listForks: ["GET /gists/{gist_id}/forks"],
    listPublic: ["GET /gists/public"],
    listStarred: ["GET /gists/starred"],
    star: ["PUT /gists/{gist_id}/star"],
    unstar: ["DELETE /gists/{gist_id}/star"],
    update: ["PATCH /gists/{gist_id}"],
    updateComment: ["PATCH /gists/{gist_id}/comments/{comment_id}"]
  },
  git: {
    createBlob: ["POST /repos/{owner}/{repo}/git/blobs"],
    createCommit: ["POST /repos/{owner}/{repo}/git/commits"],
    createRef: ["POST /repos/{owner}/{repo}/git/refs"],
    createTag: ["POST /repos/{owner}/{repo}/git/tags"],
    createTree: ["POST /repos/{owner}/{repo}/git/trees"],
    deleteRef: ["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],
    getBlob: ["GET /repos/{owner}/{repo}/git/blobs/{file_sha}"],
    getCommit: ["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],
    getRef: ["GET /repos/{owner}/{repo}/git/ref/{ref}"],
    getTag: ["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],
    getTree: ["GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],
    listMatchingRefs: ["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],
    updateRef: ["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]
  },
  gitignore: {
    getAllTemplates: ["GET /gitignore/templates"],
    getTemplate: ["GET /gitignore/templates/{name}"]
  },
  hostedCompute: {
    createNetworkConfigurationForOrg: [
      "POST /orgs/{org}/settings/network-configurations"
    ],
    deleteNetworkConfigurationFromOrg: [
      "DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"
    ],
    getNetworkConfigurationForOrg: [
      "GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"
    ],
    getNetworkSettingsForOrg: [
      "GET /orgs/{org}/settings/network-settings/{network_settings_id}"
    ],
    listNetworkConfigurationsForOrg: [
      "GET /orgs/{org}/settings/network-configurations"
    ],
    updateNetworkConfigurationForOrg: [
      "PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}"
    ]
  },
  interactions: {
    getRestrictionsForAuthenticatedUser: ["GET /user/interaction-limits"],
    getRestrictionsForOrg: ["GET /orgs/{org}/interaction-limits"],
    getRestrictionsForRepo: ["GET /repos/{owner}/{repo}/interaction-limits"],
    getRestrictionsForYourPublicRepos: [
      "GET /user/interaction-limits",
      {},
      { renamed: ["interactions", "getRestrictionsForAuthenticatedUser"] }
    ],
    removeRestrictionsForAuthenticatedUser: ["DELETE /user/interaction-limits"],
    removeRestrictionsForOrg: ["DELETE /orgs/{org}/interaction-limits"],
    removeRestrictionsForRepo: [
      "DELETE /repos/{owner}/{repo}/interaction-limits"
    ],
    removeRestrictionsForYourPublicRepos: [
      "DELETE /user/interaction-limits",
      {},
      { renamed: ["interactions", "removeRestrictionsForAuthenticatedUser"] }
    ],
    setRestrictionsForAuthenticatedUser: ["PUT /user/interaction-limits"],
    setRestrictionsForOrg: ["PUT /orgs/{org}/interaction-limits"],
    setRestrictionsForRepo: ["PUT /repos/{owner}/{repo}/interaction-limits"],
    setRestrictionsForYourPublicRepos: [
      "PUT /user/interaction-limits",
      {},
      { renamed: ["interactions", "setRestrictionsForAuthenticatedUser"] }
    ]
  },
  issues: {
    addAssignees: [
      "POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"
    ],
    addBlockedByDependency: [
      "POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"
    ],
    addLabels: ["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],
    addSubIssue: [
      "POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"
    ],
    checkUserCanBeAssigned: ["GET /repos/{owner}/{repo}/assignees/{assignee}"],
    checkUserCanBeAssignedToIssue: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"
    ],
    create: ["POST /repos/{owner}/{repo}/issues"],
    createComment: [
      "POST /repos/{owner}/{repo}/issues/{issue_number}/comments"
    ],
    createLabel: ["POST /repos/{owner}/{repo}/labels"],
    createMilestone: ["POST /repos/{owner}/{repo}/milestones"],
    deleteComment: [
      "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"
    ],
    deleteLabel: ["DELETE /repos/{owner}/{repo}/labels/{name}"],
    deleteMilestone: [
      "DELETE /repos/{owner}/{repo}/milestones/{milestone_number}"
    ],
    get: ["GET /repos/{owner}/{repo}/issues/{issue_number}"],
    getComment: ["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],
    getEvent: ["GET /repos/{owner}/{repo}/issues/events/{event_id}"],
    getLabel: ["GET /repos/{owner}/{repo}/labels/{name}"],
    getMilestone: ["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],
    getParent: ["GET /repos/{owner}/{repo}/issues/{issue_number}/parent"],
    list: ["GET /issues"],
    listAssignees: ["GET /repos/{owner}/{repo}/assignees"],
    listComments: ["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],
    listCommentsForRepo: ["GET /repos/{owner}/{repo}/issues/comments"],
    listDependenciesBlockedBy: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"
    ],
    listDependenciesBlocking: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking"
    ],
    listEvents: ["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],
    listEventsForRepo: ["GET /repos/{owner}/{repo}/issues/events"],
    listEventsForTimeline: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/timeline"
    ],
    listForAuthenticatedUser: ["GET /user/issues"],
    listForOrg: ["GET /orgs/{org}/issues"],
    listForRepo: ["GET /repos/{owner}/{repo}/issues"],
    listLabelsForMilestone: [
      "GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"
    ],
    listLabelsForRepo: ["GET /repos/{owner}/{repo}/labels"],
    listLabelsOnIssue: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/labels"
    ],
    listMilestones: ["GET /repos/{owner}/{repo}/milestones"],
    listSubIssues: [
      "GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"
    ],
    lock: ["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],
    removeAllLabels: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels"
    ],
    removeAssignees: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"
    ],
    removeDependencyBlockedBy: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}"
    ],
    removeLabel: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"
    ],
    removeSubIssue: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue"
    ],
    reprioritizeSubIssue: [
      "PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"
    ],
    setLabels: ["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],
    unlock: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock"],
    update: ["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],
    updateComment: ["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],
    updateLabel: ["PATCH /repos/{owner}/{repo}/labels/{name}"],
    updateMilestone: [
      "PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"
    ]
  },
  licenses: {
    get: ["GET /licenses/{license}"],
    getAllCommonlyUsed: ["GET /licenses"],
    getForRepo: ["GET /repos/{owner}/{repo}/license"]
  },
  markdown: {
    render: ["POST /markdown"],
    renderRaw: [
      "POST /markdown/raw",
      { headers: { "content-type": "text/plain; charset=utf-8" } }
    ]
  },
  meta: {
    get: ["GET /meta"],
    getAllVersions: ["GET /versions"],
    getOctocat: ["GET /octocat"],
    getZen: ["GET /zen"],
    root: ["GET /"]
  },
  migrations: {
    deleteArchiveForAuthenticatedUser: [
      "DELETE /user/migrations/{migration_id}/archive"
    ],
    deleteArchiveForOrg: [
      "DELETE /orgs/{org}/migrations/{migration_id}/archive"
    ],
    downloadArchiveForOrg: [
      "GET /orgs/{org}/migrations/{migration_id}/archive"
    ],
    getArchiveForAuthenticatedUser: [
      "GET /user/migrations/{migration_id}/archive"
    ],
    getStatusForAuthenticatedUser: ["GET /user/migrations/{migration_id}"],
    getStatusForOrg: ["GET /orgs/{org}/migrations/{migration_id}"],
    listForAuthenticatedUser: ["GET /user/migrations"],
    listForOrg: ["GET /orgs/{org}/migrations"],
    listReposForAuthenticatedUser: [
      "GET /user/migrations/{migration_id}/repositories"
    ],
    listReposForOrg: ["GET /orgs/{org}/migrations/{migration_id}/repositories"],
    listReposForUser: [
      "GET /user/migrations/{migration_id}/repositories",
      {},
      { renamed: ["migrations", "listReposForAuthenticatedUser"] }
    ],
    startForAuthenticatedUser: ["POST /user/migrations"],
    startForOrg: ["POST /orgs/{org}/migrations"],
    unlockRepoForAuthenticatedUser: [
      "DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"
    ],
    unlockRepoForOrg: [
      "DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"
    ]
  },
  oidc: {
    getOidcCustomSubTemplateForOrg: [
      "GET /orgs/{org}/actions/oidc/customization/sub"
    ],
    updateOidcCustomSubTemplateForOrg: [
      "PUT /orgs/{org}/actions/oidc/customization/sub"
    ]
  },
  orgs: {
    addSecurityManagerTeam: [
      "PUT /orgs/{org}/security-managers/teams/{team_slug}",
      {},
      {
        deprecated: "octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-manager-team"
      }
    ],
    assignTeamToOrgRole: [
      "PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"
    ],
    assignUserToOrgRole: [
      "PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"
    ],
    blockUser: ["PUT /orgs/{org}/blocks/{username}"],
    cancelInvitation: ["DELETE /orgs/{org}/invitations/{invitation_id}"],
    checkBlockedUser: ["GET /orgs/{org}/blocks/{username}"],
    checkMembershipForUser: ["GET /orgs/{org}/members/{username}"],
    checkPublicMembershipForUser: ["GET /orgs/{org}/public_members/{username}"],
    convertMemberToOutsideCollaborator: [
      "PUT /orgs/{org}/outside_collaborators/{username}"
    ],
    createArtifactStorageRecord: [
      "POST /orgs/{org}/artifacts/metadata/storage-record"
    ],
    createInvitation: ["POST /orgs/{org}/invitations"],
    createIssueType: ["POST /orgs/{org}/issue-types"],
    createWebhook: ["POST /orgs/{org}/hooks"],
    customPropertiesForOrgsCreateOrUpdateOrganizationValues: [
      "PATCH /organizations/{org}/org-properties/values"
    ],
    customPropertiesForOrgsGetOrganizationValues: [
      "GET /organizations/{org}/org-properties/values"
    ],
    customPropertiesForReposCreateOrUpdateOrganizationDefinition: [
      "PUT /orgs/{org}/properties/schema/{custom_property_name}"
    ],
    customPropertiesForReposCreateOrUpdateOrganizationDefinitions: [
      "PATCH /orgs/{org}/properties/schema"
    ],
    customPropertiesForReposCreateOrUpdateOrganizationValues: [
      "PATCH /orgs/{org}/properties/values"
    ],
    customPropertiesForReposDeleteOrganizationDefinition: [
      "DELETE /orgs/{org}/properties/schema/{custom_property_name}"
    ],
    customPropertiesForReposGetOrganizationDefinition: [
      "GET /orgs/{org}/properties/schema/{custom_property_name}"
    ],
    customPropertiesForReposGetOrganizationDefinitions: [
      "GET /orgs/{org}/properties/schema"
    ],
    customPropertiesForReposGetOrganizationValues: [
      "GET /orgs/{org}/properties/values"
    ],
    delete: ["DELETE /orgs/{org}"],
    deleteAttestationsBulk: ["POST /orgs/{org}/attestations/delete-request"],
    deleteAttestationsById: [
      "DELETE /orgs/{org}/attestations/{attestation_id}"
    ],
    deleteAttestationsBySubjectDigest: [
      "DELETE /orgs/{org}/attestations/digest/{subject_digest}"
    ],
    deleteIssueType: ["DELETE /orgs/{org}/issue-types/{issue_type_id}"],
    deleteWebhook: ["DELETE /orgs/{org}/hooks/{hook_id}"],
    disableSelectedRepositoryImmutableReleasesOrganization: [
      "DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"
    ],
    enableSelectedRepositoryImmutableReleasesOrganization: [
      "PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"
    ],
    get: ["GET /orgs/{org}"],
    getImmutableReleasesSettings: [
      "GET /orgs/{org}/settings/immutable-releases"
    ],
    getImmutableReleasesSettingsRepositories: [
      "GET /orgs/{org}/settings/immutable-releases/repositories"
    ],
    getMembershipForAuthenticatedUser: ["GET /user/memberships/orgs/{org}"],
    getMembershipForUser: ["GET /orgs/{org}/memberships/{username}"],
    getOrgRole: ["GET /orgs/{org}/organization-roles/{role_id}"],
    getOrgRulesetHistory: ["GET /orgs/{org}/rulesets/{ruleset_id}/history"],
    getOrgRulesetVersion: [
      "GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"
    ],
    getWebhook: ["GET /orgs/{org}/hooks/{hook_id}"],
    getWebhookConfigForOrg: ["GET /orgs/{org}/hooks/{hook_id}/config"],
    getWebhookDelivery: [
      "GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"
    ],
    list: ["GET /organizations"],
    listAppInstallations: ["GET /orgs/{org}/installations"],
    listArtifactStorageRecords: [
      "GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"
    ],
    listAttestationRepositories: ["GET /orgs/{org}/attestations/repositories"],
    listAttestations: ["GET /orgs/{org}/attestations/{subject_digest}"],
    listAttestationsBulk: [
      "POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"
    ],
    listBlockedUsers: ["GET /orgs/{org}/blocks"],
    listFailedInvitations: ["GET /orgs/{org}/failed_invitations"],
    listForAuthenticatedUser: ["GET /user/orgs"],
    listForUser: ["GET /users/{username}/orgs"],
    listInvitationTeams: ["GET /orgs/{org}/invitations/{invitation_id}/teams"],
    listIssueTypes: ["GET /orgs/{org}/issue-types"],
    listMembers: ["GET /orgs/{org}/members"],
    listMembershipsForAuthenticatedUser: ["GET /user/memberships/orgs"],
    listOrgRoleTeams: ["GET /orgs/{org}/organization-roles/{role_id}/teams"],
    listOrgRoleUsers: ["GET /orgs/{org}/organization-roles/{role_id}/users"],
    listOrgRoles: ["GET /orgs/{org}/organization-roles"],
    listOrganizationFineGrainedPermissions: [
      "GET /orgs/{org}/organization-fine-grained-permissions"
    ],
    listOutsideCollaborators: ["GET /orgs/{org}/outside_collaborators"],
    listPatGrantRepositories: [
      "GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories"
    ],
    listPatGrantRequestRepositories: [
      "GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"
    ],
    listPatGrantRequests: ["GET /orgs/{org}/personal-access-token-requests"],
    listPatGrants: ["GET /orgs/{org}/personal-access-tokens"],
    listPendingInvitations: ["GET /orgs/{org}/invitations"],
    listPublicMembers: ["GET /orgs/{org}/public_members"],
    listSecurityManagerTeams: [
      "GET /orgs/{org}/security-managers",
      {},
      {
        deprecated: "octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#list-security-manager-teams"
      }
    ],
    listWebhookDeliveries: ["GET /orgs/{org}/hooks/{hook_id}/deliveries"],
    listWebhooks: ["GET /orgs/{org}/hooks"],
    pingWebhook: ["POST /orgs/{org}/hooks/{hook_id}/pings"],
    redeliverWebhookDelivery: [
      "POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"
    ],
    removeMember: ["DELETE /orgs/{org}/members/{username}"],
    removeMembershipForUser: ["DELETE /orgs/{org}/memberships/{username}"],
    removeOutsideCollaborator: [
      "DELETE /orgs/{org}/outside_collaborators/{username}"
    ],
    removePublicMembershipForAuthenticatedUser: [
      "DELETE /orgs/{org}/public_members/{username}"
    ],
    removeSecurityManagerTeam: [
      "DELETE /orgs/{org}/security-managers/teams/{team_slug}",
      {},
      {
        deprecated: "octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team"
      }
    ],
    reviewPatGrantRequest: [
      "POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"
    ],
    reviewPatGrantRequestsInBulk: [
      "POST /orgs/{org}/personal-access-token-requests"
    ],
    revokeAllOrgRolesTeam: [
      "DELETE /orgs/{org}/organization-roles/teams/{team_slug}"
    ],
    revokeAllOrgRolesUser: [
      "DELETE /orgs/{org}/organization-roles/users/{username}"
    ],
    revokeOrgRoleTeam: [
      "DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"
    ],
    revokeOrgRoleUser: [
      "DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"
    ],
    setImmutableReleasesSettings: [
      "PUT /orgs/{org}/settings/immutable-releases"
    ],
    setImmutableReleasesSettingsRepositories: [
      "PUT /orgs/{org}/settings/immutable-releases/repositories"
    ],
    setMembershipForUser: ["PUT /orgs/{org}/memberships/{username}"],
    setPublicMembershipForAuthenticatedUser: [
      "PUT /orgs/{org}/public_members/{username}"
    ],
    unblockUser: ["DELETE /orgs/{org}/blocks/{username}"],
    update: ["PATCH /orgs/{org}"],
    updateIssueType: ["PUT /orgs/{org}/issue-types/{issue_type_id}"],
    updateMembershipForAuthenticatedUser: [
      "PATCH /user/memberships/orgs/{org}"
    ],
    updatePatAccess: ["POST /orgs/{org}/personal-access-tokens/{pat_id}"],
    updatePatAccesses: ["POST /orgs/{org}/personal-access-tokens"],
    updateWebhook: ["PATCH /orgs/{org}/hooks/{hook_id}"],
    updateWebhookConfigForOrg: ["PATCH /orgs/{org}/hooks/{hook_id}/config"]
  },
  packages: {
    deletePackageForAuthenticatedUser: [
      "DELETE /user/packages/{package_type}/{package_name}"
    ],
    deletePackageForOrg: [
      "DELETE /orgs/{org}/packages/{package_type}/{package_name}"
    ],
    deletePackageForUser: [
      "DELETE /users/{username}/packages/{package_type}/{package_name}"
    ],
    deletePackageVersionForAuthenticatedUser: [
      "DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    deletePackageVersionForOrg: [
      "DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    deletePackageVersionForUser: [
      "DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    getAllPackageVersionsForAPackageOwnedByAnOrg: [
      "GET /orgs/{org}/packages/{package_type}/{package_name}/versions",
      {},
      { renamed: ["packages", "getAllPackageVersionsForPackageOwnedByOrg"] }
    ],
    getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser: [
      "GET /user/packages/{package_type}/{package_name}/versions",
      {},
      {
        renamed: [
          "packages",
          "getAllPackageVersionsForPackageOwnedByAuthenticatedUser"
        ]
      }
    ],
    getAllPackageVersionsForPackageOwnedByAuthenticatedUser: [
      "GET /user/packages/{package_type}/{package_name}/versions"
    ],
    getAllPackageVersionsForPackageOwnedByOrg: [
      "GET /orgs/{org}/packages/{package_type}/{package_name}/versions"
    ],
    getAllPackageVersionsForPackageOwnedByUser: [
      "GET /users/{username}/packages/{package_type}/{package_name}/versions"
    ],
    getPackageForAuthenticatedUser: [
      "GET /user/packages/{package_type}/{package_name}"
    ],
    getPackageForOrganization: [
      "GET /orgs/{org}/packages/{package_type}/{package_name}"
    ],
    getPackageForUser: [
      "GET /users/{username}/packages/{package_type}/{package_name}"
    ],
    getPackageVersionForAuthenticatedUser: [
      "GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    getPackageVersionForOrganization: [
      "GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    getPackageVersionForUser: [
      "GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"
    ],
    listDockerMigrationConflictingPackagesForAuthenticatedUser: [
      "GET /user/docker/conflicts"
    ],
    listDockerMigrationConflictingPackagesForOrganization: [
      "GET /orgs/{org}/docker/conflicts"
    ],
    listDockerMigrationConflictingPackagesForUser: [
      "GET /users/{username}/docker/conflicts"
    ],
    listPackagesForAuthenticatedUser: ["GET /user/packages"],
    listPackagesForOrganization: ["GET /orgs/{org}/packages"],
    listPackagesForUser: ["GET /users/{username}/packages"],
    restorePackageForAuthenticatedUser: [
      "POST /user/packages/{package_type}/{package_name}/restore{?token}"
    ],
    restorePackageForOrg: [
      "POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token}"
    ],
    restorePackageForUser: [
      "POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"
    ],
    restorePackageVersionForAuthenticatedUser: [
      "POST /user/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"
    ],
    restorePackageVersionForOrg: [
      "POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"
    ],
    restorePackageVersionForUser: [
      "POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"
    ]
  },
  privateRegistries: {
    createOrgPrivateRegistry: ["POST /orgs/{org}/private-registries"],
    deleteOrgPrivateRegistry: [
      "DELETE /orgs/{org}/private-registries/{secret_name}"
    ],
    getOrgPrivateRegistry: ["GET /orgs/{org}/private-registries/{secret_name}"],
    getOrgPublicKey: ["GET /orgs/{org}/private-registries/public-key"],
    listOrgPrivateRegistries: ["GET /orgs/{org}/private-registries"],
    updateOrgPrivateRegistry: [
      "PATCH /orgs/{org}/private-registries/{secret_name}"
    ]
  },
  projects: {
    addItemForOrg: ["POST /orgs/{org}/projectsV2/{project_number}/items"],
    addItemForUser: [
      "POST /users/{username}/projectsV2/{project_number}/items"
    ],
    deleteItemForOrg: [
      "DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"
    ],
    deleteItemForUser: [
      "DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}"
    ],
    getFieldForOrg: [
      "GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"
    ],
    getFieldForUser: [
      "GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"
    ],
    getForOrg: ["GET /orgs/{org}/projectsV2/{project_number}"],
    getForUser: ["GET /users/{username}/projectsV2/{project_number}"],
    getOrgItem: ["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
    getUserItem: [
      "GET /users/{username}/projectsV2/{project_number}/items/{item_id}"
    ],
    listFieldsForOrg: ["GET /orgs/{org}/projectsV2/{project_number}/fields"],
    listFieldsForUser: [
      "GET /users/{username}/projectsV2/{project_number}/fields"
    ],
    listForOrg: ["GET /orgs/{org}/projectsV2"],
    listForUser: ["GET /users/{username}/projectsV2"],
    listItemsForOrg: ["GET /orgs/{org}/projectsV2/{project_number}/items"],
    listItemsForUser: [
      "GET /users/{username}/projectsV2/{project_number}/items"
    ],
    updateItemForOrg: [
      "PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"
    ],
    updateItemForUser: [
      "PATCH /users/{username}/projectsV2/{project_number}/items/{item_id}"
    ]
  },
  pulls: {
    checkIfMerged: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],
    create: ["POST /repos/{owner}/{repo}/pulls"],
    createReplyForReviewComment: [
      "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"
    ],
    createReview: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],
    createReviewComment: [
      "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments"
    ],
    deletePendingReview: [
      "DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"
    ],
    deleteReviewComment: [
      "DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"
    ],
    dismissReview: [
      "PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"
    ],
    get: ["GET /repos/{owner}/{repo}/pulls/{pull_number}"],
    getReview: [
      "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"
    ],
    getReviewComment: ["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],
    list: ["GET /repos/{owner}/{repo}/pulls"],
    listCommentsForReview: [
      "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments"
    ],
    listCommits: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],
    listFiles: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],
    listRequestedReviewers: [
      "GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"
    ],
    listReviewComments: [
      "GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"
    ],
    listReviewCommentsForRepo: ["GET /repos/{owner}/{repo}/pulls/comments"],
    listReviews: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],
    merge: ["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],
    removeRequestedReviewers: [
      "DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"
    ],
    requestReviewers: [
      "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"
    ],
    submitReview: [
      "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"
    ],
    update: ["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],
    updateBranch: [
      "PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"
    ],
    updateReview: [
      "PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"
    ],
    updateReviewComment: [
      "PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"
    ]
  },
  rateLimit: { get: ["GET /rate_limit"] },
  reactions: {
    createForCommitComment: [
      "POST /repos/{owner}/{repo}/comments/{comment_id}/reactions"
    ],
    createForIssue: [
      "POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"
    ],
    createForIssueComment: [
      "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"
    ],
    createForPullRequestReviewComment: [
      "POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"
    ],
    createForRelease: [
      "POST /repos/{owner}/{repo}/releases/{release_id}/reactions"
    ],
    createForTeamDiscussionCommentInOrg: [
      "POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"
    ],
    createForTeamDiscussionInOrg: [
      "POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"
    ],
    deleteForCommitComment: [
      "DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"
    ],
    deleteForIssue: [
      "DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}"
    ],
    deleteForIssueComment: [
      "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"
    ],
    deleteForPullRequestComment: [
      "DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"
    ],
    deleteForRelease: [
      "DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"
    ],
    deleteForTeamDiscussion: [
      "DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"
    ],
    deleteForTeamDiscussionComment: [
      "DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions/{reaction_id}"
    ],
    listForCommitComment: [
      "GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"
    ],
    listForIssue: ["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
    listForIssueComment: [
      "GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"
    ],
    listForPullRequestReviewComment: [
      "GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"
    ],
    listForRelease: [
      "GET /repos/{owner}/{repo}/releases/{release_id}/reactions"
    ],
    listForTeamDiscussionCommentInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"
    ],
    listForTeamDiscussionInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"
    ]
  },
  repos: {
    acceptInvitation: [
      "PATCH /user/repository_invitations/{invitation_id}",
      {},
      { renamed: ["repos", "acceptInvitationForAuthenticatedUser"] }
    ],
    acceptInvitationForAuthenticatedUser: [
      "PATCH /user/repository_invitations/{invitation_id}"
    ],
    addAppAccessRestrictions: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
      {},
      { mapToData: "apps" }
    ],
    addCollaborator: ["PUT /repos/{owner}/{repo}/collaborators/{username}"],
    addStatusCheckContexts: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
      {},
      { mapToData: "contexts" }
    ],
    addTeamAccessRestrictions: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
      {},
      { mapToData: "teams" }
    ],
    addUserAccessRestrictions: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
      {},
      { mapToData: "users" }
    ],
    cancelPagesDeployment: [
      "POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/cancel"
    ],
    checkAutomatedSecurityFixes: [
      "GET /repos/{owner}/{repo}/automated-security-fixes"
    ],
    checkCollaborator: ["GET /repos/{owner}/{repo}/collaborators/{username}"],
    checkImmutableReleases: ["GET /repos/{owner}/{repo}/immutable-releases"],
    checkPrivateVulnerabilityReporting: [
      "GET /repos/{owner}/{repo}/private-vulnerability-reporting"
    ],
    checkVulnerabilityAlerts: [
      "GET /repos/{owner}/{repo}/vulnerability-alerts"
    ],
    codeownersErrors: ["GET /repos/{owner}/{repo}/codeowners/errors"],
    compareCommits: ["GET /repos/{owner}/{repo}/compare/{base}...{head}"],
    compareCommitsWithBasehead: [
      "GET /repos/{owner}/{repo}/compare/{basehead}"
    ],
    createAttestation: ["POST /repos/{owner}/{repo}/attestations"],
    createAutolink: ["POST /repos/{owner}/{repo}/autolinks"],
    createCommitComment: [
      "POST /repos/{owner}/{repo}/commits/{commit_sha}/comments"
    ],
    createCommitSignatureProtection: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"
    ],
    createCommitStatus: ["POST /repos/{owner}/{repo}/statuses/{sha}"],
    createDeployKey: ["POST /repos/{owner}/{repo}/keys"],
    createDeployment: ["POST /repos/{owner}/{repo}/deployments"],
    createDeploymentBranchPolicy: [
      "POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"
    ],
    createDeploymentProtectionRule: [
      "POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"
    ],
    createDeploymentStatus: [
      "POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"
    ],
    createDispatchEvent: ["POST /repos/{owner}/{repo}/dispatches"],
    createForAuthenticatedUser: ["POST /user/repos"],
    createFork: ["POST /repos/{owner}/{repo}/forks"],
    createInOrg: ["POST /orgs/{org}/repos"],
    createOrUpdateEnvironment: [
      "PUT /repos/{owner}/{repo}/environments/{environment_name}"
    ],
    createOrUpdateFileContents: ["PUT /repos/{owner}/{repo}/contents/{path}"],
    createOrgRuleset: ["POST /orgs/{org}/rulesets"],
    createPagesDeployment: ["POST /repos/{owner}/{repo}/pages/deployments"],
    createPagesSite: ["POST /repos/{owner}/{repo}/pages"],
    createRelease: ["POST /repos/{owner}/{repo}/releases"],
    createRepoRuleset: ["POST /repos/{owner}/{repo}/rulesets"],
    createUsingTemplate: [
      "POST /repos/{template_owner}/{template_repo}/generate"
    ],
    createWebhook: ["POST /repos/{owner}/{repo}/hooks"],
    customPropertiesForReposCreateOrUpdateRepositoryValues: [
      "PATCH /repos/{owner}/{repo}/properties/values"
    ],
    customPropertiesForReposGetRepositoryValues: [
      "GET /repos/{owner}/{repo}/properties/values"
    ],
    declineInvitation: [
      "DELETE /user/repository_invitations/{invitation_id}",
      {},
      { renamed: ["repos", "declineInvitationForAuthenticatedUser"] }
    ],
    declineInvitationForAuthenticatedUser: [
      "DELETE /user/repository_invitations/{invitation_id}"
    ],
    delete: ["DELETE /repos/{owner}/{repo}"],
    deleteAccessRestrictions: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"
    ],
    deleteAdminBranchProtection: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"
    ],
    deleteAnEnvironment: [
      "DELETE /repos/{owner}/{repo}/environments/{environment_name}"
    ],
    deleteAutolink: ["DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}"],
    deleteBranchProtection: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection"
    ],
    deleteCommitComment: ["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],
    deleteCommitSignatureProtection: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"
    ],
    deleteDeployKey: ["DELETE /repos/{owner}/{repo}/keys/{key_id}"],
    deleteDeployment: [
      "DELETE /repos/{owner}/{repo}/deployments/{deployment_id}"
    ],
    deleteDeploymentBranchPolicy: [
      "DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"
    ],
    deleteFile: ["DELETE /repos/{owner}/{repo}/contents/{path}"],
    deleteInvitation: [
      "DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"
    ],
    deleteOrgRuleset: ["DELETE /orgs/{org}/rulesets/{ruleset_id}"],
    deletePagesSite: ["DELETE /repos/{owner}/{repo}/pages"],
    deletePullRequestReviewProtection: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"
    ],
    deleteRelease: ["DELETE /repos/{owner}/{repo}/releases/{release_id}"],
    deleteReleaseAsset: [
      "DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"
    ],
    deleteRepoRuleset: ["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
    deleteWebhook: ["DELETE /repos/{owner}/{repo}/hooks/{hook_id}"],
    disableAutomatedSecurityFixes: [
      "DELETE /repos/{owner}/{repo}/automated-security-fixes"
    ],
    disableDeploymentProtectionRule: [
      "DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"
    ],
    disableImmutableReleases: [
      "DELETE /repos/{owner}/{repo}/immutable-releases"
    ],
    disablePrivateVulnerabilityReporting: [
      "DELETE /repos/{owner}/{repo}/private-vulnerability-reporting"
    ],
    disableVulnerabilityAlerts: [
      "DELETE /repos/{owner}/{repo}/vulnerability-alerts"
    ],
    downloadArchive: [
      "GET /repos/{owner}/{repo}/zipball/{ref}",
      {},
      { renamed: ["repos", "downloadZipballArchive"] }
    ],
    downloadTarballArchive: ["GET /repos/{owner}/{repo}/tarball/{ref}"],
    downloadZipballArchive: ["GET /repos/{owner}/{repo}/zipball/{ref}"],
    enableAutomatedSecurityFixes: [
      "PUT /repos/{owner}/{repo}/automated-security-fixes"
    ],
    enableImmutableReleases: ["PUT /repos/{owner}/{repo}/immutable-releases"],
    enablePrivateVulnerabilityReporting: [
      "PUT /repos/{owner}/{repo}/private-vulnerability-reporting"
    ],
    enableVulnerabilityAlerts: [
      "PUT /repos/{owner}/{repo}/vulnerability-alerts"
    ],
    generateReleaseNotes: [
      "POST /repos/{owner}/{repo}/releases/generate-notes"
    ],
    get: ["GET /repos/{owner}/{repo}"],
    getAccessRestrictions: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"
    ],
    getAdminBranchProtection: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"
    ],
    getAllDeploymentProtectionRules: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"
    ],
    getAllEnvironments: ["GET /repos/{owner}/{repo}/environments"],
    getAllStatusCheckContexts: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts"
    ],
    getAllTopics: ["GET /repos/{owner}/{repo}/topics"],
    getAppsWithAccessToProtectedBranch: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps"
    ],
    getAutolink: ["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],
    getBranch: ["GET /repos/{owner}/{repo}/branches/{branch}"],
    getBranchProtection: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection"
    ],
    getBranchRules: ["GET /repos/{owner}/{repo}/rules/branches/{branch}"],
    getClones: ["GET /repos/{owner}/{repo}/traffic/clones"],
    getCodeFrequencyStats: ["GET /repos/{owner}/{repo}/stats/code_frequency"],
    getCollaboratorPermissionLevel: [
      "GET /repos/{owner}/{repo}/collaborators/{username}/permission"
    ],
    getCombinedStatusForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/status"],
    getCommit: ["GET /repos/{owner}/{repo}/commits/{ref}"],
    getCommitActivityStats: ["GET /repos/{owner}/{repo}/stats/commit_activity"],
    getCommitComment: ["GET /repos/{owner}/{repo}/comments/{comment_id}"],
    getCommitSignatureProtection: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"
    ],
    getCommunityProfileMetrics: ["GET /repos/{owner}/{repo}/community/profile"],
    getContent: ["GET /repos/{owner}/{repo}/contents/{path}"],
    getContributorsStats: ["GET /repos/{owner}/{repo}/stats/contributors"],
    getCustomDeploymentProtectionRule: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"
    ],
    getDeployKey: ["GET /repos/{owner}/{repo}/keys/{key_id}"],
    getDeployment: ["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],
    getDeploymentBranchPolicy: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"
    ],
    getDeploymentStatus: [
      "GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"
    ],
    getEnvironment: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}"
    ],
    getLatestPagesBuild: ["GET /repos/{owner}/{repo}/pages/builds/latest"],
    getLatestRelease: ["GET /repos/{owner}/{repo}/releases/latest"],
    getOrgRuleSuite: ["GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],
    getOrgRuleSuites: ["GET /orgs/{org}/rulesets/rule-suites"],
    getOrgRuleset: ["GET /orgs/{org}/rulesets/{ruleset_id}"],
    getOrgRulesets: ["GET /orgs/{org}/rulesets"],
    getPages: ["GET /repos/{owner}/{repo}/pages"],
    getPagesBuild: ["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],
    getPagesDeployment: [
      "GET /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}"
    ],
    getPagesHealthCheck: ["GET /repos/{owner}/{repo}/pages/health"],
    getParticipationStats: ["GET /repos/{owner}/{repo}/stats/participation"],
    getPullRequestReviewProtection: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"
    ],
    getPunchCardStats: ["GET /repos/{owner}/{repo}/stats/punch_card"],
    getReadme: ["GET /repos/{owner}/{repo}/readme"],
    getReadmeInDirectory: ["GET /repos/{owner}/{repo}/readme/{dir}"],
    getRelease: ["GET /repos/{owner}/{repo}/releases/{release_id}"],
    getReleaseAsset: ["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],
    getReleaseByTag: ["GET /repos/{owner}/{repo}/releases/tags/{tag}"],
    getRepoRuleSuite: [
      "GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"
    ],
    getRepoRuleSuites: ["GET /repos/{owner}/{repo}/rulesets/rule-suites"],
    getRepoRuleset: ["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
    getRepoRulesetHistory: [
      "GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"
    ],
    getRepoRulesetVersion: [
      "GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}"
    ],
    getRepoRulesets: ["GET /repos/{owner}/{repo}/rulesets"],
    getStatusChecksProtection: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"
    ],
    getTeamsWithAccessToProtectedBranch: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"
    ],
    getTopPaths: ["GET /repos/{owner}/{repo}/traffic/popular/paths"],
    getTopReferrers: ["GET /repos/{owner}/{repo}/traffic/popular/referrers"],
    getUsersWithAccessToProtectedBranch: [
      "GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"
    ],
    getViews: ["GET /repos/{owner}/{repo}/traffic/views"],
    getWebhook: ["GET /repos/{owner}/{repo}/hooks/{hook_id}"],
    getWebhookConfigForRepo: [
      "GET /repos/{owner}/{repo}/hooks/{hook_id}/config"
    ],
    getWebhookDelivery: [
      "GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}"
    ],
    listActivities: ["GET /repos/{owner}/{repo}/activity"],
    listAttestations: [
      "GET /repos/{owner}/{repo}/attestations/{subject_digest}"
    ],
    listAutolinks: ["GET /repos/{owner}/{repo}/autolinks"],
    listBranches: ["GET /repos/{owner}/{repo}/branches"],
    listBranchesForHeadCommit: [
      "GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"
    ],
    listCollaborators: ["GET /repos/{owner}/{repo}/collaborators"],
    listCommentsForCommit: [
      "GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"
    ],
    listCommitCommentsForRepo: ["GET /repos/{owner}/{repo}/comments"],
    listCommitStatusesForRef: [
      "GET /repos/{owner}/{repo}/commits/{ref}/statuses"
    ],
    listCommits: ["GET /repos/{owner}/{repo}/commits"],
    listContributors: ["GET /repos/{owner}/{repo}/contributors"],
    listCustomDeploymentRuleIntegrations: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps"
    ],
    listDeployKeys: ["GET /repos/{owner}/{repo}/keys"],
    listDeploymentBranchPolicies: [
      "GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"
    ],
    listDeploymentStatuses: [
      "GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"
    ],
    listDeployments: ["GET /repos/{owner}/{repo}/deployments"],
    listForAuthenticatedUser: ["GET /user/repos"],
    listForOrg: ["GET /orgs/{org}/repos"],
    listForUser: ["GET /users/{username}/repos"],
    listForks: ["GET /repos/{owner}/{repo}/forks"],
    listInvitations: ["GET /repos/{owner}/{repo}/invitations"],
    listInvitationsForAuthenticatedUser: ["GET /user/repository_invitations"],
    listLanguages: ["GET /repos/{owner}/{repo}/languages"],
    listPagesBuilds: ["GET /repos/{owner}/{repo}/pages/builds"],
    listPublic: ["GET /repositories"],
    listPullRequestsAssociatedWithCommit: [
      "GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"
    ],
    listReleaseAssets: [
      "GET /repos/{owner}/{repo}/releases/{release_id}/assets"
    ],
    listReleases: ["GET /repos/{owner}/{repo}/releases"],
    listTags: ["GET /repos/{owner}/{repo}/tags"],
    listTeams: ["GET /repos/{owner}/{repo}/teams"],
    listWebhookDeliveries: [
      "GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"
    ],
    listWebhooks: ["GET /repos/{owner}/{repo}/hooks"],
    merge: ["POST /repos/{owner}/{repo}/merges"],
    mergeUpstream: ["POST /repos/{owner}/{repo}/merge-upstream"],
    pingWebhook: ["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],
    redeliverWebhookDelivery: [
      "POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"
    ],
    removeAppAccessRestrictions: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
      {},
      { mapToData: "apps" }
    ],
    removeCollaborator: [
      "DELETE /repos/{owner}/{repo}/collaborators/{username}"
    ],
    removeStatusCheckContexts: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
      {},
      { mapToData: "contexts" }
    ],
    removeStatusCheckProtection: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"
    ],
    removeTeamAccessRestrictions: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
      {},
      { mapToData: "teams" }
    ],
    removeUserAccessRestrictions: [
      "DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
      {},
      { mapToData: "users" }
    ],
    renameBranch: ["POST /repos/{owner}/{repo}/branches/{branch}/rename"],
    replaceAllTopics: ["PUT /repos/{owner}/{repo}/topics"],
    requestPagesBuild: ["POST /repos/{owner}/{repo}/pages/builds"],
    setAdminBranchProtection: [
      "POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"
    ],
    setAppAccessRestrictions: [
      "PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
      {},
      { mapToData: "apps" }
    ],
    setStatusCheckContexts: [
      "PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
      {},
      { mapToData: "contexts" }
    ],
    setTeamAccessRestrictions: [
      "PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
      {},
      { mapToData: "teams" }
    ],
    setUserAccessRestrictions: [
      "PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
      {},
      { mapToData: "users" }
    ],
    testPushWebhook: ["POST /repos/{owner}/{repo}/hooks/{hook_id}/tests"],
    transfer: ["POST /repos/{owner}/{repo}/transfer"],
    update: ["PATCH /repos/{owner}/{repo}"],
    updateBranchProtection: [
      "PUT /repos/{owner}/{repo}/branches/{branch}/protection"
    ],
    updateCommitComment: ["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],
    updateDeploymentBranchPolicy: [
      "PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"
    ],
    updateInformationAboutPagesSite: ["PUT /repos/{owner}/{repo}/pages"],
    updateInvitation: [
      "PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"
    ],
    updateOrgRuleset: ["PUT /orgs/{org}/rulesets/{ruleset_id}"],
    updatePullRequestReviewProtection: [
      "PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"
    ],
    updateRelease: ["PATCH /repos/{owner}/{repo}/releases/{release_id}"],
    updateReleaseAsset: [
      "PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"
    ],
    updateRepoRuleset: ["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
    updateStatusCheckPotection: [
      "PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",
      {},
      { renamed: ["repos", "updateStatusCheckProtection"] }
    ],
    updateStatusCheckProtection: [
      "PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"
    ],
    updateWebhook: ["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],
    updateWebhookConfigForRepo: [
      "PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"
    ],
    uploadReleaseAsset: [
      "POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",
      { baseUrl: "https://uploads.github.com" }
    ]
  },
  search: {
    code: ["GET /search/code"],
    commits: ["GET /search/commits"],
    issuesAndPullRequests: ["GET /search/issues"],
    labels: ["GET /search/labels"],
    repos: ["GET /search/repositories"],
    topics: ["GET /search/topics"],
    users: ["GET /search/users"]
  },
  secretScanning: {
    createPushProtectionBypass: [
      "POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses"
    ],
    getAlert: [
      "GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"
    ],
    getScanHistory: ["GET /repos/{owner}/{repo}/secret-scanning/scan-history"],
    listAlertsForOrg: ["GET /orgs/{org}/secret-scanning/alerts"],
    listAlertsForRepo: ["GET /repos/{owner}/{repo}/secret-scanning/alerts"],
    listLocationsForAlert: [
      "GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations"
    ],
    listOrgPatternConfigs: [
      "GET /orgs/{org}/secret-scanning/pattern-configurations"
    ],
    updateAlert: [
      "PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"
    ],
    updateOrgPatternConfigs: [
      "PATCH /orgs/{org}/secret-scanning/pattern-configurations"
    ]
  },
  securityAdvisories: {
    createFork: [
      "POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"
    ],
    createPrivateVulnerabilityReport: [
      "POST /repos/{owner}/{repo}/security-advisories/reports"
    ],
    createRepositoryAdvisory: [
      "POST /repos/{owner}/{repo}/security-advisories"
    ],
    createRepositoryAdvisoryCveRequest: [
      "POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve"
    ],
    getGlobalAdvisory: ["GET /advisories/{ghsa_id}"],
    getRepositoryAdvisory: [
      "GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"
    ],
    listGlobalAdvisories: ["GET /advisories"],
    listOrgRepositoryAdvisories: ["GET /orgs/{org}/security-advisories"],
    listRepositoryAdvisories: ["GET /repos/{owner}/{repo}/security-advisories"],
    updateRepositoryAdvisory: [
      "PATCH /repos/{owner}/{repo}/security-advisories/{ghsa_id}"
    ]
  },
  teams: {
    addOrUpdateMembershipForUserInOrg: [
      "PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"
    ],
    addOrUpdateRepoPermissionsInOrg: [
      "PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"
    ],
    checkPermissionsForRepoInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"
    ],
    create: ["POST /orgs/{org}/teams"],
    createDiscussionCommentInOrg: [
      "POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"
    ],
    createDiscussionInOrg: ["POST /orgs/{org}/teams/{team_slug}/discussions"],
    deleteDiscussionCommentInOrg: [
      "DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"
    ],
    deleteDiscussionInOrg: [
      "DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"
    ],
    deleteInOrg: ["DELETE /orgs/{org}/teams/{team_slug}"],
    getByName: ["GET /orgs/{org}/teams/{team_slug}"],
    getDiscussionCommentInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"
    ],
    getDiscussionInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"
    ],
    getMembershipForUserInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/memberships/{username}"
    ],
    list: ["GET /orgs/{org}/teams"],
    listChildInOrg: ["GET /orgs/{org}/teams/{team_slug}/teams"],
    listDiscussionCommentsInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"
    ],
    listDiscussionsInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions"],
    listForAuthenticatedUser: ["GET /user/teams"],
    listMembersInOrg: ["GET /orgs/{org}/teams/{team_slug}/members"],
    listPendingInvitationsInOrg: [
      "GET /orgs/{org}/teams/{team_slug}/invitations"
    ],
    listReposInOrg: ["GET /orgs/{org}/teams/{team_slug}/repos"],
    removeMembershipForUserInOrg: [
      "DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"
    ],
    removeRepoInOrg: [
      "DELETE /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"
    ],
    updateDiscussionCommentInOrg: [
      "PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"
    ],
    updateDiscussionInOrg: [
      "PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"
    ],
    updateInOrg: ["PATCH /orgs/{org}/teams/{team_slug}"]
  },
  users: {
    addEmailForAuthenticated: [
      "POST /user/emails",
      {},
      { renamed: ["users", "addEmailForAuthenticatedUser"] }
    ],
    addEmailForAuthenticatedUser: ["POST /user/emails"],
    addSocialAccountForAuthenticatedUser: ["POST /user/social_accounts"],
    block: ["PUT /user/blocks/{username}"],
    checkBlocked: ["GET /user/blocks/{username}"],
    checkFollowingForUser: ["GET /users/{username}/following/{target_user}"],
    checkPersonIsFollowedByAuthenticated: ["GET /user/following/{username}"],
    createGpgKeyForAuthenticated: [
      "POST /user/gpg_keys",
      {},
      { renamed: ["users", "createGpgKeyForAuthenticatedUser"] }
    ],
    createGpgKeyForAuthenticatedUser: ["POST /user/gpg_keys"],
    createPublicSshKeyForAuthenticated: [
      "POST /user/keys",
      {},
      { renamed: ["users", "createPublicSshKeyForAuthenticatedUser"] }
    ],
    createPublicSshKeyForAuthenticatedUser: ["POST /user/keys"],
    createSshSigningKeyForAuthenticatedUser: ["POST /user/ssh_signing_keys"],
    deleteAttestationsBulk: [
      "POST /users/{username}/attestations/delete-request"
    ],
    deleteAttestationsById: [
      "DELETE /users/{username}/attestations/{attestation_id}"
    ],
    deleteAttestationsBySubjectDigest: [
      "DELETE /users/{username}/attestations/digest/{subject_digest}"
    ],
    deleteEmailForAuthenticated: [
      "DELETE /user/emails",
      {},
      { renamed: ["users", "deleteEmailForAuthenticatedUser"] }
    ],
    deleteEmailForAuthenticatedUser: ["DELETE /user/emails"],
    deleteGpgKeyForAuthenticated: [
      "DELETE /user/gpg_keys/{gpg_key_id}",
      {},
      { renamed: ["users", "deleteGpgKeyForAuthenticatedUser"] }
    ],
    deleteGpgKeyForAuthenticatedUser: ["DELETE /user/gpg_keys/{gpg_key_id}"],
    deletePublicSshKeyForAuthenticated: [
      "DELETE /user/keys/{key_id}",
      {},
      { renamed: ["users", "deletePublicSshKeyForAuthenticatedUser"] }
    ],
    deletePublicSshKeyForAuthenticatedUser: ["DELETE /user/keys/{key_id}"],
    deleteSocialAccountForAuthenticatedUser: ["DELETE /user/social_accounts"],
    deleteSshSigningKeyForAuthenticatedUser: [
      "DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"
    ],
    follow: ["PUT /user/following/{username}"],
    getAuthenticated: ["GET /user"],
    getById: ["GET /user/{account_id}"],
    getByUsername: ["GET /users/{username}"],
    getContextForUser: ["GET /users/{username}/hovercard"],
    getGpgKeyForAuthenticated: [
      "GET /user/gpg_keys/{gpg_key_id}",
      {},
      { renamed: ["users", "getGpgKeyForAuthenticatedUser"] }
    ],
    getGpgKeyForAuthenticatedUser: ["GET /user/gpg_keys/{gpg_key_id}"],
    getPublicSshKeyForAuthenticated: [
      "GET /user/keys/{key_id}",
      {},
      { renamed: ["users", "getPublicSshKeyForAuthenticatedUser"] }
    ],
    getPublicSshKeyForAuthenticatedUser: ["GET /user/keys/{key_id}"],
    getSshSigningKeyForAuthenticatedUser: [
      "GET /user/ssh_signing_keys/{ssh_signing_key_id}"
    ],
    list: ["GET /users"],
    listAttestations: ["GET /users/{username}/attestations/{subject_digest}"],
    listAttestationsBulk: [
      "POST /users/{username}/attestations/bulk-list{?per_page,before,after}"
    ],
    listBlockedByAuthenticated: [
      "GET /user/blocks",
      {},
      { renamed: ["users", "listBlockedByAuthenticatedUser"] }
    ],
    listBlockedByAuthenticatedUser: ["GET /user/blocks"],
    listEmailsForAuthenticated: [
      "GET /user/emails",
      {},
      { renamed: ["users", "listEmailsForAuthenticatedUser"] }
    ],
    listEmailsForAuthenticatedUser: ["GET /user/emails"],
    listFollowedByAuthenticated: [
      "GET /user/following",
      {},
      { renamed: ["users", "listFollowedByAuthenticatedUser"] }
    ],
    listFollowedByAuthenticatedUser: ["GET /user/following"],
    listFollowersForAuthenticatedUser: ["GET /user/followers"],
    listFollowersForUser: ["GET /users/{username}/followers"],
    listFollowingForUser: ["GET /users/{username}/following"],
    listGpgKeysForAuthenticated: [
      "GET /user/gpg_keys",
      {},
      { renamed: ["users", "listGpgKeysForAuthenticatedUser"] }
    ],
    listGpgKeysForAuthenticatedUser: ["GET /user/gpg_keys"],
    listGpgKeysForUser: ["GET /users/{username}/gpg_keys"],
    listPublicEmailsForAuthenticated: [
      "GET /user/public_emails",
      {},
      { renamed: ["users", "listPublicEmailsForAuthenticatedUser"] }
    ],
    listPublicEmailsForAuthenticatedUser: ["GET /user/public_emails"],
    listPublicKeysForUser: ["GET /users/{username}/keys"],
    listPublicSshKeysForAuthenticated: [
      "GET /user/keys",
      {},
      { renamed: ["users", "listPublicSshKeysForAuthenticatedUser"] }
    ],
    listPublicSshKeysForAuthenticatedUser: ["GET /user/keys"],
    listSocialAccountsForAuthenticatedUser: ["GET /user/social_accounts"],
    listSocialAccountsForUser: ["GET /users/{username}/social_accounts"],
    listSshSigningKeysForAuthenticatedUser: ["GET /user/ssh_signing_keys"],
    listSshSigningKeysForUser: ["GET /users/{username}/ssh_signing_keys"],
    setPrimaryEmailVisibilityForAuthenticated: [
      "PATCH /user/email/visibility",
      {},
      { renamed: ["users", "setPrimaryEmailVisibilityForAuthenticatedUser"] }
    ],
    setPrimaryEmailVisibilityForAuthenticatedUser: [
      "PATCH /user/email/visibility"
    ],
    unblock: ["DELETE /user/blocks/{username}"],
    unfollow: ["DELETE /user/following/{username}"],
    updateAuthenticated: ["PATCH /user"]
  }
};
var endpoints_default = Endpoints;

// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/endpoints-to-methods.js
var endpointMethodsMap = /* @__PURE__ */ new Map();
for (const [scope, endpoints] of Object.entries(endpoints_default)) {
  for (const [methodName, endpoint2] of Object.entries(endpoints)) {
    const [route, defaults, decorations] = endpoint2;
    const [method, url] = route.split(/ /);
    const endpointDefaults = Object.assign(
      {
        method,
        url
      },
      defaults
    );
    if (!endpointMethodsMap.has(scope)) {
      endpointMethodsMap.set(scope, /* @__PURE__ */ new Map());
    }
    endpointMethodsMap.get(scope).set(methodName, {
      scope,
      methodName,
      endpointDefaults,
      decorations
    });
  }
}
var handler = {
  has({ scope }, methodName) {
    return endpointMethodsMap.get(scope).has(methodName);
  },
  getOwnPropertyDescriptor(target, methodName) {
    return {
      value: this.get(target, methodName),
      // ensures method is in the cache
      configurable: true,
      writable: true,
      enumerable: true
    };
  },
  defineProperty(target, methodName, descriptor) {
    Object.defineProperty(target.cache, methodName, descriptor);
    return true;
  },
  deleteProperty(target, methodName) {
    delete target.cache[methodName];
    return true;
  },
  ownKeys({ scope }) {
    return [...endpointMethodsMap.get(scope).keys()];
  },
  set(target, methodName, value) {
    return target.cache[methodName] = value;
  },
  get({ octokit: octokit2, scope, cache }, methodName) {
    if (cache[methodName]) {
      return cache[methodName];
    }
    const method = endpointMethodsMap.get(scope).get(methodName);
    if (!method) {
      return void 0;
    }
    const { endpointDefaults, decorations } = method;
    if (decorations) {
      cache[methodName] = decorate(
        octokit2,
        scope,
        methodName,
        endpointDefaults,
        decorations
      );
    } else {
      cache[methodName] = octokit2.request.defaults(endpointDefaults);
    }
    return cache[methodName];
  }
};
function endpointsToMethods(octokit2) {
  const newMethods = {};
  for (const scope of endpointMethodsMap.keys()) {
    newMethods[scope] = new Proxy({ octokit: octokit2, scope, cache: {} }, handler);
  }
  return newMethods;
}
function decorate(octokit2, scope, methodName, defaults, decorations) {
  const requestWithDefaults = octokit2.request.defaults(defaults);
  function withDecorations(...args) {
    let options = requestWithDefaults.endpoint.merge(...args);
    if (decorations.mapToData) {
      options = Object.assign({}, options, {
        data: options[decorations.mapToData],
        [decorations.mapToData]: void 0
      });
      return requestWithDefaults(options);
    }
    if (decorations.renamed) {
      const [newScope, newMethodName] = decorations.renamed;
      octokit2.log.warn(
        `octokit.${scope}.${methodName}() has been renamed to octokit.${newScope}.${newMethodName}()`
      );
    }
    if (decorations.deprecated) {
      octokit2.log.warn(decorations.deprecated);
    }
    if (decorations.renamedParameters) {
      const options2 = requestWithDefaults.endpoint.merge(...args);
      for (const [name, alias] of Object.entries(
        decorations.renamedParameters
      )) {
        if (name in options2) {
          octokit2.log.warn(
            `"${name}" parameter is deprecated for "octokit.${scope}.${methodName}()". Use "${alias}" instead`
          );
          if (!(alias in options2)) {
            options2[alias] = options2[name];
          }
          delete options2[name];
        }
      }
      return requestWithDefaults(options2);
    }
    return requestWithDefaults(...args);
  }
  return Object.assign(withDecorations, requestWithDefaults);
}

// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js
function restEndpointMethods(octokit2) {
  const api = endpointsToMethods(octokit2);
  return {
    rest: api
  };
}
restEndpointMethods.VERSION = VERSION7;
function legacyRestEndpointMethods(octokit2) {
  const api = endpointsToMethods(octokit2);
  return {
    ...api,
    rest: api
  };
}
legacyRestEndpointMethods.VERSION = VERSION7;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION8 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION8}`
  }
);

// src/github/transport.ts
var TIMEOUT_MS = 6e4;
var GRAPHQL_STATUS = /* @__PURE__ */ new Map([
  ["FORBIDDEN", 403],
  ["INSUFFICIENT_SCOPES", 403],
  ["NOT_FOUND", 404],
  ["RATE_LIMITED", 429],
  ["RATE_LIMIT", 429],
  ["INTERNAL", 502],
  ["SERVICE_UNAVAILABLE", 503]
]);
var silent = () => {
};
var octokit = new Octokit2({
  userAgent: "epicycle",
  log: { debug: silent, info: silent, warn: silent, error: silent }
});
function refusalOf(error) {
  const { name, message, response } = error;
  if (name !== "HttpError" && name !== "AbortError" && name !== "TimeoutError") throw error;
  if (!response) return { status: 0, words: message, headers: {} };
  const { status: status2, headers, data } = response;
  const details2 = Array.isArray(data?.errors) ? data.errors : [];
  const reasons = details2.map((detail) => typeof detail === "string" ? detail : detail?.message ?? detail?.code);
  return { status: status2, headers, words: [data?.message ?? "no message", ...reasons].filter(Boolean).join(": ") };
}
async function send({ baseUrl, token, fetch: fetch2 }, endpoint2, parameters, redirect = "follow") {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const reply2 = await octokit.request(endpoint2, {
      ...parameters,
      baseUrl,
      headers: {
        authorization: `token ${typeof token === "string" ? token : await token()}`,
        "x-github-api-version": "2022-11-28"
      },
      request: { fetch: fetch2, redirect, signal: timeout.signal }
    });
    const garbled = typeof reply2.data === "string" && (reply2.status === 200 || reply2.status === 201);
    return garbled ? { refusal: { status: 0, words: "the reply is not JSON", headers: {} } } : { reply: reply2 };
  } catch (error) {
    return { refusal: refusalOf(error) };
  } finally {
    clearTimeout(timer);
  }
}
async function sendGraphql(sending, url, body) {
  const outcome = await send(sending, `POST ${url}`, body);
  if ("refusal" in outcome) return outcome;
  const { data, headers } = outcome.reply;
  const [error] = data.errors ?? [];
  if (!error) return { reply: data.data };
  const status2 = GRAPHQL_STATUS.get(error.type ?? "") ?? (/^something went wrong/i.test(error.message) ? 502 : 422);
  return { refusal: { status: status2, headers, words: error.type ? `${error.type}: ${error.message}` : error.message } };
}

// src/github/client.ts
var CALLS_AT_ONCE = 12;
var REAL_CLOCK = {
  now: Date.now,
  sleep: (ms, signal) => sleep(ms, void 0, { signal }).catch(() => {
  })
};
var withoutSlash = (url) => url.endsWith("/") ? url.slice(0, -1) : url;
function completeUrls(known) {
  const server = withoutSlash(known.serverUrl || "");
  const apiOfServer = /^$|:\/\/(github\.com|[^/]+\.ghe\.com)$/.test(server) ? (server || "https://github.com").replace("://", "://api.") : `${server}/api/v3`;
  const apiUrl = withoutSlash(known.apiUrl || apiOfServer);
  return {
    apiUrl,
    graphqlUrl: known.graphqlUrl || `${apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`,
    serverUrl: server || apiUrl.replace(/\/api\/v3$/, "").replace("://api.", "://")
  };
}
function urlsFromEnv(env) {
  const { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl, GITHUB_SERVER_URL: serverUrl } = env;
  return completeUrls({ apiUrl, graphqlUrl, serverUrl });
}
function connect(options) {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(options.repository) ?? [];
  if (!owner || !repo) {
    throw usageError(`${JSON.stringify(options.repository)} is not a repository`, "Give it as `owner/name`.");
  }
  const urls = completeUrls(options);
  const retry = {
    clock: options.clock ?? REAL_CLOCK,
    maxRateLimitWaitMs: options.maxRateLimitWaitMs ?? 5 * 6e4,
    onWait: options.onWait ?? (() => {
    }),
    freshToken: typeof options.token !== "string"
  };
  const inTurn = atMost(CALLS_AT_ONCE);
  const sending = { baseUrl: urls.apiUrl, token: options.token, fetch: options.fetch };
  const askLogin = async () => {
    if (options.login) return typeof options.login === "string" ? options.login : options.login();
    const route = { action: "learn whose token this is", needs: "metadata: read", repeatable: true };
    return (await github.graphql(route, "query { viewer { login } }")).viewer.login;
  };
  let login;
  const github = {
    owner,
    repository: options.repository,
    url: `${urls.serverUrl}/${options.repository}`,
    clock: retry.clock,
    fetch: options.fetch ?? fetch,
    login: () => {
      login ??= askLogin().catch((error) => {
        login = void 0;
        throw error;
      });
      return login;
    },
    request: (name, parameters = {}, redirect) => {
      const route = ROUTES[name];
      const all = { owner, repo, ...parameters };
      return withRetries(route, () => inTurn(() => send(sending, route.endpoint, all, redirect)), retry);
    },
    async *pages(name, parameters = {}) {
      for (let page = 1; ; page++) {
        const { data, headers } = await github.request(name, { ...parameters, per_page: 100, page });
        yield data;
        if (!headers.link?.includes('rel="next"')) return;
      }
    },
    graphql: (route, query, variables = {}) => withRetries(route, () => inTurn(() => sendGraphql(sending, urls.graphqlUrl, { query, variables })), retry)
  };
  return github;
}
async function listAll(github, route, parameters) {
  const pages = [];
  for await (const page of github.pages(route, parameters)) pages.push(page);
  return pages.flat();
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

// src/github/safe-text.ts
var BREAK = "\u200B";
var MAX_BODY_BYTES = 65e3;
function disarmMentions(text) {
  return text.replace(/(?<![A-Za-z0-9])@(?!\s|\u200B|$)|&(?=#0{0,8}64;|#x0{0,8}40;|commat;)/gi, `$&${BREAK}`);
}
function inert(text) {
  return disarmMentions(text).replace(/<(?=[a-z!/?])(?!br ?\/?>)|!(?=\[)/gi, `$&${BREAK}`);
}
function disarm(markdown) {
  return closeFence(inert(redactSecrets(markdown)));
}
function inlineCode(text, maxLength = 200) {
  const line = redactSecrets(text).replace(/\s+/g, " ").trim();
  const shown2 = inert(line.length > maxLength ? `${cutToBytes(line, maxLength)}\u2026` : line) || " ";
  const fence = backticksAround(shown2, 1);
  return fence.length > 1 ? `${fence} ${shown2} ${fence}` : `${fence}${shown2}${fence}`;
}
function codeBlock(text, language = "") {
  const shown2 = disarmMentions(redactSecrets(text)).replaceAll("<!--", `<${BREAK}!--`).trimEnd();
  const fence = backticksAround(shown2, 3);
  return `${fence}${language}
${shown2}
${fence}`;
}
function closeFence(markdown) {
  let open;
  for (const [, indent = "", fence = "", rest = ""] of markdown.matchAll(/^( {0,3})(`{3,}|~{3,})(.*)/gm)) {
    if (open) {
      if (fence.startsWith(open.fence) && rest.trim() === "") open = void 0;
    } else if (fence[0] === "~" || !rest.includes("`")) open = { indent, fence };
  }
  return open ? `${markdown}
${open.indent}${open.fence}` : markdown;
}
function cutToBytes(text, bytes) {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}
function closeBlocks(markdown) {
  const open = markdown.split(/^<details/m).length - markdown.split(/^<\/details>/m).length;
  return closeFence(markdown) + "\n\n</details>".repeat(Math.max(0, open));
}
function fitText(markdown, options = {}) {
  const { head = "", tail = "", moreUrl, maxBytes = MAX_BODY_BYTES } = options;
  const join = (...middle) => [head, ...middle, tail].filter(Boolean).join("\n\n");
  if (Buffer.byteLength(join(markdown)) <= maxBytes) return join(markdown);
  const notice = `_Cut to fit GitHub's size limit._${moreUrl ? ` [Read all of it](${moreUrl}).` : ""}`;
  let room = maxBytes - Buffer.byteLength(join(notice)) - 2;
  if (room < 0) return head || tail ? fitText(join(markdown), { moreUrl, maxBytes }) : cutToBytes(notice, maxBytes);
  for (let slack = 16; ; slack *= 2) {
    const cut = cutToBytes(markdown, room);
    const lineEnd = cut.lastIndexOf("\n");
    const body = join(closeBlocks(lineEnd > cut.length / 2 ? cut.slice(0, lineEnd) : cut), notice);
    if (Buffer.byteLength(body) <= maxBytes) return body;
    room -= slack;
  }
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

// src/github/changes.ts
var MAX_COMPARED_FILES = 300;
function changesOf(files, cap) {
  return {
    files: files.map((file) => ({
      path: file.filename,
      status: file.status,
      sha: file.sha,
      previousPath: file.previous_filename,
      patch: file.patch
    })),
    complete: files.length < cap
  };
}
async function compare(github, base, head) {
  const { data } = await github.request("compare", { basehead: `${base}...${head}` });
  return {
    ...changesOf(data.files ?? [], MAX_COMPARED_FILES),
    status: data.status,
    mergeBase: data.merge_base_commit.sha,
    commits: data.commits.map(({ sha, commit }) => ({ sha, message: commit.message }))
  };
}
async function contains(github, tip, commit) {
  return tip === commit || ["identical", "behind"].includes((await compare(github, tip, commit)).status);
}

// src/github/branches.ts
async function branchTip(github, branch) {
  const reply2 = await unlessMissing(github.request("ref", { ref: `heads/${branch}` }));
  return reply2?.data.object.sha;
}
async function holds(github, branch, sha) {
  const tip = await branchTip(github, branch);
  return tip !== void 0 && await contains(github, tip, sha) || void 0;
}
async function refuseBlockedName(branch, exists) {
  for (let end = branch.indexOf("/"); end > 0; end = branch.indexOf("/", end + 1)) {
    const name = branch.slice(0, end);
    if (!await exists(name)) continue;
    const message = `git cannot make the branch \`${branch}\` while there is a branch \`${name}\``;
    const fix = `Rename or delete \`${name}\`, then give the command again.`;
    throw new EpicycleError({ code: "BRANCH_IN_THE_WAY", exitCode: 1, message, fix });
  }
}
async function createBranch(github, branch, sha) {
  const create = () => github.request("createRef", { ref: `refs/heads/${branch}`, sha }).then(() => true);
  try {
    return await writeOnce(github.clock, create, () => holds(github, branch, sha));
  } catch (error) {
    if (!isGitHubError(error, "GITHUB_REFUSED")) throw error;
    if (/already exists/i.test(error.words)) return false;
    await refuseBlockedName(branch, (name) => branchTip(github, name));
    throw error;
  }
}
async function advanceBranch(github, branch, sha) {
  const advance = () => github.request("updateRef", { ref: `heads/${branch}`, sha, force: false });
  await writeOnce(github.clock, advance, () => holds(github, branch, sha));
}
async function deleteBranch(github, branch) {
  try {
    await unlessMissing(github.request("deleteRef", { ref: `heads/${branch}` }));
  } catch (error) {
    if (!isGitHubError(error, "GITHUB_REFUSED") || !/does not exist/i.test(error.words)) throw error;
  }
}
async function mergeInto(github, branch, head, message) {
  try {
    const fields = { base: branch, head, commit_message: disarmMentions(message) };
    const { status: status2, data } = await github.request("merge", fields);
    if (status2 !== 204) return { outcome: "merged", sha: data.sha };
    return { outcome: "up-to-date", sha: await branchTip(github, branch) ?? head };
  } catch (error) {
    if (isGitHubError(error, "GITHUB_REFUSED") && error.status === 409) return { outcome: "conflict" };
    throw error;
  }
}
function compareUrl(github, base, head) {
  return `${github.url}/compare/${urlPath(base)}...${urlPath(head)}`;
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
    createdAt: wire.created_at
  };
}
function runUrl(github, id) {
  return `${github.url}/actions/runs/${id}`;
}
async function dispatchWorkflow(github, workflow, ref, inputs) {
  const dispatch2 = async (extra) => {
    const fields = { workflow_id: workflow, ref, inputs, ...extra };
    return (await github.request("dispatch", fields)).data?.workflow_run_id;
  };
  try {
    return await dispatch2({ return_run_details: true });
  } catch (error) {
    if (isGitHubError(error, "GITHUB_REFUSED") && error.words.includes("return_run_details")) return dispatch2({});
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

// src/automation/text/markup.ts
var MAX_LISTED = 20;
var MAX_PROSE_BYTES = 1e4;
function prose(text) {
  return fitText(disarm(text), { maxBytes: MAX_PROSE_BYTES });
}
function quotedProse(text) {
  return fitText(disarm(text).replace(/^/gm, "> "), { maxBytes: MAX_PROSE_BYTES });
}
function pathList(paths) {
  return firstFew(paths, MAX_LISTED, inlineCode).join(", ");
}
function commitLink(github, sha) {
  return `[\`${sha.slice(0, 7)}\`](${github.url}/commit/${sha})`;
}
function storyLabel({ epic, slug }) {
  return inlineCode(`${epic}/${slug}`);
}

// src/automation/runs/protocol.ts
var ACCEPTING_ANSWER = "ACCEPT";
function formatRunName({ epic, story, thread, request: request2 }) {
  return `Converge ${epic}/${story} (thread ${thread}, request ${request2})`;
}
var RUN_NAME = formatRunName({
  epic: "${{ inputs.epic }}",
  story: "${{ inputs.story }}",
  thread: "${{ inputs.thread || 'none' }}",
  request: "${{ inputs.request || 'none' }}"
});
function parseRunName(title) {
  const pattern = /^Converge ([^/]+)\/(.+) \(thread (\d{1,15}|none), request (\d{1,15}|none)\)$/;
  const [, epic, story, thread, request2] = pattern.exec(title) ?? [];
  if (!epic || !story) return void 0;
  return { epic, story, thread: Number(thread) || void 0, request: Number(request2) || void 0 };
}
function wipBranch(story) {
  return `epicycle/wip/${storyBranch(story)}`;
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

// src/automation/runs/active-runs.ts
var LONGEST_OVERHEAD_MS = 25 * 36e5;
function recentWorkflowRuns(github, { workflow, timeout }) {
  const since = new Date(github.clock.now() - (parseDuration(timeout) ?? 0) - LONGEST_OVERHEAD_MS);
  return listWorkflowRuns(github, workflow, since.toISOString());
}
function isRunOf(run, { epic, slug, step, spec }) {
  const name = parseRunName(run.title);
  const key = (text) => fold(text).replace(/^0+(?=\d)/, "");
  if (!name || fold(name.epic) !== fold(epic)) return false;
  return [slug, `${slug}.md`, step, spec].some((known) => known !== void 0 && key(known) === key(name.story));
}
function runOfRequest(runs, request2) {
  return runs.findLast((run) => parseRunName(run.title)?.request === request2);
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
  run: { request: "number", epic: "string", slug: "string", branch: "string", commit: "string" },
  question: { run: "number" },
  answer: { request: "number", question: "number" },
  report: { request: "number", epic: "string", slug: "string", run: "number", attempt: "number" }
};
var POSTED_BY_WORKFLOW = ["question", "report"];
var MAX_MARKER_TEXT = 5e3;
function markerText(text) {
  const redacted = redactSecrets(text);
  return redacted.length > MAX_MARKER_TEXT ? `${redacted.slice(0, MAX_MARKER_TEXT)} [\u2026]` : redacted;
}
function markerOf(kind, data) {
  const { comment: _, ...stored } = { ...data };
  return { kind, data: stored };
}
async function readThreadMarkers(github, thread, { dispatcher, since } = {}) {
  const markers = { reply: [], run: [], question: [], answer: [], report: [] };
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
function isSameStory(a, b) {
  return a.epic === b.epic && a.slug === b.slug;
}

// src/automation/runs/start-run.ts
async function yieldToEarlierClaim(github, order, claim) {
  const seen = new Set(order.seen.run.map(({ comment }) => comment.id));
  const { run: claims, reply: replies } = await readThreadMarkers(github, order.thread);
  const earlier = claims.filter(({ comment }) => comment.id < claim.comment.id && !seen.has(comment.id));
  if ([...earlier, ...replies].some(({ request: request2 }) => request2 === claim.request)) return { outcome: "duplicate" };
  for (const rival of earlier.filter((other) => isSameStory(other, claim))) {
    const run = await findWorkflowRun(github, order.config.workflow, rival);
    if (run) return { outcome: "taken", by: run };
  }
  return void 0;
}
async function dispatch(github, order) {
  const { config, defaultBranch, inputs, discard, markerData } = order;
  const given = Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== ""));
  if (discard) await deleteBranch(github, wipBranch(markerData));
  try {
    return { id: await dispatchWorkflow(github, config.workflow, defaultBranch, given), sure: true };
  } catch (error) {
    if (isGitHubError(error, "GITHUB_UNAVAILABLE")) return { id: void 0, sure: false };
    if (discard) await createBranch(github, wipBranch(markerData), discard);
    throw error;
  }
}
function runningLine(github, story, runId) {
  return `Converging ${storyLabel(story)} in [this run](${runUrl(github, runId)}). Its report will follow here.`;
}
function unseenLine(github, { markerData, config }, sure) {
  const list = `[the list of runs](${github.url}/actions/workflows/${config.workflow})`;
  if (sure) return `Converging ${storyLabel(markerData)}: the run will show in ${list}. Its report will follow here.`;
  return `GitHub failed while starting the run for ${storyLabel(markerData)}, and none has shown in ${list}. If it starts after all, its report will follow here. Otherwise, give the command again.`;
}
async function settleClaim(github, workflow, claim) {
  const run = await findWorkflowRun(github, workflow, claim);
  if (!run) {
    await deleteComment(github, claim.comment.id);
    return false;
  }
  const text = withoutMarker(claim.comment.body).replace(/.*/, () => runningLine(github, claim, run.id));
  const marker = markerOf("run", { ...claim, dispatched: true, run: run.id });
  await unlessMissing(editComment(github, claim.comment.id, marker, text));
  return true;
}
async function startRun(github, order) {
  const { thread, markerData, details: details2 } = order;
  const claim = await postWithMarker(
    github,
    thread,
    "run",
    markerData,
    `Starting a run for ${storyLabel(markerData)}.

${details2}`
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
    const marker = markerOf("run", { ...markerData, dispatched: true, run: runId ?? null });
    const line = runId ? runningLine(github, markerData, runId) : unseenLine(github, order, sent.sure);
    await editComment(github, claim.comment.id, marker, `${line}

${details2}`);
  } catch (error) {
    if (!isGitHubError(error)) throw error;
  }
  return { outcome: "started", runId };
}

// src/automation/text/thread-surface.ts
var HOW_TO_ANSWER = "Reply with `/epic answer <text>`, or with `/epic decline`.";
function commandFor(command, { epic, slug }, ...more) {
  const word = (text) => /\s/.test(text) ? `"${text}"` : text;
  return inlineCode([command, word(epic), word(slug), ...more].join(" "), 600);
}
function threadSurface(story) {
  return {
    again: commandFor("/converge", story),
    answer: HOW_TO_ANSWER,
    note: "a note on the lines below `/converge`",
    passTimeout: "`converge.pass-timeout`",
    verify: "`converge.verify`",
    // A runner's checkpoints are gone with it, so there is no `epicycle restore` here.
    undo: () => `with a commit on ${inlineCode(wipBranch(story))}, or on the story's branch if the work has been applied (${commandFor("/converge", story, "FRESH")} discards all that has not),`,
    acceptChanges: commandFor("/converge", story, "ACCEPT")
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

// src/automation/comments/find-story.ts
import { posix as posix4 } from "node:path";

// src/github/tree-reader.ts
import { posix } from "node:path";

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
    entries: data.tree.map(({ path, mode, sha: sha2, size }) => ({ path, mode, sha: sha2, size })),
    truncated: data.truncated
  };
}
async function getBlob(github, sha) {
  return Buffer.from((await github.request("blob", { file_sha: sha })).data.content, "base64");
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
  const entries = changes.toSorted((a, b) => Number(a.sha !== null) - Number(b.sha !== null)).map(({ path, mode, sha: sha2 }) => ({ path, mode, sha: sha2, type: mode === MODE.submodule ? "commit" : "blob" }));
  let sha = base;
  for (let start = 0; start < entries.length; start += CHANGES_PER_CALL) {
    const tree = entries.slice(start, start + CHANGES_PER_CALL);
    sha = (await github.request("createTree", { base_tree: sha, tree })).data.sha;
  }
  return sha;
}
async function createCommit(github, commit) {
  const fields = { tree: commit.tree, parents: commit.parents, message: disarmMentions(commit.message) };
  return (await github.request("createCommit", fields)).data.sha;
}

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
function treeReader(github, commit) {
  const cache = caches.get(github) ?? { blobs: /* @__PURE__ */ new Map(), readers: /* @__PURE__ */ new Map() };
  caches.set(github, cache);
  const listings = /* @__PURE__ */ new Map();
  const folders = /* @__PURE__ */ new Map();
  const listAll2 = async () => {
    const { entries, truncated } = await getTree(github, commit, true);
    if (truncated) return void 0;
    const all = /* @__PURE__ */ new Map();
    for (const entry of entries) {
      const parent = posix.dirname(entry.path);
      all.set(parent, (all.get(parent) ?? /* @__PURE__ */ new Map()).set(posix.basename(entry.path), entry));
    }
    return all;
  };
  const listOne = async (path) => {
    const self = path === "." ? void 0 : (await reader.folder(posix.dirname(path))).get(posix.basename(path));
    if (path !== "." && self?.mode !== MODE.folder) return EMPTY;
    const { entries } = await getTree(github, self?.sha ?? commit, false);
    return new Map(entries.map((entry) => [entry.path, { ...entry, path: posix.join(path, entry.path) }]));
  };
  const reader = cache.readers.get(commit) ?? {
    async folder(path) {
      const all = await cached(listings, commit, listAll2);
      return all ? all.get(path) ?? EMPTY : cached(folders, path, () => listOne(path));
    },
    async files(paths) {
      const all = await cached(listings, commit, listAll2);
      const wanted = all ? all.keys() : sortedUnique(paths.map((path) => posix.dirname(path)));
      const found = [];
      for (const path of wanted) found.push(await reader.folder(path));
      return found.flatMap((folder) => [...folder.values()]).filter(({ mode }) => mode !== MODE.folder);
    },
    blob: (sha) => cached(cache.blobs, sha, () => getBlob(github, sha))
  };
  cache.readers.set(commit, reader);
  return reader;
}
async function diffTrees(github, from, to) {
  const differences = [];
  const leaf = (entry) => entry?.mode === MODE.folder ? void 0 : entry;
  const visit = async (folder) => {
    const [old, current] = await Promise.all([
      treeReader(github, from).folder(folder),
      treeReader(github, to).folder(folder)
    ]);
    for (const name of sortedUnique([...old.keys(), ...current.keys()])) {
      const [before, after] = [old.get(name), current.get(name)];
      if (before?.sha === after?.sha && before?.mode === after?.mode) continue;
      const path = posix.join(folder, name);
      if (leaf(before) || leaf(after)) differences.push({ path, before: leaf(before), after: leaf(after) });
      if (before?.mode === MODE.folder || after?.mode === MODE.folder) await visit(path);
    }
  };
  if (from !== to) await visit(".");
  return differences;
}

// src/automation/events/remote-project.ts
import { createHash as createHash2 } from "node:crypto";
import { posix as posix3 } from "node:path";

// src/github/commit-files.ts
import { posix as posix2 } from "node:path";
var MAX_LINKS = 40;
var MAX_LINK_BYTES = 4096;
function kindOf(entry) {
  if (!entry) return void 0;
  return entry.mode === MODE.folder || entry.mode === MODE.submodule ? "directory" : "file";
}
function commitFiles(github, commit, root = ".") {
  const tree = treeReader(github, commit);
  const top = posix2.join(root, ".");
  const locate = async (path) => {
    if (path.startsWith("/")) throw outsideRoot(path);
    const ahead = `${top}/${path}`.split("/").reverse();
    const walked = [];
    const here = () => walked.map(({ name }) => name).join("/") || ".";
    let links = 0;
    for (let name = ahead.pop(); name !== void 0; name = ahead.pop()) {
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (!walked.pop()) throw outsideRoot(path);
        continue;
      }
      const entry = (await tree.folder(here())).get(name);
      if (entry?.mode !== MODE.symlink) {
        walked.push({ name, entry });
        continue;
      }
      if (++links > MAX_LINKS || (entry.size ?? 0) > MAX_LINK_BYTES) {
        const message = "its symbolic links form a loop, or are too long";
        throw inputError({ code: "BAD_LINK", message, fix: "Remove or repair the link.", file: path });
      }
      const target = Buffer.from(await tree.blob(entry.sha)).toString();
      if (target.startsWith("/")) throw outsideRoot(path);
      for (const part of target.split("/").reverse()) ahead.push(part);
    }
    if (top !== "." && !`${here()}/`.startsWith(`${top}/`)) throw outsideRoot(path);
    return {
      path: here(),
      entry: walked.length > 0 ? walked.at(-1)?.entry : { path: ".", mode: MODE.folder, sha: commit }
    };
  };
  const kind = async (path) => kindOf((await locate(path)).entry);
  const kindOfLink = (path) => kind(path).catch((error) => {
    if (isGitHubError(error)) throw error;
    return void 0;
  });
  return {
    commit,
    locate,
    kind,
    async read(path) {
      const { entry } = await locate(path);
      if (!entry || kindOf(entry) !== "file") return void 0;
      if (entry.size && entry.size > MAX_FILE_BYTES) throw fileTooLarge(path, entry.size);
      return tree.blob(entry.sha);
    },
    async list(path) {
      const entries = [];
      for (const [name, entry] of await tree.folder((await locate(path)).path)) {
        const kind2 = entry.mode === MODE.symlink ? await kindOfLink(`${path}/${name}`) : kindOf(entry);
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
    async read(path) {
      const { entry } = await remote.locate(path);
      if (!entry) return void 0;
      const local = await checkout?.read(path).catch((error) => {
        if (error instanceof EpicycleError) return void 0;
        throw error;
      });
      return local && blobSha(local) === entry.sha ? local : remote.read(path);
    }
  };
}
function projectPaths({ prefix = "." }, files) {
  const start = prefix === "." ? "" : `${prefix}/`;
  return files.filter(({ path }) => path.startsWith(start)).map(({ path }) => path.slice(start.length));
}
function fileUrl({ github, prefix = "." }, ref, path) {
  return `${github.url}/blob/${urlPath(ref)}/${urlPath(posix3.join(prefix, path))}`;
}
function projectSuffix({ prefix = "." }) {
  if (prefix === ".") return "";
  const name = fold(posix3.basename(prefix)).replace(/[^a-z]/g, "");
  const hash = createHash2("sha256").update(prefix).digest().subarray(0, 6);
  return `-${name.slice(0, 16) || "project"}-${String.fromCharCode(...hash.map((byte) => 97 + byte % 26))}`;
}

// src/github/pulls.ts
function pullOf(wire) {
  const { head, base } = wire;
  return {
    number: wire.number,
    url: wire.html_url,
    title: wire.title,
    body: wire.body ?? "",
    author: authorOf(wire.user),
    state: wire.state === "open" ? "open" : "closed",
    merged: Boolean(wire.merged_at),
    mergeCommit: wire.merged_at && wire.merge_commit_sha || void 0,
    fromFork: !head.repo || head.repo.id !== base.repo?.id,
    head: { branch: head.ref, sha: head.sha },
    base: { branch: base.ref, sha: base.sha }
  };
}
async function getPull(github, number) {
  return pullOf((await github.request("pull", { pull_number: number })).data);
}
async function findPullByHead(github, branch) {
  const { data } = await github.request("pulls", { head: `${github.owner}:${branch}`, state: "open" });
  return data.map(pullOf).find((pull) => !pull.fromFork && pull.head.branch === branch);
}
async function pullsOfCommit(github, sha) {
  return (await listAll(github, "pullsOfCommit", { commit_sha: sha })).map(pullOf);
}
async function createPull(github, pull) {
  const fields = { ...pull, title: pull.title.slice(0, 250), body: fitText(pull.body) };
  const create = async () => pullOf((await github.request("createPull", fields)).data);
  try {
    return await writeOnce(github.clock, create, () => findPullByHead(github, pull.head));
  } catch (error) {
    const exists = isGitHubError(error, "GITHUB_REFUSED") && /already exists/i.test(error.words);
    const open = exists ? await findPullByHead(github, pull.head) : void 0;
    if (open) return open;
    throw error;
  }
}

// src/automation/events/rolling-branch.ts
var UPDATES = {
  branch: "epicycle/updates",
  title: "Record merged stories and closed epics",
  intro: "These changes wait here because they could not, or should not, go straight to the base branch."
};
async function newestPull(github, branch) {
  const query = { head: `${github.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
  const pulls = (await github.request("pulls", query)).data.map(pullOf).filter((pull) => !pull.fromFork && pull.head.branch === branch);
  return pulls.find((pull) => pull.state === "open") ?? pulls[0];
}
function isSettled(pull, head) {
  return pull?.state === "closed" && pull.head.sha === head;
}
async function readRollingBranch(github, name, readTip) {
  const head = await branchTip(github, name);
  const tip = await readTip();
  if (!head) return { name, head, tip, mergeBase: tip, pending: [], openPull: void 0 };
  const [{ mergeBase }, pull] = await Promise.all([compare(github, tip, head), newestPull(github, name)]);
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
async function storiesAt(files, path) {
  try {
    return (await readEpicAt(files, path))?.stories ?? [];
  } catch (error) {
    if (isFileFault(error)) return void 0;
    throw error;
  }
}
async function marksBetween(before, after, paths) {
  const marks = [];
  for (const path of paths) {
    const located = locateEpic(path);
    if (!located) continue;
    const earlier = await storiesAt(before, path) ?? [];
    const wasDone = new Map(earlier.map(({ spec, status: status2 }) => [spec, status2 === "DONE"]));
    for (const { status: status2, spec, step, path: storyPath = path } of await storiesAt(after, path) ?? []) {
      const hasFlipped = wasDone.get(spec) === (status2 !== "DONE");
      if (!status2 || !hasFlipped) continue;
      marks.push({ ...located, story: spec, step, status: status2, paths: [path, storyPath], madeIn: after });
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
    const { file } = await loadStory(openPlans(mark.madeIn, mark.trackersDir), mark);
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
      edits = latestEdits(edits, await editsForMark(openPlans(withEdits(files, edits), mark.trackersDir), mark));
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
  const fix = "Check that it exists, and that the token has `contents: read`.";
  throw new GitHubError("GITHUB_NOT_FOUND", `there is no branch ${branch}`, fix, { status: 404, words: "Not Found" });
}
async function waitingMarks(project, branch, knownTip) {
  const readTip = async () => knownTip ?? requireTip(project, branch);
  return marksOn(project, await readRollingBranch(project.github, UPDATES.branch + projectSuffix(project), readTip));
}

// src/automation/events/change.ts
async function concernedStories(change, trackersDir) {
  const paths = new Set(change.paths);
  const { epics } = await openPlans(change.after, trackersDir).loadAll();
  const concerned = [];
  for (const epic of epics) {
    const earlier = paths.has(epic.path) ? await storiesAt(change.before, epic.path) : void 0;
    const earlierMeanings = earlier && new Set(earlier.map(({ meaning }) => meaning));
    for (const story of epic.stories) {
      const fileChanged = story.path !== void 0 && paths.has(story.path);
      const entryChanged = earlierMeanings !== void 0 && !earlierMeanings.has(story.meaning);
      const isOwnBranch = storyBranch({ epic: epic.name, slug: story.slug }) === change.headBranch;
      if (fileChanged || entryChanged || isOwnBranch) concerned.push({ epic, story });
    }
  }
  return concerned;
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
function refusal(code, message, fix) {
  return new EpicycleError({ code, exitCode: 1, message, fix });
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
    const fix = "Give the command on an open pull request, or on an issue.";
    throw refusal("CLOSED_PULL_REQUEST", `this pull request is ${pull.merged ? "merged" : "closed"}`, fix);
  }
}

// src/automation/comments/find-story.ts
function foundStory({ epic, story }) {
  const { step, spec, slug } = story;
  const isShared = epic.stories.some((other) => other !== story && (other.slug === slug || other.step === slug));
  const clashesWithStep = /^\d+[a-z]?$/i.test(slug);
  return { epic: epic.name, step, spec, slug, selector: (isShared || clashesWithStep ? spec : slug) || step };
}
async function storyOfBranch(request2, files, branch) {
  const name = epicOfBranch(branch);
  if (name === void 0) return void 0;
  const epic = await openPlans(files, request2.config["trackers-dir"]).find(name);
  const story = epic?.stories.find(({ slug }) => storyBranch({ epic: epic.name, slug }) === branch);
  return epic && story && { epic, story };
}
async function storiesChangedBy({ project, github, config }, pull, files) {
  const trackersDir = config["trackers-dir"];
  const { mergeBase, files: changed, complete } = await compare(github, pull.base.sha, pull.head.sha);
  const paths = projectPaths(project, complete ? changed : await diffTrees(github, mergeBase, pull.head.sha));
  const touched = new Set(paths.map((path) => posix4.relative(`/${trackersDir}`, `/${path}`).split("/")[0]));
  const list = async (path) => (await files.list(path)).filter(({ name }) => path !== trackersDir || touched.has(name));
  const change = {
    before: filesAt(project, mergeBase),
    after: { ...files, list },
    paths,
    headBranch: pull.head.branch
  };
  return concernedStories(change, trackersDir);
}
async function findStory(request2, target) {
  const { project, config, pull, head, markers } = request2;
  const files = filesAt(project, head);
  if (target) {
    const epic = await openPlans(files, config["trackers-dir"]).load(target.epic);
    return foundStory({ epic, story: resolveStory(epic, target.story) });
  }
  const ofBranch = pull && await storyOfBranch(request2, files, pull.head.branch);
  const concerned = ofBranch ? [ofBranch] : pull ? await storiesChangedBy(request2, pull, files) : [];
  if (concerned[0] && concerned.length === 1) return foundStory(concerned[0]);
  const earlier = new Map(markers.run.map((run) => [storyBranch(run), run]));
  const [only] = earlier.values();
  if (only && earlier.size === 1 && concerned.length === 0)
    return findStory(request2, { epic: only.epic, story: only.slug });
  const names = listed(concerned, ({ epic, story }) => `${epic.name} ${story.step}`);
  const problem = !pull ? "an issue does not say which story is meant" : `this pull request concerns ${names ? `several stories: ${names}` : "no story"}`;
  throw refusal("STORY_NOT_NAMED", problem, "Put the epic and the story after the command. `/epic status` lists them.");
}

// src/automation/events/branch-runs.ts
import { posix as posix6 } from "node:path";

// src/github/history.ts
var PAGE_SIZE = 100;
async function recentCommits(github, commit, path) {
  const parameters = { sha: commit, path, per_page: PAGE_SIZE };
  const { data } = await github.request("commits", parameters);
  return data.map((listed2) => ({ sha: listed2.sha, message: listed2.commit.message }));
}
async function recentMessages(github, commit, path) {
  return (await recentCommits(github, commit, path)).map(({ message }) => message).reverse();
}

// src/automation/events/merged-trailers.ts
import { posix as posix5 } from "node:path";
var MAX_TRACED_COMMITS = 5;
function remembered(read2) {
  const answers = /* @__PURE__ */ new Map();
  return (key) => {
    const answer2 = answers.get(key) ?? read2(key);
    answers.set(key, answer2);
    return answer2;
  };
}
function mergedTrailers({ github, prefix = "." }, commit, unmerged) {
  const inHistory = remembered(async (folder) => (await recentMessages(github, commit, folder)).flatMap(readTrailers));
  const editsOf = remembered((path) => recentCommits(github, commit, path));
  const inPullOf = remembered(async (sha) => {
    const pull = (await pullsOfCommit(github, sha)).find(({ merged }) => merged);
    if (!pull) return [];
    const { commits } = await compare(github, pull.base.sha, pull.head.sha);
    return commits.flatMap(({ message }) => readTrailers(message));
  });
  return async (subject) => {
    const { epic, story } = subject;
    const [logged, edits] = await Promise.all([
      inHistory(posix5.join(prefix, epic.folder)),
      editsOf(posix5.join(prefix, story.path ?? epic.path))
    ]);
    for (const { sha } of edits.filter((edit) => !unmerged.has(edit.sha)).slice(0, MAX_TRACED_COMMITS)) {
      const kept = await inPullOf(sha);
      if (newestTrailer(kept, trailerStory(prefix, subject))) return [...logged, ...kept];
    }
    return logged;
  };
}

// src/automation/events/branch-runs.ts
async function headAt({ github }, commit, changed) {
  const entries = await treeReader(github, commit).files(changed);
  return { files: entries.map(({ path, sha }) => ({ path, id: sha })), changed };
}
function branchRuns(project, { base, head, merged }) {
  const { github, prefix = "." } = project;
  const comparison = once(() => compare(github, base, head));
  const ownTrailers = once(async () => (await comparison()).commits.flatMap(({ message }) => readTrailers(message)));
  const changedPaths = once(async () => {
    const { files, complete, mergeBase } = await comparison();
    if (!complete) return (await diffTrees(github, mergeBase, head)).map(({ path }) => path);
    return files.flatMap(({ path, previousPath }) => previousPath ? [previousPath, path] : [path]);
  });
  const readMerged = once(async () => {
    const ownCommits = new Set((await comparison()).commits.map(({ sha }) => sha));
    return mergedTrailers(project, merged, ownCommits);
  });
  const sourceFor = async (epic, story, name) => {
    const folder = posix6.join(prefix, epic.folder);
    const outsideEpic = async () => (await changedPaths()).filter((path) => !isWithin(folder, path));
    const own = await ownTrailers();
    if (newestTrailer(own, name) || !awaitsAcceptance(story.status)) {
      return { trailers: own, head: async () => headAt(project, head, await outsideEpic()) };
    }
    const earlierTrailers = await readMerged();
    const trailers = [...await earlierTrailers({ epic, story }), ...own];
    return { trailers, head: async () => headAt(project, merged, await outsideEpic()) };
  };
  return {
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
  const trailers = once(async () => (await recentMessages(project.github, commit)).flatMap(readTrailers));
  return async (subject) => evidenceAt(await trailers(), project.prefix ?? ".", subject, () => headAt(project, commit, []));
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
  return pages.flat().map(({ id, name, conclusion, completed_at, html_url, output }) => ({
    id,
    name,
    conclusion: conclusion ?? void 0,
    completedAt: completed_at ?? void 0,
    summary: [output.title, output.summary].filter(Boolean).join("\n"),
    url: html_url ?? void 0
  }));
}

// src/automation/runs/live-reviews.ts
var MAX_FEEDBACK_BYTES = 3e4;
var MAX_ITEMS = 200;
var MAX_CHECK_LENGTH = 2e3;
var FAILED = ["failure", "timed_out"];
function visible(text) {
  const [first = "", ...rest] = text.replaceAll("\r\n", "\n").split("<!--");
  return (first + rest.map((part) => part.split("-->").slice(1).join("-->")).join("")).trim().replaceAll("\n", "\n  ");
}
function alreadyReceived(markers, story, discardedOn) {
  const runs = markers.run.filter((run) => {
    if (!isSameStory(run, story) || run.commit === discardedOn) return false;
    const reports = markers.report.filter(({ request: request2 }) => request2 === run.request);
    return reports.length > 0 ? reports.some(({ passes }) => passes > 0) : run.run !== null;
  });
  return (kind, id, time) => runs.some(({ feedback, comment }) => feedback ? feedback[kind].includes(id) : time < comment.createdAt);
}
function fit(items) {
  const feedback = { text: "", reviews: [], checks: [] };
  for (const { kind, id, text } of items.slice(0, MAX_ITEMS)) {
    const joined = feedback.text ? `${feedback.text}

${text}` : text;
    const isOver = Buffer.byteLength(JSON.stringify(joined)) > MAX_FEEDBACK_BYTES;
    if (isOver && feedback.text) break;
    feedback.text = isOver ? `${cutToBytes(text, MAX_FEEDBACK_BYTES / 2)}
(The rest is on the pull request.)` : joined;
    feedback[kind].push(id);
  }
  return feedback;
}
async function newFeedback(github, pull, story, { markers, mayCommand, fresh }) {
  const received = alreadyReceived(markers, story, fresh ? pull.head.sha : void 0);
  const [allReviews, checks] = await Promise.all([
    listReviews(github, pull.number),
    listCheckRuns(github, pull.head.sha)
  ]);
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
      ...comments.filter(({ reviewId }) => reviewId === id).map(({ path, line, body: body2 }) => `${path}${line ? `:${line}` : ""}: ${visible(body2)}`)
    ].filter(Boolean);
    if (points.length === 0) continue;
    items.push({
      kind: "reviews",
      id,
      text: [`Review by ${author.login}:`, ...points.map((point) => `- ${point}`)].join("\n")
    });
  }
  for (const { id, name, conclusion = "", completedAt = "", summary } of checks) {
    if (!FAILED.includes(conclusion) || received("checks", id, completedAt)) continue;
    const said = visible(summary).slice(0, MAX_CHECK_LENGTH);
    items.push({
      kind: "checks",
      id,
      text: `The check "${name}" failed on ${pull.head.sha.slice(0, 7)}${said ? `:
- ${said}` : "."}`
    });
  }
  return fit(items);
}

// src/automation/runs/saved-work.ts
async function withSavedWork(project, commit, saved, mergeFile) {
  const work = filesAt(project, saved);
  const newer = await compare(project.github, saved, commit);
  if (newer.status === "identical" || newer.status === "behind") return work;
  const [base, branch] = [filesAt(project, newer.mergeBase), filesAt(project, commit)];
  const changed = new Set(projectPaths(project, newer.files));
  return {
    kind: async (path) => await work.kind(path) ?? branch.kind(path),
    async list(path) {
      const entries = new Map(
        [...await branch.list(path), ...await work.list(path)].map((entry) => [entry.name, entry])
      );
      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async read(path) {
      if (newer.complete && !changed.has(path)) return work.read(path);
      const [was, ours, theirs] = await Promise.all([base.read(path), work.read(path), branch.read(path)]);
      if (sameBytes(ours, was)) return theirs;
      if (!was || !ours || !theirs) return ours;
      const merged = await mergeFile(path, async () => ({ base: was, ours, theirs }));
      if (!merged) return ours;
      const { bytes, conflicts } = merged;
      if (bytes) return bytes;
      throw inputError({
        code: "SAVED_WORK_CONFLICT",
        message: `the saved work conflicts with the branch's newer commits (${conflicts.map(({ message }) => message).join("; ")})`,
        fix: "Merge the branch into the story's branch under `epicycle/wip/` yourself, or add `FRESH` to `/converge` to discard the saved work.",
        file: path
      });
    }
  };
}

// src/automation/comments/pending-marks.ts
import { posix as posix7 } from "node:path";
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
async function withMarksOf({ github }, files, epic, change) {
  const { path } = epic;
  const theirFiles = withEdits(files, [{ path, bytes: await getBlob(github, change.sha) }]);
  let marked = epic;
  let result = files;
  for (const theirs of await storiesAt(theirFiles, path) ?? []) {
    const ours = marked.stories.find((story) => story.spec === theirs.spec && isReviewed(story));
    if (!ours || theirs.status !== "DONE" || !rewrites(change, theirs)) continue;
    result = withEdits(files, marked.statusEdits(ours, "DONE"));
    marked = await readEpicAt(result, path) ?? marked;
  }
  return result;
}
async function withDecidingMarks(request2, files, gated) {
  const { project, github, config, defaultBranch } = request2;
  const { epic, story, result } = gated;
  const branch = UPDATES.branch + projectSuffix(project);
  const rolling = await unlessMissing(compare(github, defaultBranch, branch));
  if (!rolling) return files;
  const waits = result.reason === "DEPENDENCY_NOT_DONE";
  const find = epicFinder(openPlans(files, config["trackers-dir"]));
  const others = waits ? await Promise.all(epicsNeeded(epic, story).map((name) => find(name))) : [];
  const changed = [epic, ...others].flatMap((each) => {
    const change = each && rolling.files.find(({ path }) => path === posix7.join(project.prefix ?? ".", each.path));
    return each && change ? [{ each, change }] : [];
  });
  const isCut = !rolling.complete || changed.some(({ change }) => change.patch === void 0);
  const isOwn = changed.some(({ each, change }) => each === epic && rewrites(change, story));
  if (isCut || isOwn && !waits) return withPendingMarks(request2, files);
  if (!waits || changed.length === 0 || isSettled(await newestPull(github, branch), rolling.commits.at(-1)?.sha)) {
    return files;
  }
  let marked = files;
  for (const { each, change } of changed) marked = await withMarksOf(request2, marked, each, change);
  return marked;
}

// src/automation/comments/gate-story.ts
async function placeOfWork(request2, story) {
  const { github, pull, head, defaultBranch } = request2;
  if (pull) return { branch: pull.head.branch, commit: head };
  const tip = await branchTip(github, storyBranch(story));
  return tip ? { branch: storyBranch(story), commit: tip } : { branch: defaultBranch, commit: head };
}
async function startingPoint(request2, story, { fresh = false, changesRequested = false } = {}) {
  const { project, github, config, pull } = request2;
  const [{ branch, commit }, saved, feedback] = await Promise.all([
    placeOfWork(request2, story),
    branchTip(github, wipBranch(story)),
    pull && config.converge["live-reviews"] ? newFeedback(github, pull, story, { ...request2, fresh }) : void 0
  ]);
  const trackersDir = config["trackers-dir"];
  const files = saved && !fresh ? await withSavedWork(project, commit, saved, planMerger(trackersDir)) : filesAt(project, commit);
  const asked = {
    epic: story.epic,
    story: story.selector,
    changesRequested: changesRequested || Boolean(feedback?.text)
  };
  let plans = openPlans(files, trackersDir);
  let gated = await gateStory(plans, asked);
  if (!pull || gated.result.reason === "DEPENDENCY_NOT_DONE") {
    plans = plans.over(await withDecidingMarks(request2, files, gated));
    gated = await gateStory(plans, asked);
  }
  const withRuns = () => {
    const head = saved && !fresh ? saved : commit;
    const runs = pull ? branchRuns(project, { base: pull.base.sha, head, merged: head }).lookup : recentRuns(project, head);
    return gateStory(plans, { ...asked, runs });
  };
  return { branch, commit, saved, feedback, gated, withRuns };
}
function resultForThread({ result, next }) {
  if (next.kind === "accept") {
    return { ...result, nextAction: `Merge its pull request, or accept it with ${inlineCode(result.nextAction)}.` };
  }
  if (next.kind !== "converge") return result;
  const { epic, step } = next.story;
  return { ...result, nextAction: commandFor("/converge", { epic, slug: step }) };
}
async function decisionReply({ github }, { commit, saved, withRuns }) {
  const gated = await withRuns();
  const withSaved = saved ? `, with the saved work ${commitLink(github, saved)}` : "";
  return `${disarm(gateMarkdown(resultForThread(gated), gated.standing))}

Judged on ${commitLink(github, commit)}${withSaved}.`;
}

// src/automation/comments/plan-run.ts
function details({ github, config: { converge: converge2 }, pull }, requested, start, maxCycles) {
  const { branch, commit, saved, feedback, gated } = start;
  const cost = converge2["max-cost"] === void 0 ? "" : `, ${dollars(converge2["max-cost"])}`;
  const lowered = (requested.maxCycles ?? 0) > maxCycles ? ` (\`MAX_CYCLES=${requested.maxCycles}\` is above the config's limit)` : "";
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
    `Limits: ${count(maxCycles, "cycle")}${lowered}, ${converge2["pass-timeout"]} a pass, ${converge2.timeout} in all${cost}`,
    passedOn.length > 0 && `Passed on: ${passedOn.join(", ")}`
  ];
  return lines.flatMap((line) => line ? `- ${line}` : []).join("\n");
}
function planRun(request2, requested, story, start) {
  const { branch, commit, feedback } = start;
  const maxCycles = Math.min(requested.maxCycles ?? Number.POSITIVE_INFINITY, request2.config.converge["max-cycles"]);
  const note = [requested.note, feedback?.text].filter(Boolean).join("\n\n");
  const changesRequested = Boolean(requested.changesRequested || feedback?.text);
  return {
    thread: request2.thread,
    defaultBranch: request2.defaultBranch,
    config: request2.config.converge,
    seen: request2.markers,
    discard: requested.fresh ? start.saved : void 0,
    details: details(request2, requested, start, maxCycles),
    markerData: {
      request: request2.id,
      epic: story.epic,
      slug: story.slug,
      by: request2.author.login,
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
      thread: String(request2.thread),
      request: String(request2.id)
    }
  };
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
var applyCommand = ({ shared, story }) => shared ? commandFor("/epic apply", story) : "`/epic apply`";
function opening({ run, story, report, fault }) {
  const attempt = run.attempt > 1 ? ` (attempt ${run.attempt})` : "";
  const ending = ENDINGS.get(run.conclusion ?? "");
  const subject = `[The run](${run.url})${attempt} for ${storyLabel(story)}`;
  const reason = fault ? ` (${prose(fault)})` : "";
  if (report?.question) return `${subject} has stopped with a question for you, under Next Action${reason}.`;
  if (report) return `${subject} ${run.conclusion !== "failure" && ending || "has ended"}${reason}.`;
  return `**Convergence Result**: STOPPED

${subject} ${ending ?? "ended"} without a report${reason}.`;
}
function loopReport(report) {
  const commit = { kind: "none", summary: "None to make by hand: see Saved Work.", commands: [] };
  const text = renderReport({ ...report, commit, nextAction: "" });
  return disarm(text.slice(0, text.lastIndexOf("\n\n## Next Action")));
}
function findingLines({ github, manifest }) {
  if (!manifest?.findings) return [];
  const { oversteps, checks, differsFromReviewed, wiped } = manifest.findings;
  const listed2 = (title, items) => [title, prose(items.map((item) => `  - ${oneLine(item, 500)}`).join("\n"))].join("\n");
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
  if (oversteps.length > 0) lines.push(listed2("It is not approved, because of these oversteps:", oversteps));
  if (checks.length > 0) lines.push(listed2("It changes these checks:", checks));
  return lines;
}
function savedWork(facts) {
  const { github, run, story, base, saved, manifest } = facts;
  const lines = saved ? [
    `${commitLink(github, saved)} on ${inlineCode(wipBranch(story))}: [see the diff](${compareUrl(github, base, saved)}). ${applyCommand(facts)} puts it on the branch.`
  ] : ["None."];
  if (!manifest) {
    lines.push(
      `This run's own changes may not have been saved. If [its page](${run.url}) has the artifact \`${workArtifact(run.attempt)}\`, they are in its patch.`
    );
  }
  if (manifest?.withheld.length) lines.push(`Withheld, for holding a credential: ${pathList(manifest.withheld)}.`);
  if (manifest?.leftOut.length)
    lines.push(`Left out, as is everything under \`.github/\`: ${pathList(manifest.leftOut)}.`);
  return [...lines, ...findingLines(facts)];
}
function nextAction(facts) {
  const { github, run, story, saved, manifest, report } = facts;
  const again = commandFor("/converge", story);
  if (manifest?.olderRun)
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  if (manifest?.conflicts.length) {
    return `The saved work conflicts with the branch's newer commits in ${pathList(manifest.conflicts)}. Merge the branch into ${inlineCode(wipBranch(story))} yourself, or discard the saved work with ${commandFor("/converge", story, "FRESH")}.`;
  }
  if (manifest?.problem) {
    const { code, message, fix } = manifest.problem;
    return prose(`${code}: ${message}

${fix}`);
  }
  if (!report) return `Read [the run's log](${run.url}), then continue with ${again}.`;
  if (report.question) return `The agent asks:

${quotedProse(report.question)}

${HOW_TO_ANSWER}`;
  const isFinished = report.result === "APPROVED" || report.result === "DONE";
  if (isFinished && saved) return `Read the diff, then comment ${applyCommand(facts)}.`;
  return prose(wordNextAction(report.next, threadSurface(story)));
}
function reportText(facts, maxBytes) {
  const saved = savedWork(facts).map((line) => `- ${line}`);
  const tail = `## Saved Work
${saved.join("\n")}

## Next Action
${nextAction(facts)}`;
  const body = facts.report ? loopReport(facts.report) : "";
  return fitText(body, { head: opening(facts), tail, moreUrl: facts.run.url, maxBytes });
}

// validator:schemas/converge-report.json
var converge_report_default = validate10;
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Epicycle convergence report", "description": "What `epicycle converge --json` prints. The markdown report is rendered from this alone.", "type": "object", "additionalProperties": false, "required": ["version", "result", "reason", "epic", "step", "spec", "branch", "cyclesUsed", "maxCycles", "finalStatus", "durationMs", "costUsd", "trace", "board", "commit", "notes", "followUps", "question", "nextAction"], "definitions": { "texts": { "type": "array", "items": { "type": "string" } }, "count": { "type": "integer", "minimum": 0 }, "cost": { "description": "US dollars. Null when no agent reported a cost.", "type": ["number", "null"], "minimum": 0 } }, "properties": { "version": { "const": 1 }, "result": { "enum": ["APPROVED", "DONE", "BLOCKED", "STOPPED", "MAX_CYCLES"] }, "reason": { "description": "Why the run ended. docs/converge.md explains each.", "enum": ["APPROVED", "DONE", "STORY_BLOCKED", "REVIEW_BLOCKED", "MAX_CYCLES", "GATE_REJECTED", "NO_EVIDENCE", "REVIEW_REQUIRED", "VERIFY_FAILED", "VERIFY_UNUSABLE", "OVERSTEP", "NO_PROGRESS", "UNRESOLVED", "TRACKER_UNREADABLE", "AGENT_FAILED", "USAGE_LIMIT", "PASS_TIMEOUT", "RUN_TIMEOUT", "COST_BUDGET", "OPERATOR_ABSENT", "OPERATOR_DECLINED", "BOARD_FULL", "INTERRUPTED", "COORDINATOR_FAILED", "UNFINISHED"] }, "epic": { "type": "string" }, "step": { "type": "string" }, "spec": { "type": "string" }, "branch": { "description": "The story's branch: <epic>/<story-slug>.", "type": "string" }, "cyclesUsed": { "type": "integer", "minimum": 0, "maximum": 50 }, "maxCycles": { "type": "integer", "minimum": 1, "maximum": 50 }, "finalStatus": { "description": "The story's status. Null when the tracker could no longer be read.", "type": ["string", "null"] }, "durationMs": { "$ref": "#/definitions/count" }, "costUsd": { "$ref": "#/definitions/cost" }, "trace": { "type": "array", "maxItems": 50, "items": { "type": "object", "additionalProperties": false, "required": ["cycle", "passes", "outcome", "durationMs", "costUsd"], "properties": { "cycle": { "type": "integer", "minimum": 1 }, "passes": { "type": "array", "items": { "enum": ["claim", "resume", "review"] } }, "outcome": { "description": "What happened, in words.", "type": "string" }, "durationMs": { "$ref": "#/definitions/count" }, "costUsd": { "$ref": "#/definitions/cost" } } } }, "board": { "description": "Counts, ids and places. The entries themselves are never written out.", "type": "object", "additionalProperties": false, "required": ["entries", "hotspots", "added", "recalled", "reused", "refreshed"], "properties": { "entries": { "$ref": "#/definitions/count" }, "hotspots": { "$ref": "#/definitions/texts" }, "added": { "$ref": "#/definitions/count" }, "recalled": { "$ref": "#/definitions/texts" }, "reused": { "$ref": "#/definitions/texts" }, "refreshed": { "$ref": "#/definitions/texts" } } }, "commit": { "type": "object", "additionalProperties": false, "required": ["kind", "summary", "commands"], "properties": { "kind": { "enum": ["final", "wip", "none"] }, "summary": { "type": "string" }, "commands": { "description": "One for each repository that holds uncommitted work.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["path", "command", "warnings"], "properties": { "path": { "description": "Absolute.", "type": "string" }, "command": { "type": "string" }, "warnings": { "$ref": "#/definitions/texts" } } } } } }, "notes": { "description": "The first says why the run ended.", "$ref": "#/definitions/texts" }, "followUps": { "$ref": "#/definitions/texts" }, "question": { "description": "The agent's question that no one answered.", "type": ["string", "null"] }, "nextAction": { "description": "`next`, worded for a terminal.", "type": "string" }, "next": { "description": "The next action as data. Later versions may add kinds.", "type": "object", "required": ["kind", "story", "fix"], "properties": { "kind": { "type": "string" }, "story": { "type": "object", "required": ["epic", "story", "slug", "storyPath", "trackerPath"], "additionalProperties": { "type": "string" } }, "fix": { "description": "The remedy that the gate, an agent or an error gave.", "type": ["string", "null"] }, "undo": { "description": "For an overstep: what to give `epicycle restore`.", "type": "array", "items": { "type": "object", "required": ["runId", "pass", "paths"], "properties": { "runId": { "type": "string" }, "pass": { "type": "integer" }, "paths": { "$ref": "#/definitions/texts" } } } } } }, "runId": { "description": "Names the run's record.", "type": "string" }, "work": { "description": "What the story has built, in this run and in earlier ones.", "type": "object", "required": ["summary", "files", "checksChanged", "lost", "acceptance", "findings", "suggestions"], "properties": { "summary": { "description": "In the implementer's words.", "type": ["string", "null"] }, "files": { "description": "Outside the epic's folder. A binary file has null for both counts.", "type": "array", "items": { "type": "object", "required": ["path", "added", "removed"], "properties": { "path": { "type": "string" }, "added": { "type": ["integer", "null"] }, "removed": { "type": ["integer", "null"] } } } }, "checksChanged": { "type": "array", "items": { "type": "object", "required": ["path", "kind", "detail"], "properties": { "path": { "type": "string" }, "kind": { "type": "string" }, "detail": { "type": "string" } } } }, "lost": { "description": "Files whose earlier changes a pass reverted or deleted.", "$ref": "#/definitions/texts" }, "acceptance": { "type": "array", "items": { "type": "object", "required": ["id", "text", "proof"], "properties": { "id": { "type": ["string", "null"] }, "text": { "type": "string" }, "proof": { "type": ["string", "null"] } } } }, "findings": { "description": "Still open, in the reviewer's words.", "$ref": "#/definitions/texts" }, "suggestions": { "description": "In the reviewer's words.", "$ref": "#/definitions/texts" } } } } };
var schema12 = { "type": "integer", "minimum": 0 };
var schema13 = { "description": "US dollars. Null when no agent reported a cost.", "type": ["number", "null"], "minimum": 0 };
var schema17 = { "type": "array", "items": { "type": "string" } };
var func2 = Object.prototype.hasOwnProperty;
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
      if (!(data2 === "APPROVED" || data2 === "DONE" || data2 === "STORY_BLOCKED" || data2 === "REVIEW_BLOCKED" || data2 === "MAX_CYCLES" || data2 === "GATE_REJECTED" || data2 === "NO_EVIDENCE" || data2 === "REVIEW_REQUIRED" || data2 === "VERIFY_FAILED" || data2 === "VERIFY_UNUSABLE" || data2 === "OVERSTEP" || data2 === "NO_PROGRESS" || data2 === "UNRESOLVED" || data2 === "TRACKER_UNREADABLE" || data2 === "AGENT_FAILED" || data2 === "USAGE_LIMIT" || data2 === "PASS_TIMEOUT" || data2 === "RUN_TIMEOUT" || data2 === "COST_BUDGET" || data2 === "OPERATOR_ABSENT" || data2 === "OPERATOR_DECLINED" || data2 === "BOARD_FULL" || data2 === "INTERRUPTED" || data2 === "COORDINATOR_FAILED" || data2 === "UNFINISHED")) {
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
    if (data.trace !== void 0) {
      let data12 = data.trace;
      if (Array.isArray(data12)) {
        if (data12.length > 50) {
          const err38 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/maxItems", keyword: "maxItems", params: { limit: 50 }, message: "must NOT have more than 50 items", schema: 50, parentSchema: schema11.properties.trace, data: data12 };
          if (vErrors === null) {
            vErrors = [err38];
          } else {
            vErrors.push(err38);
          }
          errors++;
        }
        const len0 = data12.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data13 = data12[i0];
          if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
            if (data13.cycle === void 0) {
              const err39 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "cycle" }, message: "must have required property 'cycle'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data13 };
              if (vErrors === null) {
                vErrors = [err39];
              } else {
                vErrors.push(err39);
              }
              errors++;
            }
            if (data13.passes === void 0) {
              const err40 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "passes" }, message: "must have required property 'passes'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data13 };
              if (vErrors === null) {
                vErrors = [err40];
              } else {
                vErrors.push(err40);
              }
              errors++;
            }
            if (data13.outcome === void 0) {
              const err41 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "outcome" }, message: "must have required property 'outcome'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data13 };
              if (vErrors === null) {
                vErrors = [err41];
              } else {
                vErrors.push(err41);
              }
              errors++;
            }
            if (data13.durationMs === void 0) {
              const err42 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "durationMs" }, message: "must have required property 'durationMs'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data13 };
              if (vErrors === null) {
                vErrors = [err42];
              } else {
                vErrors.push(err42);
              }
              errors++;
            }
            if (data13.costUsd === void 0) {
              const err43 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/required", keyword: "required", params: { missingProperty: "costUsd" }, message: "must have required property 'costUsd'", schema: schema11.properties.trace.items.required, parentSchema: schema11.properties.trace.items, data: data13 };
              if (vErrors === null) {
                vErrors = [err43];
              } else {
                vErrors.push(err43);
              }
              errors++;
            }
            for (const key1 in data13) {
              if (!(key1 === "cycle" || key1 === "passes" || key1 === "outcome" || key1 === "durationMs" || key1 === "costUsd")) {
                const err44 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.trace.items, data: data13 };
                if (vErrors === null) {
                  vErrors = [err44];
                } else {
                  vErrors.push(err44);
                }
                errors++;
              }
            }
            if (data13.cycle !== void 0) {
              let data14 = data13.cycle;
              if (!(typeof data14 == "number" && (!(data14 % 1) && !isNaN(data14)) && isFinite(data14))) {
                const err45 = { instancePath: instancePath + "/trace/" + i0 + "/cycle", schemaPath: "#/properties/trace/items/properties/cycle/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.trace.items.properties.cycle.type, parentSchema: schema11.properties.trace.items.properties.cycle, data: data14 };
                if (vErrors === null) {
                  vErrors = [err45];
                } else {
                  vErrors.push(err45);
                }
                errors++;
              }
              if (typeof data14 == "number" && isFinite(data14)) {
                if (data14 < 1 || isNaN(data14)) {
                  const err46 = { instancePath: instancePath + "/trace/" + i0 + "/cycle", schemaPath: "#/properties/trace/items/properties/cycle/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.trace.items.properties.cycle, data: data14 };
                  if (vErrors === null) {
                    vErrors = [err46];
                  } else {
                    vErrors.push(err46);
                  }
                  errors++;
                }
              }
            }
            if (data13.passes !== void 0) {
              let data15 = data13.passes;
              if (Array.isArray(data15)) {
                const len1 = data15.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data16 = data15[i1];
                  if (!(data16 === "claim" || data16 === "resume" || data16 === "review")) {
                    const err47 = { instancePath: instancePath + "/trace/" + i0 + "/passes/" + i1, schemaPath: "#/properties/trace/items/properties/passes/items/enum", keyword: "enum", params: { allowedValues: schema11.properties.trace.items.properties.passes.items.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.trace.items.properties.passes.items.enum, parentSchema: schema11.properties.trace.items.properties.passes.items, data: data16 };
                    if (vErrors === null) {
                      vErrors = [err47];
                    } else {
                      vErrors.push(err47);
                    }
                    errors++;
                  }
                }
              } else {
                const err48 = { instancePath: instancePath + "/trace/" + i0 + "/passes", schemaPath: "#/properties/trace/items/properties/passes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.trace.items.properties.passes.type, parentSchema: schema11.properties.trace.items.properties.passes, data: data15 };
                if (vErrors === null) {
                  vErrors = [err48];
                } else {
                  vErrors.push(err48);
                }
                errors++;
              }
            }
            if (data13.outcome !== void 0) {
              let data17 = data13.outcome;
              if (typeof data17 !== "string") {
                const err49 = { instancePath: instancePath + "/trace/" + i0 + "/outcome", schemaPath: "#/properties/trace/items/properties/outcome/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.trace.items.properties.outcome.type, parentSchema: schema11.properties.trace.items.properties.outcome, data: data17 };
                if (vErrors === null) {
                  vErrors = [err49];
                } else {
                  vErrors.push(err49);
                }
                errors++;
              }
            }
            if (data13.durationMs !== void 0) {
              let data18 = data13.durationMs;
              if (!(typeof data18 == "number" && (!(data18 % 1) && !isNaN(data18)) && isFinite(data18))) {
                const err50 = { instancePath: instancePath + "/trace/" + i0 + "/durationMs", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data18 };
                if (vErrors === null) {
                  vErrors = [err50];
                } else {
                  vErrors.push(err50);
                }
                errors++;
              }
              if (typeof data18 == "number" && isFinite(data18)) {
                if (data18 < 0 || isNaN(data18)) {
                  const err51 = { instancePath: instancePath + "/trace/" + i0 + "/durationMs", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data18 };
                  if (vErrors === null) {
                    vErrors = [err51];
                  } else {
                    vErrors.push(err51);
                  }
                  errors++;
                }
              }
            }
            if (data13.costUsd !== void 0) {
              let data19 = data13.costUsd;
              if (!(typeof data19 == "number" && isFinite(data19)) && data19 !== null) {
                const err52 = { instancePath: instancePath + "/trace/" + i0 + "/costUsd", schemaPath: "#/definitions/cost/type", keyword: "type", params: { type: schema13.type }, message: "must be number,null", schema: schema13.type, parentSchema: schema13, data: data19 };
                if (vErrors === null) {
                  vErrors = [err52];
                } else {
                  vErrors.push(err52);
                }
                errors++;
              }
              if (typeof data19 == "number" && isFinite(data19)) {
                if (data19 < 0 || isNaN(data19)) {
                  const err53 = { instancePath: instancePath + "/trace/" + i0 + "/costUsd", schemaPath: "#/definitions/cost/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema13, data: data19 };
                  if (vErrors === null) {
                    vErrors = [err53];
                  } else {
                    vErrors.push(err53);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err54 = { instancePath: instancePath + "/trace/" + i0, schemaPath: "#/properties/trace/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.trace.items.type, parentSchema: schema11.properties.trace.items, data: data13 };
            if (vErrors === null) {
              vErrors = [err54];
            } else {
              vErrors.push(err54);
            }
            errors++;
          }
        }
      } else {
        const err55 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.trace.type, parentSchema: schema11.properties.trace, data: data12 };
        if (vErrors === null) {
          vErrors = [err55];
        } else {
          vErrors.push(err55);
        }
        errors++;
      }
    }
    if (data.board !== void 0) {
      let data20 = data.board;
      if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
        if (data20.entries === void 0) {
          const err56 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "entries" }, message: "must have required property 'entries'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err56];
          } else {
            vErrors.push(err56);
          }
          errors++;
        }
        if (data20.hotspots === void 0) {
          const err57 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "hotspots" }, message: "must have required property 'hotspots'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err57];
          } else {
            vErrors.push(err57);
          }
          errors++;
        }
        if (data20.added === void 0) {
          const err58 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "added" }, message: "must have required property 'added'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err58];
          } else {
            vErrors.push(err58);
          }
          errors++;
        }
        if (data20.recalled === void 0) {
          const err59 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "recalled" }, message: "must have required property 'recalled'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err59];
          } else {
            vErrors.push(err59);
          }
          errors++;
        }
        if (data20.reused === void 0) {
          const err60 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "reused" }, message: "must have required property 'reused'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err60];
          } else {
            vErrors.push(err60);
          }
          errors++;
        }
        if (data20.refreshed === void 0) {
          const err61 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/required", keyword: "required", params: { missingProperty: "refreshed" }, message: "must have required property 'refreshed'", schema: schema11.properties.board.required, parentSchema: schema11.properties.board, data: data20 };
          if (vErrors === null) {
            vErrors = [err61];
          } else {
            vErrors.push(err61);
          }
          errors++;
        }
        for (const key2 in data20) {
          if (!(key2 === "entries" || key2 === "hotspots" || key2 === "added" || key2 === "recalled" || key2 === "reused" || key2 === "refreshed")) {
            const err62 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.board, data: data20 };
            if (vErrors === null) {
              vErrors = [err62];
            } else {
              vErrors.push(err62);
            }
            errors++;
          }
        }
        if (data20.entries !== void 0) {
          let data21 = data20.entries;
          if (!(typeof data21 == "number" && (!(data21 % 1) && !isNaN(data21)) && isFinite(data21))) {
            const err63 = { instancePath: instancePath + "/board/entries", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data21 };
            if (vErrors === null) {
              vErrors = [err63];
            } else {
              vErrors.push(err63);
            }
            errors++;
          }
          if (typeof data21 == "number" && isFinite(data21)) {
            if (data21 < 0 || isNaN(data21)) {
              const err64 = { instancePath: instancePath + "/board/entries", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data21 };
              if (vErrors === null) {
                vErrors = [err64];
              } else {
                vErrors.push(err64);
              }
              errors++;
            }
          }
        }
        if (data20.hotspots !== void 0) {
          let data22 = data20.hotspots;
          if (Array.isArray(data22)) {
            const len2 = data22.length;
            for (let i2 = 0; i2 < len2; i2++) {
              let data23 = data22[i2];
              if (typeof data23 !== "string") {
                const err65 = { instancePath: instancePath + "/board/hotspots/" + i2, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data23 };
                if (vErrors === null) {
                  vErrors = [err65];
                } else {
                  vErrors.push(err65);
                }
                errors++;
              }
            }
          } else {
            const err66 = { instancePath: instancePath + "/board/hotspots", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data22 };
            if (vErrors === null) {
              vErrors = [err66];
            } else {
              vErrors.push(err66);
            }
            errors++;
          }
        }
        if (data20.added !== void 0) {
          let data24 = data20.added;
          if (!(typeof data24 == "number" && (!(data24 % 1) && !isNaN(data24)) && isFinite(data24))) {
            const err67 = { instancePath: instancePath + "/board/added", schemaPath: "#/definitions/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.type, parentSchema: schema12, data: data24 };
            if (vErrors === null) {
              vErrors = [err67];
            } else {
              vErrors.push(err67);
            }
            errors++;
          }
          if (typeof data24 == "number" && isFinite(data24)) {
            if (data24 < 0 || isNaN(data24)) {
              const err68 = { instancePath: instancePath + "/board/added", schemaPath: "#/definitions/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12, data: data24 };
              if (vErrors === null) {
                vErrors = [err68];
              } else {
                vErrors.push(err68);
              }
              errors++;
            }
          }
        }
        if (data20.recalled !== void 0) {
          let data25 = data20.recalled;
          if (Array.isArray(data25)) {
            const len3 = data25.length;
            for (let i3 = 0; i3 < len3; i3++) {
              let data26 = data25[i3];
              if (typeof data26 !== "string") {
                const err69 = { instancePath: instancePath + "/board/recalled/" + i3, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data26 };
                if (vErrors === null) {
                  vErrors = [err69];
                } else {
                  vErrors.push(err69);
                }
                errors++;
              }
            }
          } else {
            const err70 = { instancePath: instancePath + "/board/recalled", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data25 };
            if (vErrors === null) {
              vErrors = [err70];
            } else {
              vErrors.push(err70);
            }
            errors++;
          }
        }
        if (data20.reused !== void 0) {
          let data27 = data20.reused;
          if (Array.isArray(data27)) {
            const len4 = data27.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data28 = data27[i4];
              if (typeof data28 !== "string") {
                const err71 = { instancePath: instancePath + "/board/reused/" + i4, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data28 };
                if (vErrors === null) {
                  vErrors = [err71];
                } else {
                  vErrors.push(err71);
                }
                errors++;
              }
            }
          } else {
            const err72 = { instancePath: instancePath + "/board/reused", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data27 };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
        }
        if (data20.refreshed !== void 0) {
          let data29 = data20.refreshed;
          if (Array.isArray(data29)) {
            const len5 = data29.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data30 = data29[i5];
              if (typeof data30 !== "string") {
                const err73 = { instancePath: instancePath + "/board/refreshed/" + i5, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data30 };
                if (vErrors === null) {
                  vErrors = [err73];
                } else {
                  vErrors.push(err73);
                }
                errors++;
              }
            }
          } else {
            const err74 = { instancePath: instancePath + "/board/refreshed", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data29 };
            if (vErrors === null) {
              vErrors = [err74];
            } else {
              vErrors.push(err74);
            }
            errors++;
          }
        }
      } else {
        const err75 = { instancePath: instancePath + "/board", schemaPath: "#/properties/board/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.board.type, parentSchema: schema11.properties.board, data: data20 };
        if (vErrors === null) {
          vErrors = [err75];
        } else {
          vErrors.push(err75);
        }
        errors++;
      }
    }
    if (data.commit !== void 0) {
      let data31 = data.commit;
      if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
        if (data31.kind === void 0) {
          const err76 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data31 };
          if (vErrors === null) {
            vErrors = [err76];
          } else {
            vErrors.push(err76);
          }
          errors++;
        }
        if (data31.summary === void 0) {
          const err77 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "summary" }, message: "must have required property 'summary'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data31 };
          if (vErrors === null) {
            vErrors = [err77];
          } else {
            vErrors.push(err77);
          }
          errors++;
        }
        if (data31.commands === void 0) {
          const err78 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/required", keyword: "required", params: { missingProperty: "commands" }, message: "must have required property 'commands'", schema: schema11.properties.commit.required, parentSchema: schema11.properties.commit, data: data31 };
          if (vErrors === null) {
            vErrors = [err78];
          } else {
            vErrors.push(err78);
          }
          errors++;
        }
        for (const key3 in data31) {
          if (!(key3 === "kind" || key3 === "summary" || key3 === "commands")) {
            const err79 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.commit, data: data31 };
            if (vErrors === null) {
              vErrors = [err79];
            } else {
              vErrors.push(err79);
            }
            errors++;
          }
        }
        if (data31.kind !== void 0) {
          let data32 = data31.kind;
          if (!(data32 === "final" || data32 === "wip" || data32 === "none")) {
            const err80 = { instancePath: instancePath + "/commit/kind", schemaPath: "#/properties/commit/properties/kind/enum", keyword: "enum", params: { allowedValues: schema11.properties.commit.properties.kind.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.commit.properties.kind.enum, parentSchema: schema11.properties.commit.properties.kind, data: data32 };
            if (vErrors === null) {
              vErrors = [err80];
            } else {
              vErrors.push(err80);
            }
            errors++;
          }
        }
        if (data31.summary !== void 0) {
          let data33 = data31.summary;
          if (typeof data33 !== "string") {
            const err81 = { instancePath: instancePath + "/commit/summary", schemaPath: "#/properties/commit/properties/summary/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.summary.type, parentSchema: schema11.properties.commit.properties.summary, data: data33 };
            if (vErrors === null) {
              vErrors = [err81];
            } else {
              vErrors.push(err81);
            }
            errors++;
          }
        }
        if (data31.commands !== void 0) {
          let data34 = data31.commands;
          if (Array.isArray(data34)) {
            const len6 = data34.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data35 = data34[i6];
              if (data35 && typeof data35 == "object" && !Array.isArray(data35)) {
                if (data35.path === void 0) {
                  const err82 = { instancePath: instancePath + "/commit/commands/" + i6, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data35 };
                  if (vErrors === null) {
                    vErrors = [err82];
                  } else {
                    vErrors.push(err82);
                  }
                  errors++;
                }
                if (data35.command === void 0) {
                  const err83 = { instancePath: instancePath + "/commit/commands/" + i6, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property 'command'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data35 };
                  if (vErrors === null) {
                    vErrors = [err83];
                  } else {
                    vErrors.push(err83);
                  }
                  errors++;
                }
                if (data35.warnings === void 0) {
                  const err84 = { instancePath: instancePath + "/commit/commands/" + i6, schemaPath: "#/properties/commit/properties/commands/items/required", keyword: "required", params: { missingProperty: "warnings" }, message: "must have required property 'warnings'", schema: schema11.properties.commit.properties.commands.items.required, parentSchema: schema11.properties.commit.properties.commands.items, data: data35 };
                  if (vErrors === null) {
                    vErrors = [err84];
                  } else {
                    vErrors.push(err84);
                  }
                  errors++;
                }
                for (const key4 in data35) {
                  if (!(key4 === "path" || key4 === "command" || key4 === "warnings")) {
                    const err85 = { instancePath: instancePath + "/commit/commands/" + i6, schemaPath: "#/properties/commit/properties/commands/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.commit.properties.commands.items, data: data35 };
                    if (vErrors === null) {
                      vErrors = [err85];
                    } else {
                      vErrors.push(err85);
                    }
                    errors++;
                  }
                }
                if (data35.path !== void 0) {
                  let data36 = data35.path;
                  if (typeof data36 !== "string") {
                    const err86 = { instancePath: instancePath + "/commit/commands/" + i6 + "/path", schemaPath: "#/properties/commit/properties/commands/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.commands.items.properties.path.type, parentSchema: schema11.properties.commit.properties.commands.items.properties.path, data: data36 };
                    if (vErrors === null) {
                      vErrors = [err86];
                    } else {
                      vErrors.push(err86);
                    }
                    errors++;
                  }
                }
                if (data35.command !== void 0) {
                  let data37 = data35.command;
                  if (typeof data37 !== "string") {
                    const err87 = { instancePath: instancePath + "/commit/commands/" + i6 + "/command", schemaPath: "#/properties/commit/properties/commands/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.commit.properties.commands.items.properties.command.type, parentSchema: schema11.properties.commit.properties.commands.items.properties.command, data: data37 };
                    if (vErrors === null) {
                      vErrors = [err87];
                    } else {
                      vErrors.push(err87);
                    }
                    errors++;
                  }
                }
                if (data35.warnings !== void 0) {
                  let data38 = data35.warnings;
                  if (Array.isArray(data38)) {
                    const len7 = data38.length;
                    for (let i7 = 0; i7 < len7; i7++) {
                      let data39 = data38[i7];
                      if (typeof data39 !== "string") {
                        const err88 = { instancePath: instancePath + "/commit/commands/" + i6 + "/warnings/" + i7, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data39 };
                        if (vErrors === null) {
                          vErrors = [err88];
                        } else {
                          vErrors.push(err88);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err89 = { instancePath: instancePath + "/commit/commands/" + i6 + "/warnings", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data38 };
                    if (vErrors === null) {
                      vErrors = [err89];
                    } else {
                      vErrors.push(err89);
                    }
                    errors++;
                  }
                }
              } else {
                const err90 = { instancePath: instancePath + "/commit/commands/" + i6, schemaPath: "#/properties/commit/properties/commands/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.commit.properties.commands.items.type, parentSchema: schema11.properties.commit.properties.commands.items, data: data35 };
                if (vErrors === null) {
                  vErrors = [err90];
                } else {
                  vErrors.push(err90);
                }
                errors++;
              }
            }
          } else {
            const err91 = { instancePath: instancePath + "/commit/commands", schemaPath: "#/properties/commit/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.commit.properties.commands.type, parentSchema: schema11.properties.commit.properties.commands, data: data34 };
            if (vErrors === null) {
              vErrors = [err91];
            } else {
              vErrors.push(err91);
            }
            errors++;
          }
        }
      } else {
        const err92 = { instancePath: instancePath + "/commit", schemaPath: "#/properties/commit/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.commit.type, parentSchema: schema11.properties.commit, data: data31 };
        if (vErrors === null) {
          vErrors = [err92];
        } else {
          vErrors.push(err92);
        }
        errors++;
      }
    }
    if (data.notes !== void 0) {
      let data40 = data.notes;
      if (Array.isArray(data40)) {
        const len8 = data40.length;
        for (let i8 = 0; i8 < len8; i8++) {
          let data41 = data40[i8];
          if (typeof data41 !== "string") {
            const err93 = { instancePath: instancePath + "/notes/" + i8, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data41 };
            if (vErrors === null) {
              vErrors = [err93];
            } else {
              vErrors.push(err93);
            }
            errors++;
          }
        }
      } else {
        const err94 = { instancePath: instancePath + "/notes", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data40 };
        if (vErrors === null) {
          vErrors = [err94];
        } else {
          vErrors.push(err94);
        }
        errors++;
      }
    }
    if (data.followUps !== void 0) {
      let data42 = data.followUps;
      if (Array.isArray(data42)) {
        const len9 = data42.length;
        for (let i9 = 0; i9 < len9; i9++) {
          let data43 = data42[i9];
          if (typeof data43 !== "string") {
            const err95 = { instancePath: instancePath + "/followUps/" + i9, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data43 };
            if (vErrors === null) {
              vErrors = [err95];
            } else {
              vErrors.push(err95);
            }
            errors++;
          }
        }
      } else {
        const err96 = { instancePath: instancePath + "/followUps", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data42 };
        if (vErrors === null) {
          vErrors = [err96];
        } else {
          vErrors.push(err96);
        }
        errors++;
      }
    }
    if (data.question !== void 0) {
      let data44 = data.question;
      if (typeof data44 !== "string" && data44 !== null) {
        const err97 = { instancePath: instancePath + "/question", schemaPath: "#/properties/question/type", keyword: "type", params: { type: schema11.properties.question.type }, message: "must be string,null", schema: schema11.properties.question.type, parentSchema: schema11.properties.question, data: data44 };
        if (vErrors === null) {
          vErrors = [err97];
        } else {
          vErrors.push(err97);
        }
        errors++;
      }
    }
    if (data.nextAction !== void 0) {
      let data45 = data.nextAction;
      if (typeof data45 !== "string") {
        const err98 = { instancePath: instancePath + "/nextAction", schemaPath: "#/properties/nextAction/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.nextAction.type, parentSchema: schema11.properties.nextAction, data: data45 };
        if (vErrors === null) {
          vErrors = [err98];
        } else {
          vErrors.push(err98);
        }
        errors++;
      }
    }
    if (data.next !== void 0) {
      let data46 = data.next;
      if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
        if (data46.kind === void 0) {
          const err99 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data46 };
          if (vErrors === null) {
            vErrors = [err99];
          } else {
            vErrors.push(err99);
          }
          errors++;
        }
        if (data46.story === void 0) {
          const err100 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "story" }, message: "must have required property 'story'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data46 };
          if (vErrors === null) {
            vErrors = [err100];
          } else {
            vErrors.push(err100);
          }
          errors++;
        }
        if (data46.fix === void 0) {
          const err101 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/required", keyword: "required", params: { missingProperty: "fix" }, message: "must have required property 'fix'", schema: schema11.properties.next.required, parentSchema: schema11.properties.next, data: data46 };
          if (vErrors === null) {
            vErrors = [err101];
          } else {
            vErrors.push(err101);
          }
          errors++;
        }
        if (data46.kind !== void 0) {
          let data47 = data46.kind;
          if (typeof data47 !== "string") {
            const err102 = { instancePath: instancePath + "/next/kind", schemaPath: "#/properties/next/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.kind.type, parentSchema: schema11.properties.next.properties.kind, data: data47 };
            if (vErrors === null) {
              vErrors = [err102];
            } else {
              vErrors.push(err102);
            }
            errors++;
          }
        }
        if (data46.story !== void 0) {
          let data48 = data46.story;
          if (data48 && typeof data48 == "object" && !Array.isArray(data48)) {
            if (data48.epic === void 0) {
              const err103 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "epic" }, message: "must have required property 'epic'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data48 };
              if (vErrors === null) {
                vErrors = [err103];
              } else {
                vErrors.push(err103);
              }
              errors++;
            }
            if (data48.story === void 0) {
              const err104 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "story" }, message: "must have required property 'story'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data48 };
              if (vErrors === null) {
                vErrors = [err104];
              } else {
                vErrors.push(err104);
              }
              errors++;
            }
            if (data48.slug === void 0) {
              const err105 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "slug" }, message: "must have required property 'slug'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data48 };
              if (vErrors === null) {
                vErrors = [err105];
              } else {
                vErrors.push(err105);
              }
              errors++;
            }
            if (data48.storyPath === void 0) {
              const err106 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "storyPath" }, message: "must have required property 'storyPath'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data48 };
              if (vErrors === null) {
                vErrors = [err106];
              } else {
                vErrors.push(err106);
              }
              errors++;
            }
            if (data48.trackerPath === void 0) {
              const err107 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/required", keyword: "required", params: { missingProperty: "trackerPath" }, message: "must have required property 'trackerPath'", schema: schema11.properties.next.properties.story.required, parentSchema: schema11.properties.next.properties.story, data: data48 };
              if (vErrors === null) {
                vErrors = [err107];
              } else {
                vErrors.push(err107);
              }
              errors++;
            }
            for (const key5 in data48) {
              let data49 = data48[key5];
              if (typeof data49 !== "string") {
                const err108 = { instancePath: instancePath + "/next/story/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/next/properties/story/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.story.additionalProperties.type, parentSchema: schema11.properties.next.properties.story.additionalProperties, data: data49 };
                if (vErrors === null) {
                  vErrors = [err108];
                } else {
                  vErrors.push(err108);
                }
                errors++;
              }
            }
          } else {
            const err109 = { instancePath: instancePath + "/next/story", schemaPath: "#/properties/next/properties/story/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.properties.story.type, parentSchema: schema11.properties.next.properties.story, data: data48 };
            if (vErrors === null) {
              vErrors = [err109];
            } else {
              vErrors.push(err109);
            }
            errors++;
          }
        }
        if (data46.fix !== void 0) {
          let data50 = data46.fix;
          if (typeof data50 !== "string" && data50 !== null) {
            const err110 = { instancePath: instancePath + "/next/fix", schemaPath: "#/properties/next/properties/fix/type", keyword: "type", params: { type: schema11.properties.next.properties.fix.type }, message: "must be string,null", schema: schema11.properties.next.properties.fix.type, parentSchema: schema11.properties.next.properties.fix, data: data50 };
            if (vErrors === null) {
              vErrors = [err110];
            } else {
              vErrors.push(err110);
            }
            errors++;
          }
        }
        if (data46.undo !== void 0) {
          let data51 = data46.undo;
          if (Array.isArray(data51)) {
            const len10 = data51.length;
            for (let i10 = 0; i10 < len10; i10++) {
              let data52 = data51[i10];
              if (data52 && typeof data52 == "object" && !Array.isArray(data52)) {
                if (data52.runId === void 0) {
                  const err111 = { instancePath: instancePath + "/next/undo/" + i10, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "runId" }, message: "must have required property 'runId'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data52 };
                  if (vErrors === null) {
                    vErrors = [err111];
                  } else {
                    vErrors.push(err111);
                  }
                  errors++;
                }
                if (data52.pass === void 0) {
                  const err112 = { instancePath: instancePath + "/next/undo/" + i10, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "pass" }, message: "must have required property 'pass'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data52 };
                  if (vErrors === null) {
                    vErrors = [err112];
                  } else {
                    vErrors.push(err112);
                  }
                  errors++;
                }
                if (data52.paths === void 0) {
                  const err113 = { instancePath: instancePath + "/next/undo/" + i10, schemaPath: "#/properties/next/properties/undo/items/required", keyword: "required", params: { missingProperty: "paths" }, message: "must have required property 'paths'", schema: schema11.properties.next.properties.undo.items.required, parentSchema: schema11.properties.next.properties.undo.items, data: data52 };
                  if (vErrors === null) {
                    vErrors = [err113];
                  } else {
                    vErrors.push(err113);
                  }
                  errors++;
                }
                if (data52.runId !== void 0) {
                  let data53 = data52.runId;
                  if (typeof data53 !== "string") {
                    const err114 = { instancePath: instancePath + "/next/undo/" + i10 + "/runId", schemaPath: "#/properties/next/properties/undo/items/properties/runId/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.next.properties.undo.items.properties.runId.type, parentSchema: schema11.properties.next.properties.undo.items.properties.runId, data: data53 };
                    if (vErrors === null) {
                      vErrors = [err114];
                    } else {
                      vErrors.push(err114);
                    }
                    errors++;
                  }
                }
                if (data52.pass !== void 0) {
                  let data54 = data52.pass;
                  if (!(typeof data54 == "number" && (!(data54 % 1) && !isNaN(data54)) && isFinite(data54))) {
                    const err115 = { instancePath: instancePath + "/next/undo/" + i10 + "/pass", schemaPath: "#/properties/next/properties/undo/items/properties/pass/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.next.properties.undo.items.properties.pass.type, parentSchema: schema11.properties.next.properties.undo.items.properties.pass, data: data54 };
                    if (vErrors === null) {
                      vErrors = [err115];
                    } else {
                      vErrors.push(err115);
                    }
                    errors++;
                  }
                }
                if (data52.paths !== void 0) {
                  let data55 = data52.paths;
                  if (Array.isArray(data55)) {
                    const len11 = data55.length;
                    for (let i11 = 0; i11 < len11; i11++) {
                      let data56 = data55[i11];
                      if (typeof data56 !== "string") {
                        const err116 = { instancePath: instancePath + "/next/undo/" + i10 + "/paths/" + i11, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data56 };
                        if (vErrors === null) {
                          vErrors = [err116];
                        } else {
                          vErrors.push(err116);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err117 = { instancePath: instancePath + "/next/undo/" + i10 + "/paths", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data55 };
                    if (vErrors === null) {
                      vErrors = [err117];
                    } else {
                      vErrors.push(err117);
                    }
                    errors++;
                  }
                }
              } else {
                const err118 = { instancePath: instancePath + "/next/undo/" + i10, schemaPath: "#/properties/next/properties/undo/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.properties.undo.items.type, parentSchema: schema11.properties.next.properties.undo.items, data: data52 };
                if (vErrors === null) {
                  vErrors = [err118];
                } else {
                  vErrors.push(err118);
                }
                errors++;
              }
            }
          } else {
            const err119 = { instancePath: instancePath + "/next/undo", schemaPath: "#/properties/next/properties/undo/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.next.properties.undo.type, parentSchema: schema11.properties.next.properties.undo, data: data51 };
            if (vErrors === null) {
              vErrors = [err119];
            } else {
              vErrors.push(err119);
            }
            errors++;
          }
        }
      } else {
        const err120 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.next.type, parentSchema: schema11.properties.next, data: data46 };
        if (vErrors === null) {
          vErrors = [err120];
        } else {
          vErrors.push(err120);
        }
        errors++;
      }
    }
    if (data.runId !== void 0) {
      let data57 = data.runId;
      if (typeof data57 !== "string") {
        const err121 = { instancePath: instancePath + "/runId", schemaPath: "#/properties/runId/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.runId.type, parentSchema: schema11.properties.runId, data: data57 };
        if (vErrors === null) {
          vErrors = [err121];
        } else {
          vErrors.push(err121);
        }
        errors++;
      }
    }
    if (data.work !== void 0) {
      let data58 = data.work;
      if (data58 && typeof data58 == "object" && !Array.isArray(data58)) {
        if (data58.summary === void 0) {
          const err122 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "summary" }, message: "must have required property 'summary'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err122];
          } else {
            vErrors.push(err122);
          }
          errors++;
        }
        if (data58.files === void 0) {
          const err123 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "files" }, message: "must have required property 'files'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err123];
          } else {
            vErrors.push(err123);
          }
          errors++;
        }
        if (data58.checksChanged === void 0) {
          const err124 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "checksChanged" }, message: "must have required property 'checksChanged'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err124];
          } else {
            vErrors.push(err124);
          }
          errors++;
        }
        if (data58.lost === void 0) {
          const err125 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "lost" }, message: "must have required property 'lost'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err125];
          } else {
            vErrors.push(err125);
          }
          errors++;
        }
        if (data58.acceptance === void 0) {
          const err126 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "acceptance" }, message: "must have required property 'acceptance'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err126];
          } else {
            vErrors.push(err126);
          }
          errors++;
        }
        if (data58.findings === void 0) {
          const err127 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "findings" }, message: "must have required property 'findings'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err127];
          } else {
            vErrors.push(err127);
          }
          errors++;
        }
        if (data58.suggestions === void 0) {
          const err128 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/required", keyword: "required", params: { missingProperty: "suggestions" }, message: "must have required property 'suggestions'", schema: schema11.properties.work.required, parentSchema: schema11.properties.work, data: data58 };
          if (vErrors === null) {
            vErrors = [err128];
          } else {
            vErrors.push(err128);
          }
          errors++;
        }
        if (data58.summary !== void 0) {
          let data59 = data58.summary;
          if (typeof data59 !== "string" && data59 !== null) {
            const err129 = { instancePath: instancePath + "/work/summary", schemaPath: "#/properties/work/properties/summary/type", keyword: "type", params: { type: schema11.properties.work.properties.summary.type }, message: "must be string,null", schema: schema11.properties.work.properties.summary.type, parentSchema: schema11.properties.work.properties.summary, data: data59 };
            if (vErrors === null) {
              vErrors = [err129];
            } else {
              vErrors.push(err129);
            }
            errors++;
          }
        }
        if (data58.files !== void 0) {
          let data60 = data58.files;
          if (Array.isArray(data60)) {
            const len12 = data60.length;
            for (let i12 = 0; i12 < len12; i12++) {
              let data61 = data60[i12];
              if (data61 && typeof data61 == "object" && !Array.isArray(data61)) {
                if (data61.path === void 0) {
                  const err130 = { instancePath: instancePath + "/work/files/" + i12, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data61 };
                  if (vErrors === null) {
                    vErrors = [err130];
                  } else {
                    vErrors.push(err130);
                  }
                  errors++;
                }
                if (data61.added === void 0) {
                  const err131 = { instancePath: instancePath + "/work/files/" + i12, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "added" }, message: "must have required property 'added'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data61 };
                  if (vErrors === null) {
                    vErrors = [err131];
                  } else {
                    vErrors.push(err131);
                  }
                  errors++;
                }
                if (data61.removed === void 0) {
                  const err132 = { instancePath: instancePath + "/work/files/" + i12, schemaPath: "#/properties/work/properties/files/items/required", keyword: "required", params: { missingProperty: "removed" }, message: "must have required property 'removed'", schema: schema11.properties.work.properties.files.items.required, parentSchema: schema11.properties.work.properties.files.items, data: data61 };
                  if (vErrors === null) {
                    vErrors = [err132];
                  } else {
                    vErrors.push(err132);
                  }
                  errors++;
                }
                if (data61.path !== void 0) {
                  let data62 = data61.path;
                  if (typeof data62 !== "string") {
                    const err133 = { instancePath: instancePath + "/work/files/" + i12 + "/path", schemaPath: "#/properties/work/properties/files/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.files.items.properties.path.type, parentSchema: schema11.properties.work.properties.files.items.properties.path, data: data62 };
                    if (vErrors === null) {
                      vErrors = [err133];
                    } else {
                      vErrors.push(err133);
                    }
                    errors++;
                  }
                }
                if (data61.added !== void 0) {
                  let data63 = data61.added;
                  if (!(typeof data63 == "number" && (!(data63 % 1) && !isNaN(data63)) && isFinite(data63)) && data63 !== null) {
                    const err134 = { instancePath: instancePath + "/work/files/" + i12 + "/added", schemaPath: "#/properties/work/properties/files/items/properties/added/type", keyword: "type", params: { type: schema11.properties.work.properties.files.items.properties.added.type }, message: "must be integer,null", schema: schema11.properties.work.properties.files.items.properties.added.type, parentSchema: schema11.properties.work.properties.files.items.properties.added, data: data63 };
                    if (vErrors === null) {
                      vErrors = [err134];
                    } else {
                      vErrors.push(err134);
                    }
                    errors++;
                  }
                }
                if (data61.removed !== void 0) {
                  let data64 = data61.removed;
                  if (!(typeof data64 == "number" && (!(data64 % 1) && !isNaN(data64)) && isFinite(data64)) && data64 !== null) {
                    const err135 = { instancePath: instancePath + "/work/files/" + i12 + "/removed", schemaPath: "#/properties/work/properties/files/items/properties/removed/type", keyword: "type", params: { type: schema11.properties.work.properties.files.items.properties.removed.type }, message: "must be integer,null", schema: schema11.properties.work.properties.files.items.properties.removed.type, parentSchema: schema11.properties.work.properties.files.items.properties.removed, data: data64 };
                    if (vErrors === null) {
                      vErrors = [err135];
                    } else {
                      vErrors.push(err135);
                    }
                    errors++;
                  }
                }
              } else {
                const err136 = { instancePath: instancePath + "/work/files/" + i12, schemaPath: "#/properties/work/properties/files/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.files.items.type, parentSchema: schema11.properties.work.properties.files.items, data: data61 };
                if (vErrors === null) {
                  vErrors = [err136];
                } else {
                  vErrors.push(err136);
                }
                errors++;
              }
            }
          } else {
            const err137 = { instancePath: instancePath + "/work/files", schemaPath: "#/properties/work/properties/files/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.files.type, parentSchema: schema11.properties.work.properties.files, data: data60 };
            if (vErrors === null) {
              vErrors = [err137];
            } else {
              vErrors.push(err137);
            }
            errors++;
          }
        }
        if (data58.checksChanged !== void 0) {
          let data65 = data58.checksChanged;
          if (Array.isArray(data65)) {
            const len13 = data65.length;
            for (let i13 = 0; i13 < len13; i13++) {
              let data66 = data65[i13];
              if (data66 && typeof data66 == "object" && !Array.isArray(data66)) {
                if (data66.path === void 0) {
                  const err138 = { instancePath: instancePath + "/work/checksChanged/" + i13, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data66 };
                  if (vErrors === null) {
                    vErrors = [err138];
                  } else {
                    vErrors.push(err138);
                  }
                  errors++;
                }
                if (data66.kind === void 0) {
                  const err139 = { instancePath: instancePath + "/work/checksChanged/" + i13, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "kind" }, message: "must have required property 'kind'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data66 };
                  if (vErrors === null) {
                    vErrors = [err139];
                  } else {
                    vErrors.push(err139);
                  }
                  errors++;
                }
                if (data66.detail === void 0) {
                  const err140 = { instancePath: instancePath + "/work/checksChanged/" + i13, schemaPath: "#/properties/work/properties/checksChanged/items/required", keyword: "required", params: { missingProperty: "detail" }, message: "must have required property 'detail'", schema: schema11.properties.work.properties.checksChanged.items.required, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data66 };
                  if (vErrors === null) {
                    vErrors = [err140];
                  } else {
                    vErrors.push(err140);
                  }
                  errors++;
                }
                if (data66.path !== void 0) {
                  let data67 = data66.path;
                  if (typeof data67 !== "string") {
                    const err141 = { instancePath: instancePath + "/work/checksChanged/" + i13 + "/path", schemaPath: "#/properties/work/properties/checksChanged/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.path.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.path, data: data67 };
                    if (vErrors === null) {
                      vErrors = [err141];
                    } else {
                      vErrors.push(err141);
                    }
                    errors++;
                  }
                }
                if (data66.kind !== void 0) {
                  let data68 = data66.kind;
                  if (typeof data68 !== "string") {
                    const err142 = { instancePath: instancePath + "/work/checksChanged/" + i13 + "/kind", schemaPath: "#/properties/work/properties/checksChanged/items/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.kind.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.kind, data: data68 };
                    if (vErrors === null) {
                      vErrors = [err142];
                    } else {
                      vErrors.push(err142);
                    }
                    errors++;
                  }
                }
                if (data66.detail !== void 0) {
                  let data69 = data66.detail;
                  if (typeof data69 !== "string") {
                    const err143 = { instancePath: instancePath + "/work/checksChanged/" + i13 + "/detail", schemaPath: "#/properties/work/properties/checksChanged/items/properties/detail/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.checksChanged.items.properties.detail.type, parentSchema: schema11.properties.work.properties.checksChanged.items.properties.detail, data: data69 };
                    if (vErrors === null) {
                      vErrors = [err143];
                    } else {
                      vErrors.push(err143);
                    }
                    errors++;
                  }
                }
              } else {
                const err144 = { instancePath: instancePath + "/work/checksChanged/" + i13, schemaPath: "#/properties/work/properties/checksChanged/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.checksChanged.items.type, parentSchema: schema11.properties.work.properties.checksChanged.items, data: data66 };
                if (vErrors === null) {
                  vErrors = [err144];
                } else {
                  vErrors.push(err144);
                }
                errors++;
              }
            }
          } else {
            const err145 = { instancePath: instancePath + "/work/checksChanged", schemaPath: "#/properties/work/properties/checksChanged/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.checksChanged.type, parentSchema: schema11.properties.work.properties.checksChanged, data: data65 };
            if (vErrors === null) {
              vErrors = [err145];
            } else {
              vErrors.push(err145);
            }
            errors++;
          }
        }
        if (data58.lost !== void 0) {
          let data70 = data58.lost;
          if (Array.isArray(data70)) {
            const len14 = data70.length;
            for (let i14 = 0; i14 < len14; i14++) {
              let data71 = data70[i14];
              if (typeof data71 !== "string") {
                const err146 = { instancePath: instancePath + "/work/lost/" + i14, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data71 };
                if (vErrors === null) {
                  vErrors = [err146];
                } else {
                  vErrors.push(err146);
                }
                errors++;
              }
            }
          } else {
            const err147 = { instancePath: instancePath + "/work/lost", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data70 };
            if (vErrors === null) {
              vErrors = [err147];
            } else {
              vErrors.push(err147);
            }
            errors++;
          }
        }
        if (data58.acceptance !== void 0) {
          let data72 = data58.acceptance;
          if (Array.isArray(data72)) {
            const len15 = data72.length;
            for (let i15 = 0; i15 < len15; i15++) {
              let data73 = data72[i15];
              if (data73 && typeof data73 == "object" && !Array.isArray(data73)) {
                if (data73.id === void 0) {
                  const err148 = { instancePath: instancePath + "/work/acceptance/" + i15, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property 'id'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err148];
                  } else {
                    vErrors.push(err148);
                  }
                  errors++;
                }
                if (data73.text === void 0) {
                  const err149 = { instancePath: instancePath + "/work/acceptance/" + i15, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "text" }, message: "must have required property 'text'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err149];
                  } else {
                    vErrors.push(err149);
                  }
                  errors++;
                }
                if (data73.proof === void 0) {
                  const err150 = { instancePath: instancePath + "/work/acceptance/" + i15, schemaPath: "#/properties/work/properties/acceptance/items/required", keyword: "required", params: { missingProperty: "proof" }, message: "must have required property 'proof'", schema: schema11.properties.work.properties.acceptance.items.required, parentSchema: schema11.properties.work.properties.acceptance.items, data: data73 };
                  if (vErrors === null) {
                    vErrors = [err150];
                  } else {
                    vErrors.push(err150);
                  }
                  errors++;
                }
                if (data73.id !== void 0) {
                  let data74 = data73.id;
                  if (typeof data74 !== "string" && data74 !== null) {
                    const err151 = { instancePath: instancePath + "/work/acceptance/" + i15 + "/id", schemaPath: "#/properties/work/properties/acceptance/items/properties/id/type", keyword: "type", params: { type: schema11.properties.work.properties.acceptance.items.properties.id.type }, message: "must be string,null", schema: schema11.properties.work.properties.acceptance.items.properties.id.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.id, data: data74 };
                    if (vErrors === null) {
                      vErrors = [err151];
                    } else {
                      vErrors.push(err151);
                    }
                    errors++;
                  }
                }
                if (data73.text !== void 0) {
                  let data75 = data73.text;
                  if (typeof data75 !== "string") {
                    const err152 = { instancePath: instancePath + "/work/acceptance/" + i15 + "/text", schemaPath: "#/properties/work/properties/acceptance/items/properties/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.work.properties.acceptance.items.properties.text.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.text, data: data75 };
                    if (vErrors === null) {
                      vErrors = [err152];
                    } else {
                      vErrors.push(err152);
                    }
                    errors++;
                  }
                }
                if (data73.proof !== void 0) {
                  let data76 = data73.proof;
                  if (typeof data76 !== "string" && data76 !== null) {
                    const err153 = { instancePath: instancePath + "/work/acceptance/" + i15 + "/proof", schemaPath: "#/properties/work/properties/acceptance/items/properties/proof/type", keyword: "type", params: { type: schema11.properties.work.properties.acceptance.items.properties.proof.type }, message: "must be string,null", schema: schema11.properties.work.properties.acceptance.items.properties.proof.type, parentSchema: schema11.properties.work.properties.acceptance.items.properties.proof, data: data76 };
                    if (vErrors === null) {
                      vErrors = [err153];
                    } else {
                      vErrors.push(err153);
                    }
                    errors++;
                  }
                }
              } else {
                const err154 = { instancePath: instancePath + "/work/acceptance/" + i15, schemaPath: "#/properties/work/properties/acceptance/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.properties.acceptance.items.type, parentSchema: schema11.properties.work.properties.acceptance.items, data: data73 };
                if (vErrors === null) {
                  vErrors = [err154];
                } else {
                  vErrors.push(err154);
                }
                errors++;
              }
            }
          } else {
            const err155 = { instancePath: instancePath + "/work/acceptance", schemaPath: "#/properties/work/properties/acceptance/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.work.properties.acceptance.type, parentSchema: schema11.properties.work.properties.acceptance, data: data72 };
            if (vErrors === null) {
              vErrors = [err155];
            } else {
              vErrors.push(err155);
            }
            errors++;
          }
        }
        if (data58.findings !== void 0) {
          let data77 = data58.findings;
          if (Array.isArray(data77)) {
            const len16 = data77.length;
            for (let i16 = 0; i16 < len16; i16++) {
              let data78 = data77[i16];
              if (typeof data78 !== "string") {
                const err156 = { instancePath: instancePath + "/work/findings/" + i16, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data78 };
                if (vErrors === null) {
                  vErrors = [err156];
                } else {
                  vErrors.push(err156);
                }
                errors++;
              }
            }
          } else {
            const err157 = { instancePath: instancePath + "/work/findings", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data77 };
            if (vErrors === null) {
              vErrors = [err157];
            } else {
              vErrors.push(err157);
            }
            errors++;
          }
        }
        if (data58.suggestions !== void 0) {
          let data79 = data58.suggestions;
          if (Array.isArray(data79)) {
            const len17 = data79.length;
            for (let i17 = 0; i17 < len17; i17++) {
              let data80 = data79[i17];
              if (typeof data80 !== "string") {
                const err158 = { instancePath: instancePath + "/work/suggestions/" + i17, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data80 };
                if (vErrors === null) {
                  vErrors = [err158];
                } else {
                  vErrors.push(err158);
                }
                errors++;
              }
            }
          } else {
            const err159 = { instancePath: instancePath + "/work/suggestions", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data79 };
            if (vErrors === null) {
              vErrors = [err159];
            } else {
              vErrors.push(err159);
            }
            errors++;
          }
        }
      } else {
        const err160 = { instancePath: instancePath + "/work", schemaPath: "#/properties/work/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.work.type, parentSchema: schema11.properties.work, data: data58 };
        if (vErrors === null) {
          vErrors = [err160];
        } else {
          vErrors.push(err160);
        }
        errors++;
      }
    }
  } else {
    const err161 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err161];
    } else {
      vErrors.push(err161);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// validator:schemas/run-manifest.json
var run_manifest_default = validate102;
var schema112 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What became of the work of one run of the converge workflow", "type": "object", "required": ["version", "base", "olderRun", "conflicts", "problem", "withheld", "leftOut", "saved"], "definitions": { "commit": { "type": ["string", "null"], "pattern": "^[0-9a-f]{40}$" }, "paths": { "type": "array", "items": { "type": "string" } } }, "properties": { "version": { "const": 1 }, "base": { "description": "The commit that the run was started on.", "$ref": "#/definitions/commit" }, "olderRun": { "description": "The id of an older active run for the same story, to which this one gave way.", "type": ["integer", "null"], "minimum": 1 }, "conflicts": { "description": "Files in which the saved work conflicts with the branch's newer commits.", "$ref": "#/definitions/paths" }, "problem": { "description": "The error that kept the loop from running, or the work from being saved.", "type": ["object", "null"], "required": ["code", "message", "fix"], "properties": { "code": { "type": "string" }, "message": { "type": "string" }, "fix": { "type": "string" } } }, "withheld": { "description": "Files kept out of the patch because they hold a credential.", "$ref": "#/definitions/paths" }, "leftOut": { "description": "Files under .github/, which are never saved.", "$ref": "#/definitions/paths" }, "saved": { "description": "The tip of the saved work after this run.", "$ref": "#/definitions/commit" }, "findings": { "description": "What the saving job worked out from the patches.", "type": "object", "required": ["oversteps", "checks", "differsFromReviewed", "wiped"], "properties": { "oversteps": { "description": "A sentence for each.", "type": "array", "items": { "type": "string" } }, "checks": { "description": "A line for each changed check.", "type": "array", "items": { "type": "string" } }, "differsFromReviewed": { "description": "Whether the run was approved, on files of which some were not saved.", "type": "boolean" }, "wiped": { "description": "The commits that hold work which a pass wiped.", "type": "array", "items": { "type": "string", "pattern": "^[0-9a-f]{40}$" } } } } } };
var schema122 = { "type": ["string", "null"], "pattern": "^[0-9a-f]{40}$" };
var schema132 = { "type": "array", "items": { "type": "string" } };
var pattern0 = new RegExp("^[0-9a-f]{40}$", "u");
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
        if (!pattern0.test(data1)) {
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
        if (!pattern0.test(data13)) {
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
    if (data.findings !== void 0) {
      let data14 = data.findings;
      if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
        if (data14.oversteps === void 0) {
          const err28 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "oversteps" }, message: "must have required property 'oversteps'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data14 };
          if (vErrors === null) {
            vErrors = [err28];
          } else {
            vErrors.push(err28);
          }
          errors++;
        }
        if (data14.checks === void 0) {
          const err29 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "checks" }, message: "must have required property 'checks'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data14 };
          if (vErrors === null) {
            vErrors = [err29];
          } else {
            vErrors.push(err29);
          }
          errors++;
        }
        if (data14.differsFromReviewed === void 0) {
          const err30 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "differsFromReviewed" }, message: "must have required property 'differsFromReviewed'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data14 };
          if (vErrors === null) {
            vErrors = [err30];
          } else {
            vErrors.push(err30);
          }
          errors++;
        }
        if (data14.wiped === void 0) {
          const err31 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/required", keyword: "required", params: { missingProperty: "wiped" }, message: "must have required property 'wiped'", schema: schema112.properties.findings.required, parentSchema: schema112.properties.findings, data: data14 };
          if (vErrors === null) {
            vErrors = [err31];
          } else {
            vErrors.push(err31);
          }
          errors++;
        }
        if (data14.oversteps !== void 0) {
          let data15 = data14.oversteps;
          if (Array.isArray(data15)) {
            const len3 = data15.length;
            for (let i3 = 0; i3 < len3; i3++) {
              let data16 = data15[i3];
              if (typeof data16 !== "string") {
                const err32 = { instancePath: instancePath + "/findings/oversteps/" + i3, schemaPath: "#/properties/findings/properties/oversteps/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.oversteps.items.type, parentSchema: schema112.properties.findings.properties.oversteps.items, data: data16 };
                if (vErrors === null) {
                  vErrors = [err32];
                } else {
                  vErrors.push(err32);
                }
                errors++;
              }
            }
          } else {
            const err33 = { instancePath: instancePath + "/findings/oversteps", schemaPath: "#/properties/findings/properties/oversteps/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.oversteps.type, parentSchema: schema112.properties.findings.properties.oversteps, data: data15 };
            if (vErrors === null) {
              vErrors = [err33];
            } else {
              vErrors.push(err33);
            }
            errors++;
          }
        }
        if (data14.checks !== void 0) {
          let data17 = data14.checks;
          if (Array.isArray(data17)) {
            const len4 = data17.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data18 = data17[i4];
              if (typeof data18 !== "string") {
                const err34 = { instancePath: instancePath + "/findings/checks/" + i4, schemaPath: "#/properties/findings/properties/checks/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.checks.items.type, parentSchema: schema112.properties.findings.properties.checks.items, data: data18 };
                if (vErrors === null) {
                  vErrors = [err34];
                } else {
                  vErrors.push(err34);
                }
                errors++;
              }
            }
          } else {
            const err35 = { instancePath: instancePath + "/findings/checks", schemaPath: "#/properties/findings/properties/checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.checks.type, parentSchema: schema112.properties.findings.properties.checks, data: data17 };
            if (vErrors === null) {
              vErrors = [err35];
            } else {
              vErrors.push(err35);
            }
            errors++;
          }
        }
        if (data14.differsFromReviewed !== void 0) {
          let data19 = data14.differsFromReviewed;
          if (typeof data19 !== "boolean") {
            const err36 = { instancePath: instancePath + "/findings/differsFromReviewed", schemaPath: "#/properties/findings/properties/differsFromReviewed/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema112.properties.findings.properties.differsFromReviewed.type, parentSchema: schema112.properties.findings.properties.differsFromReviewed, data: data19 };
            if (vErrors === null) {
              vErrors = [err36];
            } else {
              vErrors.push(err36);
            }
            errors++;
          }
        }
        if (data14.wiped !== void 0) {
          let data20 = data14.wiped;
          if (Array.isArray(data20)) {
            const len5 = data20.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data21 = data20[i5];
              if (typeof data21 === "string") {
                if (!pattern0.test(data21)) {
                  const err37 = { instancePath: instancePath + "/findings/wiped/" + i5, schemaPath: "#/properties/findings/properties/wiped/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: 'must match pattern "^[0-9a-f]{40}$"', schema: "^[0-9a-f]{40}$", parentSchema: schema112.properties.findings.properties.wiped.items, data: data21 };
                  if (vErrors === null) {
                    vErrors = [err37];
                  } else {
                    vErrors.push(err37);
                  }
                  errors++;
                }
              } else {
                const err38 = { instancePath: instancePath + "/findings/wiped/" + i5, schemaPath: "#/properties/findings/properties/wiped/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema112.properties.findings.properties.wiped.items.type, parentSchema: schema112.properties.findings.properties.wiped.items, data: data21 };
                if (vErrors === null) {
                  vErrors = [err38];
                } else {
                  vErrors.push(err38);
                }
                errors++;
              }
            }
          } else {
            const err39 = { instancePath: instancePath + "/findings/wiped", schemaPath: "#/properties/findings/properties/wiped/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema112.properties.findings.properties.wiped.type, parentSchema: schema112.properties.findings.properties.wiped, data: data20 };
            if (vErrors === null) {
              vErrors = [err39];
            } else {
              vErrors.push(err39);
            }
            errors++;
          }
        }
      } else {
        const err40 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema112.properties.findings.type, parentSchema: schema112.properties.findings, data: data14 };
        if (vErrors === null) {
          vErrors = [err40];
        } else {
          vErrors.push(err40);
        }
        errors++;
      }
    }
  } else {
    const err41 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema112.type, parentSchema: schema112, data };
    if (vErrors === null) {
      vErrors = [err41];
    } else {
      vErrors.push(err41);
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

// src/github/artifacts.ts
var DOWNLOAD = { action: "download an artifact", needs: "actions: read", repeatable: true };
var DOWNLOAD_TIMEOUT_MS = 12e4;
function tooLarge({ name, maxBytes }) {
  const message = `the artifact ${name} is over the limit of ${maxBytes / 1024 / 1024} MiB`;
  return inputError({ code: "ARTIFACT_TOO_LARGE", message, fix: "Download it from the run's page." });
}
async function download(github, url, maxBytes) {
  try {
    const { ok, status: status2, statusText, body } = await github.fetch(url, {
      signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)
    });
    if (!ok || !body) return { refusal: { status: status2, words: statusText, headers: {} } };
    const chunks = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > maxBytes) return { reply: void 0 };
      chunks.push(chunk);
    }
    return { reply: Buffer.concat(chunks) };
  } catch (error) {
    return { refusal: { status: 0, words: error.message, headers: {} } };
  }
}
function unzip(zip, request2) {
  let claimed = 0;
  let entries;
  try {
    entries = unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        if (!request2.entries.includes(name)) return false;
        claimed += Math.max(size, originalSize);
        return claimed <= request2.maxBytes;
      }
    });
  } catch (cause) {
    const message = `the artifact ${request2.name} is not a readable zip archive`;
    throw inputError({ code: "BAD_ARTIFACT", message, fix: "Look at the upload step in the run's log.", cause });
  }
  if (claimed > request2.maxBytes) throw tooLarge(request2);
  return new Map(Object.entries(entries));
}
async function readArtifact(github, request2) {
  const { runId, name, maxBytes } = request2;
  const listed2 = await unlessMissing(
    github.request("artifacts", { run_id: runId, name })
  );
  const artifact = listed2?.data.artifacts.find((candidate) => candidate.name === name && !candidate.expired);
  if (!artifact) return void 0;
  if (artifact.size_in_bytes > maxBytes) throw tooLarge(request2);
  const parameters = { artifact_id: artifact.id, archive_format: "zip" };
  const url = (await unlessMissing(github.request("downloadArtifact", parameters, "manual")))?.headers.location;
  if (!url) return void 0;
  const retry = { clock: github.clock, maxRateLimitWaitMs: 0, onWait: () => {
  } };
  const zip = await withRetries(DOWNLOAD, () => download(github, url, maxBytes), retry);
  if (!zip) throw tooLarge(request2);
  return unzip(zip, request2);
}

// src/automation/runs/stored-report.ts
var MAX_REPORT_BYTES = 768 * 1024;
function nextActionOfBasic(report) {
  const { reason, epic, step, spec, branch, nextAction: nextAction2, finalStatus } = report;
  const hasRemedy = reason !== "STORY_BLOCKED" || report.cyclesUsed === 0;
  const fix = hasRemedy ? nextAction2.split(" Then run `", 1)[0] : void 0;
  return {
    kind: nextActionKind({ reason, fix, question: report.question ?? void 0 }, readStatus(finalStatus ?? "")),
    story: { epic, story: step, slug: branch.slice(epic.length + 1), storyPath: spec, trackerPath: "the tracker" },
    fix: fix ?? null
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
    if (error instanceof EpicycleError) return { fault: error.message };
    throw error;
  }
}

// src/automation/runs/post-report.ts
function reportOf(markers, run) {
  return markers.report.find((report) => report.run === run.id && report.attempt === run.attempt);
}
async function savedCommit(github, story, claimed) {
  const tip = await branchTip(github, wipBranch(story));
  return tip && claimed && await unlessMissing(contains(github, tip, claimed)) ? claimed : tip;
}
async function isRepeatOfOlderRun(github, request2, { manifest }) {
  const older = manifest?.olderRun ? await getRun(github, manifest.olderRun) : void 0;
  return older !== void 0 && parseRunName(older.title)?.request === request2;
}
async function postReport(github, run, result) {
  const { epic, story: selector, thread, request: request2 } = parseRunName(run.title) ?? {};
  if (!epic || !selector || !thread || !request2) return { outcome: "no-thread" };
  const markers = await unlessMissing(readThreadMarkers(github, thread, { dispatcher: run.actor }));
  const asked = markers?.run.find((markerData2) => markerData2.request === request2);
  const isOurs = asked !== void 0 || run.actor === ACTIONS_LOGIN || run.actor === await github.login();
  if (!markers || !isOurs) return { outcome: "no-thread" };
  const earlier = reportOf(markers, run);
  if (earlier) return { outcome: "already-posted", url: earlier.comment.url };
  const left = typeof result === "function" ? await result() : result;
  if (run.attempt === 1 && await isRepeatOfOlderRun(github, request2, left)) return { outcome: "already-posted" };
  const story = { epic, slug: asked?.slug ?? slugOf(selector) };
  const saved = await savedCommit(github, story, left.manifest?.saved);
  const markerData = {
    ...story,
    request: request2,
    run: run.id,
    attempt: run.attempt,
    saved: saved ?? null,
    passes: left.report?.trace.reduce((sum, { passes }) => sum + passes.length, 0) ?? 0,
    question: left.report?.question ? markerText(left.report.question) : null
  };
  const base = asked?.commit ?? left.manifest?.base ?? run.branch ?? "HEAD";
  const shared = markers.run.some((other) => !isSameStory(other, story));
  const room = MAX_BODY_BYTES - Buffer.byteLength(formatMarker(markerOf("report", markerData))) - 2;
  const text = reportText({ ...left, github, run, story, base, saved, shared }, room);
  const { comment } = await postWithMarker(github, thread, "report", markerData, text);
  const first = reportOf(await readThreadMarkers(github, thread, { dispatcher: run.actor }), run)?.comment ?? comment;
  if (first.id === comment.id) return { outcome: "posted", url: comment.url };
  await deleteComment(github, comment.id);
  return { outcome: "already-posted", url: first.url };
}
async function reportCompletedRun(github, run) {
  if (run.event !== "workflow_dispatch") return { outcome: "no-thread" };
  return postReport(github, run, () => downloadRunResult(github, run));
}

// src/automation/comments/runs-of-thread.ts
var ENDING_PAUSES_MS = [1e3, 2e3, 4e3, 8e3];
function named({ markers, thread }, run) {
  const asked = parseRunName(run.title) ? void 0 : markers.run.find((markerData) => markerData.run === run.id);
  return asked ? { ...run, title: formatRunName({ ...asked, story: asked.slug, thread }) } : run;
}
async function unreportedRuns(request2) {
  const { github, config, markers } = request2;
  const reported = new Set(markers.report.map(({ request: request3 }) => request3));
  const found = [];
  for (const asked of markers.run.filter(({ request: request3 }) => !reported.has(request3))) {
    const run = await findWorkflowRun(github, config.converge.workflow, asked);
    if (run) found.push({ asked, run: named(request2, run) });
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
async function repositoryRuns(request2) {
  const { github, config, markers, unlisted } = request2;
  const { workflow } = config.converge;
  const listed2 = await recentWorkflowRuns(github, config.converge);
  const ids = new Set(listed2.map(({ id }) => id));
  const reported = new Set(markers.report.map(({ request: request3 }) => request3));
  for (const asked of markers.run.filter(({ request: request3, run }) => !reported.has(request3) && !ids.has(run ?? 0))) {
    const id = asked.run ?? (await findWorkflowRun(github, workflow, asked))?.id;
    if (id) unlisted.add(id);
  }
  const runs = await withUnlisted(github, listed2, unlisted);
  const ending = runs.map((run) => run.active && reportOf(markers, run) ? afterEnding(github, run) : run);
  return (await Promise.all(ending)).map((run) => named(request2, run));
}

// src/automation/comments/converge.ts
function refuseLongText(what, text) {
  if (text.length <= MAX_MARKER_TEXT) return;
  const message = `the ${what} has ${text.length} characters, over the limit of ${MAX_MARKER_TEXT}`;
  throw refusal("TEXT_TOO_LONG", message, "Put the details in the story's file, and point to them.");
}
function alreadyRunning(story, run) {
  return `${storyLabel(story)} already has [a run](${run.url}), so no other was started.`;
}
function explainWorkflowFault(error, { config, defaultBranch }) {
  const isAboutWorkflow = isGitHubError(error, "GITHUB_NOT_FOUND", "GITHUB_REFUSED") && error.message.includes("the workflow");
  if (!isAboutWorkflow) return error;
  const fix = `Check that .github/workflows/${config.converge.workflow} is on ${defaultBranch}, is enabled, and is of this version: \`epicycle init\` writes it, and \`epicycle doctor\` checks it.`;
  return refusal("WORKFLOW_UNUSABLE", error.message, fix);
}
async function gateAndStart(request2, requested) {
  const { github, config, unlisted } = request2;
  const story = await findStory(request2, requested.target);
  const runs = await repositoryRuns(request2);
  if (runOfRequest(runs, request2.id)) return { outcome: "duplicate" };
  const active = runs.filter((run) => run.active);
  const rival = active.findLast((run) => isRunOf(run, story));
  if (rival) return alreadyRunning(story, rival);
  const start = await startingPoint(request2, story, requested);
  const needsRun = start.gated.result.decision === "eligible" || await isDoneInDoubt(request2, story, start, requested);
  if (!needsRun) {
    return `No run was started.

${await decisionReply(request2, requested.fresh ? { ...start, saved: void 0 } : start)}`;
  }
  if (active.length >= config.converge["max-parallel"]) {
    const message = `this repository has ${count(active.length, "run")} going, and \`converge.max-parallel\` is ${config.converge["max-parallel"]}`;
    throw refusal("TOO_MANY_RUNS", message, "Give the command again when one has ended.");
  }
  const started = await startRun(github, planRun(request2, requested, story, start));
  if (started.outcome === "taken") return alreadyRunning(story, started.by);
  if (started.outcome === "duplicate") return started;
  if (started.runId) unlisted.add(started.runId);
  return { outcome: "dispatched", runId: started.runId };
}
async function converge(request2, requested) {
  refuseForkOrClosed(request2);
  if (!requested.answer) refuseLongText("note", requested.note);
  try {
    return await gateAndStart(request2, requested);
  } catch (error) {
    throw explainWorkflowFault(error, request2);
  }
}

// src/automation/comments/answer.ts
async function openQuestions({ github, markers }) {
  const settled = new Set(markers.answer.map(({ question }) => question));
  const open = [];
  for (const { run: id, open: isOpen, comment } of markers.question) {
    const run = isOpen && !settled.has(comment.id) ? await getRun(github, id) : void 0;
    const name = run?.active ? parseRunName(run.title) : void 0;
    if (name) open.push({ story: { epic: name.epic, slug: name.story }, comment, run: id, report: void 0 });
  }
  for (const report of markers.report) {
    const followed = markers.run.some((later) => {
      if (later.comment.id < report.comment.id || !isSameStory(later, report)) return false;
      const ending = markers.report.findLast(({ request: request2 }) => request2 === later.request);
      return ending ? ending.passes > 0 || ending.question !== null : later.run !== null;
    });
    if (report.question && !followed && !settled.has(report.comment.id)) {
      open.push({ story: report, comment: report.comment, run: report.run, report });
    }
  }
  return [
    ...new Map(open.toSorted((a, b) => a.comment.id - b.comment.id).map((each) => [nameOf(each), each])).values()
  ];
}
var nameOf = ({ story }) => `${story.epic}/${story.slug}`;
function noQuestion() {
  const fix = "If a run has just stopped waiting, its report will ask again. To steer a new run, put a note on the lines below `/converge`.";
  return refusal("NO_OPEN_QUESTION", "no question is open in this thread", fix);
}
function pick(open, text) {
  const named2 = open.find((each) => text.startsWith(nameOf(each)) && /^:?\s/.test(text.slice(nameOf(each).length)));
  if (named2) return { question: named2, text: text.slice(nameOf(named2).length + 1).trim() };
  const [question, other] = open;
  if (!question) throw noQuestion();
  if (!other) return { question, text };
  const ways = open.map((each) => inlineCode(`/epic answer ${nameOf(each)} \u2026`, 600)).join(" or ");
  throw refusal(
    "SEVERAL_QUESTIONS",
    `${open.length} questions are open in this thread`,
    `Say which one you answer: ${ways}.`
  );
}
async function answer(request2, typed) {
  const { github, thread, markers } = request2;
  refuseLongText("answer", typed);
  const { question, text } = pick(await openQuestions(request2), redactSecrets(typed));
  const { story, comment, run, report } = question;
  if (!report) {
    const reply2 = `Passed on to [the waiting run](${runUrl(github, run)}).`;
    await postWithMarker(github, thread, "answer", { request: request2.id, question: comment.id, text }, reply2);
    return { outcome: "replied" };
  }
  const asked = markers.run.find((markerData) => markerData.request === report.request);
  const unfinished = report.passes <= 1 ? asked : void 0;
  return converge(request2, {
    target: { epic: story.epic, story: story.slug },
    maxCycles: asked?.maxCycles,
    fresh: false,
    accept: false,
    note: unfinished?.note ?? "",
    changesRequested: unfinished?.changesRequested,
    answer: `Question: ${report.question}

Answer: ${text}`
  });
}
async function decline(request2) {
  const { github, thread } = request2;
  const question = (await openQuestions(request2)).at(-1);
  if (!question) throw noQuestion();
  const { story, comment, run, report } = question;
  const effect = report ? `Any saved work stays, and ${commandFor("/converge", story)} continues from it.` : `[The run](${runUrl(github, run)}) will stop, save its work and report.`;
  const markerData = { request: request2.id, question: comment.id, text: null };
  await postWithMarker(github, thread, "answer", markerData, `Declined [the question](${comment.url}). ${effect}`);
  return { outcome: "replied" };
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
  const patchesOf = async (from, to) => new Map((await compare(github, from, to)).files.map(({ path, patch }) => [path, patch]));
  const [mine, other] = await Promise.all([patchesOf(theirs, ours), patchesOf(ours, theirs)]);
  const likely = disputed.filter((path) => {
    const [a, b] = [mine.get(path), other.get(path)];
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
  const theirChanges = new Map((await diffTrees(github, base, theirs)).map(({ path, after }) => [path, after]));
  const conflicts = [];
  const disputed = [];
  const trackers = [];
  for (const { path, before, after: mine } of await diffTrees(github, base, ours)) {
    const other = theirChanges.get(path);
    if (!theirChanges.has(path) || other?.sha === mine?.sha) continue;
    if (!before || !mine || !other) {
      disputed.push(path);
      continue;
    }
    const merged = await order.mergeFile(path, async () => {
      const { blob } = treeReader(github, base);
      return { base: await blob(before.sha), ours: await blob(mine.sha), theirs: await blob(other.sha) };
    });
    if (!merged) {
      disputed.push(path);
      continue;
    }
    for (const { message } of merged.conflicts) conflicts.push({ path, detail: message });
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
  if (!tree) for (const path of await likelyConflicts(github, ours, theirs, disputed)) conflicts.push({ path });
  if (!tree || conflicts.length > 0) return { outcome: "conflict", conflicts };
  const resolved = [];
  for (const { theirs: theirs2, bytes } of trackers)
    if (bytes) resolved.push({ ...theirs2, sha: await createBlob(github, bytes) });
  const merge2 = { tree: await createTree(github, tree, resolved), parents: [ours, theirs], message: order.message };
  const sha = await createCommit(github, merge2);
  await advanceBranch(github, order.branch, sha);
  return { outcome: "merged", sha, trackers: resolved.map(({ path }) => path) };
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
  if (merged.outcome === "conflict") return mergeAroundTrackers(github, order, mergeBase);
  return { outcome: "merged", sha: merged.sha, trackers: [] };
}

// src/automation/runs/repository-merger.ts
import { posix as posix8 } from "node:path";
function repositoryMerger({ prefix = "." }, config) {
  return planMerger(posix8.join(prefix, config["trackers-dir"]));
}

// src/automation/comments/merge-replies.ts
var MAX_LISTED2 = 30;
function refuseDefaultBranch({ defaultBranch }, branch) {
  if (branch !== defaultBranch) return;
  const fix = "Give the command on a pull request from another branch, or on an issue.";
  throw refusal("DEFAULT_BRANCH", `this would commit to ${branch}, the default branch`, fix);
}
function mergeFor(request2, order) {
  const mergeFile = repositoryMerger(request2.project, request2.config);
  return mergeCommits(request2.github, { ...order, mergeFile, scratch: `epicycle/merge-${request2.id}` });
}
function conflictList(conflicts) {
  const describe = ({ path, detail }) => `${inlineCode(path)}${detail ? `: ${disarm(detail)}` : ""}`;
  const lines = firstFew(conflicts, MAX_LISTED2, describe).map((line) => `- ${line}`);
  return lines.join("\n") || "- A file was moved, or has taken the place of a folder. `git merge` will name it.";
}
async function afterMerge({ github }, trackers) {
  const waiting = "This was pushed with the default token, so its checks wait until someone with write access approves them.";
  return [
    ...trackers.length > 0 ? [`Merged ${TRACKER_HELP.howMerged}: ${pathList(trackers)}.`] : [],
    ...await github.login() === ACTIONS_LOGIN ? [waiting] : []
  ];
}

// src/automation/comments/apply.ts
async function lastReport(request2, target) {
  const story = target && await findStory(request2, target);
  const report = request2.markers.report.findLast((each) => !story || isSameStory(each, story));
  if (report?.saved && /^[0-9a-f]{40}$/.test(report.saved)) return { ...report, saved: report.saved };
  const fix = "`/converge` starts a run, and `/epic status` posts a report that is overdue.";
  throw refusal(
    "NOTHING_TO_APPLY",
    report ? "the last report has no saved work" : "this thread has no report yet",
    fix
  );
}
async function bring(request2, report, branch, wipTip) {
  const { project, github, pull, head } = request2;
  const holds2 = async (tip2) => tip2 !== void 0 && Boolean(await unlessMissing(contains(github, tip2, report.saved)));
  const tip = pull ? head : await branchTip(github, branch);
  if (!await holds2(wipTip)) {
    if (await holds2(tip)) return { outcome: "up-to-date" };
    const message = `the saved work ${report.saved.slice(0, 7)} has been applied elsewhere, or discarded`;
    throw refusal("SAVED_WORK_GONE", message, `${commandFor("/converge", report)} starts another run.`);
  }
  if (!tip && await createBranch(github, branch, report.saved))
    return { outcome: "merged", sha: report.saved, trackers: [] };
  const ours = tip ?? await requireTip(project, branch);
  return mergeFor(request2, {
    branch,
    ours,
    theirs: report.saved,
    message: `Apply the work on ${report.epic}/${report.slug}`
  });
}
async function openPullFor(request2, report, branch) {
  const { github, thread, author, defaultBranch, markers } = request2;
  const askedBy = markers.run.find((run) => run.request === report.request)?.by ?? author.login;
  const profile = (login) => `[${login}](${new URL(`../${login}`, github.url)})`;
  const body = `Agents' work on ${storyLabel(report)}, which ${profile(askedBy)} asked for in #${thread} and ${profile(author.login)} applied. [Read the report](${report.comment.url}).`;
  try {
    const title = disarmMentions(`${report.epic}: ${report.slug}`);
    return `Its pull request is #${(await createPull(github, { head: branch, base: defaultBranch, title, body })).number}.`;
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    return `[Open its pull request](${compareUrl(github, defaultBranch, branch)}) yourself.

${prose(`${error.code}: ${error.message}. ${error.fix}`)}

`;
  }
}
async function apply(request2, target) {
  const { github, pull } = request2;
  refuseForkOrClosed(request2);
  const report = await lastReport(request2, target);
  const branch = pull?.head.branch ?? storyBranch(report);
  refuseDefaultBranch(request2, branch);
  const wip = wipBranch(report);
  const wipTip = await branchTip(github, wip);
  const merged = await bring(request2, report, branch, wipTip);
  const work = commitLink(github, report.saved);
  if (merged.outcome === "conflict") {
    return `Nothing was applied. The saved work ${work} conflicts with ${inlineCode(branch)} in:

${conflictList(merged.conflicts)}

It is kept on ${inlineCode(wip)}. Merge that branch with git, or start over with ${commandFor("/converge", report, "FRESH")}.`;
  }
  const sentences = [
    merged.outcome === "merged" ? `Applied ${work} to ${inlineCode(branch)}.` : `${work} is on ${inlineCode(branch)}.`
  ];
  if (!pull) sentences.push(await openPullFor(request2, report, branch));
  if (merged.outcome === "merged") sentences.push(...await afterMerge(request2, merged.trackers));
  if (wipTip && wip !== branch) {
    const runs = await unlessMissing(repositoryRuns(request2)) ?? [];
    const isInUse = runs.some((run) => run.active && run.id !== report.run && isRunOf(run, report));
    if (!isInUse && await branchTip(github, wip) === report.saved) await deleteBranch(github, wip);
    else sentences.push(`${inlineCode(wip)} is kept, for the work of a later run.`);
  }
  return sentences.join(" ").replaceAll("\n ", "\n").trimEnd();
}

// src/automation/comments/cancel.ts
async function cancel(request2, target) {
  const story = target && await findStory(request2, target);
  const cancelled = [];
  for (const run of await repositoryRuns(request2)) {
    const isMeant = parseRunName(run.title)?.thread === request2.thread && (!story || isRunOf(run, story));
    if (run.active && isMeant && await cancelRun(request2.github, run.id))
      cancelled.push(`[run ${run.id}](${run.url})`);
  }
  if (cancelled.length > 0)
    return `Cancelling ${cancelled.join(", ")}. A report will follow, with whatever work could be saved.`;
  const fix = "A run is cancelled from the thread that started it. `/epic status` posts the report of one that has ended.";
  throw refusal("NO_ACTIVE_RUN", `this thread has no run going${story ? " for that story" : ""}`, fix);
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
  const footer = "A command starts the first line of a new comment, and takes write access. On a pull request for one story, the epic and the story may be left out.";
  return [...problem ? [`**Nothing was done.** ${disarm(problem)}`] : [], table.join("\n"), footer].join("\n\n");
}

// src/automation/events/summary-preview.ts
import { posix as posix9 } from "node:path";
function summaryPreview(text, path, urlOf) {
  const end = text.startsWith("---\n") ? text.indexOf("\n---\n") : -1;
  const body = text.slice(end < 0 ? 0 : end + 5).replace(GENERATED_COMMENT, "").replace(/^#{1,2} /gm, "###$&").replace(/\]\((?![a-z][a-z+]{0,20}:|[#/])([^()\s#]{1,1000})/gi, (_, target) => {
    return `](${urlOf(posix9.join(posix9.dirname(path), decodeUrlPath(target)))}`;
  });
  const frontMatter = `<details><summary>Front matter</summary>

${codeBlock(text.slice(4, end), "yaml")}

</details>`;
  return [disarm(body.trim()), ...end < 0 ? [] : [frontMatter]].join("\n\n");
}

// src/automation/comments/look-ups.ts
var MAX_REMOTE_READS = 500;
function filesFor({ project, head }, narrower) {
  const files = filesAt(project, head);
  const paths = /* @__PURE__ */ new Set();
  const read2 = async (path) => {
    if (paths.add(path).size <= MAX_REMOTE_READS) return files.read(path);
    throw refusal("TOO_MANY_FILES", `this would read over ${MAX_REMOTE_READS} files through GitHub's API`, narrower);
  };
  return project.checkout ? files : { ...files, read: read2 };
}
var warningList = (warnings) => disarm(warnings.map((warning) => `- \u26A0\uFE0F ${warning}`).join("\n"));
async function runLines(request2) {
  const lines = [];
  for (const { asked, run } of await unreportedRuns(request2)) {
    const url = run.active ? void 0 : (await reportCompletedRun(request2.github, run)).url;
    if (run.active) lines.push(`- ${storyLabel(asked)} has [a run](${run.url}) going.`);
    else if (url)
      lines.push(`- [The run](${run.url}) for ${storyLabel(asked)} has ended: [here is its report](${url}).`);
  }
  return lines;
}
async function status(request2, epic) {
  const runs = await runLines(request2);
  const files = await withPendingMarks(
    request2,
    filesFor(request2, "Name one epic, or run `epicycle status` in a clone.")
  );
  const plans = openPlans(files, request2.config["trackers-dir"]);
  const board = await loadBoard(plans, epic || void 0, { runs: recentRuns(request2.project, request2.head) });
  const epics = board.epics.map((each) => ({
    ...each,
    stories: each.stories.map((story) => ({ ...story, result: resultForThread(story) }))
  }));
  const heading = `The board at ${commitLink(request2.github, request2.head)}:`;
  return [runs.join("\n"), heading, disarm(boardMarkdown({ ...board, epics }))].filter(Boolean).join("\n\n");
}
async function gate(request2, target) {
  const story = await findStory(request2, target);
  const start = await startingPoint(request2, story);
  const reply2 = await decisionReply(request2, start);
  if (!await isDoneInDoubt(request2, story, start, { fresh: false })) return reply2;
  return `${reply2}

A run stopped on this DONE, so it is not believed. ${commandFor("/converge", story)} judges it again.`;
}
async function handoff(request2, target) {
  const story = await findStory(request2, target);
  const gated = await (await startingPoint(request2, story)).withRuns();
  const { text } = draftSummary(gated, { now: new Date(request2.github.clock.now()) });
  return `A handoff for ${storyLabel(story)}, to paste into the next agent's chat:

${codeBlock(text, "markdown")}`;
}
async function summarize(request2, id) {
  const files = filesFor(request2, "Run `epicycle summarize --dry-run` in a clone.");
  const { result } = await planSummary(files, { ...memorySettings(request2.config), configOnly: true }, id);
  const preview = summaryPreview(
    result.summary,
    result.summaryPath,
    (path) => fileUrl(request2.project, request2.head, path)
  );
  const heading = `A preview of ${inlineCode(result.summaryPath)}. Nothing was committed.`;
  return [heading, warningList(result.warnings), preview].filter(Boolean).join("\n\n");
}
async function recall(request2, query) {
  const files = filesFor(request2, "Run `epicycle search` in a clone.");
  const { hits, warnings } = await searchMemory(files, request2.config["out-dir"], { query }, { configOnly: true });
  const lines = hits.map(({ epicId, title, path, line, text }) => {
    const link = `${fileUrl(request2.project, request2.head, path)}?plain=1#L${line}`;
    return `- [${epicId}](${link}) ${disarm(title)}
  > ${disarm(text)}`;
  });
  const heading = `${hits.length > 0 ? count(hits.length, "epic") : "Nothing"} in memory ${hits.length > 1 ? "match" : "matches"} ${inlineCode(query)}${hits.length > 0 ? ":" : "."}`;
  return [heading, lines.join("\n"), warningList(warnings)].filter(Boolean).join("\n\n");
}

// src/automation/comments/sync.ts
async function sync(request2) {
  const { project, github, pull, head } = request2;
  if (!pull)
    throw refusal("NOT_A_PULL_REQUEST", "an issue has no branch to merge into", "Give the command on a pull request.");
  refuseForkOrClosed(request2);
  const [branch, base] = [pull.head.branch, pull.base.branch];
  refuseDefaultBranch(request2, branch);
  const theirs = await requireTip(project, base);
  const merged = await mergeFor(request2, { branch, ours: head, theirs, message: `Merge ${base} into ${branch}` });
  if (merged.outcome === "up-to-date") return `${inlineCode(branch)} already has everything from ${inlineCode(base)}.`;
  if (merged.outcome === "conflict") {
    return `Nothing was merged. ${inlineCode(base)} conflicts with this branch in:

${conflictList(merged.conflicts)}

Resolve that with git.`;
  }
  const done = `Merged ${inlineCode(base)} into ${inlineCode(branch)}: ${commitLink(github, merged.sha)}.`;
  return [done, ...await afterMerge(request2, merged.trackers)].join(" ");
}

// src/automation/comments/carry-out.ts
function carryOut(request2) {
  const { command } = request2;
  switch (command.name) {
    case "converge":
      return converge(request2, command);
    case "answer":
      return answer(request2, command.text);
    case "decline":
      return decline(request2);
    case "apply":
      return apply(request2, command.target);
    case "sync":
      return sync(request2);
    case "cancel":
      return cancel(request2, command.target);
    case "status":
      return status(request2, command.text);
    case "gate":
      return gate(request2, command.target);
    case "summarize":
      return summarize(request2, command.text);
    case "recall":
      return recall(request2, command.text);
    case "handoff":
      return handoff(request2, command.target);
    case "help":
      return help(command.problem);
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
function firstResponse({ reply: reply2, answer: answer2, run }, request2) {
  const responses = [...reply2, ...answer2, ...run.filter(({ dispatched }) => dispatched)];
  const ids = responses.filter((markerData) => markerData.request === request2).map(({ comment }) => comment.id);
  return ids.sort((a, b) => a - b)[0];
}
async function reply(github, { id, thread }, text, error) {
  const { comment } = await postWithMarker(github, thread, "reply", { request: id }, text);
  if ((firstResponse(await readThreadMarkers(github, thread), id) ?? comment.id) === comment.id) {
    return { outcome: error ? "refused" : "replied", reply: text, error };
  }
  await deleteComment(github, comment.id);
  return { outcome: "duplicate" };
}
function errorText({ code, message, fix, file, line }) {
  const place = file ? `, in ${inlineCode(line ? `${file}:${line}` : file)}` : "";
  return `**${code}**: ${prose(message)}${place}.

${prose(fix)}`;
}
async function respond(known) {
  const { github, id, thread, command, markers } = known;
  if (command.name === "help") return help(command.problem);
  const request2 = await openRequest(known);
  const claim = markers.run.find((run) => run.request === id);
  if (!claim) return carryOut(request2);
  if (await settleClaim(github, request2.config.converge.workflow, claim)) return { outcome: "duplicate" };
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
function failureFields(thrown) {
  const { code, message, exitCode, cause } = asEpicycleError(thrown);
  const stack = exitCode === EXIT.bug && cause instanceof Error ? cause.stack : void 0;
  return { code, error: redactSecrets(stack ?? message) };
}
async function listen(app, queue, urls) {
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
    const token = async () => (await asApp.auth({ type: "installation", installationId })).token;
    const accepted = queue.add(repository, async (unlisted) => {
      try {
        await turn();
        const github = connect({
          ...urls,
          fetch: fetch2,
          repository,
          token,
          login: appLogin,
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
  app.on("workflow_run.completed", (delivery) => {
    const run = runOf(delivery.payload.workflow_run);
    if (parseRunName(run.title)?.thread) later(delivery, { run: run.id }, (github) => reportCompletedRun(github, run));
  });
}

// src/bot/load-probot.ts
async function loadProbot() {
  try {
    return await import("probot");
  } catch (cause) {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const fix = "Run `npm install --omit=dev` in Epicycle's folder.";
    throw configError({ message: "the bot needs the probot package, which is not installed", fix, cause });
  }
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
function addressOf({ HOST, PORT }) {
  const port = PORT || "3000";
  if (/^\d{1,5}$/.test(port) && Number(port) < 65536) return { host: HOST || "localhost", port: Number(port) };
  throw configError({
    message: `PORT is ${JSON.stringify(PORT)}`,
    fix: "Set it to a number up to 65535, or unset it."
  });
}

// src/bot/bot.ts
async function createBot(given) {
  const env = checkedEnvironment(given);
  const urls = urlsOf(env);
  const { createNodeMiddleware, createProbot, ProbotOctokit } = await loadProbot();
  const Octokit3 = ProbotOctokit.defaults(({ auth: auth2, ...options }) => ({
    ...options,
    // Probot spaces writes a second apart across the whole process.
    throttle: { enabled: false },
    // Asked for a token directly, it would go to github.com whatever its base URL.
    auth: auth2 && { ...auth2, request: auth2.request.defaults({ baseUrl: urls.apiUrl }) }
  }));
  let probot;
  try {
    probot = createProbot({
      env: { LOG_LEVEL: "info", LOG_FORMAT: "json", ...env },
      overrides: { baseUrl: urls.apiUrl, Octokit: Octokit3 }
    });
    await (await probot.auth()).auth({ type: "app" });
  } catch {
    throw badKey();
  }
  const queue = new RepositoryQueue();
  const handle = await createNodeMiddleware((app) => listen(app, queue, urls), { probot });
  return {
    middleware: Object.assign(handle, {
      idle: () => queue.idle()
    }),
    webhookPath: probot.webhookPath,
    pending: () => queue.pending,
    log: probot.log
  };
}

export {
  loadProbot,
  takingTurns,
  addressOf,
  createBot
};
/*! Bundled license information:

content-type/dist/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)

@octokit/request-error/dist-src/index.js:
  (* v8 ignore else -- @preserve -- Bug with vitest coverage where it sees an else branch that doesn't exist *)

@octokit/request/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)
  (* v8 ignore else -- @preserve *)

@octokit/graphql/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)
*/
