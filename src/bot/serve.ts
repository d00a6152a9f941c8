import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EpicycleError, EXIT } from '../base/errors.js';
import { type Bot, createBot } from './bot.js';
import { addressOf, type Environment } from './settings.js';
import { takingTurns } from './turns.js';

/** Longer than the idle time of common load balancers, which would otherwise reuse a connection as it closes. */
const KEEP_ALIVE_MS = 65_000;

export function cannotListen(cause: unknown, { host, port }: { host: string; port: number }): EpicycleError {
  const message = `the bot cannot listen on ${host}:${port} (${(cause as NodeJS.ErrnoException).code})`;
  return new EpicycleError({
    code: 'CANNOT_LISTEN',
    exitCode: EXIT.io,
    message,
    fix: 'Set another PORT or HOST.',
    cause,
  });
}

function route(bot: Bot, request: IncomingMessage, response: ServerResponse): void {
  const [path] = (request.url ?? '').split('?');
  if (path === '/ping' && (request.method === 'GET' || request.method === 'HEAD')) {
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ status: 'ok', pending: bot.pending() }));
    return;
  }
  // Probot's registration gives GitHub the server's root as the webhook's address.
  if (path === '/' && request.method === 'POST') request.url = bot.webhookPath;
  void bot.middleware(request, response, () => response.writeHead(404).end());
}

/** Serves until `stop` aborts, and then until the commands already accepted have been carried out. */
export async function serve(env: Environment, stop: AbortSignal): Promise<void> {
  const address = addressOf(env);
  const bot = await createBot(env);
  const turn = takingTurns(1);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.once('finish', () => stop.aborted && server.closeIdleConnections());
    void turn().then(() => route(bot, request, response));
  });
  await once(server.listen(address), 'listening').catch((error) => Promise.reject(cannotListen(error, address)));
  const { port } = server.address() as AddressInfo;
  bot.log.info({ host: address.host, port, path: bot.webhookPath }, 'listening');
  if (env.WEBHOOK_PROXY_URL) bot.log.warn('WEBHOOK_PROXY_URL is not followed: run its client beside the bot.');

  if (!stop.aborted) await once(stop, 'abort');
  bot.log.info({ pending: bot.pending() }, 'stopping');
  await once(server.close(), 'close');
  await bot.middleware.idle();
  bot.log.info({}, 'stopped');
}
