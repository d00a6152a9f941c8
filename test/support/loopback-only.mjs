// Loaded before code that knows GitHub's real address, so that a slip in its base URL fails here and calls nobody.
import './quick-fetch.cjs';

const realFetch = globalThis.fetch;

globalThis.fetch = async (target, options) => {
  const { hostname } = new URL(target.url ?? target);
  if (hostname !== '127.0.0.1') throw new Error(`A test may not call ${hostname}`);
  return realFetch(target, options);
};
