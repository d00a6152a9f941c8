// Other tests trust that a run in the reused process ends as it would in a process of its own.
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cleanEnv } from '../environment.js';
import { workspace } from '../workspace.js';
import { buildRepeatable } from './repeatable.js';
import { runInReusedProcess } from './run.js';

async function program(source: string) {
  const space = workspace({ 'dist/main.mjs': source });
  const bundle = space.path('dist/main.mjs');
  await buildRepeatable(bundle);

  const options = { cwd: space.root, env: cleanEnv(), extendEnv: false, reject: false, stripFinalNewline: false };
  return {
    reused: (env = {}) => runInReusedProcess(bundle, ['one'], space.root, cleanEnv(env), 'ação'),
    fresh: () => execa(process.execPath, [bundle, 'one'], { ...options, input: 'ação' }),
  };
}

test.each([
  ['reads its surroundings', 'console.log(process.argv, process.cwd(), { ...process.env }.HOME, import.meta.url);'],
  ['reads its input', 'for await (const bytes of process.stdin) console.log(bytes);'],
  ['works on after its last line', "setTimeout(() => { process.stdout.write('late'); process.exitCode = 3; }, 20);"],
  ['throws', "console.log('before'); throw new Error('broken');"],
  ['leaves a rejection unhandled', "Promise.reject(new Error('broken'));"],
  ['awaits what never comes', 'await new Promise(() => {});'],
  ['exits at once', 'process.exit(4);'],
  ['sets its exit code on exit', "process.once('exit', () => { process.exitCode = 5; });"],
  ['is killed', "process.kill(process.pid, 'SIGKILL');"],
])('a program that %s ends as it does in its own process', async (_, source) => {
  const { reused, fresh } = await program(source);
  const { exitCode, signal, stdout } = await fresh();
  expect(await reused()).toMatchObject({ exitCode, signal, stdout });
});

test('the next run has the same process, but none of the variables, listeners or exit code of the last', async () => {
  const { reused } = await program(`
    let runs = 0;
    process.on('SIGINT', () => {});
    console.log(++runs, process.listenerCount('SIGINT'), process.env.FAIL);
    console.error(process.pid);
    if (process.env.FAIL) process.exitCode = 1;`);

  const first = await reused({ FAIL: 'yes' });
  expect(first).toMatchObject({ exitCode: 1, stdout: '1 1 yes\n' });
  expect(await reused()).toMatchObject({ exitCode: 0, stdout: '1 1 undefined\n', stderr: first.stderr });
});
