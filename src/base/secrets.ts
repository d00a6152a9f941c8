import { findPrivateKeys } from './private-keys.js';
import { SECRET_PATTERNS } from './secret-patterns.js';

export interface SecretFinding {
  /** Such as `GitHub token`. Never the value. */
  kind: string;
  line: number;
  start: number;
  end: number;
}

function findSpans(text: string): Omit<SecretFinding, 'line'>[] {
  const spans = findPrivateKeys(text).map(([start, end]) => ({ kind: 'private key', start, end }));
  for (const { kind, pattern, isReal } of SECRET_PATTERNS) {
    // `matchAll` copies the pattern on every call, which costs more than searching a short text.
    if (text.search(pattern) === -1) continue;

    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      if (isReal(text.slice(start, end), match)) spans.push({ kind, start, end });
    }
  }
  return spans.sort((a, b) => a.start - b.start);
}

/** Every credential in `text`, in order and without overlaps. */
export function findSecrets(text: string): SecretFinding[] {
  const findings: SecretFinding[] = [];
  let line = 1;
  let counted = 0;
  for (const span of findSpans(text)) {
    const previous = findings.at(-1);
    if (previous && span.start < previous.end) {
      previous.end = Math.max(previous.end, span.end);
      continue;
    }
    for (; counted < span.start; counted++) if (text[counted] === '\n') line++;
    findings.push({ ...span, line });
  }
  return findings;
}

/** `text` with each credential replaced by `[REDACTED <kind>]`. */
export function redactSecrets(text: string): string {
  let redacted = '';
  let kept = 0;
  for (const { kind, start, end } of findSecrets(text)) {
    redacted += `${text.slice(kept, start)}[REDACTED ${kind}]`;
    kept = end;
  }
  return redacted + text.slice(kept);
}
