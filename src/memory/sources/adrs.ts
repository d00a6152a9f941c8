import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { readMarkdown } from '../../markdown/document.js';
import { plainValue } from '../../markdown/fields.js';
import { describingFields } from '../extract/facts/file-fields.js';
import { STATUS_FIELDS } from '../extract/vocabulary.js';

export interface Adr {
  path: string;
  title: string;
  status: string;
}

/** The ADR files for a number as an epic wrote it. */
export type AdrFinder = (digits: string) => Promise<Adr[]>;

const DEFAULT_FOLDERS = ['adr', 'docs/adr'];

async function readAdr(files: Files, path: string): Promise<Adr> {
  const document = await readMarkdown(files, path);
  const heading = document?.sections[0]?.title ?? '';
  const status = document && describingFields(document).find(({ key }) => STATUS_FIELDS.has(key))?.value;
  return {
    path,
    title: heading.replace(/^ADR[- ]?\d+(?:-[A-Z]\b)?[\s:.—–-]*/i, ''),
    status:
      plainValue(status ?? '')
        .replace(/^["']|["']$/g, '')
        .split(/ [|(—–]/, 1)[0] ?? '',
  };
}

/** Lists the folders once, and reads each file once. */
export function adrFinder(files: Files, configured: readonly string[]): AdrFinder {
  let listing: Promise<{ digits: string; path: string }[]> | undefined;
  const list = async (folder: string): Promise<{ digits: string; path: string }[]> =>
    (await files.list(folder)).flatMap(({ name }) => {
      const digits = /^(?:adr[-_ ]?)?(\d{1,4})(?:[-_ ].*)?\.md$/i.exec(name)?.[1];
      return digits ? { digits, path: posix.join(folder, name) } : [];
    });
  const adrs = new Map<string, Promise<Adr>>();
  const read = (path: string): Promise<Adr> => {
    const adr = adrs.get(path) ?? readAdr(files, path);
    adrs.set(path, adr);
    return adr;
  };
  return async (digits) => {
    listing ??= Promise.all([...new Set([...configured, ...DEFAULT_FOLDERS])].map(list)).then((all) => all.flat());
    const sameNumber = (await listing).filter((file) => Number(file.digits) === Number(digits));
    const sameDigits = sameNumber.filter((file) => file.digits === digits);
    return Promise.all((sameDigits.length > 0 ? sameDigits : sameNumber).map(({ path }) => read(path)));
  };
}
