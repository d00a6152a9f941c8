function mapped(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapped(item, change));

  const holder = value as Record<string, unknown>;
  for (const key of Object.keys(holder)) holder[key] = mapped(holder[key], change);
  return holder;
}

/** A copy of `data` as JSON holds it, with `change` applied to every string value. */
export function mapStrings<Data>(data: Data, change: (text: string) => string): Data {
  // A reviver would do the same, but it makes `JSON.parse` several times slower.
  return mapped(JSON.parse(JSON.stringify(data)), change) as Data;
}
