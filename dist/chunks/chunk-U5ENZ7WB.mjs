import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/map-strings.ts
function mapStrings(data, change) {
  return JSON.parse(JSON.stringify(data), (_key, value) => typeof value === "string" ? change(value) : value);
}

export {
  mapStrings
};
