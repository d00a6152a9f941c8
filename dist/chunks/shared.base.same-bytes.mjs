import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/same-bytes.ts
function sameBytes(a, b) {
  return a && b ? Buffer.compare(a, b) === 0 : a === b;
}

export {
  sameBytes
};
