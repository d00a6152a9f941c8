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

/** `a.js:10-24`, `a.js#L10`, `a.js lines 10-24`; then `a.js#name` or `a.js (name)`, the first with more after it, and `name in a.js`. */
const FILE_FORMS: readonly RegExp[] = [
  String.raw`^(?<path>[^:#()]+?)(?::L?|#L|,? \(?lines? )(?<line>\d{1,7})\b`,
  String.raw`^${PATH}(?:#|::?| \(| )${SYMBOL}(?:\(\))?(?:\)|[,;]|$)`,
  String.raw`^${PATH}(?:#|::)${SYMBOL}(?:\(\))? `,
  String.raw`^${SYMBOL}(?:\(\))? in ${PATH}$`,
].map((form) => new RegExp(form, 'u'));

/** An arrow or a word that leads to the output; or a quoted command line, with the output set off after it. */
const OUTPUT_FORMS: readonly RegExp[] = [
  /\S ?(?:-+>|=>|→|\b(?:output|result|stdout|stderr)s?[:=]) ?\S/i,
  /\S (?:printed|prints|returned|returns|shows|showed|gave|gives) \S/i,
  /[`"',;] (?:with )?(?:outputs?|results?|exit(?:s|ed)?|reports|reported|lists|listed|finds|found|match(?:es|ed)) \S/i,
  /^(?:\w{1,20}:? )?`[^` ]+ [^`]+`(?:[:,] | \(| [-–—] )\S/,
];

function fileAnchors(text: string): FileAnchor[] {
  return FILE_FORMS.flatMap((form) => {
    const { path, line, symbol } = form.exec(text)?.groups ?? {};
    return path ? [{ path: path.replace(/^\.\//, ''), line: line ? Number(line) : undefined, symbol }] : [];
  });
}

/** The ways to read `source`, which is one short line. A file comes first, because it can be checked. */
function parseAnchors(source: string): Anchor[] {
  const plain = source.replaceAll('`', '').replace(/\.$/, '');
  // Of a link, either the text or the target may be the anchor.
  const files = (/^\[([^\]]*)\]\(<?([^<>()]*)/.exec(plain)?.slice(1) ?? [plain]).flatMap(fileAnchors);
  // A made-up `path:line` does not become a command by having an arrow after it.
  const namesFile = /^[^\s:#]+(?::L?\d|#)/.test(plain);
  return !namesFile && OUTPUT_FORMS.some((form) => form.test(source)) ? [...files, 'output'] : files;
}

async function holds(folder: string, { path, line, symbol }: FileAnchor): Promise<boolean> {
  try {
    const text = await readText(diskFiles(folder), path);
    if (text === undefined) return false;
    if (symbol) return text.includes(symbol.split('.').at(-1) ?? symbol);
    return line !== undefined && line >= 1 && line <= text.split('\n').length;
  } catch (error) {
    // Too large to read is still there. A path that leaves the folder, or is not text, anchors nothing.
    return (error as { code?: string }).code === 'FILE_TOO_LARGE';
  }
}

/** The anchor in `source`, if it has one that exists in any of `folders`. */
export async function checkAnchor(source: string, folders: readonly string[]): Promise<Anchor | undefined> {
  for (const anchor of parseAnchors(source)) {
    if (anchor === 'output') return anchor;
    for (const folder of folders) if (await holds(folder, anchor)) return anchor;
  }
  return undefined;
}
