import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/handoff/local-time.ts
function localMinute(time) {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 6e4);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

export {
  localMinute
};
