import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { APP_ID, appPrivateKey } from '../support/fake-github/app-routes.js';
import { deliver } from '../support/fake-github/events.js';
import { workspace } from '../support/workspace.js';

export const SECRET = 'a-secret-for-tests';

export function botEnv(fake) {
  const github = fake.enterprise
    ? { GHE_HOST: new URL(fake.serverUrl).host, GHE_PROTOCOL: 'http' }
    : { GITHUB_API_URL: fake.apiUrl };
  return {
    APP_ID: String(APP_ID),
    PRIVATE_KEY: appPrivateKey(),
    WEBHOOK_SECRET: SECRET,
    NODE_OPTIONS: `--import=${new URL('../support/loopback-only.mjs', import.meta.url)}`,
    HOST: '127.0.0.1',
    PORT: '0',
    ...github,
  };
}

/** The built `epicycle bot`, listening. `stop` sends SIGTERM, so it resolves once all accepted work is done. */
export async function startBot(fake, { env = botEnv(fake), files = {} } = {}) {
  const child = workspace(files).start(['bot'], { env, forceKillAfterDelay: false });
  onTestFinished(() => void child.kill('SIGKILL'));
  const logs = [];
  const port = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      logs.push(JSON.parse(line));
      if (logs.at(-1).msg === 'listening') resolve(logs.at(-1).port);
    });
    child.then(({ stderr }) => reject(new Error(`The bot ended: ${stderr}`)));
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    logs,
    send: (event, id?: string) => deliver(`${url}/api/github/webhooks`, SECRET, event, id),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return child;
    },
  };
}
