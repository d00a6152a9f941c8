import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EpicycleError
} from "./chunk-3JZSNOSP.mjs";

// src/tracker/unresolved.ts
var MAX_LISTED = 30;
function unresolved(details) {
  return new EpicycleError({ ...details, exitCode: 2 });
}
function listed(items, name = String, separator = ", ") {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED).map(name), ...more].join(separator);
}

export {
  unresolved,
  listed
};
