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

/** Obsidian's link, as in `[[story-02]]` or `[[story-02#Goal\|the story]]`. */
const WIKI_LINK = /\[\[([^[\]|#\\]{1,500})[^[\]]{0,500}\]\]/;
/** Google Docs and Notion take `story-02.md` for a site in Moldova, and link it. */
const MISTAKEN_SITE = /^https?:\/\/([^/]+\.md)\/?$/i;

function writtenPath(cell: string): string {
  const note = WIKI_LINK.exec(cell)?.[1]?.trim();
  if (note) return /\.md$/i.test(note) ? note : `${note}.md`;

  const link = LINK.exec(cell);
  if (!link) return /`([^`]+)`/.exec(cell)?.[1] ?? cell;

  // Only the name is linked, so in `archive/[story-02.md](http://story-02.md)` the folder stands before the link.
  const target = linkTarget(link[2] ?? link[3] ?? '');
  return MISTAKEN_SITE.test(target) && /\.md$/i.test(plainCell(link[1] ?? ''))
    ? plainCell(cell)
    : target.replace(MISTAKEN_SITE, '$1');
}

/** Most cells hold a plain file name, alone or as a link: `story-02.md`, `[Coupons](story-02.md)`. */
const PLAIN_SPEC = /^(?:([\w-]+\.md)|\[[\w .-]*\]\(([\w-]+\.md)\))$/;

/** The path in a Spec cell, relative to the epic's `folder`. Empty when the cell names no file. */
export function readSpecCell(cell: string, folder: string): string {
  const plain = PLAIN_SPEC.exec(cell);
  if (plain) return plain[1] ?? plain[2] ?? '';

  const bare = plainValue(writtenPath(cell))
    .replace(/\\(?=_)|(?<=\w)\\(?=-\w|\.md)/g, '')
    .replaceAll('\\', '/');
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  if (NOTHING.has(keyOf(path))) return '';

  // GitHub's links may start at the repository's top, and Obsidian's at the vault's.
  const inFolder = `/${path}`.lastIndexOf(`/${folder}/`);
  const isFromTop = inFolder >= 0 && !path.startsWith('.') && !path.includes('://');
  return posix.normalize(isFromTop ? path.slice(inFolder + folder.length + 1) : path);
}
