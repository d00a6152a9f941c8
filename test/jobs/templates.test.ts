import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { installAgentSettings, relocateClaudeSettings } from '../../src/automation/jobs/agent-settings.js';
import { parseRequest } from '../../src/automation/jobs/request.js';
import { DISPATCH_INPUTS, RUN_NAME, resultArtifact, workArtifact } from '../../src/automation/runs/protocol.js';
import { parseDuration } from '../../src/base/duration.js';
import { CONVERGE_WORKFLOWS } from '../../src/setup/converge-workflows.js';
import { workspace } from '../support/workspace.js';
import { setupWith } from './support/jobs.js';

const rendered = (config = {}, more = {}) =>
  CONVERGE_WORKFLOWS.map(({ render }) => parse(render(setupWith(config, more))));
const writable = ({ permissions }) => Object.keys(permissions).filter((scope) => permissions[scope] === 'write');

test('the converge workflow has the inputs, the name and the artifacts that comment commands rely on', () => {
  const [workflow] = rendered();
  const inputs = Object.entries(workflow.on.workflow_dispatch.inputs);
  expect(inputs.map(([name, { description }]) => [name, description])).toEqual(Object.entries(DISPATCH_INPUTS));
  expect(workflow['run-name']).toBe(RUN_NAME);
  const attempt = '${{ github.run_attempt }}';
  expect([workflow.jobs.agent, workflow.jobs.save].map(({ steps }) => steps.at(-1).with.name)).toEqual([
    workArtifact(attempt),
    resultArtifact(attempt),
  ]);
});

test("the agent's job can only read, unless it is to wait for answers", () => {
  expect(writable(rendered()[0].jobs.agent)).toEqual([]);
  expect(writable(rendered({ 'answer-timeout': '30m' })[0].jobs.agent)).toEqual(['issues', 'pull-requests']);
});

test('the saving job has no secret and no shell, and with the app it cannot comment', () => {
  const { save } = rendered({}, { bot: true })[0].jobs;
  expect(writable(save)).toEqual(['contents']);
  expect(JSON.stringify(save)).not.toMatch(/secrets\.|"run":|inputs\.(commit|branch)/);
});

test('the job that verifies can only read and has no secret, and the one that lands has only the default token', () => {
  const { verify, advance } = rendered({}, { bot: true })[0].jobs;
  expect([verify.permissions, verify.environment]).toEqual([{ contents: 'read' }, undefined]);
  expect(JSON.stringify([verify, advance])).not.toMatch(/secrets\.|"token":/);
});

test('no checkout keeps a credential, and no step saves a cache', () => {
  const steps = rendered().flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps));
  const settingsOf = (action, key) => steps.filter(({ uses }) => uses?.includes(action)).map((step) => step.with[key]);

  expect(new Set(settingsOf('actions/checkout', 'persist-credentials'))).toEqual(new Set([false]));
  expect(new Set(settingsOf('actions/setup-node', 'package-manager-cache'))).toEqual(new Set([false]));
});

test('a comment that is no command starts no runner, and no comment can displace another', () => {
  const [, { concurrency, jobs }] = rendered();
  expect(jobs.command.if).toContain("startsWith(github.event.comment.body, '/converge')");
  expect(concurrency.group).toContain('${{ github.event.comment.id }}');
});

test("the loop's deadline leaves the job time to pack the work", () => {
  const { agent } = rendered()[0].jobs;
  const { timeout } = agent.steps.find((step) => step.with?.command === 'converge').with;
  expect(agent['timeout-minutes'] - parseDuration(timeout) / 60_000).toBeGreaterThanOrEqual(15);
});

test.each([
  [{}, ['claude-code']],
  [{ reviewer: 'codex' }, ['claude-code', 'codex']],
  [{ 'agent-command': './agent.sh' }, []],
])('with %j, the pinned %j are installed, and no shell holds an expression', (config, packages) => {
  const steps = rendered(config).flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps));
  const shell = steps.flatMap(({ run }) => run ?? []).join('\n');
  expect([...shell.matchAll(/\/([\w-]+)@\d+\.\d+\.\d+(?= --allow-scripts=|$)/gm)].map(([, name]) => name)).toEqual(
    packages,
  );
  expect(shell).not.toContain('${{');
});

test.each([
  ['[]', 'not a JSON object'],
  ['epic=shop', 'not a JSON object'],
  ['{"epic":"shop","story":" "}', '`story` is empty'],
  ['{"epic":"shop","story":"01","commit":"--upload-pack=x"}', "`commit` must be a commit's full id"],
  ['{"epic":"shop","story":"01","max-cycles":"0"}', '`max-cycles` must be a whole number'],
  ['{"epic":"shop","story":"01","changes-requested":"yes"}', 'must be true or false'],
])('the request %s is refused', (json, words) => {
  expect(() => parseRequest(json)).toThrow(words);
});

test.each([
  ['"$CLAUDE_PROJECT_DIR"/.claude/a.sh', '"$CLAUDE_CONFIG_DIR"/a.sh'],
  ['sh "${CLAUDE_PROJECT_DIR}/.claude/a.sh"', 'sh "${CLAUDE_CONFIG_DIR}/a.sh"'],
  ['.claude/a.sh && sh "./.claude/b c.sh"', '"$CLAUDE_CONFIG_DIR"/a.sh && sh "$CLAUDE_CONFIG_DIR"/"b c.sh"'],
  ['cd "$CLAUDE_PROJECT_DIR" && ~/.claude/a.sh', 'cd "$CLAUDE_PROJECT_DIR" && ~/.claude/a.sh'],
])("the hook %s runs the default branch's scripts", (command, relocated) => {
  expect(JSON.parse(relocateClaudeSettings(JSON.stringify({ command }), '/work')).command).toBe(relocated);
});

test.each(['utf8', 'utf16le'])('settings in %s with a BOM keep their rules, about the same files', (encoding) => {
  const settings = { permissions: { deny: ['Edit(/src/**)', 'Read(//etc/**)', 'Read(./.env)'] } };
  const space = workspace({ 'main/.claude/settings.json': Buffer.from(`\uFEFF${JSON.stringify(settings)}`, encoding) });
  const variables = installAgentSettings(space.path('main'), '/work', space.path('home'));
  expect(variables).toEqual({ CLAUDE_CONFIG_DIR: space.path('home/.claude') });
  const { permissions } = JSON.parse(space.read('home/.claude/settings.json'));
  expect(permissions.deny).toEqual(['Edit(//work/src/**)', 'Read(//etc/**)', 'Read(./.env)']);
});

test('settings that are not JSON are refused, so that their rules are not dropped in silence', () => {
  expect(() => relocateClaudeSettings('{', '/work')).toThrow('not valid JSON');
});

test('an empty settings file has no settings', () => {
  expect(relocateClaudeSettings('\n', '/work')).toBe('{}');
});
