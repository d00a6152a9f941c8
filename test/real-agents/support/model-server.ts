import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { anthropic } from './anthropic-protocol.js';
import { chat } from './chat-protocol.js';
import { gemini } from './gemini-protocol.js';
import { openai } from './openai-protocol.js';
import type { Conversation, Script, Step, Turn } from './script.js';

export interface ModelRequest extends Conversation {
  agent: Turn['agent'];
  model: string;
  /** The whole body, for checking what the model was and was not shown. */
  raw: string;
}

const PROTOCOLS = new Map([
  ['/v1/messages', anthropic],
  ['/v1/responses', openai],
  ['/v1/chat/completions', chat],
  ['streamGenerateContent', gemini],
]);

/** Gemini's API names the model in the path, and the others in the body. */
const GEMINI_PATH = /^\/v1beta\/models\/(.+):(\w+)$/;

function serverSent(event) {
  const name = event.type ? `event: ${event.type}\n` : '';
  return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
}

/** A model on loopback that plays `script` to any of the CLIs. It stops with the test, and fails it if the script threw. */
export async function scriptedModel(script: Script) {
  const requests: ModelRequest[] = [];
  const turns: Turn[] = [];
  const errors: unknown[] = [];
  /** The steps that follow each tool call. Its id comes back with its result, so sessions may run side by side. */
  const afterCall = new Map<string, Step[]>();

  async function stepsFor({ agent, prompt, said, answeredCall, isAside }: ModelRequest) {
    if (isAside) return [{ say: 'An aside.' }];
    if (answeredCall) return afterCall.get(answeredCall) ?? [];
    turns.push({ agent, prompt, said });
    return script({ agent, prompt, said });
  }

  async function reply(incoming, response) {
    const path = incoming.url.split('?')[0];
    const [, modelInPath, route = path] = GEMINI_PATH.exec(path) ?? [];
    const protocol = PROTOCOLS.get(route);
    if (!protocol || incoming.method !== 'POST') return response.writeHead(404).end();
    // A CLI that is killed in the middle of a request is no fault of the script's.
    const raw = await text(incoming).catch(() => undefined);
    if (raw === undefined) return;
    const body = JSON.parse(raw);
    const request = { agent: protocol.agent, model: body.model ?? modelInPath, raw, ...protocol.read(body) };
    const id = `call_${requests.push(request)}`;
    const [step = { say: 'The script has ended.' }, ...rest] = await stepsFor(request);
    afterCall.set(id, rest);
    if ('hang' in step) return;
    if ('drop' in step) return response.destroy();
    if ('limitUntil' in step) {
      const limit = protocol.limit(step.limitUntil);
      response.writeHead(429, { 'content-type': 'application/json', ...limit.headers });
      return response.end(JSON.stringify(limit.body));
    }
    if ('fail' in step) {
      response.writeHead(step.fail, { 'content-type': 'application/json' });
      return response.end(JSON.stringify(protocol.error(step.fail, step.message ?? 'The scripted model refuses.')));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const events = protocol.events(step, id, body);
    response.end(events.map(serverSent).join(''));
  }

  const server = createServer((incoming, response) =>
    reply(incoming, response).catch((error) => {
      errors.push(error);
      response.writeHead(400).end(String(error));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    if (errors.length > 0) throw errors[0];
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, turns };
}
