import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/group-by.ts
function groupBy(items, keyFor) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export {
  groupBy
};
