// Artifacts and logs are not served by the API, which redirects to a signed address on another host.
import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { type Attempt, withRetries } from './retry.js';
import { ROUTES, type RouteName } from './routes.js';

const TIMEOUT_MS = 120_000;

export type BodyReader<Content> = (body: AsyncIterable<Uint8Array>) => Promise<Content>;

/** No token is sent, because the host is not GitHub's. */
async function fetchSigned<Content>(github: GitHub, url: string, read: BodyReader<Content>): Promise<Attempt<Content>> {
  try {
    const { ok, status, statusText, body } = await github.fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!ok || !body) return { refusal: { status, words: statusText, headers: {} } };
    return { reply: await read(body) };
  } catch (error) {
    return { refusal: { status: 0, words: (error as Error).message, headers: {} } };
  }
}

/** What `read` makes of the file. Undefined when the file is missing or has expired. */
export async function download<Content>(
  github: GitHub,
  route: RouteName,
  parameters: object,
  read: BodyReader<Content>,
): Promise<Content | undefined> {
  const url = (await unlessMissing(github.request(route, parameters, 'manual')))?.headers.location;
  if (!url) return undefined;

  const retry = { clock: github.clock, maxRateLimitWaitMs: 0, onWait: (): void => {} };
  return withRetries(ROUTES[route], () => fetchSigned(github, url, read), retry);
}
