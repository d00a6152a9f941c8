import { commandOf } from './openai-protocol.js';
import type { Protocol } from './script.js';

const textOf = (content) => (Array.isArray(content) ? content.map(({ text }) => text).join('\n') : (content ?? ''));

function toolCall(step) {
  if ('tool' in step) return { name: step.tool, arguments: JSON.stringify(step.input) };
  return { name: 'bash', arguments: JSON.stringify({ command: commandOf(step), description: 'A scripted step' }) };
}

/** The Chat Completions API, as OpenCode and Copilot CLI call it. */
export const chat: Protocol = {
  agent: 'chat',
  read({ messages, tools = [] }) {
    const textsFrom = (role) => messages.filter((each) => each.role === role).map(({ content }) => textOf(content));
    return {
      prompt: textsFrom('user').at(-1) ?? '',
      said: textsFrom('assistant').filter(Boolean),
      answeredCall: messages.at(-1).tool_call_id,
      toolResults: textsFrom('tool'),
      tools: tools.map((tool) => tool.function?.name),
      // OpenCode asks the model to name each session.
      isAside: /title generator/i.test(textsFrom('system').join()),
    };
  },
  events(step, id, { model }) {
    const delta =
      'say' in step
        ? { content: step.say }
        : { tool_calls: [{ index: 0, id, type: 'function', function: toolCall(step) }] };
    const tokens = step.tokens ?? 10;
    const usage = { prompt_tokens: 10, completion_tokens: tokens, total_tokens: 10 + tokens };
    const chunk = (choice) => ({
      id,
      object: 'chat.completion.chunk',
      created: 1,
      model,
      choices: [{ index: 0, ...choice }],
    });
    return [
      chunk({ delta: { role: 'assistant', ...delta }, finish_reason: null }),
      { ...chunk({ delta: {}, finish_reason: 'say' in step ? 'stop' : 'tool_calls' }), usage },
      '[DONE]',
    ];
  },
  error: (status, message) => ({ error: { message, code: status } }),
};
