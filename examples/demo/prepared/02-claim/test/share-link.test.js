import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkFor, ownerOf } from '../src/share-link.js';

test('a link leads back to its reader', () => {
  assert.equal(ownerOf(linkFor('reader@example.com')), 'reader@example.com');
});
