// Git's ids, worked out without starting git.
import { createHash } from 'node:crypto';

export const OBJECT_FORMATS = ['sha1', 'sha256'] as const;
export type ObjectFormat = (typeof OBJECT_FORMATS)[number];

export const isObjectId = (text: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

export const formatOf = (id: string): ObjectFormat => (id.length === 64 ? 'sha256' : 'sha1');

export function blobId(bytes: Uint8Array, format: ObjectFormat): string {
  return createHash(format).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** Git knows this tree even in a repository that does not hold it. */
export const emptyTree = (format: ObjectFormat): string => createHash(format).update('tree 0\0').digest('hex');
