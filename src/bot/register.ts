import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../app.yml?raw';
import { configError } from '../base/errors.js';
import { loadProbot } from './load-probot.js';
import { cannotListen } from './serve.js';
import { addressOf } from './settings.js';

/** Serves Probot's registration page until `stop` aborts. The new App's credentials are added to `envFile`. */
export async function register(envFile: string, stop: AbortSignal): Promise<void> {
  if (process.env.APP_ID) {
    throw configError({
      message: 'an App is already registered here: APP_ID is set',
      fix: 'Start the bot without --setup. To register another App, unset APP_ID and take it out of .env.',
    });
  }
  const address = addressOf(process.env);
  const { run } = await loadProbot();
  const updateEnv = (values: Record<string, string | undefined>): Record<string, string | undefined> => {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}\n`);
    appendFileSync(envFile, `\n${lines.join('')}`, { mode: 0o600 });
    return values;
  };
  // Unasked, Probot would download a tunnel's client and open a public channel. And it registers nothing in production.
  Object.assign(process.env, { NO_SMEE_SETUP: 'true', NODE_ENV: 'development' });
  // It reads the manifest from the working directory, which is the user's and may hold another app.yml.
  const [home, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), 'epicycle-app-'))];
  try {
    writeFileSync(join(scratch, 'app.yml'), manifest);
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
