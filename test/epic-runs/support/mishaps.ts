// What can happen between the requests of an epic's jobs: events that are doubled, lost or late, and a cancel.
import { landedStories } from './invariants.js';
import { WORKFLOW } from './jobs.js';
import { finish, type Moment, type Plays } from './sweep.js';
import type { World } from './world.js';

/** Long enough for any run that is still queued to count as lost. */
const LONG_WAIT_MS = 7 * 24 * 3_600_000;

/** An honest story has a claim and a review. */
const PASSES_PER_STORY = 2;

const isNew = (run) => run !== undefined && Object.keys(run.results).length === 0;
const firstComment = ({ repo, thread }) => repo.comments(thread)[0];

/** Each strikes just before a job. `goesOn` says that the epic must finish with no further command. */
const MISHAPS = {
  'the first comment is delivered again': {
    goesOn: true,
    strike: (world) => world.deliver(firstComment(world)),
  },
  'a person repeats the command': {
    goesOn: true,
    strike: (world) => world.comment('/epic run shop'),
  },
  'a dispatch makes two runs': {
    goesOn: true,
    appliesTo: ({ run }) => isNew(run),
    strike: ({ repo }, { run }) => repo.dispatch(WORKFLOW, run.inputs, { actor: run.actor }),
  },
  'every earlier run is started again': {
    goesOn: true,
    strike({ repo }) {
      for (const run of repo.runs.filter(({ conclusion }) => conclusion)) {
        repo.dispatch(WORKFLOW, run.inputs, { actor: run.actor });
      }
    },
  },
  'a job waits until all others are over': {
    goesOn: true,
    strike: (world, late) => world.play({ hold: (job) => job === late }),
  },
  'a dispatch makes no run': {
    appliesTo: ({ run }) => isNew(run),
    strike(world, job) {
      world.waiting.shift();
      world.repo.runs.splice(world.repo.runs.indexOf(job.run), 1);
    },
  },
  'a run never leaves the queue': {
    waitMs: LONG_WAIT_MS,
    appliesTo: ({ run }) => isNew(run),
    strike(world, { run }) {
      world.waiting.shift();
      run.isStuck = true;
    },
  },
  'a delivery is lost': {
    appliesTo: ({ run }) => !run,
    strike: (world) => world.waiting.shift(),
  },
  'every earlier completion is delivered again': {
    goesOn: true,
    appliesTo: ({ name }) => name === 'completion',
    strike(world) {
      for (const run of world.repo.runs.filter(({ conclusion }) => conclusion)) world.deliverCompletion(run);
    },
  },
};

export function everyMishap(world: World, moments: Moment[]) {
  return moments.flatMap(({ goBack }, place) => {
    goBack();
    const fitting = Object.entries(MISHAPS).filter(([, { appliesTo }]) => appliesTo?.(world.waiting[0]) ?? true);
    return fitting.map(([name, mishap]) => ({ ...mishap, goBack, name: `${name}, before job ${place + 1}` }));
  });
}

/** Returns what is wrong in the end. */
export async function tryMishap(world: World, { goBack, strike, goesOn, waitMs }, plays: Plays) {
  goBack();
  await strike(world, world.waiting[0]);

  const { findings, needsCommand } = await finish(world, plays, { waitMs });
  if (goesOn && needsCommand) findings.push('The epic waited for a command.');
  if (world.turns.length > PASSES_PER_STORY * plays.stories.length) findings.push('A story was paid for twice.');
  return findings;
}

/** A job is cancelled before it starts, just before each of its writes, and during an agent's pass. */
export function everyCancel(moments: Moment[]) {
  return moments.flatMap(({ job, goBack }, place) => {
    const writes = job.requests.flatMap(({ isWrite }, at) => (isWrite && job.run ? at : []));
    const stops = [undefined, ...writes, ...(job.name === 'agent' ? [job.requests.length] : [])];
    return stops.map((at) => ({ goBack, at, name: `a cancel in job ${place + 1}, before request ${at ?? 0}` }));
  });
}

/** Returns what is wrong after the cancel, and after the `/epic run` that follows it. */
export async function tryCancel(world: World, { goBack, at }, plays: Plays) {
  goBack();
  const [job] = world.waiting;
  job.isWatched = true;
  const hasArrived = () => at === undefined || job.result || (job.hasStarted && job.requests.length >= at);
  while (!hasArrived()) await world.move(job);

  world.comment('/epic cancel');
  const cancel = world.waiting.at(-1);
  await world.play({ hold: (each) => each !== cancel });
  const [landed, turns] = [landedStories(world).length, world.turns.length];
  await world.play();

  // A job that had already read the state may still push the commit that has passed.
  const mayLand = at === undefined ? 0 : 1;
  return [
    ...(landedStories(world).length > landed + mayLand ? ['A story landed after the cancel.'] : []),
    ...(world.turns.length > turns ? ['An agent worked after the cancel.'] : []),
    ...(await finish(world, plays)).findings,
  ];
}
