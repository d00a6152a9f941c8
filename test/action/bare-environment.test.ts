// The Action as a script or another tool starts it: a few inputs, and little of what a runner provides.
import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { epic, shop } from '../events/scenes.js';
import { ACTION } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';

async function start(env) {
  const space = workspace({ 'damaged.json': '{"action":', ...epic(1), ...shop([{}]) });
  const options = { cwd: space.root, env: cleanEnv(env), extendEnv: false, reject: false, all: true };
  return { space, ...(await execa(process.execPath, [ACTION], options)) };
}

const FILES = { GITHUB_OUTPUT: 'output', GITHUB_STEP_SUMMARY: 'summary', GITHUB_EVENT_PATH: 'no-event.json' };

test.each([
  [{ INPUT_COMMAND: 'summarize', 'INPUT_EPIC-ID': '1' }, 'OK'],
  [{ INPUT_COMMAND: 'retro-seed' }, 'OK'],
  [{ INPUT_COMMAND: 'audit' }, 'AUDIT_FAILED'],
  [{ INPUT_COMMAND: 'status' }, 'OK'],
  [{ INPUT_COMMAND: 'gate', INPUT_EPIC: 'shop', INPUT_STORY: '1' }, 'eligible'],
])("%j needs no token or event, and creates the runner's files", async (inputs, result) => {
  const { space } = await start({ ...inputs, ...FILES });
  expect(space.read('output').split('\n')[1]).toBe(result);
  expect(space.read('summary')).toMatch(/^## /);
  expect(space.read('summary')).not.toContain('github.com//');
});

test.each([
  ['no-event.json', 'ENOENT'],
  ['damaged.json', 'JSON'],
])('the event file %s stops only a command that needs the event', async (file, cause) => {
  const event = { GITHUB_EVENT_NAME: 'issue_comment', GITHUB_EVENT_PATH: file };

  const status = await start({ ...event, INPUT_COMMAND: 'status' });
  expect(status.exitCode).toBe(0);
  expect(status.all).not.toContain(file);

  const comment = await start({ ...event, INPUT_COMMAND: 'comment' });
  expect(comment.exitCode).toBe(65);
  expect(comment.all).toMatch(new RegExp(`BAD_EVENT: the event could not be read \\(.*${cause}`));
});

test.runIf(existsSync('/dev/full'))('a full disk under the job summary is a named error', async () => {
  const { exitCode, all } = await start({ INPUT_COMMAND: 'status', GITHUB_STEP_SUMMARY: '/dev/full' });
  expect([exitCode, all]).toEqual([74, expect.stringContaining('::error title=IO_ERROR::IO_ERROR: the disk is full')]);
});
