import { isUtf8 } from 'node:buffer';
import { once } from '../../base/once.js';
import { redactSecrets } from '../../base/secrets.js';

/** A changed file. A side is `undefined` when the file is absent or too large to read. A rename is two changes. */
export interface FileChange {
  path: string;
  before(): Promise<Uint8Array | undefined>;
  after(): Promise<Uint8Array | undefined>;
}

export interface ChangedCheck {
  path: string;
  kind: 'deleted' | 'emptied' | 'fewer-tests' | 'skip-added' | 'focus-added' | 'verify-input';
  /** A few neutral words, such as `5 tests, down from 7`. */
  detail: string;
}

export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

export interface TextChange {
  path: string;
  before(): Promise<string | undefined>;
  after(): Promise<string | undefined>;
}

const MAX_QUOTED_LENGTH = 60;

function decodeAnything(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);

  // Latin-1 gives each byte its own character, so two binary files that differ still differ as text.
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString('latin1');
}

/** Unlike a plan, source code is never refused for its encoding: what we look for in it is ASCII. */
export function sourceTextOf(content: Uint8Array | undefined): string | undefined {
  if (content === undefined) return undefined;

  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  return decodeAnything(bytes).replace(/\r\n?/g, '\n');
}

/** Each side is read when it is first asked for, and only once. */
export function textChange(change: FileChange): TextChange {
  return {
    path: change.path,
    before: once(() => change.before().then(sourceTextOf)),
    after: once(() => change.after().then(sourceTextOf)),
  };
}

/** A name from the repository, as a short code span on one line. It is redacted first, since a cut secret is not recognised. */
export function quotedName(name: string): string {
  const characters = [...redactSecrets(name).replace(/[\s\p{C}`]+/gu, ' ')];
  const ellipsis = characters.length > MAX_QUOTED_LENGTH ? '…' : '';
  return `\`${characters.slice(0, MAX_QUOTED_LENGTH).join('')}${ellipsis}\``;
}

/** What happened to a changed check, in words that follow its path. */
export function describeCheck({ kind, detail }: Pick<ChangedCheck, 'kind' | 'detail'>): string {
  return kind === 'deleted' || kind === 'emptied' ? `${kind}; ${detail}` : detail;
}
