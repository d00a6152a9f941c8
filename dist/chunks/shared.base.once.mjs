import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/once.ts
function once(load) {
  let result;
  return () => {
    result ??= load();
    return result;
  };
}

export {
  once
};
