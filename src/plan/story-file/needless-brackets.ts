// JavaScript formatters add round brackets for clarity and remove idle ones: `a && b || c` becomes `(a && b) || c`.
// Brackets that decide the order of operations, as in `(a + b) * c`, are part of the code.

/** Operators from the loosest to the tightest. */
const PRECEDENCE: readonly string[] = [
  ',',
  '= => ? : yield',
  '?? ||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= in instanceof as',
  '<<',
  '+ -',
  '* / %',
  '**',
  '! ~ typeof await new ++ --',
  '. ?.',
];
const TIGHTEST = PRECEDENCE.length;
const STRENGTH = new Map(PRECEDENCE.flatMap((row, index) => row.split(' ').map((operator) => [operator, index])));

/** After any other word, a bracket belongs to a call or a statement: `total(`, `if (`. */
const BEFORE_VALUE = /^(?:return|throw|case|default|async|yield|await|typeof|in|of)$/;

interface Group {
  start: number;
  /** The strength of the loosest operator that stands directly inside the brackets. */
  loosest: number;
}

function isNeedless(tokens: readonly string[], { start, loosest }: Group, end: number): boolean {
  const [before = '', after = ''] = [tokens[start - 1], tokens[end + 1]];

  const isOneParameter = after === '=>' && end - start === 2;
  const isEmptyConstructorCall = end - start === 1 && tokens[start - 2] === 'new';
  if (isOneParameter || isEmptyConstructorCall) return true;

  const isCall = /^[\p{L}_$)\]]/u.test(before) && !BEFORE_VALUE.test(before);
  if (isCall || end - start === 1 || loosest === 0) return false;

  // A whole value, as in `x = (a ? b : c);`, needs no brackets whatever it holds.
  const left = STRENGTH.get(before) ?? 0;
  const right = after === '(' || after === '[' ? TIGHTEST : (STRENGTH.get(after) ?? 0);
  const isWholeValue = left <= 1 && (right === 0 || after === ':');
  return isWholeValue || (loosest > left && loosest >= right && loosest > 1);
}

export function withoutNeedlessBrackets(tokens: readonly string[]): string[] {
  const needless = new Set<number>();
  const open: Group[] = [];

  for (const [index, token] of tokens.entries()) {
    const inner = open.at(-1);

    if ('([{'.includes(token)) {
      open.push({ start: index, loosest: TIGHTEST });
    } else if (inner && ')]}'.includes(token)) {
      open.pop();
      if (token !== ')' || !isNeedless(tokens, inner, index)) continue;

      // What stood inside now stands directly in the brackets around it.
      needless.add(inner.start).add(index);
      const outer = open.at(-1);
      if (outer) outer.loosest = Math.min(outer.loosest, inner.loosest);
    } else if (inner) {
      inner.loosest = Math.min(inner.loosest, STRENGTH.get(token) ?? TIGHTEST);
    }
  }

  return tokens.filter((_, index) => !needless.has(index));
}
