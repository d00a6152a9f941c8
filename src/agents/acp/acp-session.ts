// One conversation over the Agent Client Protocol. Its process lives from the first prompt until the session is closed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { oneLine } from '../../base/one-line.js';
import { type Environment, homeFolder } from '../../process/environment.js';
import type { ProcessOptions } from '../../process/run-process.js';
import type { AgentSession, SessionOptions, Spending, TurnOptions, TurnResult } from '../agent.js';
import type { AcpStart } from '../entry.js';
import { cliFailure, couldNotRun, endWithWords } from '../failure.js';
import { amountOf, type JsonObject, objectOf } from '../json-lines.js';
import type { KnownAgent } from '../known-agents.js';
import { ACTIVITY_LENGTH } from '../program.js';
import { removeSessionFiles } from '../session-files.js';
import { DEFAULT_IDLE_TIMEOUT_MS, TurnWatch } from '../turn-watch.js';
import { type AcpOutcome, AcpTurn, outcomeOfError } from './acp-turn.js';
import type { AcpConnection } from './connection.js';

export interface AcpLaunch extends Omit<AcpStart, 'args' | 'env'> {
  /** Undefined for an agent that is not in the table. */
  agent: KnownAgent | undefined;
  title: string;
  command: ProcessOptions['command'];
  env: Environment;
}

/** How long an agent gets to stop its turn, and say what that cost, before its process is ended. */
const CANCEL_MS = 1000;

type Reply = { result: JsonObject } | { error: unknown };

export class AcpSession implements AgentSession {
  #connection: AcpConnection | undefined;
  #scratch: string | undefined;
  #current: { turn: AcpTurn; watch: TurnWatch; options: TurnOptions; activity?: string } | undefined;
  #costBefore = 0;
  #tokensBefore = 0;

  constructor(
    private readonly launch: AcpLaunch,
    private readonly options: SessionOptions,
  ) {}

  async send(text: string, options: TurnOptions = {}): Promise<TurnResult> {
    const turn = new AcpTurn(this.launch.errorsAsText ?? false);
    const watch = new TurnWatch(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS, options.signal);
    this.#current = { turn, watch, options };
    if (options.maxCost !== undefined && options.maxCost <= 0) watch.end('cost-cap');

    const reply = watch.signal.aborted ? undefined : await this.#untilReply(text, watch.signal);
    watch.stop();
    this.#current = undefined;

    const spending = this.#spending(turn, reply && 'result' in reply ? reply.result : {});
    const outcome = this.#outcome(turn, watch, reply);
    if ('response' in outcome) return { ok: true, response: outcome.response, ...spending };

    await this.#connection?.close();
    const failure = cliFailure(this.launch.agent, outcome.kind, outcome.words);
    return { ok: false, failure, ...spending, usedModel: turn.usedModel };
  }

  async close(): Promise<void> {
    const { sessions, env } = this.launch;
    await this.#connection?.close();

    try {
      const id = this.#connection?.sessionId;
      if (id && sessions) {
        removeSessionFiles(sessions.folder(homeFolder(env), env), id, sessions.depth, sessions.idLength);
      }
      if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
    } catch {
      // A file that cannot be removed must not cost the operator the report.
    }
  }

  /** Undefined when the turn was cancelled and the agent did not answer in time. */
  async #untilReply(text: string, signal: AbortSignal): Promise<Reply | undefined> {
    const cancelled = new Promise<undefined>((resolve) => {
      signal.addEventListener('abort', () => {
        this.#connection?.cancel();
        resolve(sleep(CANCEL_MS, undefined, { ref: false }));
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

  async #prompt(
    connection: AcpConnection,
    text: string,
    isFirst: boolean,
    signal: AbortSignal,
  ): Promise<Reply | undefined> {
    const { writableFolders = [], model } = this.options;
    if (isFirst) await connection.start(this.#cwd(), writableFolders, this.launch.modelBy && model);
    if (signal.aborted) return undefined;

    // Text that starts with a slash, such as a path, would be run as one of the agent's commands.
    return { result: await connection.prompt(/^\s*[/$]/.test(text) ? `Message:\n${text}` : text) };
  }

  async #connect(): Promise<AcpConnection> {
    const { AcpConnection } = await import('./connection.js');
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
      onOutput: (chunk, stream) => this.#current?.options.onOutput?.(chunk, stream),
    });
  }

  /** Agents read their working folder without asking, and load its hooks. One with no tools gets an empty folder. */
  #cwd(): string {
    const { agent } = this.launch;
    return this.options.noTools && agent ? this.#scratchFolder() : this.options.cwd;
  }

  #scratchFolder(): string {
    this.#scratch ??= mkdtempSync(join(this.launch.env.TMPDIR || tmpdir(), 'epicycle-acp-'));
    return this.#scratch;
  }

  #onUpdate(update: JsonObject): void {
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

  #tellWatch(): void {
    if (!this.#current) return;
    const { turn, watch, options } = this.#current;

    // Only a tool call shows that the model will be called again. A final response is paid for, and worth keeping.
    const spent = (turn.sessionCost ?? 0) - this.#costBefore;
    if (turn.runsCommand() && spent >= (options.maxCost ?? Number.POSITIVE_INFINITY)) watch.end('cost-cap');
    else watch.heard(turn.runsCommand() ? 'running-command' : 'thinking');
  }

  #spending({ sessionCost }: AcpTurn, { usage }: JsonObject): Spending {
    const { agent, tokensCover } = this.launch;
    const cost = sessionCost === undefined ? undefined : Math.max(sessionCost - this.#costBefore, 0);
    this.#costBefore += cost ?? 0;

    const counted = agent?.can.tokens === false ? undefined : amountOf(objectOf(usage).totalTokens);
    const tokens = counted === undefined ? undefined : Math.max(Math.round(counted) - this.#tokensBefore, 0);
    if (tokensCover === 'session') this.#tokensBefore += tokens ?? 0;

    return { cost, tokens };
  }

  #outcome(turn: AcpTurn, watch: TurnWatch, reply: Reply | undefined): AcpOutcome {
    const { title } = this.launch;
    if (watch.cause === 'silence') return { kind: 'silence', words: watch.describeSilence(title) };
    if (watch.cause === 'cost-cap') return { kind: 'cost-cap', words: 'the cost budget is used up' };
    // OpenCode can answer a cancel with `end_turn`, so the reply does not count.
    if (watch.signal.aborted || !reply) return { kind: 'aborted', words: `${title} was stopped` };
    if ('result' in reply) return turn.outcome(reply.result);

    const connection = this.#connection;
    const isAgentsError = typeof objectOf(reply.error).code === 'number';
    if (isAgentsError || !connection?.end) return outcomeOfError(reply.error);

    const { end, stderr } = connection;
    return { kind: couldNotRun(end) ? 'not-installed' : 'crash', words: endWithWords(title, end, stderr.text()) };
  }
}
