// The app's own handlers, without Probot's server and its signing in. test/bot covers those.
import { listen } from '../../../src/bot/app.js';
import { APP_PERMISSIONS } from '../../comments/shop-files.js';
import { APP_BOT, APP_SLUG } from '../../support/fake-github/permissions.js';
import type { Job } from './stage.js';
import type { World } from './world.js';

/** Hands one event to the app, and waits for the work that it queues. */
export async function playDelivery({ fake, repo, unlisted }: World, job: Job, { name, payload }): Promise<string> {
  job.token = repo.token(APP_PERMISSIONS, { login: APP_BOT });

  let result = 'success';
  const note = (fields) => job.log.push(JSON.stringify(fields));
  const log = {
    child: () => log,
    info: note,
    warn: note,
    error(fields) {
      note(fields);
      result = 'failure';
    },
  };

  const handlers = new Map();
  const probot = {
    log,
    on: (event: string, handler) => handlers.set(event, handler),
    auth: async () => ({
      request: async () => ({ data: { slug: APP_SLUG } }),
      auth: async () => ({ token: job.token }),
    }),
  };

  const queued = [];
  const { apiUrl, graphqlUrl, serverUrl, clock } = fake;
  await listen(probot, { add: (_, work) => queued.push(work) > 0 }, { apiUrl, graphqlUrl, serverUrl, clock });

  await handlers.get(`${name}.${payload.action}`)({ id: 'delivery', payload });
  for (const work of queued) await work(unlisted);
  return result;
}
