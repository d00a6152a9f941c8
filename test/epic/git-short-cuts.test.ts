import { expect, test } from 'vitest';
import { readBlobs } from '../../src/git/blobs.js';
import { mayHaveBranch } from '../../src/git/branches.js';
import { findRepository } from '../../src/git/snapshot.js';
import { repository } from '../support/workspace.js';

test('a branch is noticed without starting git, whether its ref is loose or packed', async () => {
  const shop = repository();
  const found = (await findRepository(shop.root)) ?? expect.unreachable();
  const name = 'epicycle/wip/shop/story-01';
  expect(mayHaveBranch(found, name)).toBe(false);

  shop.git('branch', name);
  expect(mayHaveBranch(found, name)).toBe(true);

  shop.git('pack-refs', '--all');
  expect(mayHaveBranch(found, name)).toBe(true);

  shop.git('branch', '--delete', name);
  expect(mayHaveBranch(found, name)).toBe(false);
});

test('blobs are read together, and an id that is none does not disturb the others', async () => {
  const shop = repository({ 'a.txt': 'one\n', 'b.txt': 'two' });
  const [a, commit, b] = shop.git('rev-parse', 'HEAD:a.txt', 'HEAD', 'HEAD:b.txt').split('\n');

  const blobs = await readBlobs(shop.root, [a, '1'.repeat(40), commit, b]);

  expect([...blobs].map(([id, bytes]) => [id, bytes.toString()])).toEqual([
    [a, 'one\n'],
    [b, 'two'],
  ]);
});
