// Cuts GitHub's OpenAPI descriptions down to what the fake GitHub of the tests needs. They are 400 MB, so they are not
// dependencies of this package:
//
//   npm install --prefix /tmp/openapi @octokit/openapi @octokit/openapi-webhooks
//   node scripts/extract-openapi.mjs /tmp/openapi
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const TARGET = join(PROJECT, 'test/support/fake-github');

/** Probot makes these calls; `src/github/routes.ts` lists the rest. */
const APP_ENDPOINTS = ['GET /app', 'POST /app/installations/{installation_id}/access_tokens'];

const EVENTS = [
  'issue-comment-created',
  'issue-comment-edited',
  'merge-group-checks-requested',
  'pull-request-closed',
  'pull-request-opened',
  'pull-request-synchronize',
  'push',
  'workflow-dispatch',
  'workflow-run-completed',
];

const PROSE = /^(description|title|examples?|deprecated|default|readOnly|discriminator|x-.*)$/;

function readPackage(folder, name) {
  const read = (file) => readFileSync(join(folder, 'node_modules', name, file), 'utf8');
  return {
    source: `${name} ${JSON.parse(read('package.json')).version}`,
    licence: read('LICENSE'),
    description: JSON.parse(read('generated/api.github.com.json')),
  };
}

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

/** Turns OpenAPI 3.0 schemas into JSON Schema, and gathers the definitions that they refer to. */
function converter(description) {
  const definitions = {};
  const follow = (node) =>
    node.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], description)
      : node;
  const convert = (schema) => {
    if (schema.$ref) {
      const name = schema.$ref.split('/').at(-1);
      if (!(name in definitions)) {
        definitions[name] = {};
        definitions[name] = convert(follow(schema));
      }
      return { $ref: `#/definitions/${name}` };
    }
    const { nullable, ...rest } = Object.fromEntries(Object.entries(schema).filter(([key]) => !PROSE.test(key)));
    if (rest.properties) rest.properties = mapValues(rest.properties, convert);
    for (const key of ['items', 'additionalProperties'])
      if (typeof rest[key] === 'object') rest[key] = convert(rest[key]);
    for (const key of ['allOf', 'anyOf', 'oneOf']) if (rest[key]) rest[key] = rest[key].map(convert);
    if (!nullable) return rest;
    if (!rest.type) return { anyOf: [rest, { type: 'null' }] };
    return { ...rest, type: [rest.type, 'null'], ...(rest.enum && { enum: [...new Set([...rest.enum, null])] }) };
  };
  const bodyOf = (holder) => {
    const schema = holder && follow(holder).content?.['application/json']?.schema;
    return schema ? convert(schema) : null;
  };
  return { definitions, follow, convert, bodyOf };
}

function extractRoutes({ description, ...credit }, endpoints) {
  const { definitions, follow, convert, bodyOf } = converter(description);
  const routes = endpoints.map((endpoint) => {
    const [method, path] = endpoint.split(' ');
    const operation = description.paths[path]?.[method.toLowerCase()];
    if (!operation) throw new Error(`GitHub's description has no ${endpoint}`);
    const query = (operation.parameters ?? []).map(follow).filter((parameter) => parameter.in === 'query');
    const properties = Object.fromEntries(query.map(({ name, schema }) => [name, convert(schema)]));
    const replies = Object.entries(operation.responses).filter(([status]) => status < 400);
    return [
      endpoint,
      {
        query: { type: 'object', properties },
        body: bodyOf(operation.requestBody),
        replies: mapValues(Object.fromEntries(replies), bodyOf),
      },
    ];
  });
  return { ...credit, routes: Object.fromEntries(routes), definitions };
}

function extractEvents({ description, ...credit }) {
  const { definitions, bodyOf } = converter(description);
  const events = EVENTS.map((name) => [name, bodyOf(description.webhooks[name].post.requestBody)]);
  return { ...credit, events: Object.fromEntries(events), definitions };
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder in which @octokit/openapi and @octokit/openapi-webhooks are installed.');

const compiled = await build({ entryPoints: [join(PROJECT, 'src/github/routes.ts')], format: 'esm', write: false });
const { ROUTES } = await import(`data:text/javascript,${encodeURIComponent(compiled.outputFiles[0].text)}`);
const endpoints = [...Object.values(ROUTES).map(({ endpoint }) => endpoint), ...APP_ENDPOINTS].sort();

const write = (name, data) => writeFileSync(join(TARGET, name), `${JSON.stringify(data)}\n`);
write('routes.generated.json', extractRoutes(readPackage(folder, '@octokit/openapi'), endpoints));
write('events.generated.json', extractEvents(readPackage(folder, '@octokit/openapi-webhooks')));
