import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/at-most.ts
function atMost(width) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
async function mapAtMost(width, items, task) {
  const results = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await task(item);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}

export {
  atMost,
  mapAtMost
};
