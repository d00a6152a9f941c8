import { dirname } from 'node:path';
import { shellQuote } from '../../../src/base/text.js';
import type { Protocol } from './script.js';

const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'));
const ERROR_CODES = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' };

/** The shell command that carries out a `run` or a `write`. */
export const commandOf = (step) =>
  step.run ??
  `mkdir -p ${shellQuote(dirname(step.write))} && printf %s ${shellQuote(step.content)} > ${shellQuote(step.write)}`;

function toolCall(step) {
  if ('tool' in step) return { name: step.tool, arguments: JSON.stringify(step.input) };
  const cmd = commandOf(step);
  // A login shell would reset PATH. The long wait keeps a slow command from being left in the background.
  return { name: 'exec_command', arguments: JSON.stringify({ cmd, login: false, yield_time_ms: 30_000 }) };
}

/** The Responses API, as Codex calls it. */
export const openai: Protocol = {
  agent: 'codex',
  read({ input, tools = [] }) {
    const textsFrom = (role) => input.filter((item) => item.role === role).map(({ content }) => textOf(content));
    const last = input.findLast(({ role, type }) => role === 'user' || type === 'function_call_output');
    return {
      prompt: textsFrom('user').at(-1) ?? '',
      said: textsFrom('assistant'),
      answeredCall: last?.call_id,
      toolResults: input.filter(({ type }) => type === 'function_call_output').map(({ output }) => textOf(output)),
      tools: tools.map(({ name, type }) => name ?? type),
    };
  },
  events(step, id) {
    const item =
      'say' in step
        ? { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: step.say }] }
        : { type: 'function_call', call_id: id, ...toolCall(step) };
    const tokens = step.tokens ?? 10;
    const usage = { input_tokens: 10, output_tokens: tokens, total_tokens: 10 + tokens };
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}`, usage } },
    ];
  },
  error: (status, message) => ({ error: { message, code: ERROR_CODES[status] ?? 'server_error' } }),
  limit: (resetsAt) => ({ body: { error: { type: 'usage_limit_reached', plan_type: 'plus', resets_at: resetsAt } } }),
};
