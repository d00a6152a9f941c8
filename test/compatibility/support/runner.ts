// Runs a workflow file's own steps against the fake GitHub. `npm run test:workflows` does so with act, but slowly.
import { existsSync } from 'node:fs';
import { parse } from 'yaml';
import { workspace } from '../../support/workspace.js';
import { bundle, node, readPublished } from './package.js';
import { filesOf } from './releases.js';

export const actionManifest = parse(readPublished('action.yml'));

/** Knows names, `toJSON` and `||`, and fails on anything else. */
function evaluate(expression: string, context: object) {
  const values = expression.split('||').map((term) => {
    const [, toJson, name] = /^(toJSON\()?([\w.-]+)\)?$/.exec(term.trim()) ?? [];
    if (!name) throw new Error(`The test's runner cannot evaluate \`${expression}\``);
    const value = name.split('.').reduce((at, key) => at?.[key], context);
    return toJson ? JSON.stringify(value) : value;
  });
  return values.find(Boolean) ?? '';
}

function filled(values = {}, context: object) {
  const fill = (text: string) => text.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, context));
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(String(value))]));
}

/** One step of the Action. As on GitHub, only the inputs and outputs that `action.yml` declares get through. */
export async function runAction(checkout: string, given: object, env = {}, github = {}) {
  const files = workspace({ output: '', summary: '' });
  const declared = Object.entries(actionManifest.inputs).map(([name, input]) => [name, input.default ?? '']);
  const undeclared = Object.keys(given).filter((name) => !(name in actionManifest.inputs));
  if (undeclared.length > 0) throw new Error(`action.yml lacks the inputs ${undeclared.join(', ')}`);

  const inputs = Object.entries({ ...filled(Object.fromEntries(declared), { github }), ...given });
  const { exitCode, all: log } = await node(checkout, [bundle('action.mjs')], {
    env: {
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: checkout,
      GITHUB_OUTPUT: files.path('output'),
      GITHUB_STEP_SUMMARY: files.path('summary'),
      ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      ...env,
    },
  });

  const written = [...files.read('output').matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  const outputs = written.map(([, name, , value]) => [name, value]).filter(([name]) => name in actionManifest.outputs);
  return { exitCode, log, outputs: Object.fromEntries(outputs) };
}

/** Runs one job. Returns each of the Action's steps by its command, and the files of each artifact by its name. */
export async function runJob(repo, workflow: string, job: string, { event, run = undefined, needs = {} }) {
  const definition = parse(repo.read(`.github/workflows/${workflow}`)).jobs[job];
  const checkout = workspace();
  const temp = workspace({ 'event.json': JSON.stringify(event.payload) });
  const github = { event: event.payload, token: repo.jobToken, run_attempt: 1 };
  const context = { github, needs, inputs: run?.inputs, runner: { temp: temp.root } };
  const env = {
    ...repo.env(),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: temp.path('event.json'),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(run?.id ?? 1),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_ACTOR: run?.actor ?? 'maintainer',
    RUNNER_TEMP: temp.root,
  };
  repo.startJob(workflow, job);

  const done = { result: 'success', steps: {}, artifacts: {}, outputs: filled(definition.outputs, context) };
  for (const { uses = '', if: condition = '', with: given } of definition.steps) {
    if (done.result === 'failure' && !condition.startsWith('always()')) continue;
    const inputs = filled(given, context);

    // A sparse checkout only fetches the copied Action, for which the package under test stands in.
    if (uses.startsWith('actions/checkout@') && !inputs['sparse-checkout']) {
      const { path = '.', ref } = inputs;
      checkout.git('clone', '--quiet', '--shared', '--no-checkout', '--template=', repo.git.dir, path);
      checkout.git('-C', path, 'checkout', '--quiet', '--detach', ref ? repo.git.resolve(ref) : event.sha);
    } else if (uses.startsWith('actions/upload-artifact@') && existsSync(inputs.path)) {
      done.artifacts[inputs.name] = filesOf(inputs.path);
      repo.addArtifact(run.id, inputs.name, done.artifacts[inputs.name]);
    } else if (/\/epicycle(@|$)/.test(uses)) {
      const step = await runAction(checkout.root, inputs, env, github);
      done.steps[inputs.command ?? 'auto'] = step;
      if (step.exitCode !== 0) done.result = 'failure';
    }
  }
  return done;
}

/** Runs both jobs of a dispatched converge run, and completes it. */
export async function runConverge(repo, run) {
  const event = repo.events.workflowDispatch(run);
  run.status = 'in_progress';
  const agent = await runJob(repo, run.workflow, 'agent', { event, run });
  const save = await runJob(repo, run.workflow, 'save', { event, run, needs: { agent } });
  repo.finishRun(run.id, agent.result === 'success' ? save.result : 'failure');
  return { steps: { ...agent.steps, ...save.steps }, artifacts: { ...agent.artifacts, ...save.artifacts } };
}

/** Writes a comment, and has the commands workflow answer it. Returns the thread's last comment. */
export async function say(repo, thread: number, body: string) {
  const event = repo.events.issueComment(repo.comment(thread, body));
  await runJob(repo, 'epicycle-commands.yml', 'command', { event });
  return repo.comments(thread).at(-1).body;
}
