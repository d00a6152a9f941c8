// An agent that speaks the Agent Client Protocol. Each prompt is a JSON list of what it should do.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const update = (fields) => send({ method: 'session/update', params: { sessionId: 's', update: fields } });

const PERMISSIONS = ['allow_always', 'reject_once', 'allow_once'].map((kind) => ({
  kind,
  name: kind,
  optionId: `${kind}!`,
}));
const MODEL_OPTION = { id: 'brain', name: 'Model', category: 'model', type: 'select', currentValue: 'a', options: [] };

let promptId;
let workMs;

function play(steps) {
  for (const step of steps) {
    if (step.say) update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: step.say } });
    if (step.call)
      update({ sessionUpdate: 'tool_call', toolCallId: 'c', title: step.call, status: step.status ?? 'completed' });
    if (step.update) update({ sessionUpdate: 'tool_call_update', toolCallId: 'c', status: step.update });
    if (step.cost) update({ sessionUpdate: 'usage_update', used: 1, size: 9, cost: { currency: 'USD', ...step.cost } });
    if (step.print) console.log(step.print);
    if (step.ask) {
      const params = { sessionId: 's', toolCall: { toolCallId: 'c' }, options: PERMISSIONS };
      workMs = step.workMs ?? 0;
      return send({ id: 'ask', method: 'session/request_permission', params });
    }
    if (step.error) return send({ id: promptId, error: step.error });
    if (step.exit) {
      console.error('Error: out of memory');
      process.exit(step.exit);
    }
    if (step.hang) return;
    if (step.end) return send({ id: promptId, result: step.end });
  }
  send({ id: promptId, result: { stopReason: 'end_turn' } });
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params, result } = JSON.parse(line);
  appendFileSync('received.jsonl', `${line}\n`);

  if (method === 'initialize') send({ id, result: { protocolVersion: Number(process.argv[2] ?? 1) } });
  if (method === 'session/new') send({ id, result: { sessionId: 's', configOptions: [MODEL_OPTION] } });
  if (method === 'session/set_config_option') send({ id, result: { configOptions: [] } });
  if (method === 'session/cancel') play([{ cost: { amount: 9 } }]);
  if (id === 'ask') setTimeout(play, workMs, [{ say: result.outcome.optionId }]);
  if (method === 'session/prompt') {
    promptId = id;
    play(JSON.parse(params.prompt[0].text));
  }
}
