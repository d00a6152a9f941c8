import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/duration.ts
var UNIT_MS = { h: 36e5, m: 6e4, s: 1e3, ms: 1 };
function parseDuration(text) {
  if (!/^(\d{1,6}(\.\d{1,3})?(ms|s|m|h)){1,4}$/.test(text)) return void 0;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(/([\d.]+)(ms|s|m|h)/g))
    total += Number(amount) * (UNIT_MS[unit ?? ""] ?? 0);
  return Math.round(total) || void 0;
}
function formatDuration(ms) {
  if (ms < 9950) return `${Number((ms / 1e3).toFixed(1))}s`;
  const seconds = Math.round(ms / 1e3);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts).map(([unit, amount]) => amount > 0 ? `${amount}${unit}` : "").join("");
}

export {
  parseDuration,
  formatDuration
};
