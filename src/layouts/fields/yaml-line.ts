// Reads and edits YAML one line at a time. Many real sprint files are not valid YAML, and a full parser is too slow
// for a thousand task files.

/** A `key: value` line, which may also start a list item. */
export interface YamlLine {
  indent: number;
  key: string;
  /** Everything after the colon, with its quotes and any comment. */
  rest: string;
}

const KEY_LINE = /^([ \t]*)(?:- +)?(?:"([^"]*)" *|'([^']*)' *|([^\s"'#:-][^:]*)):(.*)$/;

/** A value in double quotes, in single quotes, or bare. A bare one ends where a comment begins. */
const QUOTED = /^(?:"((?:[^"\\]|\\.){0,9999})"|'((?:[^']|''){0,9999})')\s*(?:#|$)/;
const COMMENT = /(?:^|\s)#/;

export function parseYamlLine(line: string): YamlLine | undefined {
  const match = KEY_LINE.exec(line);
  if (!match) return undefined;

  const [, indent = '', double, single, bare = '', rest = ''] = match;
  return { indent: indent.length, key: double ?? single ?? bare.trimEnd(), rest: rest.trim() };
}

export function isBlankOrComment(line: string): boolean {
  return /^\s*(?:#|$)/.test(line);
}

function unescaped(text: string): string {
  const escapes = /\\(?:U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/g;

  return text.replace(escapes, (_, long?: string, short?: string, byte?: string, sign = '') => {
    const code = long ?? short ?? byte;
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    return 'nrt_'.includes(sign) ? ' ' : sign;
  });
}

/** The value that `text` writes: `'it''s' # note` gives `it's`. */
export function scalarOf(text: string): string {
  const [, double, single] = QUOTED.exec(text) ?? [];
  if (double !== undefined) return unescaped(double);
  if (single !== undefined) return single.replaceAll("''", "'");

  const comment = text.search(COMMENT);
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}

/** Bare text that every YAML parser reads as that same text. */
function canBeBare(value: string): boolean {
  return /^\p{L}[\p{L}\p{N} _/-]*$/u.test(value) && !/^(?:true|false|null|yes|no|on|off)$/i.test(value);
}

function written(value: string, quote: string | undefined): string {
  if (quote === '"') return JSON.stringify(value);
  return quote === "'" || !canBeBare(value) ? `'${value.replaceAll("'", "''")}'` : value;
}

/** `line` with another value. Its key, spacing, kind of quotes and comment stay. */
export function withScalar(line: string, value: string): string {
  const afterColon = KEY_LINE.exec(line)?.[5] ?? '';
  const head = line.slice(0, line.length - afterColon.length);
  const rest = afterColon.trimStart();

  const [, double, single] = QUOTED.exec(rest) ?? [];
  const quoted = double ?? single;
  const oldLength = quoted === undefined ? scalarOf(rest).length : quoted.length + 2;
  const text = written(value, quoted === undefined ? undefined : rest[0]);
  if (oldLength === 0) return `${head} ${text}${afterColon}`;

  const gap = afterColon.slice(0, afterColon.length - rest.length) || ' ';
  return head + gap + text + rest.slice(oldLength);
}
