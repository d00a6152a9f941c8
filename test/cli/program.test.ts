import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { commandsIn } from '../support/help.js';
import { workspace } from '../support/workspace.js';

test.each([
  [['stauts'], /^BAD_USAGE: unknown command 'stauts' \(Did you mean status\?\)\nRun `epicycle --help`/],
  [['handoff', 'save'], /^BAD_USAGE: missing required argument 'title'\nRun `epicycle handoff save --help`/],
  [['status', '--root', 'nowhere'], /^BAD_USAGE: --root nowhere is not a folder/],
  [[], /^Usage: epicycle.*BAD_USAGE: no command was given/s],
])('%j is bad usage, with a way on', async (args, message) => {
  expect(await workspace().run(args)).toMatchObject({
    exitCode: 64,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('the help groups the commands by job, and gives each one line', async () => {
  const { stdout } = await workspace().run(['--help']);
  const groups = stdout.split('\n\n').filter((section) => commandsIn(section).length > 0);

  expect(groups.map((group) => `${group.split('\n')[0]} ${commandsIn(group).join(' ')}`)).toEqual([
    'Plan and build: plan run converge',
    'Follow and accept the work: status gate done runs restore',
    'Remember and hand over: summarize retro-seed audit search handoff',
    'Set up and connect: init doctor mcp bot',
  ]);
  expect(groups.join('\n')).not.toMatch(/^ {3}/m);
});

test("every command's help explains each of its arguments", async () => {
  const helpOf = async (words) => (await workspace().run([...words, '--help'])).stdout;
  const commands = [
    ...commandsIn(await helpOf([])).map((name) => [name]),
    ...commandsIn(await helpOf(['handoff'])).map((name) => ['handoff', name]),
  ];

  for (const words of commands) {
    const help = await helpOf(words);
    const names = help.split('\n')[0].match(/(?<=[<[])(?!options|command)[\w-]+/g) ?? [];
    for (const name of names) expect(help, words.join(' ')).toMatch(new RegExp(`^ {2}${name} +\\S`, 'm'));
  }
});

test('an error has a stack trace only with --verbose', async () => {
  const space = workspace();
  expect((await space.run(['gate', 'a', 'b'])).stderr).not.toMatch(/^ +at /m);
  expect((await space.run(['gate', 'a', 'b', '--verbose'])).stderr).toMatch(/^ +at /m);
});

test('a bug exits with 70 and asks for a report, with its stack trace only under --verbose', async () => {
  // No input is known to cause a bug, so Node is made to throw where the command prints its result.
  const space = workspace({ 'bug.cjs': "process.stdout.write = function planted() { throw new TypeError('boom'); };" });
  const runs = (...flags: string[]) =>
    space.start(['runs', ...flags], { env: { NODE_OPTIONS: '--require ./bug.cjs' } });

  expect(await runs()).toMatchObject({
    exitCode: 70,
    stderr: expect.stringMatching(/^INTERNAL_ERROR: boom\nThis is a bug in Epicycle\..*--verbose.*\n$/),
  });
  expect(await runs('--verbose')).toMatchObject({ exitCode: 70, stderr: expect.stringMatching(/^ +at .*planted/m) });
});

test.runIf(existsSync('/dev/full'))('a result that cannot be written is an I/O failure', () => {
  const script = ['-c', 'node "$0" status --root examples/bookshop > /dev/full', CLI];
  const { status, stderr } = spawnSync('sh', script, { cwd: PROJECT, env: cleanEnv(), encoding: 'utf8' });
  expect([status, stderr]).toEqual([
    74,
    expect.stringMatching(/^IO_ERROR: the disk is full .* in standard output\n.*\n$/),
  ]);
});
