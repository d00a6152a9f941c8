// What `/epic run` costs on GitHub. Every step of every job is the Action's own, and the fake GitHub counts the calls.
import { bundleStage } from '../bundle-stage.mjs';

const SMALL = 5;
const LARGE = 30;

const stepOf = (index) => String(index + 1).padStart(2, '0');

/** The first story is the base of three chains, so three stories run side by side. */
function dependsOf(index) {
  if (index === 0) return 'none';
  return stepOf(Math.max(index - 3, 0));
}

/** GitHub counts comments, commits, dispatches and other writes against a second, lower limit. */
function tally(jobs) {
  const requests = jobs.flatMap((job) => job.requests);
  const calls = requests.filter(({ isGit }) => !isGit);

  return {
    'API calls': calls.length,
    writes: calls.filter(({ isWrite }) => isWrite).length,
    'git transfers': requests.length - calls.length,
    'workflow runs': new Set(jobs.map(({ run }) => run?.id)).size - Number(jobs.some(({ run }) => !run)),
    jobs: jobs.length,
  };
}

/** With no seed each job runs alone. With one, jobs take turns call by call, and often lose a race for the state. */
async function playEpic({ World, assertNone, brokenInvariants, unfinishedBusiness }, size, seed) {
  const indices = Array.from({ length: size }, (_, index) => index);
  const world = await World.open({ depends: indices.map(dependsOf), seed, watchesGit: true });

  try {
    await world.say('/epic run shop');
    const slugs = indices.map((index) => `story-${stepOf(index)}`);
    assertNone(world, [...brokenInvariants(world), ...unfinishedBusiness(world, slugs)]);

    const isForStory = ({ run }) => /\d/.test(run?.inputs.story ?? '');
    return {
      callsPerStory: world.fake.calls.length / size,
      stories: tally(world.ended.filter(isForStory)),
      epic: tally(world.ended.filter((job) => !isForStory(job))),
    };
  } finally {
    await world.fake.stop();
  }
}

export default async function measure() {
  const stage = await import(await bundleStage('epic-on-github'));
  const small = await playEpic(stage, SMALL);
  const large = await playEpic(stage, LARGE);
  const racing = await playEpic(stage, LARGE, 1);

  const figures = (work, counts, divisor) =>
    Object.entries(counts).map(([unit, count]) => ({ work, measured: count / divisor, unit }));
  const inAll = (size) => `\`/epic run\`, ${size} stories, all calls divided by the stories`;

  return [
    { work: inAll(SMALL), measured: small.callsPerStory, limit: 60, unit: 'API calls' },
    { work: inAll(LARGE), measured: large.callsPerStory, limit: Math.min(small.callsPerStory, 60), unit: 'API calls' },
    { work: `${inAll(LARGE)}, when jobs race`, measured: racing.callsPerStory, limit: 60, unit: 'API calls' },
    ...figures(`\`/epic run\`, the runs of one story of ${LARGE}`, large.stories, LARGE),
    ...figures(`\`/epic run\`, the command and the other runs of ${LARGE} stories`, large.epic, 1),
  ];
}
