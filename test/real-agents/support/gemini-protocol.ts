import { commandOf } from './openai-protocol.js';
import type { Protocol } from './script.js';

function toolCall(step) {
  if ('tool' in step) return { name: step.tool, args: step.input };
  if ('write' in step) return { name: 'write_file', args: { file_path: step.write, content: step.content } };
  return { name: 'run_shell_command', args: { command: commandOf(step) } };
}

/** `streamGenerateContent`, as Gemini CLI calls it. */
export const gemini: Protocol = {
  agent: 'gemini',
  read({ contents, tools = [] }) {
    const partsFrom = (role) => contents.filter((each) => each.role === role).flatMap(({ parts }) => parts);
    const textsFrom = (role) => partsFrom(role).flatMap(({ text }) => text ?? []);
    return {
      prompt: textsFrom('user').at(-1) ?? '',
      said: textsFrom('model'),
      answeredCall: contents.at(-1).parts.find((part) => part.functionResponse)?.functionResponse.id,
      toolResults: partsFrom('user').flatMap((part) => JSON.stringify(part.functionResponse?.response) ?? []),
      tools: tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name)),
    };
  },
  events(step, id) {
    const part = 'say' in step ? { text: step.say } : { functionCall: { id, ...toolCall(step) } };
    const tokens = step.tokens ?? 10;
    return [
      {
        candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
        usageMetadata: { promptTokenCount: 10, candidatesTokenCount: tokens, totalTokenCount: 10 + tokens },
      },
    ];
  },
  error: (code, message) => ({ error: { code, message } }),
};
