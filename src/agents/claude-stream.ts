import { oneLine } from '../base/one-line.js';
import type { StreamReader, TurnOutcome } from './cli-agent.js';
import { kindOfApiError } from './failure.js';
import { type JsonObject, objectOf, objectsOf, textOf } from './json-lines.js';

/** The tools without which a pass can do no work. */
const WORK_TOOLS = new Set(['Bash', 'Edit', 'Write', 'NotebookEdit']);
const MAX_DENIALS_SHOWN = 10;

/** `Bash: npm test`. */
function describeCall(name: unknown, input: unknown): string {
  const { command, file_path, pattern, url, description } = objectOf(input);
  const subject = [command, file_path, pattern, url, description].map(textOf).find(Boolean);
  return subject ? `${textOf(name)}: ${subject}` : textOf(name);
}

function outcomeOf(result: JsonObject, workCalls: number): TurnOutcome {
  const response = textOf(result.result);
  // An error from the API has the subtype `success` too.
  if (result.is_error !== false || result.subtype !== 'success') {
    const errors = Array.isArray(result.errors) ? result.errors.map(textOf).join(' ') : '';
    const words = response || errors || textOf(result.subtype) || 'claude failed and gave no reason';
    const overBudget = result.subtype === 'error_max_budget_usd';
    return { kind: overBudget ? 'cost-cap' : kindOfApiError(words, result.api_error_status), words };
  }
  // Denied tools leave the result a success, however little was done.
  const denials = objectsOf(result.permission_denials);
  const denied = denials.slice(0, MAX_DENIALS_SHOWN).map((d) => oneLine(describeCall(d.tool_name, d.tool_input), 120));
  const deniedWork = denials.filter(({ tool_name }) => WORK_TOOLS.has(textOf(tool_name))).length;
  if (deniedWork > 0 && deniedWork >= workCalls) {
    return { kind: 'denied-tools', words: `claude was denied every edit and command: ${denied.join('; ')}` };
  }
  return denied.length > 0 ? { response, denied } : { response };
}

/** Reads `claude -p --output-format stream-json`. */
export class ClaudeStream implements StreamReader {
  private result: JsonObject | undefined;
  private workCalls = 0;

  /** Claude Code's total covers the whole session. `spentBefore` is the part that earlier turns account for. */
  constructor(private readonly spentBefore = 0) {}

  read(event: JsonObject): string | undefined {
    if (event.type === 'result') this.result = event;
    if (event.type === 'system' && event.subtype === 'api_retry') {
      return `retrying after ${typeof event.error_status === 'number' ? `HTTP ${event.error_status}` : 'an error'}`;
    }
    if (event.type !== 'assistant') return undefined;
    const calls = objectsOf(objectOf(event.message).content).filter(({ type }) => type === 'tool_use');
    this.workCalls += calls.filter(({ name }) => WORK_TOOLS.has(textOf(name))).length;
    const call = calls.at(-1);
    return call && describeCall(call.name, call.input);
  }

  outcome(): TurnOutcome | undefined {
    return this.result && outcomeOf(this.result, this.workCalls);
  }

  cost(): number | undefined {
    const total = this.result?.total_cost_usd;
    if (typeof total !== 'number' || !Number.isFinite(total) || total < 0) return undefined;
    // A total below the earlier one comes from a release that counts each turn alone.
    return total < this.spentBefore ? total : total - this.spentBefore;
  }
}
