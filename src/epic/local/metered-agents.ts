// A story's agents, with each turn paid for from the epic's purse.
import type { Agent, AgentSession, SessionOptions, TurnOptions, TurnResult } from '../../agents/agent.js';
import { parseResponse } from '../../engine/passes/response.js';
import type { Agents } from '../../engine/ports.js';
import type { Purse } from '../schedule/purse.js';

export interface TurnHooks {
  beforeTurn(): Promise<void>;
  /** The agent has ended its pass, and asks nothing. */
  passEnded(pass: SessionOptions['pass']): void;
  /** The turn was cut short by its share of the epic's budget, and not by the story's own. */
  shareSpent(): void;
}

type Send = (options: TurnOptions) => Promise<TurnResult>;

const NO_MONEY: TurnResult = {
  ok: false,
  failure: { kind: 'cost-cap', message: "the epic's cost budget is spent", fix: 'Decide whether to spend more.' },
  cost: 0,
};

async function paidTurn(send: Send, options: TurnOptions, purse: Purse, hooks: TurnHooks): Promise<TurnResult> {
  const reservation = await purse.reserve(options.maxCost);
  if (!reservation) {
    hooks.shareSpent();
    return NO_MONEY;
  }

  const maxCost = reservation.share ?? options.maxCost;
  const result = await send({ ...options, maxCost }).catch((error) => {
    reservation.settle(undefined);
    throw error;
  });

  const hitCap = !result.ok && result.failure.kind === 'cost-cap';
  if (hitCap && maxCost !== options.maxCost) hooks.shareSpent();
  return { ...result, cost: reservation.settle(result.cost) };
}

function metered(agent: Agent, purse: Purse, hooks: TurnHooks): Agent {
  // The epic's run has checked the agents once for all stories.
  const { preflight: _, ...unchecked } = agent;

  return {
    ...unchecked,
    open(options): AgentSession {
      const session = agent.open(options);
      return {
        close: () => session.close(),
        async send(text, turn = {}): Promise<TurnResult> {
          await hooks.beforeTurn();

          const send: Send = (limits) => session.send(text, limits);
          const result = await (agent.reportsCost ? paidTurn(send, turn, purse, hooks) : send(turn));
          if (result.ok && parseResponse(result.response).question === undefined) hooks.passEnded(options.pass);
          return result;
        },
      };
    },
  };
}

export function meteredAgents({ implementer, reviewer }: Agents, purse: Purse, hooks: TurnHooks): Agents {
  return { implementer: metered(implementer, purse, hooks), reviewer: metered(reviewer, purse, hooks) };
}
