import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inputError
} from "./shared.base.errors.mjs";

// src/base/encoding.ts
import { isUtf8 } from "node:buffer";
function badEncoding(file, problem, line) {
  return inputError({ code: "BAD_ENCODING", message: problem, fix: "Save the file as UTF-8 text.", file, line });
}
function firstInvalidLine(bytes) {
  let line = 1;
  for (let start = 0; ; line++) {
    const end = bytes.indexOf(10, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}
function decodeUtf16(bytes, encoding, file) {
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw badEncoding(file, "the file starts as UTF-16 but is cut short or damaged");
  }
  if (text.includes("\0")) throw badEncoding(file, "the file has NUL characters: it is binary, or UTF-32");
  return { text, encoding };
}
function decode(content, file) {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (bytes[0] === 255 && bytes[1] === 254) return decodeUtf16(bytes, "utf-16le", file);
  if (bytes[0] === 254 && bytes[1] === 255) return decodeUtf16(bytes, "utf-16be", file);
  if (bytes.includes(0)) {
    throw badEncoding(file, "the file has NUL bytes: it is binary, or UTF-16 without a byte order mark");
  }
  if (!isUtf8(bytes)) {
    throw badEncoding(file, "the text is not valid UTF-8 (it may be Windows-1252 or Latin-1)", firstInvalidLine(bytes));
  }
  const hasBom = bytes[0] === 239 && bytes[1] === 187 && bytes[2] === 191;
  return { text: bytes.toString("utf8", hasBom ? 3 : 0), encoding: hasBom ? "utf-8-bom" : "utf-8" };
}
function encode({ text, encoding }) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-8-bom") return Buffer.from(`\uFEFF${text}`);
  const littleEndian = Buffer.from(`\uFEFF${text}`, "utf16le");
  return encoding === "utf-16le" ? littleEndian : littleEndian.swap16();
}
function editLine(bytes, file, line, edit) {
  const { text, encoding } = decode(bytes, file);
  const parts = text.split(/(\r\n|\r|\n)/);
  const current = parts[(line - 1) * 2];
  if (current === void 0) throw new RangeError(`${file} has no line ${line}`);
  parts[(line - 1) * 2] = edit(current);
  return encode({ text: parts.join(""), encoding });
}

export {
  decode,
  encode,
  editLine
};
