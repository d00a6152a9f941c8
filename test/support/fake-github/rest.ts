import { ACTIONS_ROUTES } from './actions-routes.js';
import { APP_ROUTES } from './app-routes.js';
import { GIT_ROUTES } from './git-routes.js';
import { allows } from './permissions.js';
import { found, Refusal } from './refusal.js';
import { OPERATIONS, queries, rest } from './schemas.js';
import { THREAD_ROUTES } from './thread-routes.js';

const inRepository = Object.entries({ ...THREAD_ROUTES, ...GIT_ROUTES, ...ACTIONS_ROUTES }).map(
  ([endpoint, handle]) => [endpoint.replace(' ', ' /repos/{owner}/{repo}'), handle],
);

const ROUTES = [...inRepository, ...Object.entries(APP_ROUTES)].map(([endpoint, handle]) => {
  const pattern = endpoint.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${/^(ref|basehead)$/.test(name) ? '.+' : '[^/]+'})`,
  );
  return { endpoint, handle, pattern: new RegExp(`^${pattern}$`), operation: OPERATIONS[endpoint] };
});

function check(what: string, problems: string[]) {
  if (problems.length > 0) throw new Error(`${what} is not as GitHub describes it: ${problems.join('; ')}`);
}

/** Answers one REST call, and throws if the request or the reply departs from GitHub's OpenAPI description. */
export function answerRest(fake, { method, path: address, url, token, body }) {
  const route = ROUTES.find(({ pattern }) => pattern.test(`${method} ${address}`));
  if (!route) throw new Error(`The fake GitHub has no route for ${method} ${address}`);
  const { endpoint, operation } = route;
  const parts = Object.entries(route.pattern.exec(`${method} ${address}`).groups ?? {});
  const path = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]));
  const query = Object.fromEntries(url.searchParams);
  check(`The query of ${endpoint}`, queries.problems(operation.query, query));
  if (operation.body) check(`The body of ${endpoint}`, rest.problems(operation.body, body ?? {}));

  const caller = path.owner && fake.callerOf(token);
  const repo = caller && found(fake.repositoryFor(caller, `${path.owner}/${path.repo}`));
  if (fake.callsLeft === 0) throw new Refusal(403, 'API rate limit exceeded for installation');
  const headers = fake.callsLeft === undefined ? {} : { 'x-ratelimit-remaining': String(--fake.callsLeft) };
  const need = (permission: string) => {
    if (!allows(caller, permission)) throw new Refusal(403, 'Resource not accessible by integration');
  };
  const page = (items: unknown[]) => {
    const [size, number] = [Math.min(query.per_page ?? 30, 100), query.page ?? 1];
    if (items.length > size * number) {
      const next = new URL(url);
      next.searchParams.set('page', number + 1);
      headers.link = `<${next}>; rel="next"`;
    }
    return items.slice(size * (number - 1), size * number);
  };

  const [status, given] = route.handle({ fake, repo, caller, token, path, query, body, headers, need, page });
  const schema = operation.replies[status];
  if (schema === undefined) throw new Error(`GitHub does not answer ${endpoint} with ${status}`);
  const reply = schema ? rest.complete(schema, given) : undefined;
  if (schema) check(`The reply to ${endpoint}`, rest.problems(schema, reply));
  return { status, headers, body: reply };
}
