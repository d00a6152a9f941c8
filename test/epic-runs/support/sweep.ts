// Plays an epic once, and then again from before each of its jobs, with something going wrong in that job.
import { brokenInvariants, unfinishedBusiness } from './invariants.js';
import { coarseOutline, exactOutline } from './outlines.js';
import { FAULTS, type Job, type Request } from './stage.js';
import { randomFrom, type World } from './world.js';

export interface Moment {
  /** The job that came next, as it went with no fault. */
  job: Job;
  goBack: () => void;
}

/** What the plays of one epic share. */
export interface Plays {
  /** The slugs that must land. */
  stories: string[];
  /** The outlines from which the epic has finished unaided. A play that reaches one of them stops there. */
  sound: Set<string>;
}

type Fault = Moment & Pick<Job, 'fault'>;

const IS_FULL = process.env.EPICYCLE_SWEEP === 'all';

export const SWEEP_TIMEOUT_MS = IS_FULL ? 2 * 3_600_000 : undefined;

/** Plays what is waiting, job by job, and returns the moments between the jobs, and their outlines for `finish`. */
export async function playWithMoments(world: World) {
  const moments: Moment[] = [];
  const sound = new Set<string>();

  for (await world.play({ until: () => true }); world.waiting.length > 0; ) {
    const [job] = world.waiting;
    job.isWatched = true;
    sound.add(coarseOutline(world));
    moments.push({ job, goBack: world.snapshot() });
    await world.play({ until: () => job.result });
  }
  return { moments, sound };
}

/** `count` of the items, chosen by EPICYCLE_SEED. With EPICYCLE_SWEEP=all it is all of them. */
export function sample<Item>(items: Item[], count: number): Item[] {
  if (IS_FULL) return items;

  const random = randomFrom(Number(process.env.EPICYCLE_SEED ?? 1));
  const chosen = items.map((item) => ({ item, rank: random() })).sort((a, b) => a.rank - b.rank);
  return chosen.slice(0, count).map(({ item }) => item);
}

/** A read has no effect. So it cannot fail after its effect, and dying just after it is dying just before it. */
function faultsAt(requests: Request[], at: number) {
  const followsRead = at > 0 && !requests[at - 1].isWrite;
  return FAULTS.filter((kind) => !(kind === 'lands' && !requests[at].isWrite) && !(kind === 'dies' && followsRead));
}

export function everyFault(moments: Moment[]): Fault[] {
  return moments.flatMap((moment) =>
    moment.job.requests.flatMap((_, at, requests) =>
      faultsAt(requests, at).map((kind) => ({ ...moment, fault: { at, kind } })),
    ),
  );
}

export interface Ending {
  /** Whether the epic stopped short, so that a person had to give `/epic run` again. */
  needsCommand: boolean;
  findings: string[];
}

/**
 * Plays to the end, gives `/epic run` once more if the epic is not finished, and returns what is wrong then.
 */
export async function finish(world: World, { stories, sound }: Plays, { waitMs = 0 } = {}): Promise<Ending> {
  let passed: string[] = [];
  let isKnown = false;

  function joinsKnownPlay() {
    if (world.waiting.length === 0 || world.waiting.some(({ hasStarted }) => hasStarted)) return false;

    passed.push(coarseOutline(world));
    isKnown = sound.has(passed.at(-1));
    return isKnown;
  }

  await world.play({ until: joinsKnownPlay });
  const needsCommand = !isKnown && unfinishedBusiness(world, stories).length > 0;

  if (needsCommand) {
    passed = [];
    world.fake.advance(waitMs);
    world.comment(`/epic run ${world.epic}`);
    await world.play({ until: joinsKnownPlay });
  }

  const paidAgain = world.turns.filter(({ followsApproval }) => followsApproval);
  const findings = [
    ...brokenInvariants(world),
    ...(isKnown ? [] : unfinishedBusiness(world, stories)),
    ...paidAgain.map(({ step, pass }) => `Story ${step} had a ${pass} after its approval was saved.`),
  ];

  if (findings.length === 0) for (const outline of passed) sound.add(outline);
  return { needsCommand, findings };
}

/**
 * Tries each fault, and returns a tally with the first finding of each play that went wrong. Most faults are got over
 * within their job. So the epic is played on only once from each state in which that job can leave GitHub.
 */
export async function sweep(world: World, faults: Fault[], plays: Plays, onFailure?) {
  const seen = new Set<string>();
  const tally = { faults: faults.length, playedOn: 0, neededCommand: 0, failures: [] as string[] };

  for (const { goBack, fault } of faults) {
    goBack();
    const [job] = world.waiting;
    job.fault = fault;
    await world.play({ until: () => job.result });

    const outline = exactOutline(world);
    if (seen.has(outline)) continue;
    seen.add(outline);

    const { needsCommand, findings } = await finish(world, plays);
    tally.playedOn++;
    tally.neededCommand += Number(needsCommand);
    if (findings.length === 0) continue;

    const place = `${job.run?.inputs.request ?? ''} ${job.name}, request ${fault.at}`;
    tally.failures.push(`${fault.kind} in ${place} (${job.requests[fault.at]?.line}): ${findings[0]}`);
    onFailure?.(tally.failures.at(-1), world.history());
  }
  return tally;
}
