import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import { EPIC, entryText, epicText, INDEX, indexText } from './fixtures.js';

const hasFlock = process.platform === 'linux';

/** Holds `flock(1)` on the index until its input ends, then runs `last`. */
async function holdLock(space, last = 'true') {
  const holder = spawn('flock', [INDEX, 'sh', '-c', `echo held; cat; ${last}`], { cwd: space.root, env: cleanEnv() });
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  return holder;
}

test.runIf(hasFlock)('exit 5 while flock(1) holds the index changes no file', async () => {
  const space = workspace({ [EPIC]: epicText(), [INDEX]: indexText(entryText('0002')) });
  const before = space.snapshot();
  await holdLock(space);
  expect(await space.run(['summarize', '7'])).toMatchObject({
    exitCode: 5,
    stderr: expect.stringMatching(/^INDEX_LOCK_TIMEOUT/),
  });
  expect(space.snapshot()).toEqual(before);
});

test.runIf(hasFlock)('what a lock holder writes by replacing the index is kept', async () => {
  const space = workspace({ [EPIC]: epicText(), [INDEX]: indexText(), next: indexText(entryText('0002')) });
  const holder = await holdLock(space, `mv next ${INDEX}`);
  const run = space.start(['retro-seed']);
  await once(run.stderr, 'data');
  holder.stdin.end();
  expect((await run).exitCode).toBe(0);
  expect(parse(space.read(INDEX)).entries.map((entry) => entry['epic-id'])).toEqual(['EPIC-0002', 'EPIC-0007']);
});

test.each([
  ['flock', {}],
  ['the portable lock', { PATH: '/no-tools' }],
])('twenty writers at once lose no entry, with %s', async (_, env) => {
  const ids = Array.from({ length: 20 }, (_, n) => String(n + 1).padStart(4, '0'));
  const space = workspace(Object.fromEntries(ids.map((id) => [`ai/epics/epic-${id}/epic-${id}.md`, epicText()])));
  const write = async (id) => {
    const run = await space.run(['summarize', id], { env });
    // On a starved machine a writer may wait out its five seconds. That refusal loses nothing.
    return run.exitCode === 5 ? write(id) : run.stderr;
  };
  expect(await Promise.all(ids.map(write))).toEqual(ids.map(() => ''));
  expect(parse(space.read(INDEX)).entries.map((entry) => entry['epic-id'])).toEqual(ids.map((id) => `EPIC-${id}`));
  expect(Object.keys(space.snapshot())).toHaveLength(41);
});

/** Makes the process's nth change to the file system fail, in the way that FAULT names. */
const FAULT_INJECTOR = `
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
let calls = 0;
for (const name of ['mkdirSync', 'writeFileSync', 'fsyncSync', 'linkSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (!process.env.CALLS.split(' ').includes(name) || ++calls !== Number(process.env.FAULT_AT)) return real(...args);
    if (name === 'writeFileSync') real(args[0], args[1].slice(0, 20));
    if (process.env.FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
  };
}
syncBuiltinESMExports();`;

async function* faultyRuns(FAULT, CALLS) {
  const injector = pathToFileURL(workspace({ 'inject.mjs': FAULT_INJECTOR }).path('inject.mjs'));
  const space = workspace({ [EPIC]: epicText() });
  for (let at = 1; ; at++) {
    rmSync(space.path('ai/memory'), { recursive: true, force: true });
    const run = await space.run(['summarize', '7'], {
      env: { NODE_OPTIONS: `--import=${injector}`, FAULT, CALLS, FAULT_AT: String(at) },
    });
    if (run.exitCode === 0) {
      expect(at).toBeGreaterThan(5);
      return;
    }
    yield { space, run };
  }
}

test.runIf(hasFlock)('a writer killed at any point leaves whole files, which the next run completes', async () => {
  const reference = workspace({ [EPIC]: epicText() });
  await reference.run(['summarize', '7']);
  const finished = reference.snapshot();
  for await (const { space, run } of faultyRuns(
    'kill',
    'mkdirSync writeFileSync fsyncSync linkSync renameSync rmSync',
  )) {
    expect(run.signal).toBe('SIGKILL');
    for (const [path, text] of Object.entries(space.snapshot()).filter(([path]) => !path.endsWith('.tmp'))) {
      expect([finished[path], 'schemaVersion: "1.0"\nentries: []\n']).toContain(text);
    }
    await space.run(['summarize', '7']);
    expect(space.snapshot()).toEqual(finished);
  }
});

test('a disk that fills at any write is named, and nothing is left behind', async () => {
  for await (const { space, run } of faultyRuns('full', 'writeFileSync fsyncSync')) {
    expect(run).toMatchObject({
      exitCode: 74,
      stderr: expect.stringMatching(/^IO_ERROR: the disk is full .* in ai\/memory\//),
    });
    expect(Object.keys(space.snapshot())).toEqual([EPIC]);
    expect(existsSync(space.path('ai/memory'))).toBe(false);
  }
});
