import assert from 'node:assert/strict';
import { test } from 'node:test';
import { booksOf, saveBook } from '../src/wish-list.js';

test('a book that is saved twice is on the list once', () => {
  saveBook('reader@example.com', 'moss');
  saveBook('reader@example.com', 'moss');
  assert.deepEqual(booksOf('reader@example.com'), ['moss']);
});

test('an unknown book is refused', () => {
  assert.throws(() => saveBook('reader@example.com', 'nothing'), /No book/);
});
