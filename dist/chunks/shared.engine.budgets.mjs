import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  dollars
} from "./shared.base.at-most.mjs";

// src/engine/budgets.ts
function totalCost(costs) {
  const known = costs.filter((cost) => cost !== void 0);
  if (known.length === 0) return void 0;
  return Number(known.reduce((sum, cost) => sum + cost).toFixed(8));
}
function interruption(cause) {
  return { reason: "INTERRUPTED", detail: `The run was interrupted by ${cause}.` };
}
function outOfTime(timeoutMs) {
  return { reason: "RUN_TIMEOUT", detail: `The run used up its time budget of ${formatDuration(timeoutMs)}.` };
}
function outOfMoney(maxCost) {
  return { reason: "COST_BUDGET", detail: `The run used up its cost budget of ${dollars(maxCost)}.` };
}
function outOfTokens(maxTokens) {
  return { reason: "TOKEN_BUDGET", detail: `The run used up its budget of ${maxTokens} tokens.` };
}
function exhausted({ timeoutMs, maxCost, maxTokens }, usage) {
  if (usage.interruptedBy) return interruption(usage.interruptedBy);
  if (usage.elapsedMs >= timeoutMs) return outOfTime(timeoutMs);
  if (maxCost !== void 0 && (usage.costUsd ?? 0) >= maxCost) return outOfMoney(maxCost);
  if (maxTokens !== void 0 && (usage.tokens ?? 0) >= maxTokens) return outOfTokens(maxTokens);
  return void 0;
}

export {
  totalCost,
  interruption,
  outOfTime,
  outOfMoney,
  outOfTokens,
  exhausted
};
