import { oneLine } from '../base/one-line.js';
import { lastLines } from '../process/output.js';
import { describeEnd, type ProcessEnd } from '../process/run-process.js';
import type { AgentFailure, FailureKind } from './agent.js';
import { installCommand, type KnownAgent } from './known-agents.js';

const GENERAL_FIXES: Record<FailureKind, string> = {
  auth: 'Sign in to the agent, or give it a valid key.',
  'usage-limit': 'Wait until the limit resets, raise it, or choose another agent with --agent.',
  'rate-limit': 'Wait until the limit resets, or run fewer agents at once.',
  unavailable: "The model's provider is overloaded or cannot be reached. Wait a while, or raise --retries.",
  silence: "Check the connection to the model's provider. If the model needs longer, raise --idle-timeout.",
  'cost-cap': 'Raise --max-cost.',
  'token-cap': 'Raise --max-tokens.',
  aborted: 'Run the command again.',
  crash: 'Check that the command in --agent-acp speaks the Agent Client Protocol on its stdin and stdout.',
  'not-installed': 'Check that the program in --agent-acp exists and is executable.',
  'denied-tools': "Allow file edits and shell commands in the agent's permission settings.",
  'unvetted-checkout': 'Choose an agent that docs/agents.md lists for GitHub, or run this one on your own machine.',
};

/** What the table lets us say better. */
const KNOWN_FIXES: Partial<Record<FailureKind, (agent: KnownAgent) => string>> = {
  auth: ({ signIn, keyVariable }) => `Sign in with \`${signIn}\`, or set ${keyVariable} to a valid key.`,
  crash: ({ name, version }) => `Check that \`${name}\` works in this folder. Epicycle is tested with ${version}.`,
  'not-installed': (agent) =>
    `Install it with \`${installCommand(agent)}\`, or choose another agent with --agent or in the config.`,
  'denied-tools': ({ name }) => `Allow file edits and shell commands in the permission settings of \`${name}\`.`,
};

const MAX_MESSAGE_LENGTH = 500;

export function failure(kind: FailureKind, words: string, fix: string): AgentFailure {
  return { kind, message: oneLine(words, MAX_MESSAGE_LENGTH), fix };
}

/** `agent` is undefined for one that is started with --agent-acp. */
export function cliFailure(agent: KnownAgent | undefined, kind: FailureKind, words: string): AgentFailure {
  return failure(kind, words, (agent && KNOWN_FIXES[kind]?.(agent)) ?? GENERAL_FIXES[kind]);
}

/** `codex exited with 1: Error: …`. Errors come last, and often take a few lines. */
export function endWithWords(program: string, end: ProcessEnd, output: string): string {
  const lines = end.how === 'aborted' ? [] : lastLines(output, 5);
  const error = lines.findIndex((line) => /^\w{0,20}error\b/i.test(line));
  const words = lines.slice(error < 0 ? -3 : error).join(' ');
  return `${program} ${describeEnd(end)}${words && `: ${words}`}`;
}

/** Whether a shell says that its program is missing, or is not executable. */
export function couldNotRun(end: ProcessEnd): boolean {
  return end.how === 'exited' && (end.exitCode === 126 || end.exitCode === 127);
}

/** A limit that no retry outlasts. Providers send these with the same status, 429, as a short rate limit. */
const LASTING_LIMIT =
  /(?:usage|spend(?:ing)?)[ _-]limit|hit your (?:\w{1,20} )?limit|quota|credit balance|out of credits/i;

/** Google calls its short rate limits quotas too: `Quota exceeded for …requests_per_minute`. */
const SHORT_QUOTA = /per[ _-]?minute/i;

const KIND_OF_STATUS = new Map<number, FailureKind>([
  [401, 'auth'],
  [402, 'usage-limit'],
  [403, 'auth'],
  [408, 'unavailable'],
  [429, 'rate-limit'],
]);

const KIND_OF_WORDS: readonly [FailureKind, RegExp][] = [
  ['usage-limit', LASTING_LIMIT],
  ['rate-limit', /rate[ _-]limit|too many requests/i],
  [
    'auth',
    /not logged in|(?:log|sign) in again|\/login\b|unauthori[sz]ed|failed to authenticate|authentication (?:failed|required)|api[ _-]key/i,
  ],
  ['unavailable', /overloaded|high demand|at capacity|(?:service|temporarily) unavailable|internal server error/i],
  ['unavailable', /stream disconnected|(?:unable to|cannot) connect|error sending request|request timed out/i],
  ['unavailable', /connection (?:error|closed|dropped|failed|lost|refused|reset)|socket hang up|fetch failed/i],
  ['unavailable', /\b(?:ECONNRESET|ECONNREFUSED|ETIMEDOUT|EAI_AGAIN)\b/],
];

/**
 * What an error from the model's provider means. Codex gives the HTTP status only in its words.
 * `words` must be the CLI's own report of an error: a file or a tool's output may speak of limits too.
 */
export function kindOfApiError(words: string, status?: unknown): FailureKind {
  const code =
    typeof status === 'number' ? status : Number(/\b(?:status:?|API Error:|HTTP) (\d{3})\b/.exec(words)?.[1]);
  if (code === 429 && LASTING_LIMIT.test(words) && !SHORT_QUOTA.test(words)) return 'usage-limit';
  if (code >= 500 && code < 600) return 'unavailable';

  return KIND_OF_STATUS.get(code) ?? KIND_OF_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'crash';
}
