import { findChangedChecks } from '../../src/engine/changed-checks/changed-checks.js';

export type Tree = Record<string, string | Uint8Array | null>;

const bytes = (content) => (typeof content === 'string' ? Buffer.from(content) : (content ?? undefined));

/** The checks for a tree and the edits to it, where `null` deletes a file. `reads` collects every path that is read. */
export function find(before: Tree, edits: Tree, verify?: string, reads: string[] = []) {
  const read = async (tree: Tree, path: string) => {
    reads.push(path);
    return Object.hasOwn(tree, path) ? bytes(tree[path]) : undefined;
  };
  const changes = Object.keys(edits).map((path) => ({
    path,
    before: () => read(before, path),
    after: () => read(edits, path),
  }));
  return findChangedChecks(changes, { verify, readBefore: (path) => read(before, path) });
}

/** Each check as `kind path: detail`. */
export async function lines(before: Tree, edits: Tree, verify?: string) {
  return (await find(before, edits, verify)).map(({ kind, path, detail }) => `${kind} ${path}: ${detail}`);
}
