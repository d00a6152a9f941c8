// Texts that are equal for two worlds in the same position, by which a sweep avoids playing the same thing twice.
// They only choose what is played. No check reads them.
import { strFromU8, unzipSync } from 'fflate';
import { boards, epicPulls } from './invariants.js';
import type { World } from './world.js';

/** Hashes, times and GitHub's ids. */
const INCIDENTAL = /\b[0-9a-f]{40}\b|\b[0-9a-f]{7}\b|\d{4}-[\d-]+T[\d:.]+Z|\b\d{4,}\b/g;

/** The keys of the run's state that count commands and tickets, or that say how long something took. */
const BOOKKEEPING = ['handled', 'cancelledBy', 'tickets', 'ticketsAtRequest', 'number', 'ms', 'notice'];

function filesOnBranches(world: World, isWanted = (_: string) => true) {
  const { git } = world.repo;
  const textOf = ({ type, sha }) => type === 'blob' && git.blob(sha).toString();
  const branches = Object.entries(world.branches()).filter(([name]) => isWanted(name));
  return branches.map(([name, tip]) => [name, git.tree(tip).map(textOf)]);
}

function runOutline({ results, status, cancelRequested, isStuck, artifacts }) {
  const problemOf = ({ zip }) => JSON.parse(strFromU8(unzipSync(zip)['manifest.json'])).problem?.code;
  return [results, status === 'completed', cancelRequested, isStuck, artifacts.map(problemOf)];
}

/** All that GitHub holds. */
export function exactOutline(world: World): string {
  const { threads, runs, statuses } = world.repo;
  const outline = {
    branches: filesOnBranches(world),
    threads: [...threads.values()].map(({ body, draft, comments }) => [body, draft, comments.map(({ body }) => body)]),
    runs: runs.map((run) => [run.title, runOutline(run)]),
    statuses,
  };
  return JSON.stringify(outline).replace(INCIDENTAL, '*');
}

/** What decides how the epic goes on. It leaves out old comments, and runs that have ended and been settled. */
export function coarseOutline(world: World): string {
  const { repo, epic, waiting } = world;
  const stateBranch = `epicycle/run/${epic}`;
  const stateText = repo.tip(stateBranch) ? repo.read('run.json', stateBranch) : '{}';

  const holdsTicket = ({ inputs }) => stateText.includes(`"number": ${/-(\d+)$/.exec(inputs.request)?.[1]},`);
  const nameOf = (run) => run && [run.inputs.story, run.inputs.request.replace(/\d/g, ''), holdsTicket(run)];

  const outline = {
    branches: filesOnBranches(world, (name) => name !== stateBranch),
    state: JSON.parse(stateText, (key, value) => (BOOKKEEPING.includes(key) ? undefined : value)),
    runs: repo.runs.filter(holdsTicket).map((run) => [nameOf(run), runOutline(run)]),
    jobs: waiting.map(({ name, run, about }) => [name, nameOf(run), about]),
    shown: [boards(world).length, epicPulls(world).map(({ draft }) => draft), repo.statuses.length > 0],
  };
  return JSON.stringify(outline).replace(INCIDENTAL, '*');
}
