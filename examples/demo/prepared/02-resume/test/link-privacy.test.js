import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ownerOf } from '../src/share-link.js';

test("a link that is guessed from a reader's email leads nowhere", () => {
  assert.equal(ownerOf('/lists/reader@example.com'), undefined);
});
