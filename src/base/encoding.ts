import { isUtf8 } from 'node:buffer';
import { type EpicycleError, inputError } from './errors.js';

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be';

/** A file's exact text: `encode(decode(bytes))` gives the same bytes back. */
export interface DecodedText {
  text: string;
  encoding: Encoding;
}

function badEncoding(file: string, problem: string, line?: number): EpicycleError {
  return inputError({ code: 'BAD_ENCODING', message: problem, fix: 'Save the file as UTF-8 text.', file, line });
}

function firstInvalidLine(bytes: Buffer): number {
  let line = 1;
  for (let start = 0; ; line++) {
    const end = bytes.indexOf(0x0a, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}

function decodeUtf16(bytes: Buffer, encoding: 'utf-16le' | 'utf-16be', file: string): DecodedText {
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw badEncoding(file, 'the file starts as UTF-16 but is cut short or damaged');
  }
  if (text.includes('\0')) throw badEncoding(file, 'the file has NUL characters: it is binary, or UTF-32');
  return { text, encoding };
}

export function decode(content: Uint8Array, file: string): DecodedText {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decodeUtf16(bytes, 'utf-16le', file);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decodeUtf16(bytes, 'utf-16be', file);
  if (bytes.includes(0)) {
    throw badEncoding(file, 'the file has NUL bytes: it is binary, or UTF-16 without a byte order mark');
  }
  if (!isUtf8(bytes)) {
    throw badEncoding(file, 'the text is not valid UTF-8 (it may be Windows-1252 or Latin-1)', firstInvalidLine(bytes));
  }
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return { text: bytes.toString('utf8', hasBom ? 3 : 0), encoding: hasBom ? 'utf-8-bom' : 'utf-8' };
}

export function encode({ text, encoding }: DecodedText): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-8-bom') return Buffer.from(`\uFEFF${text}`);
  const littleEndian = Buffer.from(`\uFEFF${text}`, 'utf16le');
  return encoding === 'utf-16le' ? littleEndian : littleEndian.swap16();
}

/** Rewrites some lines (counted from 1, each given without its ending) and keeps every other byte. */
export function editLines(
  bytes: Uint8Array,
  file: string,
  lines: readonly number[],
  edit: (text: string, line: number) => string,
): Uint8Array {
  const { text, encoding } = decode(bytes, file);
  const left = new Set(lines);
  const lineEnd = /\r\n|\r|\n/g;
  const parts: string[] = [];
  let copied = 0;

  for (let line = 1; left.size > 0; line++) {
    const start = lineEnd.lastIndex;
    const end = lineEnd.exec(text)?.index ?? text.length;

    if (left.delete(line)) {
      parts.push(text.slice(copied, start), edit(text.slice(start, end), line));
      copied = end;
    }
    if (end === text.length && left.size > 0) throw new RangeError(`${file} has no line ${[...left][0]}`);
  }

  parts.push(text.slice(copied));
  return encode({ text: parts.join(''), encoding });
}

export function editLine(bytes: Uint8Array, file: string, line: number, edit: (text: string) => string): Uint8Array {
  return editLines(bytes, file, [line], edit);
}
