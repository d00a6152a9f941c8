import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listProcesses, processesFromPs } from '../../src/process/process-table.js';
import { runProcess } from '../../src/process/run-process.js';
import { runShell } from '../../src/process/run-shell.js';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import { runBundled } from './run-bundled.js';

const isRunning = (pid) => listProcesses().some((entry) => entry.pid === pid);
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

/** Each writes its pid to the file `pid`, and would then run for ten minutes. */
const LINGER = `sh -c 'echo $$ > pid.tmp; mv pid.tmp pid; exec sleep 600'`;
const DETACH = `node -e 'require("child_process").spawn("sh", ["-c", process.argv[1]], { detached: true, stdio: "inherit" }).unref()'`;
const detached = (script) => `${DETACH} "$(cat <<'END'\n${script}\nEND\n)"`;
const STRAYS = {
  'a background job': `${LINGER} &`,
  'a job that ignores SIGTERM': `(trap '' TERM; ${LINGER}) &`,
  'a job with an empty environment': `env -i PATH="$PATH" ${LINGER} &`,
  'an orphan in a session of its own': detached(LINGER),
  'a child with an empty environment, of such an orphan': detached(`env -i PATH="$PATH" ${LINGER}; true`),
};

function start(command, options = {}) {
  const space = workspace();
  const ended = runProcess({ command, cwd: space.root, env: cleanEnv(), onOutput: () => {}, ...options });
  const stray = until(() => existsSync(space.path('pid'))).then(() => Number(space.read('pid')));
  return { ended, stray };
}

describe.each(Object.entries(STRAYS))('%s', (_, stray) => {
  test('ends when the run is aborted', async () => {
    const controller = new AbortController();
    const run = start(`${stray}\nsleep 600`, { signal: controller.signal });
    expect(isRunning(await run.stray)).toBe(true);
    controller.abort();
    expect(await run.ended).toEqual({ how: 'aborted' });
    expect(isRunning(await run.stray)).toBe(false);
  });

  test('ends when the command exits', async () => {
    const run = start(`${stray}\nuntil test -f pid; do sleep 0.02; done; exit 3`);
    expect(await run.ended).toEqual({ how: 'exited', exitCode: 3 });
    expect(isRunning(await run.stray)).toBe(false);
  });
});

test("one run's end leaves another's processes alone", async () => {
  const controller = new AbortController();
  const other = start(LINGER, { signal: controller.signal });
  const pid = await other.stray;
  await runShell('true', { cwd: workspace().root, env: cleanEnv() });
  expect(isRunning(pid)).toBe(true);
  controller.abort();
  await other.ended;
});

test('the command ends even when Epicycle itself is killed', async () => {
  const space = workspace();
  const source = `import { runShell } from './src/process/run-shell.js';
    await runShell(${JSON.stringify(`sleep 0.1; ${LINGER}`)}, { cwd: '.', env: process.env });`;
  const { child } = await runBundled(source, space);
  await until(() => existsSync(space.path('pid')));
  child.kill('SIGKILL');
  await until(() => !isRunning(Number(space.read('pid'))));
});

test('ps, which serves where there is no /proc, shows a process with its family and environment', async () => {
  const tag = `TAG_${randomUUID().slice(0, 8)}`;
  const child = spawn('sleep', ['600'], { env: cleanEnv({ [tag]: '1' }), detached: true });
  onTestFinished(() => void child.kill('SIGKILL'));
  const tagged = processesFromPs().filter((entry) => entry.hasInEnvironment(tag));
  expect(tagged).toMatchObject([{ pid: child.pid, parent: process.pid, group: child.pid }]);
});

describe('a shell command', () => {
  const run = (command, options = {}) => runShell(command, { cwd: workspace().root, env: cleanEnv(), ...options });

  test('gives its exit code and its last 20 lines', async () => {
    const result = await run('i=0; while test $i -lt 30; do i=$((i+1)); echo "line $i"; echo; done; exit 7');
    const lastLines = Array.from({ length: 20 }, (_, index) => `line ${index + 11}`);
    expect(result).toEqual({ exitCode: 7, aborted: false, lastLines });
  });

  test('shows no colour code and no credential from stderr', async () => {
    const { lastLines } = await run(`printf '\\033[31mfailed\\033[0m with ghp_%s\\n' ${'aB3'.repeat(12)} >&2`);
    expect(lastLines).toEqual(['failed with [REDACTED GitHub token]']);
  });

  test('does not wait for input', async () => {
    expect(await run('cat')).toMatchObject({ exitCode: 0 });
  });

  test("sees none of GitHub's tokens, inputs or command files", async () => {
    const names = [
      'GITHUB_TOKEN',
      'GH_TOKEN',
      'INPUT_GITHUB-TOKEN',
      'ACTIONS_RUNTIME_TOKEN',
      'GITHUB_ENV',
      'GITHUB_PATH',
    ];
    const env = cleanEnv({ ...Object.fromEntries(names.map((name) => [name, 'probe'])), GITHUB_SHA: 'probe' });
    expect((await run('env | grep =probe', { env })).lastLines).toEqual(['GITHUB_SHA=probe']);
  });

  test('never looks green when it was killed, aborted or could not start', async () => {
    expect(await run('kill -9 $$')).toMatchObject({ exitCode: 137 });
    expect(await run('true', { signal: AbortSignal.abort() })).toMatchObject({ exitCode: 143, aborted: true });
    expect(await run('true', { cwd: workspace().path('absent') })).toMatchObject({ exitCode: 127 });
    expect(await run('true\0')).toMatchObject({ exitCode: 127 });
  });
});
