// Readers of a child's output. Each holds a fixed number of bytes, however much arrives.
import { safeToShow, shorten } from '../base/one-line.js';

const NEWLINE = 0x0a;

/** The end of a stream. */
export class Tail {
  private readonly buffer: Buffer;
  private length = 0;
  private total = 0;

  constructor(private readonly limit: number) {
    // Twice the limit, so that old bytes are moved once per `limit` new ones.
    this.buffer = Buffer.allocUnsafe(2 * limit);
  }

  push(chunk: Buffer): void {
    this.total += chunk.length;
    const fresh = chunk.subarray(-this.limit);
    if (this.length + fresh.length > this.buffer.length) {
      this.buffer.copyWithin(0, this.length - this.limit, this.length);
      this.length = this.limit;
    }
    this.length += fresh.copy(this.buffer, this.length);
  }

  get truncated(): boolean {
    return this.total > this.limit;
  }

  /** A word that was cut in two is left out: the end of a credential would no longer be recognised as one. */
  text(): string {
    const text = this.buffer.toString('utf8', Math.max(0, this.length - this.limit), this.length);
    if (!this.truncated) return text;
    const gap = text.search(/\s/);
    return gap < 0 ? '' : text.slice(gap + 1);
  }
}

/** Splits a stream into lines, and skips those over `limit` bytes. */
export class LineSplitter {
  private readonly buffer: Buffer;
  private length = 0;

  constructor(
    private readonly limit: number,
    private readonly onLine: (line: string) => void,
  ) {
    this.buffer = Buffer.allocUnsafe(limit);
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.append(chunk, start, end);
      this.flush();
      start = end + 1;
    }
    this.append(chunk, start, chunk.length);
  }

  /** Ends the current line. Call it last, for a stream that does not end in a newline. */
  flush(): void {
    if (this.length > 0 && this.length <= this.limit) this.onLine(this.buffer.toString('utf8', 0, this.length));
    this.length = 0;
  }

  private append(chunk: Buffer, start: number, end: number): void {
    if (this.length + end - start <= this.limit) chunk.copy(this.buffer, this.length, start, end);
    this.length += end - start;
  }
}

const MAX_LINE_LENGTH = 300;

/** The last `amount` lines that are not blank, shortened and safe to show. */
export function lastLines(text: string, amount: number): string[] {
  const lines = safeToShow(text).split(/[\r\n]/);
  return lines
    .filter((line) => line.trim() !== '')
    .slice(-amount)
    .map((line) => shorten(line.trimEnd(), MAX_LINE_LENGTH));
}
