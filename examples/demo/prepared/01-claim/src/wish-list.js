import { findBook } from './catalog.js';

const lists = new Map();

export const booksOf = (email) => [...(lists.get(email) ?? [])];

export function saveBook(email, id) {
  findBook(id);
  lists.set(email, new Set([...booksOf(email), id]));
}
