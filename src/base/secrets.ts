export interface SecretFinding {
  /** Such as `GitHub token`. Never the value. */
  kind: string;
  line: number;
  start: number;
  end: number;
}

/**
 * The group `secret`, where there is one, is the part to hide. Each pattern starts at a fixed prefix that cannot
 * recur inside its own run, or bounds its repeats, so a scan is linear.
 */
const PATTERNS: readonly [kind: string, pattern: RegExp][] = [
  [
    'private key',
    /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=:,\\>]|-(?!----))*(?:-----END [A-Z0-9 ]{0,40}-----)?/dg,
  ],
  ['GitHub token', /(?<![\w-])(?:ghs_\d{1,20}_[\w.-]{30,}|gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,})/dg],
  ['Anthropic key', /(?<![\w-])sk-ant-[\w-]{24,}/dg],
  ['OpenAI key', /(?<![\w-])sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/dg],
  ['AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg],
  ['Google API key', /(?<![\w-])AIza[\w-]{35}/dg],
  ['Slack token', /(?<![\w-])xox[abeprs]-\d[\w-]{10,}/dg],
  ['Stripe key', /\b[sr]k_(?:live|test)_[A-Za-z0-9]{20,}/dg],
  ['npm token', /\bnpm_[A-Za-z0-9]{36,}/dg],
  ['password in a URL', /:\/\/[^\s/:@]{0,100}:(?<secret>(?![$<{*[])[^\s/@]{1,200})@/dg],
];

/** Every credential in `text`, in order and without overlaps. */
export function findSecrets(text: string): SecretFinding[] {
  const spans = PATTERNS.flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map((match) => {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      return { kind, start, end };
    }),
  ).sort((a, b) => a.start - b.start);

  const findings: SecretFinding[] = [];
  let line = 1;
  let counted = 0;
  for (const span of spans) {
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
