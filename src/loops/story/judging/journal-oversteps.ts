// The oversteps that only a story in another tool's plan can suffer: its contract is in that tool's files, and its
// status is in a journal that the tool can overrule.
import { sameBytes } from '../../../base/same-bytes.js';
import { formatPlace } from '../../../plan/place.js';
import { type Breach, breachIn, type Sides } from './breach.js';
import { changedContractFiles } from './contracts.js';
import type { OtherStory } from './neighbours.js';

/** Only a person may overrule the journal, take it away, or drop the story from its epic. */
function overrulingBreaches({ before, after }: Sides): Breach[] {
  const [was, is] = [before.story.journal, after.story.journal];
  if (!was || !is) return [];

  const inEntry = (rule: Breach['rule'], name: string, path: string): Breach => ({
    ...breachIn(after, 'entry', rule, name),
    path,
  });
  const found: Breach[] = [];

  if (was.exists && !is.exists) found.push(inEntry('removedJournal', after.file.path, after.file.path));
  if (was.closedBy) return found;

  // A status such as `cancelled` would let the epic finish without the story. Kiro's optional mark is in the contract.
  const isDropped = after.story.isOptional && !before.story.isOptional;
  if (isDropped && before.story.fingerprint !== after.story.fingerprint)
    found.push(inEntry('droppedInTool', formatPlace(is.listedAt), is.listedAt.file));

  if (is.closedBy === 'field') found.push(inEntry('closedInTool', formatPlace(is.statusAt), is.statusAt.file));
  if (is.closedBy === 'archive') {
    for (const { epic } of [before, after]) found.push(inEntry('archived', epic.name, epic.folder));
  }
  return found;
}

function contractBreaches({ before, after }: Sides): Breach[] {
  // Archiving moves every file of the contract, and is reported as that alone.
  const wasMoved = before.epic.folder !== after.epic.folder;
  const own = wasMoved ? [] : changedContractFiles(before.contract, after.contract);
  const found = own.map((path): Breach => ({ ...breachIn(after, 'acceptance', 'ownContract', path), path }));

  const earlier = new Map(before.otherStories.map((other) => [other.name, other]));
  for (const other of after.otherStories) {
    const was = earlier.get(other.name);
    if (!was || !other.story.journal) continue;

    // Stories share their requirements. One edit to them is told once, and not again for each neighbour.
    const paths = changedContractFiles(was.contract, other.contract).filter((path) => !own.includes(path));
    for (const path of paths) found.push({ ...breachIn(other, 'acceptance', 'otherContract', other.name), path });
  }

  return found;
}

export function journalBreaches(sides: Sides): Breach[] {
  return [...overrulingBreaches(sides), ...contractBreaches(sides)];
}

/** Another story's boxes and status can be in three files, and each that has changed must go back to undo `breach`. */
export function journalledEntryBreaches(breach: Breach, other: OtherStory, { before, changes }: Sides): Breach[] {
  const { story, contract } = other;
  const was = before.otherStories.find((each) => each.story.path === story.path);
  const isChanged = (path: string): boolean => !changes || changes.inEpic.includes(path) || changes.code.includes(path);

  const journal = sameBytes(was?.bytes, other.bytes) ? undefined : story.path;
  const ofTool = [story.spec, contract?.parts[0]?.path].filter((path) => path && isChanged(path));
  const paths = [...new Set([...ofTool, journal])].filter((path) => path !== undefined);

  // The breach counts even where its cause lies in none of them.
  return (paths.length > 0 ? paths : [story.spec]).map((path) => ({ ...breach, path }));
}
