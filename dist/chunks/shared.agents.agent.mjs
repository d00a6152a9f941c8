import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/agents/agent.ts
function isPassing(kind) {
  return kind === "rate-limit" || kind === "unavailable" || kind === "silence";
}
function isSetUpFailure(kind) {
  return kind === "auth" || kind === "not-installed" || kind === "denied-tools" || kind === "unvetted-checkout";
}

export {
  isPassing,
  isSetUpFailure
};
