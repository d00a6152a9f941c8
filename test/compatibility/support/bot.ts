import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { APP_ID, appPrivateKey } from '../../support/fake-github/app-routes.js';
import { deliver } from '../../support/fake-github/events.js';
import { loadLibrary } from './package.js';

const SECRET = 'a-secret-for-tests';

/** The package's bot on loopback, installed with `permissions`. Its methods resolve when the work is done. */
export async function serveBot(repo, permissions: object) {
  repo.fake.appPermissions = permissions;
  const { createBotMiddleware } = await loadLibrary();
  const middleware = await createBotMiddleware({
    APP_ID: String(APP_ID),
    PRIVATE_KEY: appPrivateKey(),
    WEBHOOK_SECRET: SECRET,
    GITHUB_API_URL: repo.fake.apiUrl,
    LOG_LEVEL: 'error',
  });
  const server = createServer((request, response) => middleware(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  async function send(event) {
    const { status } = await deliver(`http://127.0.0.1:${server.address().port}/api/github/webhooks`, SECRET, event);
    if (status !== 200) throw new Error(`The bot answered a delivery with ${status}`);
    await middleware.idle();
  }
  return {
    send,
    /** Writes a comment. Returns the thread's last comment. */
    async say(thread: number, body: string) {
      await send(repo.events.issueComment(repo.comment(thread, body)));
      return repo.comments(thread).at(-1).body;
    },
  };
}
