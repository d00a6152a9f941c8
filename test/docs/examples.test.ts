// Each `console` block of the manual is run, and must show what Epicycle really prints.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCENES } from '../layouts/scenes.js';
import { PROJECT } from '../support/built.js';
import { repository } from '../support/workspace.js';
import { PAGES } from './pages.js';
import { bookshop, withShell } from './shell.js';

const CONFIG = '.github/epicycle.yml';
const AGENT = `  agent-command: node '${join(PROJECT, 'test/docs/agent.mjs')}'\n`;

/** That page writes its own files, and test/tracker/cli.test.ts follows it. */
const TESTED_ELSEWHERE = 'docs/trackers.md';

function commitAll(space) {
  space.git('add', '--all');
  space.git('commit', '--quiet', '--message', 'Prepare');
  return space;
}

function layoutFor(path: string) {
  const layout = /layouts\/(.*)\.md/.exec(path)?.[1];
  if (layout) return SCENES[layout].tree;

  const oneChange = Object.entries(SCENES.openspec.tree).filter(([file]) => !file.includes('share-wishlist'));
  return Object.fromEntries(oneChange);
}

async function repositoryFor(path: string) {
  if (path.startsWith('docs/layouts')) {
    return withShell(repository({ ...layoutFor(path), [CONFIG]: `converge:\n${AGENT}` }));
  }

  const space = bookshop();
  space.write({ [CONFIG]: space.read(CONFIG).replace('converge:\n', `$&${AGENT}`) });
  if (path === 'docs/run.md') await space.shell("epicycle plan wish-lists --idea 'Wish lists'");
  return commitAll(space);
}

/** Ids, times and durations differ from run to run, and so does the padding beside them. */
const steady = (text: string) =>
  text
    .replace(/\b[0-9a-f]{7,12}\b/g, 'ID')
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'TIME')
    .replace(/\b\d+(?:\.\d)?s\b/g, 'DURATION')
    .replace(/ +/g, ' ');

/** A line with only `…` stands for any lines. */
function patternOf(shown: string) {
  const escaped = steady(shown).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^…\n/gm, '(?:.*\\n)*')}$`);
}

const examples = PAGES.filter(({ path }) => path !== TESTED_ELSEWHERE)
  .map(({ path, ofType }) => [path, ofType('code').filter(({ lang }) => lang === 'console')])
  .filter(([, blocks]) => blocks.length > 0);

test.each(examples)('%s shows real output', async (path, blocks) => {
  const { shell } = await repositoryFor(path);
  const commands = blocks.flatMap(({ value }) => `${value}\n`.split(/^\$ /m).slice(1));
  expect(commands).not.toEqual([]);

  for (const text of commands) {
    const [, command, shown] = /(.*)\n([\s\S]*)/.exec(text);
    const { stdout, stderr } = await shell(command);
    expect(steady(`${stdout || stderr}\n`), command).toMatch(patternOf(shown));
  }
});
