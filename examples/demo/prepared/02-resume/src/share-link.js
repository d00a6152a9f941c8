import { randomUUID } from 'node:crypto';

const owners = new Map();

export function linkFor(email) {
  const link = `/lists/${randomUUID()}`;
  owners.set(link, email);
  return link;
}

export const ownerOf = (link) => owners.get(link);
