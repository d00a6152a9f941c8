// The jobs that an epic's run needs, and the project's set-up that two of them share.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { withDefaults } from '../../src/base/config.js';
import { doctor } from '../../src/setup/doctor.js';
import { workflowsFor } from '../../src/setup/workflows.js';
import { releases } from '../compatibility/support/releases.js';
import { cleanEnv } from '../support/environment.js';
import { repository } from '../support/workspace.js';

const CONVERGE = '.github/workflows/epicycle-converge.yml';
const SETUP = '.github/actions/epicycle-setup/action.yml';

async function init(repo, ...flags) {
  const { stdout } = await repo.run([
    'init',
    '--json',
    '--verify',
    'true',
    '--action-ref',
    'acme/epicycle@v1',
    ...flags,
  ]);
  const { files, ...result } = JSON.parse(stdout);
  return { ...result, states: Object.fromEntries(files.map(({ path, state }) => [path, state])) };
}

async function findings(repo) {
  const checks = await doctor(repo.root, cleanEnv());
  return checks
    .filter(({ check, status }) => check === 'workflows' && status !== 'ok')
    .map(({ status, message }) => `${status}: ${message}`);
}

describe('no job both runs code from a branch and can write', () => {
  const RUNS_CODE = ['converge', 'verify'];
  const DEFAULT_BRANCH = '${{ github.event.repository.default_branch }}';
  const variants = [false, true].flatMap((bot) =>
    [undefined, 'acme/epicycle@v1'].map((actionRef) => ({ bot, actionRef })),
  );

  function jobsOf(variant, converge = {}) {
    const setup = { agent: 'claude', defaultBranch: 'main', config: withDefaults({ converge }), ...variant };
    return workflowsFor(setup).flatMap(({ render }) =>
      Object.entries(parse(render(setup)).jobs).map(([id, job]) => ({
        ...job,
        id,
        writes: Object.keys(job.permissions).filter((scope) => job.permissions[scope] === 'write'),
      })),
    );
  }

  /** Anything but a checkout, an upload, a notice, or a command of the Action that only reads a branch's files. */
  function runsCode({ run, uses, with: inputs }) {
    if (run) return !/^echo "::notice [^$`"]*"$/.test(run);
    if (/\/epicycle(@v1)?$/.test(uses)) return RUNS_CODE.includes(inputs?.command);
    return !/^actions\/(checkout|upload-artifact)@/.test(uses);
  }

  test.each(variants)('with %j', (variant) => {
    const jobs = jobsOf(variant);
    const running = jobs.filter(({ steps }) => steps.some(runsCode));
    expect(running.map(({ id, writes }) => [id, writes])).toEqual([
      ['agent', []],
      ['verify', []],
    ]);
    expect(JSON.stringify(running[1])).not.toMatch(/secrets\.|"environment"/);

    // Each action in the repository is loaded from a checkout of the default branch.
    for (const { steps } of jobs) {
      for (const { uses } of steps.filter((step) => step.uses?.startsWith('./'))) {
        const folder = /^\.\/(?:(\w+)\/)?\.github\//.exec(uses)[1];
        const checkouts = steps.filter(
          (step) => step.uses?.startsWith('actions/checkout') && step.with.path === folder,
        );
        expect(checkouts.map((step) => step.with.ref)).toEqual([DEFAULT_BRANCH]);
      }
    }
  });

  test('but for the comments of a job that waits for answers, which is asked for', () => {
    const running = jobsOf({}, { 'answer-timeout': '30m' }).filter(({ steps }) => steps.some(runsCode));
    expect(running.map(({ writes }) => writes)).toEqual([['issues', 'pull-requests'], []]);
  });
});

test('init ends with the two comments, and never overwrites an edited set-up', async () => {
  const repo = repository();
  expect((await init(repo)).nextSteps.at(-1)).toMatch(/`\/epic plan` on an issue.*`\/epic run`/);

  repo.write({ 'package-lock.json': '' });
  expect((await init(repo)).states[SETUP]).toBe('updated');

  const edited = repo.read(SETUP).replace('npm ci', 'npm ci && npm run build');
  repo.write({ [SETUP]: edited });
  expect([(await init(repo, '--force')).states[SETUP], repo.read(SETUP)]).toEqual(['kept', edited]);
});

describe("the first release's converge workflow", () => {
  const released = () => repository(releases()[0].files('project'));
  const withSteps = (repo) => repo.read(CONVERGE).replace(/# (- name: Install dep.*\n *)# (.*\n *)# /, '$1$2');
  const aboutIt = ({ warnings }) => warnings.filter((warning) => warning.includes(CONVERGE));

  test('is named by doctor, and upgraded if nobody has edited it', async () => {
    const repo = released();
    expect((await repo.run(['doctor'])).stdout).toContain('`/epic plan` and `/epic run` will be refused');

    const result = await init(repo);
    expect([result.states[CONVERGE], result.states[SETUP], aboutIt(result)]).toEqual(['updated', 'created', []]);
    expect(await findings(repo)).toEqual([]);
  });

  test('is kept with its set-up steps, and the advice leads to the new one', async () => {
    const repo = released();
    const edited = withSteps(repo);
    repo.write({ [CONVERGE]: edited });

    expect(aboutIt(await init(repo))).toEqual([expect.stringMatching(/was kept.*epicycle-setup.*Then delete/)]);
    expect(repo.read(CONVERGE)).toBe(edited);

    repo.write({ [SETUP]: repo.read(SETUP).replace(/run: .*/, 'run: npm ci') });
    rmSync(repo.path(CONVERGE));
    expect((await init(repo)).states).toMatchObject({ [CONVERGE]: 'created', [SETUP]: 'kept' });
    expect(await findings(repo)).toEqual([]);
  });

  test('loses them to --force, which says so', async () => {
    const repo = released();
    repo.write({ [CONVERGE]: withSteps(repo) });
    expect(aboutIt(await init(repo, '--force'))).toEqual([
      expect.stringMatching(/replaces your edits.*epicycle-setup/),
    ]);
  });
});

test('doctor judges edits to the two jobs and to the set-up', async () => {
  const repo = repository();
  await init(repo);

  const edits = [
    [CONVERGE, '    name: Verify\n', '$&    environment: epicycle\n', /^warning: .*has an environment$/],
    [CONVERGE, '        id: verify\n', '$&        env: { A: "${{ secrets.NPM }}" }\n', /^warning: .*the secret NPM$/],
    [CONVERGE, /^jobs:/m, 'env: { A: "${{ secrets.KEY }}" }\n$&', /^warning: .*the secret KEY$/],
    [CONVERGE, /contents: read(\n +outputs:\n +failure)/, 'contents: write$1', /^warning: .*has `contents: write`$/],
    [CONVERGE, '    name: Converge\n', '$&    services: { db: { image: postgres } }\n', /^warning: .*the service db/],
    [CONVERGE, / +statuses: write.*\n/, '', /^failed: .*lacks `statuses: write`/],
    [CONVERGE, 'command: advance-epic', '$&\n          token: ${{ secrets.APP }}', /^warning: with a token of its own/],
    [
      CONVERGE,
      '      - name: Advance the epic',
      '      - uses: ./.github/actions/epicycle-setup\n$&',
      /can write, and runs/,
    ],
    [CONVERGE, 'command: verify', 'command: status', /^failed: no step runs `command: verify`/],
    [SETUP, '      shell: bash\n', '', /^failed: .*must name its shell/],
    [SETUP, '      shell: bash\n', '$&      timeout-minutes: 5\n', /^failed: .*`timeout-minutes`/],
    [SETUP, /run: .*/, 'run: login ${{ secrets.NPM }}', /^failed: .*cannot read `secrets`/],
    [SETUP, /^runs:/m, 'jobs:', /^failed: .*has no steps/],
    [SETUP, /^runs:/m, 'runs: [', /^failed: .*not valid YAML/],
  ];
  for (const [path, from, to, expected] of edits) {
    const before = repo.read(path);
    repo.write({ [path]: before.replace(from, to) });
    expect(await findings(repo)).toEqual([expect.stringMatching(expected)]);
    repo.write({ [path]: before });
  }

  rmSync(repo.path(SETUP));
  expect(await findings(repo)).toEqual([expect.stringMatching(/^failed: .*there is no .*epicycle-setup/)]);
});
