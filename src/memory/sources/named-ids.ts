// Gives each epic that has no number the id under which it is remembered.

import { posix } from 'node:path';
import { type Files, readText } from '../../base/files.js';
import { groupBy } from '../../base/group-by.js';
import { shortHash } from '../../base/short-hash.js';
import { byteOrder, fold } from '../../base/text.js';
import { summaryName } from '../conventions.js';
import { numberedId } from '../epic-id.js';
import { kebab } from '../extract/facts/slug.js';

export interface NamedPlan {
  layout: string;
  /** Without the date that a tool adds when it archives the epic. */
  name: string;
  folder: string;
  isArchived: boolean;
}

const MAX_NAME_LENGTH = 100;

function printOfName(name: string): string {
  return shortHash(name.normalize('NFC'), 6, 'hex');
}

/** The id that an epic has unless another one has the same. */
function plainId({ layout, name }: Pick<NamedPlan, 'layout' | 'name'>): string {
  const words = kebab(name);

  // An id is ASCII, so a name in another script needs a print to tell it from the next.
  const losesLetters = words === '' || words.length > MAX_NAME_LENGTH || /(?![a-z])\p{L}/u.test(fold(name));
  const id = losesLetters ? kebab(`${words.slice(0, MAX_NAME_LENGTH) || layout} ${printOfName(name)}`) : words;

  // BMAD's `epic-2` is not EPIC-0002, and neither is a tracker in a folder named `2`.
  const looksNumbered = numberedId(id) !== undefined || /^epic-\d/.test(id);
  return looksNumbered ? `${layout}-${id}` : id;
}

function qualifiedId(plan: NamedPlan): string {
  const id = `${plan.layout}-${plainId(plan)}`;
  return kebab(plan.name) === plan.name ? id : `${id}-${printOfName(plan.name)}`;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Of the epics that want one id, the one whose summary has it already. With no summary, the first. */
async function findHolder(files: Files, outDir: string, rivals: readonly NamedPlan[]): Promise<NamedPlan | undefined> {
  const [first, second] = rivals;
  if (!first || !second) return first;

  const summary = await readText(files, posix.join(outDir, summaryName(plainId(first))));
  const href = /^- Epic: \[.*\]\((.*)\)\r?$/m.exec(summary ?? '')?.[1];
  if (!href) return rivals.find(({ name }) => kebab(name) === name) ?? first;

  // The link may be out of date, since archiving moves a folder. So the nearest folder wins.
  const linked = posix.join(outDir, href);
  const nearness = ({ folder }: NamedPlan): number => sharedLength(encodeURI(`${folder}/`), linked);
  return rivals.toSorted((a, b) => nearness(b) - nearness(a))[0];
}

/** Archive folders start with a date, so this is the order in which the epics were finished. */
function oldestFirst(a: NamedPlan, b: NamedPlan): number {
  return Number(b.isArchived) - Number(a.isArchived) || byteOrder(a.folder, b.folder);
}

/**
 * A new epic never takes the id of one that has a summary. It gets its layout as a prefix, as in `openspec-wishlist`.
 * A name that one layout uses again after archiving is counted, as in `wishlist-2`.
 */
export async function assignIds<Plan extends NamedPlan>(
  files: Files,
  outDir: string,
  plans: readonly Plan[],
): Promise<Map<string, Plan>> {
  const assigned = new Map<string, Plan>();
  if (plans.length === 0) return assigned;

  const stored = new Set((await files.list(outDir)).map(({ name }) => name));
  const byPlainId = groupBy(plans, plainId);

  for (const [plain, rivals] of byPlainId) {
    const unqualified = rivals.filter((plan) => {
      const id = qualifiedId(plan);
      return byPlainId.has(id) || !stored.has(summaryName(id));
    });
    const holder = await findHolder(files, outDir, unqualified);

    for (const plan of rivals.toSorted(oldestFirst)) {
      const holdsName = holder?.layout === plan.layout && holder.name === plan.name;
      const base = holdsName ? plain : qualifiedId(plan);
      const isTaken = (id: string): boolean => assigned.has(id) || (id !== plain && byPlainId.has(id));

      let id = base;
      for (let turn = 2; isTaken(id); turn++) id = `${base}-${turn}`;
      assigned.set(id, plan);
    }
  }

  return assigned;
}
