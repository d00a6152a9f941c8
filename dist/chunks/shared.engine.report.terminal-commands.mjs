import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  code,
  quoted
} from "./shared.markdown.writing.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  shellQuote
} from "./shared.base.at-most.mjs";

// src/engine/report/terminal-commands.ts
var AGENT_FLAGS = [
  "agent",
  "model",
  "reviewer",
  "reviewer-model",
  "agent-command",
  "agent-acp",
  "reviewer-command"
];
var VALUE_FLAGS = [
  ...AGENT_FLAGS,
  "verify",
  "pass-timeout",
  "timeout",
  "max-cost",
  "max-tokens",
  "idle-timeout",
  "retries",
  "note",
  "answer"
];
function flagValue(flag, value) {
  const isProse = flag === "note" || flag === "answer";
  if (isProse) return shellQuote(value.replace(/\s+/g, " "));
  return value.split("\n").map(shellQuote).join(`$'\\n'`);
}
function flagWords(inputs) {
  const words = inputs["accept-changes"] ? ["--accept-changes"] : [];
  if (inputs["wait-for-limit"]) words.push("--wait-for-limit");
  for (const flag of VALUE_FLAGS) {
    const value = inputs[flag]?.toString();
    if (value !== void 0) words.push(`--${flag} ${flagValue(flag, value)}`);
  }
  return words;
}
var MAX_RESTORED_PATHS = 40;
function restoreCommand({ rerunArguments = [] }, { runId, pass, paths }, ifMany = []) {
  const named = paths.length > MAX_RESTORED_PATHS ? ifMany : paths.map((path) => path.replace(/^-/, "./-"));
  return code(
    `epicycle restore ${[runId, "--before", String(pass), ...rerunArguments, ...named].map(shellQuote).join(" ")}`
  );
}
function terminalRemedies(rerun, inputs, question, rerunArguments, raised) {
  const answer = `${inputs.answer ?? ""} Q: ${oneLine(question, 1e3)} A: <your answer>`.trim();
  const restore = (undo) => restoreCommand({ rerunArguments }, undo);
  return {
    again: code(rerun({ ...inputs, ...raised })),
    answer: `Answer the agent's question with ${code(rerun({ ...inputs, answer }))}
${quoted(question)}`,
    limit: raised ? "doubled" : "kept",
    undo: (steps) => steps.length > 0 ? `with ${steps.map(restore).join(" and ")}` : "by hand",
    acceptChanges: code(rerun({ ...inputs, "accept-changes": true }))
  };
}

export {
  AGENT_FLAGS,
  flagWords,
  restoreCommand,
  terminalRemedies
};
