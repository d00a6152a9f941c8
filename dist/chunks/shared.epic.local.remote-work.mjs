import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readLandings
} from "./shared.epic.landing.landings.mjs";
import {
  remoteCopies,
  remoteOf
} from "./shared.git.branches.mjs";
import {
  code
} from "./shared.markdown.writing.mjs";
import {
  descendsFrom
} from "./shared.engine.records.state-folder.mjs";
import {
  areFinished,
  askGit,
  epicBranch,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  refusal
} from "./shared.base.errors.mjs";

// src/epic/local/remote-work.ts
function ignoring({ name }) {
  return code(`git branch -dr ${shellQuote(name)}`);
}
async function isRunning(root, state) {
  const text = await askGit(root, ["cat-file", "blob", `${state.commit}:run.json`]);
  try {
    return JSON.parse(text ?? "").isOver === false;
  } catch {
    return false;
  }
}
function runningOnGitHub(epic, state) {
  const fetch = code(`git fetch --prune ${shellQuote(state.remote)}`);
  const fix = `Wait for it, or comment \`/epic cancel\`, and then run ${fetch}. To ignore it, run ${ignoring(state)}.`;
  return refusal("RUN_IN_PROGRESS", `\`/epic run\` was building ${epic} on GitHub at your last fetch`, fix);
}
async function hasOwnWork({ root, base, local }) {
  return local !== void 0 && !await descendsFrom(root, base.commit, local);
}
async function hasDiverged(checkout, copy) {
  const { root, local } = checkout;
  return local !== void 0 && await hasOwnWork(checkout) && !await descendsFrom(root, copy.commit, local);
}
async function startsFromBase({ root, base }, { remote, unmerged }) {
  const [first] = unmerged.values();
  const start = `${first?.commit}^`;
  if (await descendsFrom(root, base.commit, start)) return true;
  return descendsFrom(root, `refs/remotes/${remote}/${base.name}`, start);
}
async function doubtAbout(checkout, copy, states) {
  const { root, base } = checkout;
  if (states.some(({ remote }) => remote === copy.remote)) return "`/epic run` built it on GitHub";
  const isOnlyRemote = await askGit(root, ["remote"]) === copy.remote;
  const isTrusted = isOnlyRemote || await remoteOf(root, base.name) === copy.remote;
  if (!isTrusted) return `${copy.remote} is not the remote of ${base.name}`;
  if (await hasDiverged(checkout, copy)) return "the local branch has other commits";
  const isOnBase = await hasOwnWork(checkout) || await startsFromBase(checkout, copy);
  return isOnBase ? void 0 : `it starts from a commit that ${base.name} does not have`;
}
async function workElsewhere(checkout, copy, doubt) {
  const [branch, theirs] = [epicBranch(checkout.epic), copy.name].map(shellQuote);
  const take = await hasDiverged(checkout, copy) ? `merge it with ${code(`git switch ${branch} && git merge ${theirs}`)}, and switch back` : `take it with ${code(`git branch --force ${branch} ${theirs}`)}`;
  const message = `${copy.name} has stories that a run here would build again, and ${doubt}`;
  const fix = `To continue from it here, read its code, and ${take}. To ignore it, run ${ignoring(copy)}.`;
  return refusal("WORK_ON_REMOTE", message, fix);
}
async function unmergedCopies(checkout, epic, found) {
  const { root, base, local } = checkout;
  const done = new Set(epic.stories.filter(({ status }) => status === "DONE").map(({ slug }) => slug));
  const copies = [];
  for (const copy of found) {
    if (local && await descendsFrom(root, local, copy.commit)) continue;
    const landings = await readLandings(checkout, { epic: epic.name, base: base.commit, tip: copy.commit });
    const unmerged = new Map([...landings].filter(([slug]) => !done.has(slug)));
    if (unmerged.size > 0) copies.push({ ...copy, unmerged });
  }
  return copies;
}
async function findRemoteWork(checkout) {
  const { root, base, local } = checkout;
  const [found, states] = await Promise.all([
    remoteCopies(root, epicBranch(checkout.epic)),
    remoteCopies(root, epicBranch(checkout.epic, "run"))
  ]);
  if (found.length + states.length === 0) return {};
  const epic = await checkout.loadEpic();
  if (areFinished(epic.stories)) return {};
  const copies = await unmergedCopies(checkout, epic, found);
  for (const state of states) {
    if (!await isRunning(root, state)) continue;
    const landed = copies.flatMap(({ unmerged }) => [...unmerged.keys()]);
    return { obstacle: { error: runningOnGitHub(epic.name, state), landed } };
  }
  const doubts = await Promise.all(copies.map((copy) => doubtAbout(checkout, copy, states)));
  const ahead = copies.find((_, index) => doubts[index] === void 0);
  const tip = ahead?.commit ?? local ?? base.commit;
  const known = await readLandings(checkout, { epic: epic.name, base: base.commit, tip });
  for (const [index, copy] of copies.entries()) {
    const doubt = doubts[index];
    const landed = [...copy.unmerged.keys()].filter((slug) => !known.has(slug));
    if (doubt && landed.length > 0) return { obstacle: { error: await workElsewhere(checkout, copy, doubt), landed } };
  }
  return ahead ? { ahead } : {};
}

export {
  findRemoteWork
};
