import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import schema from '../../schemas/config.json';
import { parseConfigFile } from '../../src/base/config-file.js';
import { PROJECT } from '../support/built.js';
import { descendants } from '../support/descendants.js';
import { commandsIn } from '../support/help.js';
import { workspace } from '../support/workspace.js';
import { blocksIn, PAGES, page } from './pages.js';

const anchorOf = (heading) =>
  descendants(heading)
    .map(({ value }) => value ?? '')
    .join('')
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('every link in the manual leads to a file, and to a heading in it', () => {
  const dead = PAGES.flatMap(({ path, ofType }) =>
    ofType('link').flatMap(({ url }) => {
      if (/^https?:/.test(url)) return [];
      const [file, anchor] = url.split('#');
      const target = file ? posix.join(posix.dirname(path), file) : path;
      const found = anchor
        ? page(target)?.ofType('heading').map(anchorOf).includes(anchor)
        : existsSync(join(PROJECT, target));
      return found ? [] : `${path}: ${url}`;
    }),
  );
  expect(dead).toEqual([]);
});

test('the README lists every page', () => {
  const linked = page('README.md')
    .ofType('link')
    .map(({ url }) => url);
  expect(
    PAGES.slice(1)
      .map(({ path }) => path)
      .filter((path) => !linked.includes(path)),
  ).toEqual([]);
});

test.each(blocksIn('yaml'))('the YAML at %s is a valid config, or a part of a workflow', (place, text) => {
  const isWorkflow = /^\s*(?:- )?(?:uses|run|jobs|permissions):/m.test(text);
  expect(isWorkflow ? parse(text) : parseConfigFile(text, place)).toBeTypeOf('object');
});

test('the configuration page names every key', () => {
  const keysOf = ({ properties = {} }) => Object.entries(properties).flatMap(([key, value]) => [key, ...keysOf(value)]);
  expect(keysOf(schema).filter((key) => !page('docs/configuration.md').text.includes(`\`${key}\``))).toEqual([]);
});

test('the troubleshooting page names every error code, and no other', () => {
  const source = readdirSync(join(PROJECT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(PROJECT, 'src', name), 'utf8'))
    .join('\n');
  const raised = [
    ...source.matchAll(/(?:\bcode: |Error\(\s*|unresolved\(\s*|refus\w*\(\s*|finding\(\s*)'([A-Z]+_[A-Z_]+)'/g),
  ].map(([, code]) => code);
  const named = page('docs/troubleshooting.md').text.match(/(?<=`)[A-Z]+_[A-Z_]+(?=`)/g);
  expect(raised.length).toBeGreaterThan(50);
  expect([...new Set(raised)].filter((code) => !named.includes(code))).toEqual([]);
  expect(named.filter((code) => !source.includes(code))).toEqual([]);
});

test('every command has an example and the shared flags in its help, and the manual names each of its flags', async () => {
  const space = workspace();
  const manual = PAGES.map(({ text }) => text).join('\n');
  const check = async (words) => {
    const { stdout } = await space.run([...words, '--help']);
    expect(stdout, words.join(' ')).toMatch(/^Examples?:\n {2}.*epicycle /m);
    const commands = commandsIn(stdout);
    if (commands.length > 0) return Promise.all(commands.map((name) => check([...words, name])));
    const flags = stdout.match(/(?<=^ {2})--[a-z-]+/gm);
    expect(flags).toEqual(expect.arrayContaining(['--root', '--json']));
    expect(
      flags.filter((flag) => !manual.includes(flag)),
      words.join(' '),
    ).toEqual([]);
  };
  await check([]);
});
