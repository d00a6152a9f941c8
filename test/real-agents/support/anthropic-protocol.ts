import { resolve } from 'node:path';
import type { Protocol } from './script.js';

const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []));
const textsOf = (blocks) => blocks.filter(({ type }) => type === 'text').map(({ text }) => text);
const ERROR_TYPES = { 401: 'authentication_error', 429: 'rate_limit_error' };

function toolCall(step, body) {
  if ('run' in step) return { name: 'Bash', input: { command: step.run } };
  if ('tool' in step) return { name: step.tool, input: step.input };
  const cwd = /working directory: (.+?)\\n/i.exec(JSON.stringify([body.system, body.messages]))?.[1] ?? '';
  return { name: 'Write', input: { file_path: resolve(cwd, step.write), content: step.content } };
}

/** The Messages API, as Claude Code calls it. */
export const anthropic: Protocol = {
  agent: 'claude',
  read({ messages, tools = [] }) {
    const blocksFrom = (role, list) =>
      list.filter((message) => message.role === role).flatMap(({ content }) => blocksOf(content));
    const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
    const fresh = blocksFrom('user', messages.slice(lastReply + 1));
    return {
      prompt: textsOf(fresh).findLast((text) => !text.startsWith('<system-reminder>')) ?? '',
      said: textsOf(blocksFrom('assistant', messages)),
      answeredCall: fresh.find(({ type }) => type === 'tool_result')?.tool_use_id,
      toolResults: blocksFrom('user', messages)
        .filter(({ type }) => type === 'tool_result')
        .map(({ content }) => textsOf(blocksOf(content)).join('\n')),
      tools: tools.map(({ name }) => name),
    };
  },
  events(step, id, body) {
    const call = 'say' in step ? undefined : toolCall(step, body);
    const usage = { input_tokens: 10, output_tokens: 0 };
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: body.model, content: [], usage };
    const block = call ? { type: 'tool_use', id, name: call.name, input: {} } : { type: 'text', text: '' };
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text: step.say };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      {
        type: 'message_delta',
        delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
        usage: { output_tokens: step.tokens ?? 10 },
      },
      { type: 'message_stop' },
    ];
  },
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),
  limit: (resetsAt) => ({
    headers: {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-reset': String(resetsAt),
      'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    },
    body: anthropic.error(429, 'This request would exceed your rate limit.'),
  }),
};
