/**
 * Tells code from comments and strings, so that a test in a comment or a `.skip` in a string does not count.
 * A comment or string that is never closed runs to the end of its line or file. Failing to match would instead
 * make the search read the same text again from each later opener, which is quadratic.
 */

/** One pattern that finds every comment, in the group `comment`, and every string. */
export type Syntax = RegExp;

const END_OF_FILE = '(?![^])';
const UNESCAPED = String.raw`(?<!\\)(?:\\\\)*`;

const oneLine = (quote: string): string => `${quote}.*?(?:${UNESCAPED}${quote}|$)`;
const manyLines = (quote: string): string => `${quote}[^]*?(?:${UNESCAPED}${quote}|${END_OF_FILE})`;
const verbatim = (open: string, close: string): string => `${open}[^]*?(?:${close}|${END_OF_FILE})`;

const SLASH_COMMENTS = ['//.*', verbatim(String.raw`/\*`, String.raw`\*/`)];
const HASH_COMMENT = '#.*';
/** In a shell, `$#` and `a#b` start no comment. */
const HASH_COMMENT_AFTER_SPACE = String.raw`(?<!\S)#.*`;
const QUOTES = [oneLine('"'), oneLine("'")];
/** Exactly one character, since Rust's lifetime `'a` opens no string. */
const CHARACTER = String.raw`'(?:\\.|[^\\'\n])'`;
/** A slash starts a regular expression where a value is expected, as in `match(/it's/)`. */
const REGEX_LITERAL = String.raw`(?<=[(,=:!&|?[]\s{0,20})/(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\\n[]){1,300}/`;

function syntax(comments: string[], strings: string[]): Syntax {
  return new RegExp(`(?<comment>${comments.join('|')})|${strings.join('|')}`, 'gm');
}

export const SYNTAX = {
  javascript: syntax(SLASH_COMMENTS, [...QUOTES, manyLines('`'), REGEX_LITERAL]),
  python: syntax([HASH_COMMENT], [manyLines('"""'), manyLines("'''"), ...QUOTES]),
  go: syntax(SLASH_COMMENTS, [oneLine('"'), CHARACTER, verbatim('`', '`')]),
  rust: syntax(SLASH_COMMENTS, [verbatim('r(?<hashes>#{0,9})"', String.raw`"\k<hashes>`), manyLines('"'), CHARACTER]),
  java: syntax(SLASH_COMMENTS, [verbatim('"""', '"""'), ...QUOTES]),
  ruby: syntax([HASH_COMMENT, verbatim('^=begin', '^=end')], QUOTES),
  shell: syntax([HASH_COMMENT_AFTER_SPACE], QUOTES),
  xml: syntax([verbatim('<!--', '-->')], [verbatim(String.raw`<!\[CDATA\[`, String.raw`\]\]>`)]),
} satisfies Record<string, Syntax>;

const fill = (text: string, filler: string): string => text.replace(/[^\n]+/g, (line) => filler.repeat(line.length));

/** The text with each comment blanked. Every other character keeps its place. */
export function withoutComments(text: string, syntax: Syntax): string {
  return text.replace(syntax, (found: string, comment?: string) => (comment ? fill(found, ' ') : found));
}

/** Like `withoutComments`, and the inside of each string is filled with `~`: `it("adds")` becomes `it("~~~~")`. */
export function codeOnly(text: string, syntax: Syntax): string {
  return text.replace(syntax, (found: string, comment?: string) => {
    if (comment) return fill(found, ' ');
    if (found.length < 3) return found;
    return `${found[0]}${'~'.repeat(found.length - 2)}${found.at(-1)}`;
  });
}

/** What the comments say, without their markers. */
export function commentsOf(text: string, syntax: Syntax): string {
  const comments: string[] = [];
  for (const { groups } of text.matchAll(syntax)) {
    if (groups?.comment) comments.push(groups.comment.replace(/^(?:\/[/*]+|#+)/, ''));
  }
  return comments.join('\n');
}
