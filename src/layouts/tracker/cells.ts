import { posix } from 'node:path';
import { keyOf } from '../../base/text.js';
import { decodeUrlPath } from '../../base/url-path.js';
import { plainValue } from '../../markdown/fields.js';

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
