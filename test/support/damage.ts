import fc from 'fast-check';

/** The keys that lead to each value inside `value`. */
function placesIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...placesIn(inner).map((keys) => [key, ...keys])]);
}

/** The JSON of `sound` with one value, at any depth, removed or replaced by one of another kind. */
export function damaged(sound: object): fc.Arbitrary<string> {
  const values = fc.constantFrom(undefined, null, true, -1, '', 'odd', [], [null], {});

  return fc.tuple(fc.constantFrom(...placesIn(sound)), values).map(([keys, value]) => {
    const copy = structuredClone(sound);
    const parent = keys.slice(0, -1).reduce((outer, key) => outer[key], copy);
    parent[keys.at(-1)] = value;
    return JSON.stringify(copy);
  });
}
