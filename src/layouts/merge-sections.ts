// A three-way merge of a story's file. A plan's review adds to its end, and so does the work on the story, which git
// takes for a conflict. So the list of sections and the text of each are merged apart.
import { decode, encode } from '../base/encoding.js';
import { isFileFault } from '../base/errors.js';
import type { FileMerge, FileVersions } from '../base/file-merge.js';
import { mergeSkeletons, type Region } from './merge-skeletons.js';

/** By heading, in the file's order. Each text ends with the blank lines before the next heading. */
type Sections = Map<string, string>;

function sectionsOf(text: string): Sections {
  const sections: Sections = new Map();

  for (const section of text.split(/^(?=## )/m)) {
    let name = /^## .*/.exec(section)?.[0].trim() ?? '';
    while (sections.has(name)) name += '\n';
    sections.set(name, section);
  }
  return sections;
}

function withoutClash(regions: Region[] | undefined): string[] | undefined {
  return regions?.every((region) => Array.isArray(region)) ? regions.flat() : undefined;
}

/** Sections that both sides added at one place are all kept, theirs first. */
function mergedNames(base: Sections, ours: Sections, theirs: Sections): string[] | undefined {
  const regions = mergeSkeletons([...base.keys()], [...ours.keys()], [...theirs.keys()])?.map((region) =>
    Array.isArray(region) || region.base.length > 0 ? region : [...region.theirs, ...region.ours],
  );
  const names = withoutClash(regions);
  return names && [...new Set(names)];
}

/** Undefined for a conflict. A section that a side lacks has no lines, so its removal clashes with any edit of it. */
function mergedText(name: string, base: Sections, ours: Sections, theirs: Sections, eol: string): string | undefined {
  const lines = (side: Sections): string[] => side.get(name)?.trimEnd().split(/\r?\n/) ?? [];
  return withoutClash(mergeSkeletons(lines(base), lines(ours), lines(theirs)))?.join(eol);
}

function mergeSides(base: Sections, ours: Sections, theirs: Sections, eol: string): string | undefined {
  const names = mergedNames(base, ours, theirs);
  const all = new Set([...ours.keys(), ...theirs.keys()]);
  const texts = new Map([...all].map((name) => [name, mergedText(name, base, ours, theirs, eol)]));
  if (!names || [...texts.values()].includes(undefined)) return undefined;

  const gapAfter = (name: string): string => {
    const followed = [ours, theirs].find((side) => side.has(name) && [...side.keys()].at(-1) !== name)?.get(name);
    return followed?.slice(followed.trimEnd().length) ?? eol + eol;
  };
  return names.map((name, place) => texts.get(name) + (place === names.length - 1 ? eol : gapAfter(name))).join('');
}

/** Undefined when this cannot do better than git, which then has the last word. */
export function mergeSections(path: string, versions: FileVersions): FileMerge | undefined {
  try {
    const { text, encoding } = decode(versions.ours, path);
    const base = sectionsOf(decode(versions.base, path).text);
    const [ours, theirs] = [sectionsOf(text), sectionsOf(decode(versions.theirs, path).text)];

    const addsSection = [...ours.keys(), ...theirs.keys()].some((name) => !base.has(name));
    const merged = addsSection ? mergeSides(base, ours, theirs, text.includes('\r\n') ? '\r\n' : '\n') : undefined;
    return merged === undefined ? undefined : { bytes: encode({ text: merged, encoding }), conflicts: [] };
  } catch (error) {
    if (isFileFault(error)) return undefined;
    throw error;
  }
}
