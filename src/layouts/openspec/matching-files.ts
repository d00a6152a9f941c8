// The files of a change that one of a schema's paths stands for, such as `specs/**/*.md`.
import { posix } from 'node:path';
import { type EpicycleError, inputError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';

/** This ends a walk through links that form a loop. */
const MAX_DEPTH = 12;
/** Each further wildcard multiplies the time that a failing match can take. */
const MAX_WILDCARDS = 3;

const IS_GLOB = /[*?[{]/;
const GLOB_TOKEN = /\*\*\/|\*+|\[!?[\w-]+\]|\{[^{}]*\}|./g;
const WILDCARDS: Record<string, string> = { '**/': '(?:[^/]+/)*', '*': '[^/]*', '**': '.*', '?': '[^/]' };

function unreadablePath(pattern: string, folder: string): EpicycleError {
  return inputError({
    code: 'BAD_TOOL_SETTINGS',
    message: `the change's schema has the path ${JSON.stringify(pattern)}, which Epicycle cannot follow`,
    fix: `In openspec/schemas/, give a path inside the change, with at most ${MAX_WILDCARDS} of * and {a,b}.`,
    file: folder,
  });
}

function sourceOf(glob: string): string {
  return glob.replace(GLOB_TOKEN, (token) => {
    if (token.length > 1 && token.startsWith('[')) return token.replace('!', '^');
    if (token.length > 1 && token.startsWith('{'))
      return `(?:${token.slice(1, -1).split(',').map(sourceOf).join('|')})`;
    return WILDCARDS[token] ?? token.replace(/[^\w/]/g, '\\$&');
  });
}

function matcherOf(pattern: string, folder: string): RegExp {
  const wildcards = pattern.match(/\*+|\{/g) ?? [];
  const isExtendedGlob = /[!+@*?]\(/.test(pattern);
  if (wildcards.length > MAX_WILDCARDS || isExtendedGlob) throw unreadablePath(pattern, folder);

  try {
    return new RegExp(`^${sourceOf(pattern)}$`);
  } catch {
    throw unreadablePath(pattern, folder);
  }
}

async function pathsBelow(files: Files, folder: string, depth: number): Promise<string[]> {
  const paths: string[][] = [];

  for (const { name, kind } of await files.list(folder)) {
    if (name.startsWith('.')) continue;

    if (kind === 'file') paths.push([`${folder}/${name}`]);
    else if (depth < MAX_DEPTH) paths.push(await pathsBelow(files, `${folder}/${name}`, depth + 1));
  }

  return paths.flat();
}

export async function matchingFiles(files: Files, folder: string, written: string): Promise<string[]> {
  const pattern = posix.normalize(written.replaceAll('\\', '/'));
  if (/^(?:\/|\.\.\/)/.test(pattern)) throw unreadablePath(written, folder);

  if (!IS_GLOB.test(pattern)) {
    const path = `${folder}/${pattern}`;
    return (await files.kind(path)) === 'file' ? [path] : [];
  }

  const matcher = matcherOf(pattern, folder);
  return (await pathsBelow(files, folder, 0)).filter((path) => matcher.test(path.slice(folder.length + 1)));
}
