import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EXIT,
  EpicycleError
} from "./shared.base.errors.mjs";

// src/git/run-git.ts
import { spawn } from "node:child_process";
var NO_HOOKS = ["-c", "core.hooksPath=/dev/null"];
function tryGit(cwd, args, options = {}) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...options.env };
    const child = spawn("git", ["-C", cwd, ...args], { env });
    const stdout = [];
    const stderr = [];
    let room = options.maxBytes ?? Number.POSITIVE_INFINITY;
    child.stdout.on("data", (chunk) => {
      room -= chunk.length;
      if (room < 0) child.kill();
      else stdout.push(chunk);
    });
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.stdin.on("error", () => {
    });
    child.stdin.end(options.input);
    child.on("error", (cause) => {
      const fix = "Install git, and put it on PATH.";
      reject(new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message: "git did not start", fix, cause }));
    });
    child.on("close", (code) => {
      const exitCode = room < 0 || code === null ? 128 : code;
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}
async function gitBytes(cwd, args, options) {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;
  const command = args.filter((arg, index) => arg !== "-c" && args[index - 1] !== "-c").join(" ");
  const isDiskFull = /No space left on device|Disk quota exceeded|Out of diskspace/.test(stderr);
  throw new EpicycleError({
    code: "GIT_FAILED",
    exitCode: EXIT.io,
    message: `\`git ${command}\` exited with ${exitCode}: ${stderr.trim()}`,
    fix: isDiskFull ? "The disk is full. Free some space, then run the command again." : `Check that ${cwd} is a sound git repository that this user can write to.`
  });
}
async function git(cwd, args, options) {
  return (await gitBytes(cwd, args, options)).toString().replace(/\n$/, "");
}
async function askGit(cwd, args, options) {
  const { exitCode, stdout } = await tryGit(cwd, args, options);
  return exitCode === 0 && stdout.toString().replace(/\n$/, "") || void 0;
}

export {
  NO_HOOKS,
  tryGit,
  gitBytes,
  git,
  askGit
};
