// esbuild tells chunks apart by a hash of their content. An edit to one module then renames its chunk, which changes
// every chunk that imports it, and so on upwards. Here each chunk is named after a module that it holds.
import { posix } from 'node:path';

/** `src/base/errors.ts` becomes `base.errors`, and `node_modules/yaml/dist/index.js` becomes `yaml.dist.index`. */
function nameOfModule(path) {
  return path
    .replace(/^(on-demand:)?(src|node_modules)\//, '')
    .replace(/\.\w+$/, '')
    .replace(/[^\w-]+/g, '.')
    .replace(/^\./, '');
}

/**
 * The module that a shared chunk is named after. It is one that other chunks import, so that adding a private helper
 * renames nothing, and one of ours if there is a choice.
 */
function leadingModule(modules, inputs) {
  const held = new Set(modules);
  const outsiders = Object.keys(inputs).filter((path) => !held.has(path));
  const importedFromOutside = new Set(outsiders.flatMap((path) => inputs[path].imports.map((each) => each.path)));

  const sorted = modules.toSorted();
  const candidates = [...sorted.filter((path) => importedFromOutside.has(path)), ...sorted];
  return candidates.find((path) => path.startsWith('src/')) ?? candidates[0];
}

function nameOfChunk({ entryPoint, inputs: held }, inputs) {
  if (entryPoint) return nameOfModule(entryPoint);

  // The one chunk that holds no module has esbuild's own helpers.
  const leader = leadingModule(Object.keys(held), inputs);
  return `shared.${leader ? nameOfModule(leader) : 'esbuild'}`;
}

/** Maps the hashed file name of each chunk to its stable one. */
function stableNames({ inputs, outputs }) {
  const names = new Map();
  const taken = new Set();

  for (const [path, output] of Object.entries(outputs)) {
    if (posix.basename(posix.dirname(path)) !== 'chunks') continue;

    const name = `${nameOfChunk(output, inputs)}.mjs`;
    if (taken.has(name)) throw new Error(`Two chunks would be named ${name}. Rename the module behind one of them.`);
    taken.add(name);
    names.set(posix.basename(path), name);
  }
  return names;
}

/** Takes `[path, text]` pairs, and gives them back with stable names both in the paths and in the imports. */
export function withStableNames(files, metafile) {
  const names = stableNames(metafile);
  const rename = (text) => text.replace(/\bchunk-[A-Z0-9]{8}\.mjs/g, (hashed) => names.get(hashed) ?? hashed);
  return files.map(([path, text]) => [rename(path), rename(text)]);
}
