// One pass with an agent. It takes several attempts when a failure passes by itself, or a usage limit is waited out.
import type { AgentFailure } from '../../agents/agent.js';
import { type Wait, waitAfter } from '../../agents/retries.js';
import { makeFolder } from '../../base/atomic-write.js';
import { formatDuration } from '../../base/duration.js';
import { exhausted, totalCost } from '../budgets.js';
import type { Run } from '../run.js';
import { coordinatorFailed, type Stop } from '../stops.js';
import { type Attempt, attemptPass, type Exchange, overtime } from './attempt.js';
import { agentTitle } from './choose-agents.js';
import { failureStop, isoTime } from './failure-stop.js';
import { type PassOrder, passName } from './pass-order.js';
import type { AgentResponse } from './response.js';

export { type PassOrder, passName };

/** What all attempts at a pass gave and spent. */
export interface Conversation {
  responses: AgentResponse[];
  cost: number | undefined;
  /** Whether an agent that reports cost ended without doing so, which leaves `cost` too low. */
  costIsMissing: boolean;
  /** Why the agent did not finish. */
  stop: Stop | undefined;
}

/** Checks that both agents can run, so that nobody pays for a claim and then finds that it cannot be reviewed. */
export async function preflight(run: Run, cwd: string): Promise<Stop | undefined> {
  const { implementer, reviewer } = run.parts.agents();
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];

  const { result, cut } = await run.bounded(async (signal) => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({
        cwd,
        signal,
        ignoreCheckoutSettings: run.parts.ignoreCheckoutSettings,
      });
      if (failure) return failureStop(failure, `check of ${agentTitle(agent)}`, run.parts.settings);
    }
    return undefined;
  });
  return cut ?? result;
}

const CUT_OFF =
  'An earlier attempt at this pass was cut off, through no fault of its own. Whatever it changed is in the files.';

const RETRY_NOTES: Record<PassOrder['agent'], string> = {
  implementer: `${CUT_OFF} Check that work, keep what is right, and finish the pass. Do not write a log entry that is already there a second time.`,
  reviewer: `${CUT_OFF} An approval that it logged does not count. Leave its entries as they are, do the whole review yourself, and add your own.`,
};

/** A retry is a new session, so it is told of the answers that the operator has already given. */
async function retryOrder(order: PassOrder, exchanges: readonly Exchange[]): Promise<PassOrder> {
  const { pass, prompt } = (await order.beforeRetry?.()) ?? order;
  const answers = exchanges.map(({ question, answer }) => `It asked: ${question}\nThe operator answered: ${answer}`);
  return { ...order, pass, prompt: [RETRY_NOTES[order.agent], ...answers, prompt].join('\n\n') };
}

function dateOf({ parts }: Run): number {
  return parts.clock.date?.() ?? Date.now();
}

/** Why a retry could pass a budget, if it could. */
function budgetObjection(run: Run, attempt: Attempt, wait: Wait): string | undefined {
  const { timeoutMs, maxCost, maxTokens } = run.parts.settings;
  if (run.elapsedMs + wait.ms >= timeoutMs) {
    return `a wait of ${formatDuration(wait.ms)} would outlast the run's time budget of ${formatDuration(timeoutMs)}`;
  }

  if (maxCost !== undefined && attempt.spentUnknownCost) return 'what is left of the cost budget is not known';
  if (maxTokens !== undefined && attempt.spentUnknownTokens) return 'what is left of the token budget is not known';
  return undefined;
}

/** Shows the wait, and sleeps. Returns the stop that cut it short, if one did. */
function sitOut(run: Run, order: PassOrder, { message }: AgentFailure, wait: Wait): Promise<Stop | undefined> {
  const waitsUntil = isoTime(dateOf(run) + wait.ms);
  const length = formatDuration(wait.ms);
  const text =
    wait.cause === 'failure'
      ? `trying again in ${length}, after: ${message}`
      : `waiting ${length} for the usage limit to reset, until ${waitsUntil}`;

  run.progress({ type: 'activity', cycle: order.cycle, step: order.pass, text, waitsUntil });
  return run.sleep(wait.ms);
}

/** Adds each attempt to `attempts` as it ends, and returns the stop that ends the pass, if there is one. */
async function persevere(run: Run, order: PassOrder, attempts: Attempt[]): Promise<Stop | undefined> {
  const { settings } = run.parts;
  const who = passName(order);
  const waits: Wait[] = [];

  for (let next = order; ; ) {
    const attempt = await attemptPass(run, next, attempts.at(-1)?.msLeft ?? settings.passTimeoutMs);
    attempts.push(attempt);

    const { failure, stop } = attempt;
    const wait = failure && waitAfter(failure, settings, waits, dateOf(run));
    if (!failure || !wait) return stop;

    const usedUp = exhausted(settings, run.usage) ?? (attempt.msLeft <= 0 ? overtime(run, order) : undefined);
    if (usedUp) {
      run.notebook.remark(`The ${who} failed, with no budget left to try it again: ${failure.message}`);
      return usedUp;
    }

    const objection = budgetObjection(run, attempt, wait);
    if (objection) {
      run.notebook.remark(`The ${who} was not tried again, because ${objection}.`);
      return stop;
    }

    const sleep = (): Promise<Stop | undefined> => sitOut(run, order, failure, wait);
    const cut = await (wait.cause === 'limit' && order.waitOutLimit ? order.waitOutLimit(sleep) : sleep());
    if (cut) return { ...cut, resetsAt: stop?.resetsAt };

    waits.push(wait);
    run.notebook.remark(`The ${who} was tried again after ${formatDuration(wait.ms)}, having met: ${failure.message}`);
    next = await retryOrder(
      order,
      attempts.flatMap(({ exchanges }) => exchanges),
    );
  }
}

/**
 * An agent's CLI grants no access to a folder that is missing when it starts, such as a worktree that the pass is to
 * create. This makes each folder, and returns a function that removes those that stayed empty.
 */
function reserveFolders(folders: readonly string[]): () => void {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}

/** Runs one pass and charges its cost. A failure becomes the `stop`, so the caller always inspects what the agent did. */
export async function converse(run: Run, order: PassOrder): Promise<Conversation> {
  const { agents, settings } = run.parts;
  const attempts: Attempt[] = [];
  let stop: Stop | undefined;
  let releaseFolders: (() => void) | undefined;

  try {
    const agent = agents()[order.agent];
    const { model } = settings[order.agent];
    const title = agentTitle(agent);
    run.progress({
      type: 'started',
      cycle: order.cycle,
      step: order.pass,
      text: model ? `${title} (${model})` : title,
    });

    if (agent.needsFolders) releaseFolders = reserveFolders(order.writableFolders);
    stop = await persevere(run, order, attempts);
  } catch (error) {
    stop = coordinatorFailed(error);
  } finally {
    releaseFolders?.();
  }

  return {
    responses: attempts.flatMap(({ responses }) => responses),
    cost: totalCost(attempts.map(({ cost }) => cost)),
    costIsMissing: attempts.some(({ costIsMissing }) => costIsMissing),
    stop,
  };
}
