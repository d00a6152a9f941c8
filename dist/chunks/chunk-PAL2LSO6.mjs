import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redactSecrets
} from "./chunk-OODNCJNU.mjs";

// src/agents/output.ts
var NEWLINE = 10;
var Tail = class {
  constructor(limit) {
    this.limit = limit;
    this.buffer = Buffer.allocUnsafe(2 * limit);
  }
  limit;
  buffer;
  length = 0;
  total = 0;
  push(chunk) {
    this.total += chunk.length;
    const fresh = chunk.subarray(-this.limit);
    if (this.length + fresh.length > this.buffer.length) {
      this.buffer.copyWithin(0, this.length - this.limit, this.length);
      this.length = this.limit;
    }
    this.length += fresh.copy(this.buffer, this.length);
  }
  get truncated() {
    return this.total > this.limit;
  }
  /** A word that was cut in two is left out: the end of a credential would no longer be recognised as one. */
  text() {
    const text = this.buffer.toString("utf8", Math.max(0, this.length - this.limit), this.length);
    if (!this.truncated) return text;
    const gap = text.search(/\s/);
    return gap < 0 ? "" : text.slice(gap + 1);
  }
};
var LineSplitter = class {
  constructor(limit, onLine) {
    this.limit = limit;
    this.onLine = onLine;
    this.buffer = Buffer.allocUnsafe(limit);
  }
  limit;
  onLine;
  buffer;
  length = 0;
  push(chunk) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.append(chunk, start, end);
      this.flush();
      start = end + 1;
    }
    this.append(chunk, start, chunk.length);
  }
  /** Ends the current line. Call it last, for a stream that does not end in a newline. */
  flush() {
    if (this.length > 0 && this.length <= this.limit) this.onLine(this.buffer.toString("utf8", 0, this.length));
    this.length = 0;
  }
  append(chunk, start, end) {
    if (this.length + end - start <= this.limit) chunk.copy(this.buffer, this.length, start, end);
    this.length += end - start;
  }
};
var COLOR_CODE = /\u001B\[[0-9;?]{0,30}[A-Za-z]/g;
var REDACTION_REACH = 16384;
function plain(text) {
  return redactSecrets(text.replace(COLOR_CODE, "").replace(/[^\P{Cc}\n\r\t]/gu, ""));
}
function shorten(line, length) {
  return line.length > length ? `${line.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : line;
}
function oneLine(text, length) {
  return shorten(plain(text.slice(0, REDACTION_REACH)).replace(/\s+/g, " ").trim(), length);
}
var MAX_LINE_LENGTH = 300;
function lastLines(text, amount) {
  const lines = plain(text).split(/[\r\n]/);
  return lines.filter((line) => line.trim() !== "").slice(-amount).map((line) => shorten(line.trimEnd(), MAX_LINE_LENGTH));
}

export {
  Tail,
  LineSplitter,
  oneLine,
  lastLines
};
