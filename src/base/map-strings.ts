/** A copy of `data` as JSON holds it, with `change` applied to every string value. */
export function mapStrings<Data>(data: Data, change: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (_key, value) => (typeof value === 'string' ? change(value) : value));
}
