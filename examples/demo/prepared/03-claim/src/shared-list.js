import { findBook } from './catalog.js';
import { ownerOf } from './share-link.js';
import { booksOf } from './wish-list.js';

export function sharedList(link) {
  const owner = ownerOf(link);
  if (!owner) throw new Error(`No list has the link ${link}.`);
  return booksOf(owner).map((id) => findBook(id).title);
}
