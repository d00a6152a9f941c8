import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/map-strings.ts
function mapped(value, change) {
  if (typeof value === "string") return change(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapped(item, change));
  const holder = value;
  for (const key of Object.keys(holder)) holder[key] = mapped(holder[key], change);
  return holder;
}
function mapStrings(data, change) {
  return mapped(JSON.parse(JSON.stringify(data)), change);
}

export {
  mapStrings
};
