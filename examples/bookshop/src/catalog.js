const BOOKS = new Map([
  ['tides', { title: 'A Year of Tides', priceCents: 1995 }],
  ['moss', { title: 'Moss and Stone', priceCents: 1245 }],
  ['maps', { title: 'Maps of Nowhere', priceCents: 3000 }],
]);

export function findBook(id) {
  const book = BOOKS.get(id);
  if (!book) throw new Error(`No book has the id ${id}.`);
  return book;
}
