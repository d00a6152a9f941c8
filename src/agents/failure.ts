import type { AgentName } from '../base/config.js';
import { oneLine } from '../base/one-line.js';
import { lastLines } from '../process/output.js';
import { describeEnd, type ProcessEnd } from '../process/run-process.js';
import type { AgentFailure, FailureKind } from './agent.js';
import { AGENT_CLIS, installCommand } from './versions.js';

const SIGN_IN: Record<AgentName, string> = { claude: 'claude auth login', codex: 'codex login' };

const FIXES: Record<FailureKind, (name: AgentName) => string> = {
  auth: (name) => `Sign in with \`${SIGN_IN[name]}\`, or set ${AGENT_CLIS[name].keyVariable} to a valid key.`,
  'usage-limit': () => 'Wait until the limit resets, raise it, or choose another agent with --agent.',
  'cost-cap': () => 'Raise --max-cost.',
  aborted: () => 'Run the command again.',
  crash: (name) => `Check that \`${name}\` works in this folder. Epicycle is tested with ${AGENT_CLIS[name].version}.`,
  'not-installed': (name) =>
    `Install it with \`${installCommand(name)}\`, or choose another agent with --agent or in the config.`,
  'denied-tools': (name) => `Allow file edits and shell commands in the permission settings of \`${name}\`.`,
};

const MAX_MESSAGE_LENGTH = 500;

export function failure(kind: FailureKind, words: string, fix: string): AgentFailure {
  return { kind, message: oneLine(words, MAX_MESSAGE_LENGTH), fix };
}

export function cliFailure(name: AgentName, kind: FailureKind, words: string): AgentFailure {
  return failure(kind, words, FIXES[kind](name));
}

/** `codex exited with 1: Error: …`. Errors come last, and often take a few lines. */
export function endWithWords(program: string, end: ProcessEnd, output: string): string {
  const lines = end.how === 'aborted' ? [] : lastLines(output, 5);
  const error = lines.findIndex((line) => /^\w{0,20}error\b/i.test(line));
  const words = lines.slice(error < 0 ? -3 : error).join(' ');
  return `${program} ${describeEnd(end)}${words && `: ${words}`}`;
}

const KIND_OF_STATUS = new Map<number, FailureKind>([
  [401, 'auth'],
  [402, 'usage-limit'],
  [403, 'auth'],
  [429, 'usage-limit'],
]);

const KIND_OF_WORDS: readonly [FailureKind, RegExp][] = [
  [
    'usage-limit',
    /(?:usage|rate|spend(?:ing)?)[ _-]limit|hit your (?:\w{1,20} )?limit|quota|credit balance|out of credits/i,
  ],
  ['auth', /not logged in|(?:log|sign) in again|\/login\b|unauthori[sz]ed|failed to authenticate|api[ _-]key/i],
];

/** What an error from the model's provider means. Codex gives the HTTP status only in its words. */
export function kindOfApiError(words: string, status?: unknown): FailureKind {
  const code = typeof status === 'number' ? status : Number(/\bstatus:? (\d{3})\b/.exec(words)?.[1]);
  return KIND_OF_STATUS.get(code) ?? KIND_OF_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'crash';
}
