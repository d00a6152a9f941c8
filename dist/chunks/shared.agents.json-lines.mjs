import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineSplitter,
  Tail,
  describeEnd,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  findProgram,
  homeFolder,
  oneLine,
  scrubEnvironment
} from "./shared.base.one-line.mjs";
import {
  EXIT,
  EpicycleError,
  usageError
} from "./shared.base.errors.mjs";

// src/agents/claude.ts
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/agents/versions.ts
var AGENT_CLIS = {
  claude: {
    title: "Claude Code",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    keyVariable: "ANTHROPIC_API_KEY"
  },
  codex: { title: "Codex", package: "@openai/codex", version: "0.177.3", keyVariable: "CODEX_API_KEY" }
};
var AGENT_NAMES = Object.keys(AGENT_CLIS);
function installCommand(name) {
  return `npm install --global ${AGENT_CLIS[name].package}@${AGENT_CLIS[name].version}`;
}

// src/agents/failure.ts
var SIGN_IN = { claude: "claude auth login", codex: "codex login" };
var FIXES = {
  auth: (name) => `Sign in with \`${SIGN_IN[name]}\`, or set ${AGENT_CLIS[name].keyVariable} to a valid key.`,
  "usage-limit": () => "Wait until the limit resets, raise it, or choose another agent with --agent.",
  "cost-cap": () => "Raise --max-cost.",
  aborted: () => "Run the command again.",
  crash: (name) => `Check that \`${name}\` works in this folder. Epicycle is tested with ${AGENT_CLIS[name].version}.`,
  "not-installed": (name) => `Install it with \`${installCommand(name)}\`, or choose another agent with --agent or in the config.`,
  "denied-tools": (name) => `Allow file edits and shell commands in the permission settings of \`${name}\`.`
};
var MAX_MESSAGE_LENGTH = 500;
function failure(kind, words, fix) {
  return { kind, message: oneLine(words, MAX_MESSAGE_LENGTH), fix };
}
function cliFailure(name, kind, words) {
  return failure(kind, words, FIXES[kind](name));
}
function endWithWords(program, end, output) {
  const lines = end.how === "aborted" ? [] : lastLines(output, 5);
  const error = lines.findIndex((line) => /^\w{0,20}error\b/i.test(line));
  const words = lines.slice(error < 0 ? -3 : error).join(" ");
  return `${program} ${describeEnd(end)}${words && `: ${words}`}`;
}
var KIND_OF_STATUS = /* @__PURE__ */ new Map([
  [401, "auth"],
  [402, "usage-limit"],
  [403, "auth"],
  [429, "usage-limit"]
]);
var KIND_OF_WORDS = [
  [
    "usage-limit",
    /(?:usage|rate|spend(?:ing)?)[ _-]limit|hit your (?:\w{1,20} )?limit|quota|credit balance|out of credits/i
  ],
  ["auth", /not logged in|(?:log|sign) in again|\/login\b|unauthori[sz]ed|failed to authenticate|api[ _-]key/i]
];
function kindOfApiError(words, status) {
  const code = typeof status === "number" ? status : Number(/\bstatus:? (\d{3})\b/.exec(words)?.[1]);
  return KIND_OF_STATUS.get(code) ?? KIND_OF_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? "crash";
}

// src/agents/json-lines.ts
function objectOf(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}
function objectsOf(value) {
  return Array.isArray(value) ? value.map(objectOf) : [];
}
function textOf(value) {
  return typeof value === "string" ? value : "";
}
function parseJsonLine(line) {
  const text = line.trim();
  if (!text.startsWith("{") || !text.endsWith("}")) return void 0;
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return void 0;
  }
}

// src/agents/claude-stream.ts
var WORK_TOOLS = /* @__PURE__ */ new Set(["Bash", "Edit", "Write", "NotebookEdit"]);
var MAX_DENIALS_SHOWN = 10;
function describeCall(name, input) {
  const { command, file_path, pattern, url, description } = objectOf(input);
  const subject = [command, file_path, pattern, url, description].map(textOf).find(Boolean);
  return subject ? `${textOf(name)}: ${subject}` : textOf(name);
}
function outcomeOf(result, workCalls) {
  const response = textOf(result.result);
  if (result.is_error !== false || result.subtype !== "success") {
    const errors = Array.isArray(result.errors) ? result.errors.map(textOf).join(" ") : "";
    const words = response || errors || textOf(result.subtype) || "claude failed and gave no reason";
    const overBudget = result.subtype === "error_max_budget_usd";
    return { kind: overBudget ? "cost-cap" : kindOfApiError(words, result.api_error_status), words };
  }
  const denials = objectsOf(result.permission_denials);
  const denied = denials.slice(0, MAX_DENIALS_SHOWN).map((d) => oneLine(describeCall(d.tool_name, d.tool_input), 120));
  const deniedWork = denials.filter(({ tool_name }) => WORK_TOOLS.has(textOf(tool_name))).length;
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
  result;
  workCalls = 0;
  read(event) {
    if (event.type === "result") this.result = event;
    if (event.type === "system" && event.subtype === "api_retry") {
      return `retrying after ${typeof event.error_status === "number" ? `HTTP ${event.error_status}` : "an error"}`;
    }
    if (event.type !== "assistant") return void 0;
    const calls = objectsOf(objectOf(event.message).content).filter(({ type }) => type === "tool_use");
    this.workCalls += calls.filter(({ name }) => WORK_TOOLS.has(textOf(name))).length;
    const call = calls.at(-1);
    return call && describeCall(call.name, call.input);
  }
  outcome() {
    return this.result && outcomeOf(this.result, this.workCalls);
  }
  cost() {
    const total = this.result?.total_cost_usd;
    if (typeof total !== "number" || !Number.isFinite(total) || total < 0) return void 0;
    return total < this.spentBefore ? total : total - this.spentBefore;
  }
};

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
function removeSessionFiles(folder, id, depth) {
  if (!SESSION_ID.test(id)) return;
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.name.includes(id)) rmSync(path, { recursive: true, force: true });
    else if (depth > 0 && entry.isDirectory()) removeSessionFiles(path, id, depth - 1);
  }
}

// src/agents/claude.ts
function permissionArgs({ noTools, ignoreCheckoutSettings, writableFolders = [] }) {
  const tools = noTools ? ["--tools", "", "--disable-slash-commands"] : ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"];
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
    // It would read and send any file that the prompt mentions as `@path`, with no tool call. Only an operator who
    // wrote the prompt's note can want that, and on an unvetted checkout the note comes from comments.
    ...noTools || ignoreCheckoutSettings ? { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" } : {}
  };
}
function open(options, env) {
  const id = randomUUID();
  let spent = 0;
  let previous;
  return {
    nextTurn(text, maxCost) {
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
      return { args, input, env: extraEnvironment(options), reader: previous };
    },
    async removeFiles() {
      const home = env.CLAUDE_CONFIG_DIR || join2(homeFolder(env), ".claude");
      const scratch = join2(env.CLAUDE_CODE_TMPDIR || env.TMPDIR || tmpdir(), `claude-${process.getuid?.()}`);
      removeSessionFiles(join2(home, "projects"), id, 1);
      for (const folder of ["session-env", "file-history", "tasks", "todos", "debug"]) {
        removeSessionFiles(join2(home, folder), id, 0);
      }
      removeSessionFiles(scratch, id, 1);
    }
  };
}
var claude = { name: "claude", reportsCost: true, open };

// src/agents/cli-agent.ts
var MAX_EVENT_BYTES = 4 * 1024 * 1024;
var STDERR_BYTES = 16 * 1024;
var ACTIVITY_LENGTH = 160;
var PREFLIGHT_MS = 3e4;
function notInstalled(name) {
  return cliFailure(name, "not-installed", `${name} is not on PATH`);
}
function quietRunner({ name, cwd, env }, stop) {
  return async (args, timeoutMs) => {
    const tail = new Tail(STDERR_BYTES);
    const command = [findProgram(name, env) ?? name, ...args];
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), timeoutMs);
    const signal = stop ? AbortSignal.any([stop, overtime.signal]) : overtime.signal;
    const end = await runProcess({ command, cwd, env, signal, onOutput: (chunk) => tail.push(chunk) });
    clearTimeout(timer);
    return { end, output: tail.text() };
  };
}
function conclude(name, reader, end, stderr) {
  const [outcome, cost] = [reader.outcome(), reader.cost()];
  const failed = (kind, words) => ({
    ok: false,
    failure: cliFailure(name, kind, words),
    cost
  });
  if (end.how === "aborted") return failed("aborted", endWithWords(name, end, ""));
  if (outcome && "kind" in outcome) return failed(outcome.kind, outcome.words);
  if (end.how !== "exited" || end.exitCode !== 0) return failed("crash", endWithWords(name, end, stderr));
  return outcome ? { ok: true, ...outcome, cost } : failed("crash", `${name} ended without a final response`);
}
async function runTurn({ name, cwd, env }, turn, options) {
  const program = findProgram(name, env);
  if (!program) return { ok: false, failure: notInstalled(name), cost: void 0 };
  const stderr = new Tail(STDERR_BYTES);
  const lines = new LineSplitter(MAX_EVENT_BYTES, (line) => {
    const event = parseJsonLine(line);
    const activity = event && turn.reader.read(event);
    if (activity?.trim()) options.onActivity?.(oneLine(activity, ACTIVITY_LENGTH));
  });
  const end = await runProcess({
    command: [program, ...turn.args],
    cwd,
    env: { ...env, ...turn.env },
    input: turn.input,
    signal: options.signal,
    onOutput(chunk, stream) {
      (stream === "stdout" ? lines : stderr).push(chunk);
      options.onOutput?.(chunk, stream);
    }
  });
  lines.flush();
  return conclude(name, turn.reader, end, stderr.text());
}
function cliAgent(adapter, fullEnv) {
  const { name, reportsCost } = adapter;
  const env = scrubEnvironment(fullEnv);
  return {
    name,
    reportsCost,
    open(options) {
      const launch = { name, cwd: options.cwd, env };
      const session = adapter.open(options, env);
      return {
        async send(text, turnOptions = {}) {
          const { maxCost } = turnOptions;
          if (maxCost !== void 0 && maxCost <= 0) {
            return { ok: false, failure: cliFailure(name, "cost-cap", "the cost budget is used up"), cost: 0 };
          }
          const turn = session.nextTurn(text, maxCost);
          return runTurn(launch, { ...turn, env: { ...turn.env, EPICYCLE_PASS: options.pass } }, turnOptions);
        },
        // A file that cannot be removed must not cost the operator the report.
        close: () => session.removeFiles(quietRunner(launch)).catch(() => {
        })
      };
    },
    async preflight({ cwd, signal }) {
      if (!findProgram(name, env)) return notInstalled(name);
      const run = quietRunner({ name, cwd, env }, signal);
      const { end, output } = await run(["--version"], PREFLIGHT_MS);
      const failure2 = end.how === "exited" && end.exitCode === 0 ? await adapter.checkSandbox?.(run) : cliFailure(name, "not-installed", endWithWords(`\`${name} --version\``, end, output));
      return signal?.aborted ? cliFailure(name, "aborted", `the check of ${name} was stopped`) : failure2;
    }
  };
}

// src/agents/codex.ts
import { join as join3 } from "node:path";

// src/agents/codex-stream.ts
var SHELL_CALL = /^\S{1,200} -l?c (['"]?)(.*)\1$/s;
function describeItem(item) {
  if (item.type === "command_execution") return `Run: ${textOf(item.command).replace(SHELL_CALL, "$2")}`;
  if (item.type === "mcp_tool_call") return `Tool: ${textOf(item.tool)}`;
  if (item.type === "web_search") return `Search: ${textOf(item.query)}`;
  if (item.type !== "file_change") return void 0;
  const paths = objectsOf(item.changes).map(({ path }) => textOf(path));
  return `Edit: ${paths.join(", ")}`;
}
var CodexStream = class {
  threadId;
  lastMessage = "";
  ending;
  read(event) {
    const item = objectOf(event.item);
    switch (event.type) {
      case "thread.started":
        if (SESSION_ID.test(textOf(event.thread_id))) this.threadId ??= textOf(event.thread_id);
        return void 0;
      case "item.started":
        return describeItem(item);
      case "item.completed":
        if (item.type === "agent_message") this.lastMessage = textOf(item.text);
        return void 0;
      case "turn.completed":
        this.ending ??= { response: this.lastMessage };
        return void 0;
      case "turn.failed": {
        const words = textOf(objectOf(event.error).message) || "codex failed and gave no reason";
        this.ending = { kind: kindOfApiError(words), words };
        return void 0;
      }
      default:
        return event.type === "error" ? textOf(event.message) : void 0;
    }
  }
  outcome() {
    return this.ending;
  }
  cost() {
    return void 0;
  }
};

// src/agents/codex.ts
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
      const reader = new CodexStream();
      streams.push(reader);
      return { args: [...execArgs(options), ...id ? ["resume", id] : [], "-"], input, reader };
    },
    async removeFiles(run) {
      const id = threadId();
      if (!id) return;
      await run(["delete", "--force", id], DELETE_MS);
      const home = env.CODEX_HOME || join3(homeFolder(env), ".codex");
      removeSessionFiles(join3(home, "sessions"), id, 3);
      removeSessionFiles(join3(home, "shell_snapshots"), id, 0);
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
var codex = { name: "codex", reportsCost: false, open: open2, checkSandbox };

// src/agents/command-agent.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var RESPONSE_BYTES = 1024 * 1024;
var STDERR_BYTES2 = 16 * 1024;
var ACTIVITY_BYTES = 4096;
var SHELL_COULD_NOT_RUN = [126, 127];
function failureOf(end, output) {
  const words = endWithWords("the agent command", end, output);
  if (end.how === "aborted") return failure("aborted", words, "Run the command again.");
  if (end.how === "exited" && SHELL_COULD_NOT_RUN.includes(end.exitCode)) {
    return failure("not-installed", words, "Check that the program in --agent-command exists and is executable.");
  }
  return failure("crash", words, "Run the --agent-command by hand, with a prompt on its stdin, to see why it fails.");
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
    reportsCost: false,
    open({ pass, cwd, model }) {
      const session = { EPICYCLE_PASS: pass, EPICYCLE_SESSION_ID: randomUUID2(), EPICYCLE_MODEL: model };
      let turns = 0;
      return {
        async send(input, { signal, onActivity, onOutput } = {}) {
          const env = { ...scrubEnvironment(fullEnv), ...session, EPICYCLE_ANSWER: turns++ > 0 ? "1" : void 0 };
          const output = { stdout: new Tail(RESPONSE_BYTES), stderr: new Tail(STDERR_BYTES2) };
          const reportActivity = activityReporter(onActivity);
          const end = await runProcess({
            command,
            cwd,
            env,
            input,
            signal,
            onOutput(chunk, stream) {
              output[stream].push(chunk);
              if (stream === "stderr") reportActivity(chunk);
              onOutput?.(chunk, stream);
            }
          });
          const response = output.stdout.text();
          if (end.how === "exited" && end.exitCode === 0) return { ok: true, response, cost: void 0 };
          return { ok: false, failure: failureOf(end, output.stderr.text().trim() || response), cost: void 0 };
        },
        close: async () => {
        }
      };
    }
  };
}

// src/agents/select-agent.ts
var ADAPTERS = { claude, codex };
function installedAgents(env) {
  return AGENT_NAMES.filter((name) => findProgram(name, env));
}
function namedAgent(name, env) {
  const known = AGENT_NAMES.find((candidate) => candidate === name);
  if (known) return cliAgent(ADAPTERS[known], env);
  const fix = `Choose ${AGENT_NAMES.join(" or ")}. Any other agent runs through --agent-command.`;
  throw usageError(`there is no agent named ${JSON.stringify(name)}`, fix);
}
function selectAgent(choices, env) {
  const { agent, command } = choices.find((choice) => (choice.agent ?? choice.command) !== void 0) ?? {};
  if (agent !== void 0 && command !== void 0) {
    throw usageError("both an agent and an agent command are set", "Keep one of `agent` and `agent-command`.");
  }
  if (command?.trim() === "") throw usageError("the agent command is empty", "Give --agent-command a shell command.");
  if (command !== void 0) return commandAgent(command, env);
  const name = agent ?? installedAgents(env)[0];
  if (name !== void 0) return namedAgent(name, env);
  throw new EpicycleError({
    code: "NO_AGENT",
    exitCode: EXIT.config,
    message: `neither ${AGENT_NAMES.join(" nor ")} is on PATH`,
    fix: `Install one, with \`${AGENT_NAMES.map(installCommand).join("` or `")}\`, or give --agent-command.`
  });
}

export {
  AGENT_CLIS,
  AGENT_NAMES,
  installCommand,
  objectOf,
  objectsOf,
  textOf,
  parseJsonLine,
  installedAgents,
  namedAgent,
  selectAgent
};
