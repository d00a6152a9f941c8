import { posix } from 'node:path';
import { keyOf } from '../../base/text.js';
import { decodeUrlPath } from '../../base/url-path.js';
import { plainValue } from '../../markdown/fields.js';
import type { Dependency } from '../../plan/epic.js';

const LINK = /\[([^[\]]*)\]\((?:<([^<>]*)>|((?:[^()]|\([^()]*\)){0,1000}))\)/;
const LINKS = new RegExp(LINK, 'g');
const NOTHING = new Set(['', 'none', 'n a', 'nenhum', 'nenhuma']);

/** A cell's words without links, bold and backticks. */
export function plainCell(cell: string): string {
  return plainValue(cell.replace(LINKS, '$1'));
}

function linkTarget(destination: string): string {
  const path = destination.trim().split(/ ["']|#/, 1)[0] ?? '';
  return decodeUrlPath(path);
}

/** The path in a Spec cell, relative to the epic's folder. Empty when the cell names no file. */
export function readSpec(cell: string): string {
  const link = LINK.exec(cell);
  const written = link ? linkTarget(link[2] ?? link[3] ?? '') : (/`([^`]+)`/.exec(cell)?.[1] ?? cell);
  const bare = plainValue(written).replaceAll('\\_', '_').replaceAll('\\', '/');
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  return NOTHING.has(keyOf(path)) ? '' : posix.normalize(path);
}

/** `01 02` is two steps, where `core 06` is one. */
const BARE_STEPS = /^\d+[a-z]?(?: \d+[a-z]?)+$/i;
const OF_EPIC = /^([^\s/:]+)(?: step | +|[/:] ?)([^\s/]+)$/i;

function readDependency(text: string): Dependency {
  const bare = text.replace(/^(?:steps? |story |stories |#)/i, '').replace(/\.$/, '');
  const [, epic, step = bare] = OF_EPIC.exec(bare) ?? [];
  return { text, epic, step };
}

export function readDepends(cell: string): Dependency[] {
  return plainCell(cell)
    .replace(/\([^()]*\)|~~[^~]*~~/g, '')
    .split(/[,;]|<br ?\/?>| (?:and|&|\+) /i)
    .map((item) => item.trim())
    .flatMap((item) => (BARE_STEPS.test(item) ? item.split(' ') : item))
    .filter((text) => !NOTHING.has(keyOf(text)))
    .map(readDependency);
}
