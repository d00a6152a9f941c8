// Reads the `Source:` of a research event, and checks that what it points at exists.

import { diskFiles } from '../../base/disk-files.js';
import { readText } from '../../base/files.js';

export interface FileAnchor {
  path: string;
  line?: number | undefined;
  symbol?: string | undefined;
}

/** Where a fact can be checked: in a file, or by repeating a command or a tool's query. */
export type Anchor = FileAnchor | 'output';

const PATH = String.raw`(?<path>[^\s:#()]+|\/[^:#()]+)`;
const SYMBOL = String.raw`(?<symbol>[\p{L}_$][\p{L}\p{N}_$.-]*)`;

const FILE_FORMS: readonly RegExp[] = [
  // `a.js:10-24`, `a.js#L10` or `a.js lines 10-24`
  String.raw`^(?<path>[^:#()]+?)(?::L?|#L|,? \(?lines? )(?<line>\d{1,7})\b`,
  // `a.js#total` or `a.js (total)`
  String.raw`^${PATH}(?:#|::?| \(| )${SYMBOL}(?:\(\))?(?:\)|[,;]|$)`,
  // `a.js#total and its callers`
  String.raw`^${PATH}(?:#|::)${SYMBOL}(?:\(\))? `,
  // `total() in a.js`
  String.raw`^${SYMBOL}(?:\(\))? in ${PATH}$`,
].map((form) => new RegExp(form, 'u'));

/** The ways to write a command together with its output. */
const OUTPUT_FORMS: readonly RegExp[] = [
  // npm test -> 12 passed
  /\S ?(?:-+>|=>|→|\b(?:output|result|stdout|stderr)s?[:=]) ?\S/i,
  // npm test printed 12 passed
  /\S (?:printed|prints|returned|returns|shows|showed|gave|gives) \S/i,
  // `npm test` exited 0
  /[`"',;] (?:with )?(?:outputs?|results?|exit(?:s|ed)?|reports|reported|lists|listed|finds|found|match(?:es|ed)) \S/i,
  // `npm test`: 12 passed
  /^(?:\w{1,20}:? )?`[^` ]+ [^`]+`(?:[:,] | \(| [-–—] )\S/,
];

const MARKDOWN_LINK = /^\[([^\]]*)\]\(<?([^<>()]*)/;

function fileAnchors(text: string): FileAnchor[] {
  return FILE_FORMS.flatMap((form) => {
    const { path, line, symbol } = form.exec(text)?.groups ?? {};
    if (!path) return [];

    return [{ path: path.replace(/^\.\//, ''), line: line ? Number(line) : undefined, symbol }];
  });
}

/** The ways to read `source`, which is one short line. A file comes first, because it can be checked. */
function parseAnchors(source: string): Anchor[] {
  const plain = source.replaceAll('`', '').replace(/\.$/, '');

  // In a link, either the text or the target may be the anchor.
  const candidates = MARKDOWN_LINK.exec(plain)?.slice(1) ?? [plain];
  const files = candidates.flatMap(fileAnchors);

  // A command's output is taken on trust. So a source that starts like a place in a file must not be accepted as a
  // command, or `missing.js:3 -> it is there` would be.
  const startsWithFile = /^[^\s:#]+(?::L?\d|#)/.test(plain);
  const quotesOutput = !startsWithFile && OUTPUT_FORMS.some((form) => form.test(source));
  return quotesOutput ? [...files, 'output'] : files;
}

async function existsIn(folder: string, { path, line, symbol }: FileAnchor): Promise<boolean> {
  try {
    const text = await readText(diskFiles(folder), path);
    if (text === undefined) return false;

    // The file that defines `Cart.total` may only ever say `total`.
    if (symbol) return text.includes(symbol.split('.').at(-1) ?? symbol);
    return line !== undefined && line >= 1 && line <= text.split('\n').length;
  } catch (error) {
    // A file that is too large to read does exist. One that lies outside the folder, or is not text, is no anchor.
    return (error as { code?: string }).code === 'FILE_TOO_LARGE';
  }
}

/** The anchor in `source`, if it has one that exists in any of `folders`. */
export async function checkAnchor(source: string, folders: readonly string[]): Promise<Anchor | undefined> {
  for (const anchor of parseAnchors(source)) {
    if (anchor === 'output') return anchor;

    for (const folder of folders) {
      if (await existsIn(folder, anchor)) return anchor;
    }
  }
  return undefined;
}
