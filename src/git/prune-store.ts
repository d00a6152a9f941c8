// Frees what no checkpoint needs. A kill at any point leaves every kept tree whole.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatOf, OBJECT_FORMATS } from './object-ids.js';
import { git } from './run-git.js';
import { objectsIn, type Store, type StoreAccess } from './store.js';

const namesIn = (folder: string, pattern: RegExp): string[] => readdirSync(folder).filter((name) => pattern.test(name));

function pruneLooseObjects(objects: string, kept: ReadonlySet<string>): void {
  for (const prefix of namesIn(objects, /^[0-9a-f]{2}$/)) {
    const names = readdirSync(join(objects, prefix));
    const unneeded = names.filter((name) => !kept.has(prefix + name));

    if (unneeded.length === names.length) rmSync(join(objects, prefix), { recursive: true });
    else for (const name of unneeded) rmSync(join(objects, prefix, name));
  }
}

/** A pack that holds nothing to free is left as it is, so that pruning does not copy the whole project each time. */
async function prunePacks(store: Store, access: StoreAccess, kept: ReadonlySet<string>): Promise<void> {
  const folder = join(access.cwd, 'objects/pack');
  const needed = new Set<string>();

  for (const index of namesIn(folder, /^pack-.*\.idx$/)) {
    const listing = await git(access.cwd, ['show-index'], { ...access, input: readFileSync(join(folder, index)) });
    const ids = listing.match(/\b[0-9a-f]{40,}/g) ?? [];
    const survivors = ids.filter((id) => kept.has(id));

    if (survivors.length === ids.length) needed.add(index.replace('.idx', ''));
    else if (survivors.length > 0) for (const pack of await store.pack(survivors, access)) needed.add(pack);
  }

  // This also removes what a killed git left half written.
  for (const name of readdirSync(folder)) {
    if (!needed.has(name.replace(/\.\w+$/, ''))) rmSync(join(folder, name), { force: true });
  }
}

/** Nothing else may be writing to the store meanwhile. */
export async function pruneStore(store: Store, trees: readonly string[]): Promise<void> {
  for (const format of OBJECT_FORMATS.filter((each) => store.exists(each))) {
    const access = await store.open(format);
    const ofFormat = trees.filter((tree) => formatOf(tree) === format);
    const kept = new Set(await objectsIn(ofFormat, access));

    await prunePacks(store, access, kept);
    pruneLooseObjects(store.objects(format), kept);
  }
}
