import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { findSecrets } from '../../src/base/secrets.js';

function corpusTexts() {
  if (!process.env.EPICYCLE_CORPUS) throw new Error('Set EPICYCLE_CORPUS to the folder of the public epics.');
  return readdirSync(resolve(process.env.EPICYCLE_CORPUS), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

test('nothing in the corpus is taken for a credential, its commit hashes included', () => {
  const texts = corpusTexts();
  expect(texts.some(({ text }) => /`[0-9a-f]{7,40}`/.test(text))).toBe(true);
  expect(
    texts.flatMap(({ path, text }) => findSecrets(text).map(({ kind, line }) => `${path}:${line} ${kind}`)),
  ).toEqual([]);
});

test('a token planted in the middle of each file is found on its line', () => {
  for (const { path, text } of corpusTexts()) {
    const lines = text.split('\n');
    const middle = Math.floor(lines.length / 2);
    lines[middle] += ` ghp_${'aB3'.repeat(12)}`;
    expect(findSecrets(lines.join('\n')), path).toMatchObject([{ kind: 'GitHub token', line: middle + 1 }]);
  }
});
