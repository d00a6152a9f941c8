// What Claude Code and Codex have in common: one process per turn, a prompt on stdin and JSON lines on stdout.

import { oneLine } from '../../base/one-line.js';
import { type Environment, scrubEnvironment } from '../../process/environment.js';
import { findCommand } from '../../process/find-command.js';
import { LineSplitter, Tail } from '../../process/output.js';
import { type ProcessEnd, runProcess } from '../../process/run-process.js';
import type {
  Agent,
  AgentFailure,
  AgentSession,
  FailureKind,
  SessionOptions,
  TurnOptions,
  TurnResult,
} from '../agent.js';
import { cliFailure, endWithWords } from '../failure.js';
import { type JsonObject, parseJsonLine } from '../json-lines.js';
import type { KnownAgent } from '../known-agents.js';
import {
  ACTIVITY_LENGTH,
  checkProgram,
  type Launch,
  notInstalled,
  quietRunner,
  type RunQuietly,
  STDERR_BYTES,
} from '../program.js';
import { traitsOf } from '../traits.js';
import { DEFAULT_IDLE_TIMEOUT_MS, TurnWatch } from '../turn-watch.js';

export type TurnOutcome =
  { response: string; denied?: string[] } | { kind: FailureKind; words: string; resetsAt?: number | undefined };

/** Follows the events of one turn. */
export interface StreamReader {
  /** Returns what the agent is doing, if the event tells. */
  read(event: JsonObject): string | undefined;
  /** Undefined until the CLI has said how the turn ended. */
  outcome(): TurnOutcome | undefined;
  cost(): number | undefined;
  /** The tokens so far, where the CLI counts them as it goes. */
  tokens(): number | undefined;
  /** Whether a tool call is under way, which may rightly be quiet for long. */
  runsCommand(): boolean;
  /** Whether the model has worked, for a CLI that counts no tokens in a turn that fails. */
  usedModel?(): boolean;
  /** Whether the outcome is an empty one from before the model's first word, so that the real one may still come. */
  awaitsModel?(): boolean;
  /** Whether the CLI went on after the outcome, so that its exit code tells of that later work. */
  wentOn?(): boolean;
}

export interface CliTurn {
  args: string[];
  input: string;
  env?: Environment;
  reader: StreamReader;
  /** Whether the CLI answers SIGINT with what the turn has cost, which SIGTERM would lose. */
  reportsOnInterrupt?: boolean;
}

export interface CliSession {
  nextTurn(text: string, options: TurnOptions): CliTurn;
  removeFiles(run: RunQuietly): Promise<void>;
}

export interface CliAdapter {
  open(options: SessionOptions, env: Environment): CliSession;
  checkSandbox?(run: RunQuietly): Promise<AgentFailure | undefined>;
}

/** Several times the longest response that a model can give. Longer lines carry the output of a tool. */
const MAX_EVENT_BYTES = 4 * 1024 * 1024;
const INTERRUPT_MS = 1500;

interface Ending {
  outcome: TurnOutcome | undefined;
  end: ProcessEnd;
  stderr: string;
}

/** Success needs the CLI's word, and a zero exit unless the process had to be ended after that word. */
function conclude(
  agent: KnownAgent,
  reader: StreamReader,
  watch: TurnWatch,
  { outcome, end, stderr }: Ending,
): TurnResult {
  const { name } = agent;
  const spending = { cost: reader.cost(), tokens: reader.tokens() };
  const failed = (kind: FailureKind, words: string, resetsAt?: number): TurnResult => ({
    ok: false,
    failure: { ...cliFailure(agent, kind, words), resetsAt },
    ...spending,
    usedModel: reader.usedModel?.(),
  });

  if (outcome && 'kind' in outcome) return failed(outcome.kind, outcome.words, outcome.resetsAt);

  const exitedWell = end.how === 'exited' && end.exitCode === 0;
  const exitIsExcused = end.how === 'aborted' || reader.wentOn?.();
  if (outcome && (exitedWell || exitIsExcused)) return { ok: true, ...outcome, ...spending };

  if (watch.cause === 'silence') return failed('silence', watch.describeSilence(name));
  if (watch.cause === 'token-cap') return failed('token-cap', 'the token budget is used up');
  if (end.how === 'aborted') return failed('aborted', endWithWords(name, end, ''));
  return failed('crash', exitedWell ? `${name} ended without a final response` : endWithWords(name, end, stderr));
}

/** The outcome, once there is no reason to wait for a better one. */
function finalOutcome(reader: StreamReader): TurnOutcome | undefined {
  return reader.awaitsModel?.() ? undefined : reader.outcome();
}

function tellWatch(watch: TurnWatch, reader: StreamReader, maxTokens = Number.POSITIVE_INFINITY): void {
  if (finalOutcome(reader)) watch.heard('finished');
  else if (!reader.runsCommand()) watch.heard('thinking');
  // Only a tool call shows that the model will be called again. A final response is paid for, and worth keeping.
  else if ((reader.tokens() ?? 0) >= maxTokens) watch.end('token-cap');
  else watch.heard('running-command');
}

async function runTurn({ agent, cwd, env }: Launch, turn: CliTurn, options: TurnOptions): Promise<TurnResult> {
  const program = findCommand(agent.name, env);
  if (!program) return { ok: false, failure: notInstalled(agent), cost: undefined };

  const watch = new TurnWatch(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS, options.signal);
  const stderr = new Tail(STDERR_BYTES);
  const lines = new LineSplitter(MAX_EVENT_BYTES, (line) => {
    const event = parseJsonLine(line);
    const activity = event && turn.reader.read(event);
    if (activity?.trim()) options.onActivity?.(oneLine(activity, ACTIVITY_LENGTH));
  });

  // What a CLI prints after it is told to stop can give its cost, but no outcome.
  let outcomeAtAbort: TurnOutcome | undefined;
  watch.signal.addEventListener('abort', () => {
    lines.flush();
    outcomeAtAbort = finalOutcome(turn.reader);
  });

  const end = await runProcess({
    command: [...program, ...turn.args],
    cwd,
    env: { ...env, ...turn.env },
    input: turn.input,
    signal: watch.signal,
    interruptMs: turn.reportsOnInterrupt ? INTERRUPT_MS : undefined,
    onOutput(chunk, stream) {
      (stream === 'stdout' ? lines : stderr).push(chunk);
      if (stream === 'stdout') tellWatch(watch, turn.reader, options.maxTokens);
      options.onOutput?.(chunk, stream);
    },
  });
  watch.stop();
  lines.flush();

  const outcome = end.how === 'aborted' ? outcomeAtAbort : turn.reader.outcome();
  return conclude(agent, turn.reader, watch, { outcome, end, stderr: stderr.text() });
}

export function cliAgent(agent: KnownAgent, adapter: CliAdapter, fullEnv: Environment): Agent {
  const env = scrubEnvironment(fullEnv);
  return {
    ...traitsOf(agent),
    open(options): AgentSession {
      const launch = { agent, cwd: options.cwd, env };
      const session = adapter.open(options, env);
      return {
        async send(text, turnOptions = {}): Promise<TurnResult> {
          const { maxCost } = turnOptions;
          if (maxCost !== undefined && maxCost <= 0) {
            return { ok: false, failure: cliFailure(agent, 'cost-cap', 'the cost budget is used up'), cost: 0 };
          }
          const turn = session.nextTurn(text, turnOptions);
          return runTurn(launch, { ...turn, env: { ...turn.env, EPICYCLE_PASS: options.pass } }, turnOptions);
        },
        // A file that cannot be removed must not cost the operator the report.
        close: () => session.removeFiles(quietRunner(launch)).catch(() => {}),
      };
    },
    preflight: ({ cwd, signal }) => checkProgram({ agent, cwd, env }, signal, adapter.checkSandbox),
  };
}
