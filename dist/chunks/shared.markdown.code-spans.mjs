import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/markdown/code-spans.ts
function maskCodeSpans(text, filler = "\0") {
  if (!text.includes("`")) return text;
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ start: run.index, length: run[0].length, closer: -1 }));
  const nextOfLength = /* @__PURE__ */ new Map();
  for (const run of runs.toReversed()) {
    run.closer = nextOfLength.get(run.length) ?? -1;
    nextOfLength.set(run.length, run.start);
  }
  let masked = "";
  let done = 0;
  for (const { start, length, closer } of runs) {
    if (start < done || closer < 0 || text[start - 1] === "\\") continue;
    masked += text.slice(done, start) + filler.repeat(closer + length - start);
    done = closer + length;
  }
  return masked + text.slice(done);
}

export {
  maskCodeSpans
};
