import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Tail,
  describeEnd,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  findCommand
} from "./shared.process.find-command.mjs";
import {
  isMapping
} from "./shared.base.is-mapping.mjs";
import {
  AGENTS,
  AGENT_CHOICES
} from "./shared.agents.table.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/agents/known-agents.ts
function knownAgent(name) {
  const entry = Object.hasOwn(AGENTS, name) ? AGENTS[name] : void 0;
  if (entry) return { name, ...entry };
  const fix = `Choose ${AGENT_CHOICES}. Any other agent runs through --agent-acp or --agent-command.`;
  throw usageError(`there is no agent named ${JSON.stringify(name)}`, fix);
}
function installCommand(agent) {
  const scripts = agent.needsInstallScript ? ` --allow-scripts=${agent.package}` : "";
  return `npm install --global ${agent.package}@${agent.version}${scripts}`;
}
function credentialsIn({ credentials }, env) {
  return credentials.filter(({ variable }) => !/^(?:0|false)?$/i.test(env[variable] ?? ""));
}

// src/agents/failure.ts
var GENERAL_FIXES = {
  auth: "Sign in to the agent, or give it a valid key.",
  "usage-limit": "Wait until the limit resets, raise it, or choose another agent with --agent.",
  "rate-limit": "Wait until the limit resets, or run fewer agents at once.",
  unavailable: "The model's provider is overloaded or cannot be reached. Wait a while, or raise --retries.",
  silence: "Check the connection to the model's provider. If the model needs longer, raise --idle-timeout.",
  "cost-cap": "Raise --max-cost.",
  "token-cap": "Raise --max-tokens.",
  aborted: "Run the command again.",
  crash: "Check that the command in --agent-acp speaks the Agent Client Protocol on its stdin and stdout.",
  "not-installed": "Check that the program in --agent-acp exists and is executable.",
  "denied-tools": "Allow file edits and shell commands in the agent's permission settings.",
  "unvetted-checkout": "Choose an agent that docs/agents.md lists for GitHub, or run this one on your own machine."
};
var KNOWN_FIXES = {
  auth: ({ signIn, keyVariable }) => `Sign in with \`${signIn}\`, or set ${keyVariable} to a valid key.`,
  crash: ({ name, version }) => `Check that \`${name}\` works in this folder. Epicycle is tested with ${version}.`,
  "not-installed": (agent) => `Install it with \`${installCommand(agent)}\`, or choose another agent with --agent or in the config.`,
  "denied-tools": ({ name }) => `Allow file edits and shell commands in the permission settings of \`${name}\`.`
};
var MAX_MESSAGE_LENGTH = 500;
function failure(kind, words, fix) {
  return { kind, message: oneLine(words, MAX_MESSAGE_LENGTH), fix };
}
function cliFailure(agent, kind, words) {
  return failure(kind, words, (agent && KNOWN_FIXES[kind]?.(agent)) ?? GENERAL_FIXES[kind]);
}
function endWithWords(program, end, output) {
  const lines = end.how === "aborted" ? [] : lastLines(output, 5);
  const error = lines.findIndex((line) => /^\w{0,20}error\b/i.test(line));
  const words = lines.slice(error < 0 ? -3 : error).join(" ");
  return `${program} ${describeEnd(end)}${words && `: ${words}`}`;
}
function couldNotRun(end) {
  return end.how === "exited" && (end.exitCode === 126 || end.exitCode === 127);
}
var LASTING_LIMIT = /(?:usage|spend(?:ing)?)[ _-]limit|hit your (?:\w{1,20} )?limit|quota|credit balance|out of credits/i;
var SHORT_QUOTA = /per[ _-]?minute/i;
var KIND_OF_STATUS = /* @__PURE__ */ new Map([
  [401, "auth"],
  [402, "usage-limit"],
  [403, "auth"],
  [408, "unavailable"],
  [429, "rate-limit"]
]);
var KIND_OF_WORDS = [
  ["usage-limit", LASTING_LIMIT],
  ["rate-limit", /rate[ _-]limit|too many requests/i],
  [
    "auth",
    /not logged in|(?:log|sign) in again|\/login\b|unauthori[sz]ed|failed to authenticate|authentication (?:failed|required)|api[ _-]key/i
  ],
  ["unavailable", /overloaded|high demand|at capacity|(?:service|temporarily) unavailable|internal server error/i],
  ["unavailable", /stream disconnected|(?:unable to|cannot) connect|error sending request|request timed out/i],
  ["unavailable", /connection (?:error|closed|dropped|failed|lost|refused|reset)|socket hang up|fetch failed/i],
  ["unavailable", /\b(?:ECONNRESET|ECONNREFUSED|ETIMEDOUT|EAI_AGAIN)\b/]
];
function kindOfApiError(words, status) {
  const code = typeof status === "number" ? status : Number(/\b(?:status:?|API Error:|HTTP) (\d{3})\b/.exec(words)?.[1]);
  if (code === 429 && LASTING_LIMIT.test(words) && !SHORT_QUOTA.test(words)) return "usage-limit";
  if (code >= 500 && code < 600) return "unavailable";
  return KIND_OF_STATUS.get(code) ?? KIND_OF_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? "crash";
}

// src/agents/program.ts
var STDERR_BYTES = 16 * 1024;
var ACTIVITY_LENGTH = 160;
var PREFLIGHT_MS = 3e4;
function notInstalled(agent) {
  return cliFailure(agent, "not-installed", `${agent.name} is not on PATH`);
}
function quietRunner({ agent, cwd, env }, stop) {
  return async (args, timeoutMs) => {
    const tail = new Tail(STDERR_BYTES);
    const command = [...findCommand(agent.name, env) ?? [agent.name], ...args];
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), timeoutMs);
    const signal = stop ? AbortSignal.any([stop, overtime.signal]) : overtime.signal;
    const end = await runProcess({ command, cwd, env, signal, onOutput: (chunk) => tail.push(chunk) });
    clearTimeout(timer);
    return { end, output: tail.text() };
  };
}
async function checkProgram(launch, signal, checkMore) {
  const { agent, env } = launch;
  if (!findCommand(agent.name, env)) return notInstalled(agent);
  const run = quietRunner(launch, signal);
  const { end, output } = await run(["--version"], PREFLIGHT_MS);
  const failure2 = end.how === "exited" && end.exitCode === 0 ? await checkMore?.(run) : cliFailure(agent, "not-installed", endWithWords(`\`${agent.name} --version\``, end, output));
  return signal?.aborted ? cliFailure(agent, "aborted", `the check of ${agent.name} was stopped`) : failure2;
}

// src/agents/json-lines.ts
function objectOf(value) {
  return isMapping(value) ? value : {};
}
function objectsOf(value) {
  return Array.isArray(value) ? value.map(objectOf) : [];
}
function stringOf(value) {
  return typeof value === "string" ? value : "";
}
function amountOf(value) {
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : void 0;
}
function sumOf(value, fields) {
  const amounts = fields.flatMap((field) => amountOf(objectOf(value)[field]) ?? []);
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : void 0;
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

export {
  knownAgent,
  installCommand,
  credentialsIn,
  failure,
  cliFailure,
  endWithWords,
  couldNotRun,
  kindOfApiError,
  STDERR_BYTES,
  ACTIVITY_LENGTH,
  PREFLIGHT_MS,
  notInstalled,
  quietRunner,
  checkProgram,
  objectOf,
  objectsOf,
  stringOf,
  amountOf,
  sumOf,
  parseJsonLine
};
