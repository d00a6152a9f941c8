import { listen } from './app.js';
import { loadProbot } from './load-probot.js';
import type { BotMiddleware } from './middleware.js';
import { readable } from './read-body.js';
import { RepositoryQueue } from './repository-queue.js';
import { badKey, checkedEnvironment, type Environment, urlsOf } from './settings.js';

export interface Bot {
  middleware: BotMiddleware;
  webhookPath: string;
  pending(): number;
  log: { info(fields: object, message: string): void; warn(message: string): void };
}

interface OctokitOptions {
  auth?: { request: { defaults(options: object): unknown } };
}

const BODY_WAS_PARSED =
  'A body parser has read this delivery, so its signature may have failed for that reason alone. Mount the middleware before the parser, or keep the bytes as `request.rawBody`.';

export async function createBot(given: Environment): Promise<Bot> {
  const env = checkedEnvironment(given);
  const urls = urlsOf(env);
  const { createNodeMiddleware, createProbot, ProbotOctokit } = await loadProbot();
  // Only the function form of `defaults` takes effect.
  const Octokit = ProbotOctokit.defaults(({ auth, ...options }: OctokitOptions) => ({
    ...options,
    // Probot spaces writes a second apart across the whole process.
    throttle: { enabled: false },
    // Asked for a token directly, it would go to github.com whatever its base URL.
    auth: auth && { ...auth, request: auth.request.defaults({ baseUrl: urls.apiUrl }) },
  }));
  let probot: ReturnType<typeof createProbot>;
  try {
    probot = createProbot({
      env: { LOG_LEVEL: 'info', LOG_FORMAT: 'json', ...env },
      overrides: { baseUrl: urls.apiUrl, Octokit },
    });
    // Signing needs no call, and shows now that a key is damaged, not at the first command.
    await (await probot.auth()).auth({ type: 'app' });
  } catch {
    throw badKey();
  }
  const queue = new RepositoryQueue();
  const handle = await createNodeMiddleware((app) => listen(app, queue, urls), { probot });

  const middleware = async (...[given, response, next]: Parameters<BotMiddleware>): Promise<boolean> => {
    const { request, isExact } = readable(given);
    const isHandled = await (handle as (...parameters: Parameters<BotMiddleware>) => Promise<boolean>)(
      request,
      response,
      next,
    );

    if (isHandled && !isExact && response.statusCode === 400) probot.log.error(BODY_WAS_PARSED);
    return isHandled;
  };

  return {
    middleware: Object.assign(middleware, { idle: () => queue.idle() }),
    webhookPath: probot.webhookPath,
    pending: () => queue.pending,
    log: probot.log,
  };
}
