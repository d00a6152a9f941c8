// An agent's process, with the Agent Client Protocol on its stdin and stdout. Only this file loads the SDK.
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type AnyMessage,
  type ClientConnection,
  client,
  methods,
  PROTOCOL_VERSION,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
} from '@agentclientprotocol/sdk';
import { version } from '../../../package.json';
import { formatDuration } from '../../base/duration.js';
import { LineSplitter, Tail } from '../../process/output.js';
import { type ProcessEnd, type ProcessOptions, runProcess } from '../../process/run-process.js';
import { type JsonObject, objectOf, objectsOf, parseJsonLine } from '../json-lines.js';
import { STDERR_BYTES } from '../program.js';

export interface ConnectionOptions extends Pick<ProcessOptions, 'command' | 'cwd' | 'env' | 'onOutput'> {
  /** Whether the agent's requests to use a tool are granted. */
  allowsTools: boolean;
  onUpdate(update: JsonObject): void;
  onGrant(): void;
}

/** A request for permission holds the whole of the file that is to be written, and must not be skipped. */
const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
/** How long an agent may take to exit once its stdin is closed. */
const EXIT_MS = 1000;
/** Enough for `npx` to fetch an agent. A program that is silent for longer is waiting for a person, not for a model. */
const GREETING_MS = 3 * 60_000;

/**
 * Options are chosen by their kind, because their ids differ between agents. Allowing one call is preferred, since a
 * lasting grant might be written to the agent's settings.
 */
function decide({ options }: RequestPermissionRequest, allows: boolean): RequestPermissionResponse {
  const kinds = allows ? ['allow_once', 'allow_always'] : ['reject_once', 'reject_always'];
  const [option] = kinds.flatMap((kind) => options.filter((candidate) => candidate.kind === kind));
  return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } };
}

/** The answer to the first request, which a program that speaks no ACP never gives. */
function greeting(request: Promise<unknown>): Promise<JsonObject> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`it did not answer \`initialize\` in ${formatDuration(GREETING_MS)}`));
    const timer = setTimeout(giveUp, GREETING_MS);
    request.then((result) => resolve(objectOf(result)), reject).finally(() => clearTimeout(timer));
  });
}

export class AcpConnection {
  /** Resolves once nothing that the agent started runs any more. */
  readonly ended: Promise<ProcessEnd>;
  /** Set before any open request fails for it. */
  end: ProcessEnd | undefined;
  sessionId: string | undefined;
  readonly stderr = new Tail(STDERR_BYTES);

  readonly #stdin = new PassThrough();
  readonly #killer = new AbortController();
  readonly #connection: ClientConnection;
  readonly #openRequests = new Set<unknown>();
  #isCancelled = false;

  constructor(private readonly options: ConnectionOptions) {
    const { readable, writable: incoming } = new TransformStream<AnyMessage, AnyMessage>();
    const deliveries = incoming.getWriter();
    const writable = new WritableStream<AnyMessage>({ write: (message) => this.#write(message) });

    // Updates are read field by field, so that a kind which the SDK does not know is no error.
    this.#connection = client({ name: 'epicycle' })
      .onRequest(methods.client.session.requestPermission, ({ params }) => this.#answer(params))
      .onNotification(methods.client.session.update, objectOf, ({ params }) => {
        if (params.sessionId === this.sessionId) options.onUpdate(objectOf(params.update));
      })
      .connect({ readable, writable });

    // Agents also print notices, and logs as JSON, on stdout.
    const lines = new LineSplitter(MAX_MESSAGE_BYTES, (line) => {
      const message = parseJsonLine(line);
      // A delivery fails only once the connection is closed.
      if (message && this.#accept(message)) deliveries.write(message as AnyMessage).catch(() => {});
    });
    this.ended = this.#run(lines);
  }

  /** Opens the session. `model` is set through the session's options, if it has one for that. */
  async start(cwd: string, writableFolders: readonly string[], model: string | undefined): Promise<void> {
    const { agent } = this.#connection;
    const hello = {
      protocolVersion: PROTOCOL_VERSION,
      clientInfo: { name: 'epicycle', version },
      clientCapabilities: {},
    };
    const { protocolVersion, agentCapabilities } = await greeting(agent.request(methods.agent.initialize, hello));
    if (typeof protocolVersion !== 'number') throw new Error('its answer to `initialize` has no protocol version');
    if (protocolVersion !== PROTOCOL_VERSION) {
      throw new Error(`it speaks version ${protocolVersion} of the protocol, and Epicycle speaks ${PROTOCOL_VERSION}`);
    }

    const { additionalDirectories } = objectOf(objectOf(agentCapabilities).sessionCapabilities);
    const takesFolders = additionalDirectories && writableFolders.length > 0;
    const session = await agent.request(methods.agent.session.new, {
      cwd,
      mcpServers: [],
      ...(takesFolders ? { additionalDirectories: [...writableFolders] } : {}),
    });

    const { sessionId, configOptions } = objectOf(session);
    if (typeof sessionId !== 'string') throw new Error('its answer to `session/new` has no session id');
    this.sessionId = sessionId;

    const configId = objectsOf(configOptions).find(({ category }) => category === 'model')?.id;
    if (model && typeof configId === 'string') {
      await agent.request(methods.agent.session.setConfigOption, { sessionId, configId, value: model });
    }
  }

  /** The result, once every update before it has been passed on. */
  async prompt(text: string): Promise<JsonObject> {
    const params = { sessionId: this.sessionId ?? '', prompt: [{ type: 'text' as const, text }] };
    try {
      return objectOf(await this.#connection.agent.request(methods.agent.session.prompt, params));
    } finally {
      await nextTurn();
    }
  }

  /** Asks the agent to stop its turn. */
  cancel(): void {
    const { sessionId } = this;
    this.#isCancelled = true;
    if (sessionId) this.#connection.agent.notify(methods.agent.session.cancel, { sessionId }).catch(() => {});
  }

  /** Lets the agent exit, and ends it if it does not. */
  async close(): Promise<void> {
    this.#stdin.end();
    const timer = setTimeout(() => this.#killer.abort(), EXIT_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #answer(request: RequestPermissionRequest): RequestPermissionResponse {
    const { allowsTools, onGrant } = this.options;
    if (this.#isCancelled) return { outcome: { outcome: 'cancelled' } };

    const response = decide(request, allowsTools);
    if (allowsTools && response.outcome.outcome === 'selected') onGrant();
    return response;
  }

  /** Whether the SDK should get a message. It would print a stray one on our stderr, with no secret redacted. */
  #accept({ jsonrpc, id, method, params }: JsonObject): boolean {
    if (jsonrpc !== '2.0') return false;
    if (typeof method !== 'string') return this.#openRequests.delete(id);

    const isRequest = id !== undefined;
    return isRequest || (method === methods.client.session.update && typeof objectOf(params).sessionId === 'string');
  }

  #write(message: AnyMessage): void {
    if ('method' in message && 'id' in message) this.#openRequests.add(message.id);
    if (this.#stdin.writable) this.#stdin.write(`${JSON.stringify(message)}\n`);
  }

  async #run(lines: LineSplitter): Promise<ProcessEnd> {
    const { command, cwd, env, onOutput } = this.options;
    const end = await runProcess({
      command,
      cwd,
      env,
      input: this.#stdin,
      signal: this.#killer.signal,
      onOutput: (chunk, stream) => {
        (stream === 'stdout' ? lines : this.stderr).push(chunk);
        onOutput(chunk, stream);
      },
    });

    // An agent may answer and exit at once. Its answer is read before the open requests are failed.
    lines.flush();
    await nextTurn();
    this.end = end;
    this.#connection.close();
    return end;
  }
}
