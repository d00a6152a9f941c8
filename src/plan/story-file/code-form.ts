// The code in a fence, in a form that a formatter leaves as it was and that any other edit changes.
import { withoutNeedlessBrackets } from './needless-brackets.js';

type Family = 'script' | 'style' | 'markup' | 'yaml' | 'python' | 'plain' | 'other';

/** In `plain` text, such as a command or its output, quotes and semicolons are part of what is asked for. */
const FENCE_LANGUAGES: readonly [Family, RegExp][] = [
  ['script', /^(?:[cm]?[jt]sx?|javascript|typescript|json5|flow)$/],
  ['style', /^(?:s?css|less|postcss)$/],
  ['markup', /^(?:html|vue|xml|svg)$/],
  ['yaml', /^ya?ml$/],
  ['python', /^(?:py|python3?)$/],
  [
    'plain',
    /^(?:text|txt|plain|plaintext|output|log|console|shell|sh|bash|zsh|diff|patch|csv|tsv|http|regexp?|gherkin)$/,
  ],
];

const REWRITES: Partial<Record<Family, [pattern: RegExp, replacement: string][]>> = {
  markup: [[/\/>/g, '>']],
  // The space in the selector `.a .b` is an operator, so it gets a sign that survives.
  style: [[/(?<=[\w\])])\s+(?=\.[a-z_][^{};]{0,200}\{)/gi, ' ⊃ ']],
};

/** A quote after a letter is an apostrophe, except after one of Python's string prefixes. */
const OPENS_STRING = String.raw`(?:(?<![\p{L}\p{N}])|(?<=\b[rbfu]{1,2}))`;
const quoted = (quote: string, stop: string): string =>
  String.raw`${quote}(?:[^${quote}\\${stop}]|\\[^]){0,2000}${quote}`;

const REGEX_LITERAL = String.raw`(?<=(?:[(=,:!?&|[]|=>|return)\s{0,80})/(?![/*>])(?:[^/\\\n]|\\.){1,500}/`;
const INNER_TEMPLATE = quoted('`', '');
const PLACEHOLDER = String.raw`\$\{((?:[^{}\x60]|${INNER_TEMPLATE}|\{[^{}]{0,200}\}){0,500})\}`;
const TEMPLATE = String.raw`\x60(?:[^\x60\\$]|\\[^]|\$(?!\{)|${PLACEHOLDER}){0,2000}\x60`;
const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');
const NUMBER = String.raw`0[xX][\da-fA-F]+|(?:\d+\.?\d*|(?<![\w.)\]])\.\d+)(?:[eE][+-]?\d+)?`;
const WORD = String.raw`[\p{L}_$#][\p{L}\p{M}\p{N}_$]*`;
const OPERATOR = String.raw`[=!]==?|=>|[<>]=|&&|\|\||\?[?.]|\*\*|\+\+|--|<<|\.\.\.`;

function tokenPattern(family: Family): RegExp {
  // A YAML formatter folds a long string over several lines.
  const stop = family === 'yaml' ? '' : String.raw`\n`;
  const strings = `${OPENS_STRING}(?:${quoted('"', stop)}|${quoted("'", stop)})`;
  const ofScripts = family === 'script' ? [TEMPLATE, REGEX_LITERAL] : [];
  return new RegExp([strings, ...ofScripts, NUMBER, WORD, OPERATOR, String.raw`\n[ \t]*|\S`].join('|'), 'gu');
}

const isString = (token: string): boolean => token.length > 1 && /^["']/.test(token);

/** A string in double quotes, without the escapes that its own quotes needed. */
function plainString(token: string): string {
  const content = token.slice(1, -1).replace(/\\(.)/gs, (whole, next) => (/["']/.test(next) ? next : whole));
  return `"${content.replace(/\n\s*/g, ' ')}"`;
}

/** `.50` and `0.5` are one number. It stays text, so that a long one loses no digit. */
function plainNumber(token: string): string {
  const [, whole, fraction = '', exponent] = /^(\d*)\.?(\d*)(?:e\+?(-?\d+))?$/i.exec(token) ?? [];
  if (whole === undefined) return token.toLowerCase();

  const digits = fraction.slice(0, fraction.search(/(?<!0)0*$/));
  return `${whole || '0'}.${digits}e${exponent ?? '0'}`;
}

/** Whether the indent of a line says what the line belongs to. A YAML line without a key only continues a value. */
function isIndentMeaningful(family: Family, line: string): boolean {
  if (family === 'yaml') return /^(?:-(?: |$)|(?:"[^"]*"|'[^']*'|[^#"'{[][^#]*?):(?: |$))/.test(line);
  return family === 'python' && /^[^#\s]/.test(line);
}

/** The tokens of `code`. Where indents have a meaning, each line starts with a token for its depth. */
function tokensOf(code: string, family: Family): string[] {
  const text = `\n${code}`;
  const tokens: string[] = [];
  const indents: number[] = [];
  let openBrackets = 0;

  for (const { 0: token, index } of text.matchAll(tokenPattern(family))) {
    if (!token.startsWith('\n')) {
      if ('([{'.includes(token)) openBrackets++;
      if (')]}'.includes(token) && openBrackets > 0) openBrackets--;
      tokens.push(token);
      continue;
    }

    const [line = ''] = text.slice(index + token.length, index + token.length + 210).split('\n', 1);
    if (openBrackets > 0 || !isIndentMeaningful(family, line)) continue;

    // YAML may or may not indent a list under its key, so the dash counts as part of the indent.
    const dash = /^- +/.exec(line)?.[0] ?? '';
    const leastIndent = token.length + Math.min(dash.length, 2);
    while ((indents.at(-1) ?? -1) >= leastIndent) indents.pop();

    indents.push(token.length + dash.length);
    tokens.push(`\n${indents.length}`);
  }

  return tokens;
}

/** Drops the commas and semicolons that only end an item, or that formatters exchange for each other. */
function withoutSeparators(tokens: readonly string[]): string[] {
  const open: string[] = [];

  return tokens.filter((token, index) => {
    if ('([{'.includes(token)) open.push(token);
    if (')]}'.includes(token)) open.pop();

    // The semicolons in `for (;;)` stay.
    if (token === ';') return open.at(-1) === '(';
    if (token === ',') return open.at(-1) !== '{' && !/^[)\]>]$/.test(tokens[index + 1] ?? '');

    const leadsUnionType = token === '|' && /^[=:(<]$/.test(tokens[index - 1] ?? '') && tokens[index + 1]?.[0] !== '\n';
    return !leadsUnionType;
  });
}

/** One spelling for each token that formatters respell. */
function respelled(tokens: readonly string[], family: Family): string[] {
  const respellsNumbers = family === 'script' || family === 'style';

  return tokens.map((token, index) => {
    const [previous = '', next = ''] = [tokens[index - 1], tokens[index + 1]];

    if (isString(token)) {
      const isKey = family === 'script' && next === ':' && /^[{,;]$/.test(previous);
      const isAttribute = (family === 'style' || family === 'markup') && previous === '=';
      const mayLoseQuotes = (isKey || isAttribute) && /^.[\p{L}_$][\w$]*.$/u.test(token);
      return mayLoseQuotes ? token.slice(1, -1) : plainString(token);
    }

    // The text of a template is content, and what stands in its `${…}` is code.
    if (token.startsWith('`')) return token.replace(PLACEHOLDERS, (_, code) => `\${${codeForm(code, 'js')}}`);
    if (respellsNumbers && /^\.?\d/.test(token)) return plainNumber(token);

    // Class names and ids keep their case. Colours, units and properties have none.
    const isName = previous === '.' || (token.startsWith('#') && !/^#[\da-f]{3,8}$/i.test(token));
    return family === 'style' && !isName ? token.toLowerCase() : token;
  });
}

/** `language` is the word after the opening fence, in lower case. */
export function codeForm(code: string, language: string): string {
  const family = FENCE_LANGUAGES.find(([, names]) => names.test(language))?.[0] ?? 'other';
  if (family === 'plain') return code.replace(/\s+/g, ' ').trim();

  const source = (REWRITES[family] ?? []).reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    code,
  );
  const tokens = respelled(tokensOf(source, family), family);

  // YAML's values are prose without quotes, in which a semicolon is content.
  if (family === 'yaml') return tokens.join(' ').replace(/ ,(?= [\]}])/g, '');
  return withoutSeparators(family === 'script' ? withoutNeedlessBrackets(tokens) : tokens).join(' ');
}
