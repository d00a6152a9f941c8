// What a machine keeps between runs, in memory: the working files, their checkpoints and the records.
import { createHash } from 'node:crypto';
import { memoryFiles } from '../../../src/base/files.js';
import { Ledger } from '../../../src/engine/records/ledger.js';

type Files = Record<string, string>;

export const ROOT = '/repo';

/** Git's id of a file with this content. */
export const blobId = (content: string) =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(content)}\0${content}`)
    .digest('hex');

/** The end of a process, which comes by itself before its write number `atWrite`. */
function deathOfProcess(atWrite: number) {
  let writes = 0;
  let stop = () => {};

  const death = {
    hasCome: false,
    stopped: new Promise<void>((resolve) => {
      stop = resolve;
    }),
    bring() {
      death.hasCome = true;
      stop();
    },
    allowsWrite() {
      death.hasCome ||= ++writes === atWrite;
      return !death.hasCome;
    },
  };
  return death;
}

function memoryShelf(allowsWrite: () => boolean) {
  const documents = new Map<string, string>();
  let tick = 0;

  // Several runs fit in a millisecond here, so the shelf's own count of writes stands for the time.
  function timed(data) {
    tick += 1;
    const open = data.open?.since > tick ? { ...data.open, since: tick } : data.open;
    return { ...data, open, savedAt: data.savedAt && Math.min(data.savedAt, tick) };
  }

  return {
    read: (section, name) => JSON.parse(documents.get(`${section}/${name}`) ?? 'null') ?? undefined,
    write: (section, name, data) => allowsWrite() && documents.set(`${section}/${name}`, JSON.stringify(timed(data))),
    remove: (section, name) => allowsWrite() && documents.delete(`${section}/${name}`),
    names: (section) =>
      [...documents.keys()].filter((key) => key.startsWith(`${section}/`)).map((key) => key.slice(section.length + 1)),
  };
}

export const differences = (a: Files, b: Files) => Object.keys({ ...a, ...b }).filter((path) => a[path] !== b[path]);

/** `files` is the working tree, which the caller changes in place. It starts out committed. */
export function memoryMachine(files: Files) {
  const trees: Files[] = [];
  const ids = new Map<string, string>();
  const contents = new Map<string, string>();

  function idOf(content: string | undefined) {
    if (content === undefined) return null;
    if (!ids.has(content)) ids.set(content, blobId(content));
    contents.set(ids.get(content), content);
    return ids.get(content);
  }

  const keep = () => String(trees.push({ ...files }) - 1);
  const treeOf = (snapshot) => trees[Number(snapshot['.']?.tree)] ?? {};
  const committed = async (snapshot) => ({ '.': { ...snapshot['.'], tree: snapshot['.'].head } });
  let head = keep();
  let current = {};
  let death = deathOfProcess(0);
  const shelf = memoryShelf(() => death.allowsWrite());
  const ledger = new Ledger(shelf);

  const history = {
    current: () => current,
    async diff(from, to) {
      const [before, after] = [treeOf(from), treeOf(to)];
      return differences(before, after).map((path) => ({ path, before: idOf(before[path]), after: idOf(after[path]) }));
    },
    lineCounts: async () => new Map(),
    read: async (_, id) => Buffer.from(contents.get(id)),
    filesAt: (snapshot) => memoryFiles(treeOf(snapshot)),
    idsAt: async (snapshot, paths) => new Map(paths.map((path) => [path, idOf(treeOf(snapshot)[path])])),
    committed,
    sharedCommit: committed,
    oldVersions: async () => [],
    storyStart: committed,
    mergedBase: async () => undefined,
  };

  return {
    files,
    history,
    treeOf,
    shelf,
    ledger,
    runsSince: (time: number) =>
      ledger
        .runIds()
        .map((id) => ledger.run(id))
        .filter(({ savedAt, passes }) => savedAt >= time && passes.length > 0),
    /** Once the process is dead, nothing that it writes is kept. */
    startProcess(diesAtWrite = 0) {
      death = deathOfProcess(diesAtWrite);
      return death;
    },
    present: {
      root: ROOT,
      changedFiles: async (recorded) =>
        recorded.filter(({ path, id }) => idOf(files[path]) !== id).map(({ path }) => path),
      isTouchedSince: ({ checkpoint }, path) => treeOf(checkpoint)[path] !== files[path],
    },
    look() {
      current = { '.': { tree: keep(), head } };
    },
    commit() {
      head = keep();
    },
    committedFiles: () => trees[Number(head)],
  };
}
