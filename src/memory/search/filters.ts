import { usageError } from '../../base/errors.js';
import { keyOf } from '../../base/text.js';

/** An epic must pass with each of the values. */
type Values = string | readonly string[] | undefined;

export interface SearchFilters {
  byTag?: Values;
  byCapability?: Values;
  byRule?: Values;
  byAdr?: Values;
  byPattern?: Values;
  byEpic?: Values;
}

export function valuesOf(values: Values): readonly string[] {
  return typeof values === 'string' ? [values] : (values ?? []);
}

/** `14`, `Rule 14` and `Rule-14` are one rule. */
function numberIn(value: string): string {
  const digits = /\d+/.exec(value)?.[0];
  return digits ? String(Number(digits)) : '';
}

const FILTERS = [
  { option: 'byTag', flag: '--by-tag', example: 'security', keys: ['tags'], canonical: keyOf },
  {
    option: 'byCapability',
    flag: '--by-capability',
    example: 'billing.refunds',
    keys: ['capabilities-affected'],
    canonical: keyOf,
  },
  { option: 'byRule', flag: '--by-rule', example: '14', keys: ['rules-affected'], canonical: numberIn },
  { option: 'byAdr', flag: '--by-adr', example: 'ADR-0012', keys: ['adrs-referenced'], canonical: numberIn },
  {
    option: 'byPattern',
    flag: '--by-pattern',
    example: 'outbox',
    keys: ['patterns-introduced', 'antipatterns-rejected'],
    canonical: keyOf,
  },
] as const;

/** Whether front matter passes every filter but `byEpic`. Undefined when there is no such filter. */
export function frontMatterFilter(
  filters: SearchFilters,
): ((frontMatter: Record<string, unknown>) => boolean) | undefined {
  const asked = FILTERS.flatMap((filter) => valuesOf(filters[filter.option]).map((given) => ({ ...filter, given })));
  const tests = asked.map(({ option, flag, example, keys, canonical, given }) => {
    const wanted = canonical(given);
    if (wanted === '')
      throw usageError(`${flag} cannot use ${JSON.stringify(given)}`, `Give a value such as ${example}.`);
    // Pattern ids are made from whole phrases, so a few of their words are enough.
    const matches = (value: string): boolean =>
      option === 'byPattern' ? ` ${value} `.includes(` ${wanted} `) : value === wanted;
    return (frontMatter: Record<string, unknown>): boolean =>
      keys.flatMap((key) => frontMatter[key] ?? []).some((value) => matches(canonical(String(value))));
  });
  return tests.length > 0 ? (frontMatter) => tests.every((test) => test(frontMatter)) : undefined;
}
