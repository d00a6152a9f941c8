import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../app.yml?raw';
import { configError } from '../base/errors.js';
import { loadProbot } from './load-probot.js';
import { cannotListen } from './serve.js';
import { addressOf, probotServer } from './settings.js';

const LOCAL_HOST = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?)$/i;

/** With no address given, Probot names the one at which its page is opened. */
function seemsPublic(webhook: string | undefined, host: string): boolean {
  if (!webhook) return !LOCAL_HOST.test(host);

  return URL.canParse(webhook) && /^https?:/i.test(webhook) && !LOCAL_HOST.test(new URL(webhook).hostname);
}

/** It is only a warning, because the page may be opened through a tunnel, and can also import an App that exists. */
function localAddressWarning(webhook: string | undefined): string {
  const state = webhook ? JSON.stringify(webhook) : 'not set';
  return [
    `warning: WEBHOOK_PROXY_URL is ${state}, and GitHub registers an App only with a public address for its deliveries.`,
    'Set it to where the bot will be served, such as https://bot.example.com/api/github/webhooks. It need not answer yet.',
    'Or leave it unset, and open the page through a tunnel or a proxy.\n',
  ].join('\n');
}

/** Serves Probot's registration page until `stop` aborts. The new App's credentials are added to `envFile`. */
export async function register(envFile: string, stop: AbortSignal): Promise<void> {
  if (process.env.APP_ID) {
    throw configError({
      message: 'an App is already registered here: APP_ID is set',
      fix: 'Start the bot without --setup. To register another App, unset APP_ID and take it out of .env.',
    });
  }
  const address = addressOf(process.env);
  const webhook = process.env.WEBHOOK_PROXY_URL;
  if (!seemsPublic(webhook, address.host)) process.stderr.write(localAddressWarning(webhook));

  const { run } = await loadProbot();
  const updateEnv = (values: Record<string, string | undefined>): Record<string, string | undefined> => {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}\n`);
    appendFileSync(envFile, `\n${lines.join('')}`, { mode: 0o600 });
    return values;
  };
  // Unasked, Probot would download a tunnel's client and open a public channel. And it registers nothing in production.
  Object.assign(process.env, { NO_SMEE_SETUP: 'true', NODE_ENV: 'development' });
  Object.assign(process.env, probotServer(process.env));
  // Given this variable, Probot would also start a tunnel's client. The manifest names the address instead.
  delete process.env.WEBHOOK_PROXY_URL;
  const hook = webhook ? `hook_attributes: ${JSON.stringify({ url: webhook })}\n` : '';

  // It reads the manifest from the working directory, which is the user's and may hold another app.yml.
  const [home, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), 'epicycle-app-'))];
  try {
    writeFileSync(join(scratch, 'app.yml'), manifest + hook);
    writeFileSync(
      join(scratch, 'package.json'),
      JSON.stringify({ name: 'Epicycle', description: 'Comment commands for epics' }),
    );
    process.chdir(scratch);
    const server = await run(() => {}, { updateEnv }).catch((error) => Promise.reject(cannotListen(error, address)));
    if (!stop.aborted) await once(stop, 'abort');
    await server.stop();
  } finally {
    process.chdir(home);
    rmSync(scratch, { recursive: true, force: true });
  }
}
