import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EXIT,
  EpicycleError
} from "./chunk-3JZSNOSP.mjs";

// src/base/git.ts
import { spawn } from "node:child_process";
function tryGit(cwd, args, options = {}) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...options.env };
    const child = spawn("git", ["-C", cwd, ...args], { env });
    const stdout = [];
    const stderr = [];
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.stdin.on("error", () => {
    });
    child.stdin.end(options.input);
    child.on("error", (cause) => {
      const fix = "Install git, and put it on PATH.";
      reject(new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message: "git did not start", fix, cause }));
    });
    child.on("close", (code) => {
      resolve({ exitCode: code ?? 128, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}
async function gitBytes(cwd, args, options) {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;
  throw new EpicycleError({
    code: "GIT_FAILED",
    exitCode: EXIT.io,
    message: `\`git ${args.join(" ")}\` exited with ${exitCode}: ${stderr.trim()}`,
    fix: `Check that ${cwd} is a sound git repository that this user can write to.`
  });
}
async function git(cwd, args, options) {
  return (await gitBytes(cwd, args, options)).toString().replace(/\n$/, "");
}

export {
  tryGit,
  gitBytes,
  git
};
