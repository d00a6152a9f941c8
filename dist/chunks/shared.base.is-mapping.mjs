import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/is-mapping.ts
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export {
  isMapping
};
