/** `text` with each code span, backticks included, overwritten by `filler`, so that offsets still hold. */
export function maskCodeSpans(text: string, filler = '\0'): string {
  if (!text.includes('`')) return text;
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ start: run.index, length: run[0].length, closer: -1 }));
  const nextOfLength = new Map<number, number>();
  for (const run of runs.toReversed()) {
    run.closer = nextOfLength.get(run.length) ?? -1;
    nextOfLength.set(run.length, run.start);
  }
  let masked = '';
  let done = 0;
  for (const { start, length, closer } of runs) {
    if (start < done || closer < 0 || text[start - 1] === '\\') continue;
    masked += text.slice(done, start) + filler.repeat(closer + length - start);
    done = closer + length;
  }
  return masked + text.slice(done);
}

/** `text` with `change` applied to each match that lies outside code spans. */
export function outsideCode(text: string, pattern: RegExp, change: (written: string) => string): string {
  let result = '';
  let done = 0;

  for (const { 0: masked, index } of maskCodeSpans(text).matchAll(pattern)) {
    result += text.slice(done, index) + change(text.slice(index, index + masked.length));
    done = index + masked.length;
  }

  return result + text.slice(done);
}
