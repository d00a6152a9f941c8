import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DEFAULT_IDLE_TIMEOUT_MS,
  TurnWatch
} from "./shared.agents.turn-watch.mjs";
import {
  ACTIVITY_LENGTH,
  PREFLIGHT_MS,
  STDERR_BYTES,
  amountOf,
  checkProgram,
  cliFailure,
  couldNotRun,
  endWithWords,
  failure,
  installCommand,
  kindOfApiError,
  knownAgent,
  notInstalled,
  objectOf,
  objectsOf,
  parseJsonLine,
  quietRunner,
  stringOf,
  sumOf
} from "./shared.agents.failure.mjs";
import {
  LineSplitter,
  Tail,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  findCommand
} from "./shared.process.find-command.mjs";
import {
  AGENT_CHOICES,
  AGENT_NAMES
} from "./shared.agents.table.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  homeFolder,
  scrubEnvironment
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  usageError
} from "./shared.base.errors.mjs";

// src/agents/traits.ts
function traitsOf({ name, can }) {
  return { name, reportsCost: can.cost, reportsTokens: can.tokens, needsFolders: true };
}

// src/agents/acp/acp-session.ts
import { mkdtempSync, rmSync as rmSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/agents/session-files.ts
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
var SESSION_ID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
function removeNamed(folder, isOurs, depth) {
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (isOurs(entry.name)) rmSync(path, { recursive: true, force: true });
    else if (depth > 0 && entry.isDirectory()) removeNamed(path, isOurs, depth - 1);
  }
}
function removeSessionFiles(folder, id, depth, idLength) {
  if (!SESSION_ID.test(id)) return;
  const endsInStart = (name) => idLength !== void 0 && name.includes(`-${id.slice(0, idLength)}.`);
  removeNamed(folder, (name) => name.includes(id) || endsInStart(name), depth);
}

// src/agents/acp/acp-turn.ts
var MAX_RESPONSE_LENGTH = 1024 * 1024;
var AUTH_REQUIRED = -32e3;
var ERROR_START = "Error: ";
var RESPONSE_SECTION = /^## (?:research events|operational events|operator question)/im;
var UNFINISHED = {
  max_tokens: "the model's reply was cut off at its token limit",
  max_turn_requests: "it reached its limit of calls to the model",
  refusal: "the model refused to go on",
  cancelled: "it cancelled its own turn"
};
function outcomeOfError(error) {
  const { code, message, data } = objectOf(error);
  const details = stringOf(data) || stringOf(objectOf(data).details) || stringOf(objectOf(data).message);
  const words = [stringOf(message), details].filter(Boolean).join(": ") || "it failed and gave no reason";
  if (code === AUTH_REQUIRED) return { kind: "auth", words };
  const isStatus = typeof code === "number" && code >= 400 && code < 600;
  return { kind: kindOfApiError(words, isStatus ? code : void 0), words };
}
var AcpTurn = class {
  constructor(errorsAsText) {
    this.errorsAsText = errorsAsText;
  }
  errorsAsText;
  /** The session's cost so far in US dollars, if this turn has reported it. */
  sessionCost;
  /** Whether the model has done work since the cost was last reported. */
  usedModel = false;
  /** The text since the last tool call. What comes before a call only narrates the work. */
  message = "";
  isNarration = false;
  lastChunk = "";
  /** Whether a call was just allowed. An agent may then run it without saying so. */
  hasGrant = false;
  knownCalls = /* @__PURE__ */ new Set();
  openCalls = /* @__PURE__ */ new Set();
  /** Returns what the agent is doing, if the update tells. */
  read(update) {
    switch (update.sessionUpdate) {
      case "agent_message_chunk":
        this.readText(stringOf(objectOf(update.content).text));
        return void 0;
      case "tool_call":
      case "tool_call_update":
        return this.readCall(update);
      case "usage_update":
        this.readCost(objectOf(update.cost));
        return void 0;
      default:
        return void 0;
    }
  }
  /** Call this when the agent is allowed to use a tool. */
  granted() {
    this.hasGrant = true;
    this.usedModel = true;
  }
  runsCommand() {
    return this.hasGrant || this.openCalls.size > 0;
  }
  outcome({ stopReason }) {
    const error = this.errorsAsText ? this.errorText() : void 0;
    if (error) return { kind: kindOfApiError(error), words: error };
    if (stopReason !== "end_turn") {
      const reason = stringOf(stopReason);
      return {
        kind: "crash",
        words: Object.hasOwn(UNFINISHED, reason) ? `${UNFINISHED[reason]}` : `it stopped with "${reason}"`
      };
    }
    const didNothing = this.message.trim() === "" && this.knownCalls.size === 0;
    if (didNothing) return { kind: "crash", words: "it ended without a final response" };
    return { response: this.message.slice(-MAX_RESPONSE_LENGTH) };
  }
  /**
   * The CLI's error is the whole of the last message, or its last chunk. A message that also has the response's
   * sections is only quoting an error.
   */
  errorText() {
    if (this.isNarration || RESPONSE_SECTION.test(this.message)) return void 0;
    return [this.lastChunk, this.message].find((text) => text.startsWith(ERROR_START) && !/^## /m.test(text));
  }
  readText(text) {
    const isNotice = this.errorsAsText && text.startsWith("Info: ");
    if (text === "" || isNotice) return;
    if (this.isNarration) {
      this.message = "";
      this.lastChunk = "";
    }
    if (this.message.length > 2 * MAX_RESPONSE_LENGTH) this.message = this.message.slice(-MAX_RESPONSE_LENGTH);
    this.message += text;
    if (text.trim() !== "") this.lastChunk = text;
    this.isNarration = false;
    this.hasGrant = false;
    this.usedModel = true;
  }
  readCall({ sessionUpdate, toolCallId, status, title }) {
    const isAnnounced = sessionUpdate === "tool_call";
    const isOver = status === "completed" || status === "failed";
    if (isOver) this.openCalls.delete(toolCallId);
    else if (isAnnounced || status === "in_progress") this.openCalls.add(toolCallId);
    if (isAnnounced || !this.knownCalls.has(toolCallId)) this.isNarration = true;
    if (isOver) this.hasGrant = false;
    this.knownCalls.add(toolCallId);
    this.usedModel = true;
    return isAnnounced || !isOver ? stringOf(title) : void 0;
  }
  readCost({ amount, currency }) {
    const dollars = currency === "USD" ? amountOf(amount) : void 0;
    if (dollars === void 0) return;
    this.sessionCost = Math.max(dollars, this.sessionCost ?? 0);
    this.usedModel = false;
  }
};

// src/agents/acp/acp-session.ts
var CANCEL_MS = 1e3;
var AcpSession = class {
  constructor(launch, options) {
    this.launch = launch;
    this.options = options;
  }
  launch;
  options;
  #connection;
  #scratch;
  #current;
  #costBefore = 0;
  #tokensBefore = 0;
  async send(text, options = {}) {
    const turn = new AcpTurn(this.launch.errorsAsText ?? false);
    const watch = new TurnWatch(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS, options.signal);
    this.#current = { turn, watch, options };
    if (options.maxCost !== void 0 && options.maxCost <= 0) watch.end("cost-cap");
    const reply = watch.signal.aborted ? void 0 : await this.#untilReply(text, watch.signal);
    watch.stop();
    this.#current = void 0;
    const spending = this.#spending(turn, reply && "result" in reply ? reply.result : {});
    const outcome = this.#outcome(turn, watch, reply);
    if ("response" in outcome) return { ok: true, response: outcome.response, ...spending };
    await this.#connection?.close();
    const failure2 = cliFailure(this.launch.agent, outcome.kind, outcome.words);
    return { ok: false, failure: failure2, ...spending, usedModel: turn.usedModel };
  }
  async close() {
    const { sessions, env } = this.launch;
    await this.#connection?.close();
    try {
      const id = this.#connection?.sessionId;
      if (id && sessions) {
        removeSessionFiles(sessions.folder(homeFolder(env), env), id, sessions.depth, sessions.idLength);
      }
      if (this.#scratch) rmSync2(this.#scratch, { recursive: true, force: true });
    } catch {
    }
  }
  /** Undefined when the turn was cancelled and the agent did not answer in time. */
  async #untilReply(text, signal) {
    const cancelled = new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        this.#connection?.cancel();
        resolve(sleep(CANCEL_MS, void 0, { ref: false }));
      });
    });
    try {
      const isFirst = !this.#connection;
      this.#connection ??= await this.#connect();
      return await Promise.race([this.#prompt(this.#connection, text, isFirst, signal), cancelled]);
    } catch (error) {
      return { error };
    }
  }
  async #prompt(connection, text, isFirst, signal) {
    const { writableFolders = [], model } = this.options;
    if (isFirst) await connection.start(this.#cwd(), writableFolders, this.launch.modelBy && model);
    if (signal.aborted) return void 0;
    return { result: await connection.prompt(/^\s*[/$]/.test(text) ? `Message:
${text}` : text) };
  }
  async #connect() {
    const { AcpConnection } = await import("./agents.acp.connection.mjs");
    const { command, env, littersTemp } = this.launch;
    return new AcpConnection({
      command,
      cwd: this.#cwd(),
      env: littersTemp ? { ...env, TMPDIR: this.#scratchFolder() } : env,
      allowsTools: !this.options.noTools,
      onUpdate: (update) => this.#onUpdate(update),
      onGrant: () => {
        this.#current?.turn.granted();
        this.#tellWatch();
      },
      onOutput: (chunk, stream) => this.#current?.options.onOutput?.(chunk, stream)
    });
  }
  /** Agents read their working folder without asking, and load its hooks. One with no tools gets an empty folder. */
  #cwd() {
    const { agent } = this.launch;
    return this.options.noTools && agent ? this.#scratchFolder() : this.options.cwd;
  }
  #scratchFolder() {
    this.#scratch ??= mkdtempSync(join2(this.launch.env.TMPDIR || tmpdir(), "epicycle-acp-"));
    return this.#scratch;
  }
  #onUpdate(update) {
    const current = this.#current;
    if (!current) return;
    const { turn, options } = current;
    const activity = turn.read(update);
    if (activity?.trim() && activity !== current.activity) {
      current.activity = activity;
      options.onActivity?.(oneLine(activity, ACTIVITY_LENGTH));
    }
    this.#tellWatch();
  }
  #tellWatch() {
    if (!this.#current) return;
    const { turn, watch, options } = this.#current;
    const spent = (turn.sessionCost ?? 0) - this.#costBefore;
    if (turn.runsCommand() && spent >= (options.maxCost ?? Number.POSITIVE_INFINITY)) watch.end("cost-cap");
    else watch.heard(turn.runsCommand() ? "running-command" : "thinking");
  }
  #spending({ sessionCost }, { usage }) {
    const { agent, tokensCover } = this.launch;
    const cost = sessionCost === void 0 ? void 0 : Math.max(sessionCost - this.#costBefore, 0);
    this.#costBefore += cost ?? 0;
    const counted = agent?.can.tokens === false ? void 0 : amountOf(objectOf(usage).totalTokens);
    const tokens = counted === void 0 ? void 0 : Math.max(Math.round(counted) - this.#tokensBefore, 0);
    if (tokensCover === "session") this.#tokensBefore += tokens ?? 0;
    return { cost, tokens };
  }
  #outcome(turn, watch, reply) {
    const { title } = this.launch;
    if (watch.cause === "silence") return { kind: "silence", words: watch.describeSilence(title) };
    if (watch.cause === "cost-cap") return { kind: "cost-cap", words: "the cost budget is used up" };
    if (watch.signal.aborted || !reply) return { kind: "aborted", words: `${title} was stopped` };
    if ("result" in reply) return turn.outcome(reply.result);
    const connection = this.#connection;
    const isAgentsError = typeof objectOf(reply.error).code === "number";
    if (isAgentsError || !connection?.end) return outcomeOfError(reply.error);
    const { end, stderr } = connection;
    return { kind: couldNotRun(end) ? "not-installed" : "crash", words: endWithWords(title, end, stderr.text()) };
  }
};

// src/agents/acp/acp-agent.ts
var COMMAND_TITLE = "the ACP agent";
function refusal(agent, { ignoreCheckoutSettings, noTools }) {
  if (!ignoreCheckoutSettings || noTools || agent?.can.ignoreCheckout) return void 0;
  const why = agent ? `${agent.name} cannot be told` : `Epicycle cannot tell ${COMMAND_TITLE}`;
  const words = `${why} to ignore the checkout's hooks and plugins, so a branch could run its own code with the model's key`;
  return cliFailure(agent, "unvetted-checkout", words);
}
function failedSession(failure2) {
  return { send: async () => ({ ok: false, failure: failure2, cost: void 0 }), close: async () => {
  } };
}
function acpAgent(agent, start, fullEnv) {
  const env = scrubEnvironment(fullEnv);
  return {
    ...traitsOf(agent),
    open(options) {
      const program = findCommand(agent.name, env);
      const refused = refusal(agent, options);
      if (refused || !program) return failedSession(refused ?? notInstalled(agent));
      const command = [...program, ...start.args(options)];
      const sessionEnv = { ...env, ...start.env?.(options, env), EPICYCLE_PASS: options.pass };
      return new AcpSession({ ...start, agent, title: agent.name, command, env: sessionEnv }, options);
    },
    preflight: async (options) => refusal(agent, options) ?? checkProgram({ agent, cwd: options.cwd, env }, options.signal)
  };
}
function acpCommandAgent(command, fullEnv) {
  return {
    name: "acp",
    title: COMMAND_TITLE,
    reportsCost: false,
    needsFolders: true,
    open(options) {
      const refused = refusal(void 0, options);
      if (refused) return failedSession(refused);
      const env = { ...scrubEnvironment(fullEnv), EPICYCLE_PASS: options.pass, EPICYCLE_MODEL: options.model };
      const launch = { agent: void 0, title: COMMAND_TITLE, command, env };
      return new AcpSession({ ...launch, modelBy: "protocol", errorsAsText: true }, options);
    },
    preflight: async (options) => refusal(void 0, options)
  };
}

// src/agents/claude/claude.ts
import { randomUUID } from "node:crypto";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join3 } from "node:path";

// src/agents/claude/claude-stream.ts
var WORK_TOOLS = /* @__PURE__ */ new Set(["Bash", "Edit", "Write", "NotebookEdit"]);
var SUBAGENT_TOOLS = /* @__PURE__ */ new Set(["Agent", "Task"]);
var TOKEN_FIELDS = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens"];
var MAX_DENIALS_SHOWN = 10;
function describeCall(name, input) {
  const { command, file_path, pattern, url, description } = objectOf(input);
  const subject = [command, file_path, pattern, url, description].map(stringOf).find(Boolean);
  return subject ? `${stringOf(name)}: ${subject}` : stringOf(name);
}
var isSuccess = (result) => result.is_error === false && result.subtype === "success";
var isEmpty = (result) => isSuccess(result) && stringOf(result.result).trim() === "";
function failureOf(result, resetsAt) {
  const errors = Array.isArray(result.errors) ? result.errors.map(stringOf).join(" ") : "";
  const words = stringOf(result.result) || errors || stringOf(result.subtype) || "claude failed and gave no reason";
  if (result.subtype === "error_max_budget_usd") return { kind: "cost-cap", words };
  const kind = kindOfApiError(result.subtype === "success" ? words : errors, result.api_error_status);
  const isLimit = result.api_error === "usage_limit_reached" || kind === "usage-limit";
  const isRejected = kind === "rate-limit" && resetsAt !== void 0;
  return isLimit || isRejected ? { kind: "usage-limit", words, resetsAt } : { kind, words };
}
function successOf(result, workCalls) {
  const response = stringOf(result.result);
  const denials = objectsOf(result.permission_denials);
  const denied = denials.slice(0, MAX_DENIALS_SHOWN).map((d) => oneLine(describeCall(d.tool_name, d.tool_input), 120));
  const deniedWork = denials.filter(({ tool_name }) => WORK_TOOLS.has(stringOf(tool_name))).length;
  if (deniedWork > 0 && deniedWork >= workCalls) {
    return { kind: "denied-tools", words: `claude was denied every edit and command: ${denied.join("; ")}` };
  }
  return denied.length > 0 ? { response, denied } : { response };
}
var ClaudeStream = class {
  /** Claude Code's total covers the whole session. `spentBefore` is the part that earlier turns account for. */
  constructor(spentBefore = 0) {
    this.spentBefore = spentBefore;
  }
  spentBefore;
  ending;
  isSettled = false;
  hasReply = false;
  hasLateResult = false;
  totalCost;
  resultTokens;
  resetsAt;
  workCalls = 0;
  lastMessageId;
  openCalls = /* @__PURE__ */ new Set();
  /** A message is printed once for each of its blocks, so its tokens are kept by its id. */
  messageTokens = /* @__PURE__ */ new Map();
  read(event) {
    if (event.type === "assistant") return this.readReply(objectOf(event.message), Boolean(event.parent_tool_use_id));
    if (event.type === "system" && event.subtype === "api_retry") {
      return `retrying after ${typeof event.error_status === "number" ? `HTTP ${event.error_status}` : "an error"}`;
    }
    if (event.type === "result") this.readResult(event);
    if (event.type === "rate_limit_event") this.readLimit(objectOf(event.rate_limit_info));
    if (event.type === "user") {
      for (const block of objectsOf(objectOf(event.message).content)) this.openCalls.delete(block.tool_use_id);
    }
    return void 0;
  }
  outcome() {
    return this.ending;
  }
  cost() {
    const total = this.totalCost;
    if (total === void 0) return void 0;
    return total < this.spentBefore ? total : total - this.spentBefore;
  }
  tokens() {
    if (this.messageTokens.size === 0) return this.resultTokens;
    const ofMessages = [...this.messageTokens.values()].reduce((sum, tokens) => sum + tokens);
    return Math.max(ofMessages, this.resultTokens ?? 0);
  }
  runsCommand() {
    return this.openCalls.size > 0;
  }
  awaitsModel() {
    return !this.isSettled && !this.hasReply;
  }
  wentOn() {
    return this.hasLateResult;
  }
  readReply(message, isSubagent) {
    const isNext = !isSubagent && message.id !== this.lastMessageId;
    if (isNext) {
      this.openCalls.clear();
      this.lastMessageId = message.id;
    }
    const tokens = sumOf(message.usage, TOKEN_FIELDS);
    if (tokens !== void 0) this.messageTokens.set(message.id, tokens);
    if (!this.isSettled) this.ending = void 0;
    this.hasReply = true;
    const calls = objectsOf(message.content).filter(({ type }) => type === "tool_use");
    for (const { id, name } of calls) {
      if (WORK_TOOLS.has(stringOf(name))) this.workCalls++;
      if (!SUBAGENT_TOOLS.has(stringOf(name))) this.openCalls.add(id);
    }
    const call = calls.at(-1);
    return call && describeCall(call.name, call.input);
  }
  readResult(result) {
    const cost = amountOf(result.total_cost_usd);
    if (cost !== void 0) this.totalCost = Math.max(cost, this.totalCost ?? 0);
    const tokens = sumOf(result.usage, TOKEN_FIELDS);
    if (tokens !== void 0) this.resultTokens = tokens + (this.resultTokens ?? 0);
    this.hasLateResult = this.isSettled;
    if (this.isSettled) return;
    this.isSettled = !isEmpty(result);
    this.ending = isSuccess(result) ? successOf(result, this.workCalls) : failureOf(result, this.resetsAt);
  }
  /** Turns that succeed report the limit too, as `allowed`. */
  readLimit({ status, resetsAt }) {
    const seconds = status === "rejected" ? amountOf(resetsAt) : void 0;
    const isTime = seconds !== void 0 && !Number.isNaN(new Date(seconds * 1e3).getTime());
    this.resetsAt = isTime ? seconds * 1e3 : void 0;
  }
};

// src/agents/claude/claude.ts
var OWN_MCP_TOOLS = "mcp__epicycle";
function permissionArgs({ noTools, ignoreCheckoutSettings, writableFolders = [] }) {
  const tools = noTools ? ["--tools", "", "--disable-slash-commands"] : ["--permission-mode", "acceptEdits", "--allowedTools", "Bash", OWN_MCP_TOOLS];
  return [
    ...tools,
    ...writableFolders.flatMap((folder) => ["--add-dir", folder]),
    ...ignoreCheckoutSettings ? ["--setting-sources", "user"] : [],
    ...ignoreCheckoutSettings || noTools ? ["--strict-mcp-config"] : []
  ];
}
function extraEnvironment({ noTools, ignoreCheckoutSettings }) {
  return {
    // Set when Epicycle itself runs in Claude Code's shell. This session is not part of that one.
    CLAUDECODE: void 0,
    // Its memory would carry one pass's opinions into the next.
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
    // A task that ends after the response would start another turn, which nobody reads.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    // It would read and send any file that the prompt mentions as `@path`, with no tool call. Only an operator who
    // wrote the prompt's note can want that, and on an unvetted checkout the note comes from comments.
    ...noTools || ignoreCheckoutSettings ? { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" } : {}
  };
}
function commandTimeouts(timeLeftMs, env) {
  if (timeLeftMs === void 0) return {};
  return {
    BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS ?? String(Math.ceil(timeLeftMs / 2)),
    BASH_MAX_TIMEOUT_MS: env.BASH_MAX_TIMEOUT_MS ?? String(Math.ceil(timeLeftMs))
  };
}
function open(options, env) {
  const id = randomUUID();
  let spent = 0;
  let previous;
  return {
    nextTurn(text, { maxCost, timeLeftMs }) {
      const args = [
        ...["-p", "--output-format", "stream-json", "--verbose"],
        ...[previous ? "--resume" : "--session-id", id],
        ...options.model ? [`--model=${options.model}`] : [],
        ...maxCost === void 0 ? [] : ["--max-budget-usd", String(maxCost)],
        ...permissionArgs(options)
      ];
      spent += previous?.cost() ?? 0;
      previous = new ClaudeStream(spent);
      const input = text.trimStart().startsWith("/") ? `Message:
${text}` : text;
      return {
        args,
        input,
        env: { ...extraEnvironment(options), ...commandTimeouts(timeLeftMs, env) },
        reader: previous,
        reportsOnInterrupt: true
      };
    },
    async removeFiles() {
      const home = env.CLAUDE_CONFIG_DIR || join3(homeFolder(env), ".claude");
      const scratch = join3(env.CLAUDE_CODE_TMPDIR || env.TMPDIR || tmpdir2(), `claude-${process.getuid?.()}`);
      removeSessionFiles(join3(home, "projects"), id, 1);
      for (const folder of ["session-env", "file-history", "tasks", "todos", "debug"]) {
        removeSessionFiles(join3(home, folder), id, 0);
      }
      removeSessionFiles(scratch, id, 1);
    }
  };
}
var claude = { open };

// src/agents/codex/codex.ts
import { join as join4 } from "node:path";

// src/agents/codex/codex-stream.ts
var SHELL_CALL = /^\S{1,200} -l?c (['"]?)(.*)\1$/s;
var COMMAND_ITEMS = /* @__PURE__ */ new Set(["command_execution", "mcp_tool_call"]);
function describeItem(item) {
  if (item.type === "command_execution") return `Run: ${stringOf(item.command).replace(SHELL_CALL, "$2")}`;
  if (item.type === "mcp_tool_call") return `Tool: ${stringOf(item.tool)}`;
  if (item.type === "web_search") return `Search: ${stringOf(item.query)}`;
  if (item.type !== "file_change") return void 0;
  const paths = objectsOf(item.changes).map(({ path }) => stringOf(path));
  return `Edit: ${paths.join(", ")}`;
}
var RESET_TIME = /try again at (?:(\w{3} \d{1,2})(?:st|nd|rd|th), (\d{4}) )?(\d{1,2}:\d\d)\s([AP]M)/i;
function resetTimeIn(words, now) {
  const [, day, year, time, half] = RESET_TIME.exec(words) ?? [];
  if (!time) return void 0;
  const date = day ? `${day}, ${year}` : now.toDateString();
  return Date.parse(`${date} ${time} ${half}`) || void 0;
}
function failureOf2(error) {
  const words = stringOf(error.message) || "codex failed and gave no reason";
  const kind = kindOfApiError(words);
  return { kind, words, resetsAt: kind === "usage-limit" ? resetTimeIn(words, /* @__PURE__ */ new Date()) : void 0 };
}
var CodexStream = class {
  /** Codex counts tokens for the whole thread. `tokensBefore` is the part that earlier turns account for. */
  constructor(tokensBefore = 0) {
    this.tokensBefore = tokensBefore;
  }
  tokensBefore;
  threadId;
  lastMessage = "";
  ending;
  threadTokens;
  hasWorked = false;
  openItems = /* @__PURE__ */ new Set();
  read(event) {
    const item = objectOf(event.item);
    if (item.type !== void 0 && item.type !== "error") this.hasWorked = true;
    switch (event.type) {
      case "thread.started":
        if (SESSION_ID.test(stringOf(event.thread_id))) this.threadId ??= stringOf(event.thread_id);
        return void 0;
      case "item.started":
        if (COMMAND_ITEMS.has(stringOf(item.type))) this.openItems.add(item.id);
        return describeItem(item);
      case "item.completed":
        this.openItems.delete(item.id);
        if (item.type === "agent_message") this.lastMessage = stringOf(item.text);
        return void 0;
      case "turn.completed":
        this.threadTokens ??= sumOf(event.usage, ["input_tokens", "output_tokens"]);
        this.ending ??= { response: this.lastMessage };
        return void 0;
      case "turn.failed":
        this.ending = failureOf2(objectOf(event.error));
        return void 0;
      default:
        return event.type === "error" ? stringOf(event.message) : void 0;
    }
  }
  outcome() {
    return this.ending;
  }
  cost() {
    return void 0;
  }
  tokens() {
    return this.threadTokens === void 0 ? void 0 : Math.max(this.threadTokens - this.tokensBefore, 0);
  }
  usedModel() {
    return this.hasWorked;
  }
  runsCommand() {
    return this.openItems.size > 0;
  }
};

// src/agents/codex/codex.ts
var TOOL_FEATURES = ["shell_tool", "view_image", "multi_agent", "goals", "apps", "plugins", "image_generation"];
var DELETE_MS = 2e3;
var without = (feature) => `features.${feature}=false`;
function settings({ cwd, noTools, ignoreCheckoutSettings }) {
  return [
    'approval_policy="never"',
    // Its memory would carry one pass's opinions into the next.
    without("memories"),
    ...noTools ? [...TOOL_FEATURES.map(without), 'web_search="disabled"'] : [],
    ...ignoreCheckoutSettings ? [`projects={${JSON.stringify(cwd)}={trust_level="untrusted"}}`] : []
  ];
}
function execArgs(options) {
  return [
    ...["exec", "--json", "--skip-git-repo-check"],
    ...["--sandbox", options.noTools ? "read-only" : "workspace-write"],
    ...options.model ? [`--model=${options.model}`] : [],
    ...(options.writableFolders ?? []).flatMap((folder) => ["--add-dir", folder]),
    ...settings(options).flatMap((setting) => ["--config", setting])
  ];
}
function open2(options, env) {
  const streams = [];
  const threadId = () => streams.find((stream) => stream.threadId)?.threadId;
  return {
    nextTurn(input) {
      const id = threadId();
      const reader = new CodexStream(streams.reduce((sum, stream) => sum + (stream.tokens() ?? 0), 0));
      streams.push(reader);
      return { args: [...execArgs(options), ...id ? ["resume", id] : [], "-"], input, reader };
    },
    async removeFiles(run) {
      const id = threadId();
      if (!id) return;
      await run(["delete", "--force", id], DELETE_MS);
      const home = env.CODEX_HOME || join4(homeFolder(env), ".codex");
      removeSessionFiles(join4(home, "sessions"), id, 3);
      removeSessionFiles(join4(home, "shell_snapshots"), id, 0);
    }
  };
}
var SANDBOX_FIX = "Codex needs unprivileged user namespaces. On Ubuntu, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; in a container, allow them. Or use --agent claude.";
async function checkSandbox(run) {
  if (process.platform !== "linux") return void 0;
  const args = ["sandbox", "--config", 'sandbox_mode="workspace-write"', "--", "/bin/sh", "-c", ":"];
  const { end, output } = await run(args, PREFLIGHT_MS);
  if (end.how === "exited" && (end.exitCode === 0 || end.exitCode === 2)) return void 0;
  return failure("denied-tools", endWithWords("`codex sandbox`", end, output), SANDBOX_FIX);
}
var codex = { open: open2, checkSandbox };

// src/agents/adapters.ts
var OWN_ADAPTERS = { claude, codex };

// src/agents/command/command-agent.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var RESPONSE_BYTES = 1024 * 1024;
var ACTIVITY_BYTES = 4096;
var TRY_AGAIN_LATER = 75;
function failureOf3(end, output, watch) {
  if (watch.cause === "silence") {
    return failure("silence", watch.describeSilence("the agent command"), "If it needs longer, raise --idle-timeout.");
  }
  const words = endWithWords("the agent command", end, output);
  if (end.how === "aborted") return failure("aborted", words, "Run the command again.");
  if (end.how === "exited" && end.exitCode === TRY_AGAIN_LATER) {
    return failure("unavailable", words, "The command asked to be tried later. Wait a while, or raise --retries.");
  }
  if (couldNotRun(end)) {
    return failure("not-installed", words, "Check that the program in that command exists and is executable.");
  }
  return failure("crash", words, "Run that command by hand, with a prompt on its stdin, to see why it fails.");
}
function activityReporter(onActivity) {
  const recent = new Tail(ACTIVITY_BYTES);
  return (chunk) => {
    recent.push(chunk);
    const [line] = onActivity && chunk.at(-1) === 10 ? lastLines(recent.text(), 1) : [];
    if (line) onActivity?.(line.trim());
  };
}
function commandAgent(command, fullEnv) {
  return {
    name: "command",
    title: "the agent command",
    reportsCost: false,
    open({ pass, subject, cwd, model }) {
      const session = {
        EPICYCLE_PASS: pass,
        EPICYCLE_SESSION_ID: randomUUID2(),
        EPICYCLE_MODEL: model,
        EPICYCLE_EPIC: subject?.epic,
        EPICYCLE_STORY: subject?.step,
        EPICYCLE_STORY_FILE: subject?.file
      };
      let turns = 0;
      return {
        async send(input, { signal, idleTimeoutMs = 0, onActivity, onOutput } = {}) {
          const env = { ...scrubEnvironment(fullEnv), ...session, EPICYCLE_ANSWER: turns++ > 0 ? "1" : void 0 };
          const output = { stdout: new Tail(RESPONSE_BYTES), stderr: new Tail(STDERR_BYTES) };
          const reportActivity = activityReporter(onActivity);
          const watch = new TurnWatch(idleTimeoutMs, signal);
          const end = await runProcess({
            command,
            cwd,
            env,
            input,
            signal: watch.signal,
            onOutput(chunk, stream) {
              watch.heard("thinking");
              output[stream].push(chunk);
              if (stream === "stderr") reportActivity(chunk);
              onOutput?.(chunk, stream);
            }
          });
          watch.stop();
          const response = output.stdout.text();
          if (end.how === "exited" && end.exitCode === 0) return { ok: true, response, cost: void 0 };
          return {
            ok: false,
            failure: failureOf3(end, output.stderr.text().trim() || response, watch),
            cost: void 0
          };
        },
        close: async () => {
        }
      };
    }
  };
}

// src/agents/stream/cli-agent.ts
var MAX_EVENT_BYTES = 4 * 1024 * 1024;
var INTERRUPT_MS = 1500;
function conclude(agent, reader, watch, { outcome, end, stderr }) {
  const { name } = agent;
  const spending = { cost: reader.cost(), tokens: reader.tokens() };
  const failed = (kind, words, resetsAt) => ({
    ok: false,
    failure: { ...cliFailure(agent, kind, words), resetsAt },
    ...spending,
    usedModel: reader.usedModel?.()
  });
  if (outcome && "kind" in outcome) return failed(outcome.kind, outcome.words, outcome.resetsAt);
  const exitedWell = end.how === "exited" && end.exitCode === 0;
  const exitIsExcused = end.how === "aborted" || reader.wentOn?.();
  if (outcome && (exitedWell || exitIsExcused)) return { ok: true, ...outcome, ...spending };
  if (watch.cause === "silence") return failed("silence", watch.describeSilence(name));
  if (watch.cause === "token-cap") return failed("token-cap", "the token budget is used up");
  if (end.how === "aborted") return failed("aborted", endWithWords(name, end, ""));
  return failed("crash", exitedWell ? `${name} ended without a final response` : endWithWords(name, end, stderr));
}
function finalOutcome(reader) {
  return reader.awaitsModel?.() ? void 0 : reader.outcome();
}
function tellWatch(watch, reader, maxTokens = Number.POSITIVE_INFINITY) {
  if (finalOutcome(reader)) watch.heard("finished");
  else if (!reader.runsCommand()) watch.heard("thinking");
  else if ((reader.tokens() ?? 0) >= maxTokens) watch.end("token-cap");
  else watch.heard("running-command");
}
async function runTurn({ agent, cwd, env }, turn, options) {
  const program = findCommand(agent.name, env);
  if (!program) return { ok: false, failure: notInstalled(agent), cost: void 0 };
  const watch = new TurnWatch(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS, options.signal);
  const stderr = new Tail(STDERR_BYTES);
  const lines = new LineSplitter(MAX_EVENT_BYTES, (line) => {
    const event = parseJsonLine(line);
    const activity = event && turn.reader.read(event);
    if (activity?.trim()) options.onActivity?.(oneLine(activity, ACTIVITY_LENGTH));
  });
  let outcomeAtAbort;
  watch.signal.addEventListener("abort", () => {
    lines.flush();
    outcomeAtAbort = finalOutcome(turn.reader);
  });
  const end = await runProcess({
    command: [...program, ...turn.args],
    cwd,
    env: { ...env, ...turn.env },
    input: turn.input,
    signal: watch.signal,
    interruptMs: turn.reportsOnInterrupt ? INTERRUPT_MS : void 0,
    onOutput(chunk, stream) {
      (stream === "stdout" ? lines : stderr).push(chunk);
      if (stream === "stdout") tellWatch(watch, turn.reader, options.maxTokens);
      options.onOutput?.(chunk, stream);
    }
  });
  watch.stop();
  lines.flush();
  const outcome = end.how === "aborted" ? outcomeAtAbort : turn.reader.outcome();
  return conclude(agent, turn.reader, watch, { outcome, end, stderr: stderr.text() });
}
function cliAgent(agent, adapter, fullEnv) {
  const env = scrubEnvironment(fullEnv);
  return {
    ...traitsOf(agent),
    open(options) {
      const launch = { agent, cwd: options.cwd, env };
      const session = adapter.open(options, env);
      return {
        async send(text, turnOptions = {}) {
          const { maxCost } = turnOptions;
          if (maxCost !== void 0 && maxCost <= 0) {
            return { ok: false, failure: cliFailure(agent, "cost-cap", "the cost budget is used up"), cost: 0 };
          }
          const turn = session.nextTurn(text, turnOptions);
          return runTurn(launch, { ...turn, env: { ...turn.env, EPICYCLE_PASS: options.pass } }, turnOptions);
        },
        // A file that cannot be removed must not cost the operator the report.
        close: () => session.removeFiles(quietRunner(launch)).catch(() => {
        })
      };
    },
    preflight: ({ cwd, signal }) => checkProgram({ agent, cwd, env }, signal, adapter.checkSandbox)
  };
}

// src/agents/select-agent.ts
function installedAgents(env) {
  return AGENT_NAMES.filter((name) => findCommand(name, env));
}
function namedAgent(name, env) {
  const agent = knownAgent(name);
  const { start } = agent;
  return typeof start === "string" ? cliAgent(agent, OWN_ADAPTERS[start], env) : acpAgent(agent, start, env);
}
function noAgent() {
  const installs = AGENT_NAMES.slice(0, 2).map((name) => `\`${installCommand(knownAgent(name))}\``);
  return new EpicycleError({
    code: "NO_AGENT",
    exitCode: EXIT.config,
    message: `none of ${AGENT_CHOICES} is on PATH`,
    fix: `Install one, such as with ${installs.join(" or ")}, or give --agent-acp or --agent-command.`
  });
}
var waysIn = ({ agent, command, acp }) => [agent, command, acp].filter((way) => way !== void 0).length;
function selectAgent(choices, env) {
  const choice = choices.find((candidate) => waysIn(candidate) > 0) ?? {};
  const { agent, command, acp } = choice;
  if (waysIn(choice) > 1) {
    const fix = "Keep one of `agent`, `agent-command` and `agent-acp`.";
    throw usageError("both an agent and an agent command are set", fix);
  }
  if ((command ?? acp)?.trim() === "") {
    throw usageError(
      "the agent command is empty",
      `Give --agent-${acp === void 0 ? "command" : "acp"} a shell command.`
    );
  }
  if (command !== void 0) return commandAgent(command, env);
  if (acp !== void 0) return acpCommandAgent(acp, env);
  const name = agent ?? installedAgents(env)[0];
  if (name === void 0) throw noAgent();
  return namedAgent(name, env);
}

export {
  installedAgents,
  selectAgent
};
