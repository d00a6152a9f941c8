import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkFor } from '../src/share-link.js';
import { sharedList } from '../src/shared-list.js';
import { saveBook } from '../src/wish-list.js';

test("a link shows the titles on its reader's list", () => {
  saveBook('reader@example.com', 'tides');
  assert.deepEqual(sharedList(linkFor('reader@example.com')), ['A Year of Tides']);
});

test('an unknown link is refused', () => {
  assert.throws(() => sharedList('/lists/unknown'), /No list/);
});
