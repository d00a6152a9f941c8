// The steps of the converge workflow, each run as the built Action with its job's permissions.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { commentEventOf } from '../../../src/automation/comments/comment-event.js';
import { handleComment } from '../../../src/automation/comments/handle-comment.js';
import { withDefaults } from '../../../src/base/config.js';
import { CONVERGE_WORKFLOWS } from '../../../src/setup/converge-workflows.js';
import { scriptedAgent, shopTree } from '../../converge/support/scenario.js';
import { cleanEnv } from '../../support/environment.js';
import { clientOf, fakeGitHub } from '../../support/fake-github/for-test.js';
import { runAction, startAction } from '../../support/run-action.js';
import { workspace } from '../../support/workspace.js';

export const WORKFLOW = 'epicycle-converge.yml';
export const WIP = 'epicycle/wip/shop/story-01';

export const setupWith = (config = {}, more = {}) => ({
  agent: 'claude',
  defaultBranch: 'main',
  bot: false,
  config: withDefaults({ converge: config }),
  ...more,
});

function jobsOf(repo, run) {
  const runner = workspace();
  const checkOut = (folder: string, ref: string) => {
    runner.git('clone', '--quiet', '--no-checkout', repo.git.dir, folder);
    runner.git('-C', folder, 'checkout', '--quiet', '--detach', repo.git.resolve(ref));
  };
  checkOut('trusted', 'main');
  checkOut('work', run.inputs.commit || run.inputs.branch || 'main');

  const step = (job: string, inputs, env = {}, launch = runAction) => {
    repo.startJob(WORKFLOW, job);
    return launch(runner.root, {
      inputs: { token: repo.jobToken, request: JSON.stringify(run.inputs), ...inputs },
      event: repo.events.workflowDispatch(run),
      env: { ...repo.env(), GITHUB_RUN_ID: String(run.id), GITHUB_ACTOR: run.actor, ...env },
    });
  };
  const agentStep = (command: string, inputs = {}, env = {}, launch = runAction) =>
    step('agent', { command, root: 'work', 'trusted-root': 'trusted', 'artifact-dir': 'out', ...inputs }, env, launch);
  const entries = (folder = 'out') =>
    Object.fromEntries(
      readdirSync(runner.path(folder)).map((name) => [name, readFileSync(runner.path(`${folder}/${name}`))]),
    );
  const json = (path: string) => (existsSync(runner.path(path)) ? JSON.parse(runner.read(path)) : undefined);

  const jobs = {
    run,
    runner,
    entries,
    json,
    restore: () => agentStep('restore-work'),
    startConverge: (inputs = {}, env = {}) => agentStep('converge', inputs, env, startAction),
    converge: (inputs = {}, env = {}) => agentStep('converge', inputs, env),
    pack: (env = {}) => agentStep('pack-work', {}, env),
    /** What an agent might do in the checkout. */
    sh: (script: string) => execSync(script, { cwd: runner.path('work'), env: cleanEnv(), encoding: 'utf8' }).trim(),
    /** The id of the working tree, by git's own reckoning. Equal ids mean equal names, modes and bytes. */
    tree: () => jobs.sh('export GIT_INDEX_FILE=../index; git read-tree HEAD && git add --all && git write-tree'),
    upload: (content = entries()) => repo.addArtifact(run.id, 'epicycle-work-1', content),
    async save(inputs = {}, env = {}) {
      const all = { command: 'save-work', 'artifact-dir': 'result', 'post-report': true, ...inputs };
      const result = await step('save', all, env);
      repo.finishRun(run.id);
      return { ...result, manifest: json('result/manifest.json') };
    },
    /** The steps that follow the loop. */
    async finish(inputs = {}) {
      await jobs.pack();
      jobs.upload();
      return jobs.save(inputs);
    },
  };
  return jobs;
}

/** A repository with story 01 of epic `shop`, whose agent plays `moves`. */
export async function shop({ moves = [], config = {}, files = {}, row = {} } = {}) {
  const agent = scriptedAgent(moves);
  const { fake, repo } = await fakeGitHub({
    files: {
      ...shopTree(row),
      '.github/epicycle.yml': JSON.stringify({ converge: { 'agent-command': agent.command, ...config } }),
      [`.github/workflows/${WORKFLOW}`]: CONVERGE_WORKFLOWS[0].render(setupWith(config)),
      ...files,
    },
  });
  const thread = repo.openIssue().number;
  const say = (body: string, number = thread) =>
    handleComment(
      { github: clientOf(repo, { token: repo.token('write-all') }) },
      commentEventOf(repo.events.issueComment(repo.comment(number, body)).payload),
    );
  return {
    fake,
    repo,
    agent,
    thread,
    say,
    lastComment: (number = thread) => repo.comments(number).at(-1).body,
    savedTree: () => repo.git.commit(repo.tip(WIP)).tree,
    /** A run that a comment asks for. */
    async ask(body = '/converge shop 01', number = thread) {
      const { runId, reply } = await say(body, number);
      if (!runId) throw new Error(`No run was started: ${reply}`);
      return jobsOf(repo, repo.run(runId));
    },
    /** A run that a person starts from the Actions page. */
    dispatch: (inputs = {}) => jobsOf(repo, repo.dispatch(WORKFLOW, { epic: 'shop', story: '01', ...inputs })),
    /** A whole run, in which `script` stands for the agents. */
    async saved(script: string, jobs = this.dispatch()) {
      await jobs.restore();
      jobs.sh(script);
      return { jobs, ...(await jobs.finish()) };
    },
  };
}
