import { usageError } from '../../base/errors.js';
import { keyOf } from '../../base/text.js';
import { isNamed, numberedId } from '../epic-id.js';
import { kebab } from '../extract/facts/slug.js';
import type { IndexEntry } from '../index/index-entry.js';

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

export function filterValuesOf(values: Values): readonly string[] {
  return typeof values === 'string' ? [values] : (values ?? []);
}

/** The id that `--by-epic` means. An id with a qualifier, such as `bmad-epic-2`, is found without it too. */
export function idAmong(entries: readonly IndexEntry[], text: string): string {
  const ids = entries.map(({ epicId }) => epicId);
  const [number, name] = [numberedId(text), kebab(text)];
  const known = [number, name].find((id) => id && ids.includes(id));
  const qualified = name.startsWith('epic-') ? ids.find((id) => id.endsWith(`-${name}`)) : undefined;

  const id = known ?? qualified ?? number ?? (ids.some(isNamed) && name);
  if (id) return id;
  throw usageError(`${JSON.stringify(text)} is not an epic id`, 'Write it as EPIC-0061, 0061 or 61.');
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
  const asked = FILTERS.flatMap((filter) =>
    filterValuesOf(filters[filter.option]).map((given) => ({ ...filter, given })),
  );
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
