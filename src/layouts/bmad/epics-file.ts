// Reads the epics file, which has each epic's title and the first text of each story. It may be split into several.
import { posix } from 'node:path';
import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { type MarkdownDocument, readMarkdown, sourceText } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import { looseStep } from '../../plan/story-names.js';
import { entriesOf } from './folders.js';
import { numbersOf } from './story-numbers.js';

export interface PlannedSection {
  title: string;
  document: MarkdownDocument;
  section: Section;
}

export interface EpicsFiles {
  /** By id, such as `2`. */
  epics: Map<string, PlannedSection>;
  /** By step, such as `2.3`. */
  stories: Map<string, PlannedSection>;
  problems: Problem[];
}

/** BMAD writes in the team's language. A heading that is struck out, as in `~~Story 1.3~~`, matches neither. */
const EPIC_HEADING =
  /^[^\p{L}~]{0,9}(?:epic|épico|épica|épique|épopée) ?([a-z]{0,9}\d[a-z\d]{0,9})\b[\s:：.*–—-]*(.*)$/iu;
const STORY_HEADING =
  /^[^\p{L}~]{0,9}(?:user )?(?:story|história|historia|histoire|storia|故事) ?([a-z\d]{1,20}[.-]\d[\d.]{0,20}[a-z]?)\b[\s:：.*–—-]*(.*)$/iu;

const NOT_A_PLAN = /retro|context|tech-spec|report|review|backup/i;

/** The step and title in a heading such as `Story 2.3: Log in`. */
export function parseStoryHeading(heading: string): { step: string; title: string } | undefined {
  const [, numbers = '', title = ''] = STORY_HEADING.exec(heading) ?? [];
  const step = numbersOf(numbers)?.step;
  return step === undefined ? undefined : { step, title };
}

async function epicsPaths(files: Files, folder: string): Promise<string[]> {
  const paths: string[] = [];

  for (const { name, kind } of await entriesOf(files, folder)) {
    if (!/(?<![a-z])epics?(?![a-z])/i.test(name) || NOT_A_PLAN.test(name)) continue;

    const path = posix.join(folder, name);
    if (kind === 'directory') {
      for (const shard of await entriesOf(files, path)) paths.push(posix.join(path, shard.name));
    } else if (/^epics\.md$/i.test(name)) {
      paths.unshift(path);
    } else {
      paths.push(path);
    }
  }

  return paths.filter((path) => /\.md$/i.test(path));
}

/** The first heading for an epic or a story counts. A story's heading with nothing under it does not. */
function addSections(found: EpicsFiles, document: MarkdownDocument): void {
  for (const section of document.sections) {
    const [, id, title = ''] = EPIC_HEADING.exec(section.title) ?? [];
    if (id && !found.epics.has(looseStep(id))) found.epics.set(looseStep(id), { title, document, section });

    const story = parseStoryHeading(section.title);
    if (story && !found.stories.has(story.step) && sourceText(document, section) !== '') {
      found.stories.set(story.step, { title: story.title, document, section });
    }
  }
}

export async function readEpicsFiles(files: Files, folders: readonly string[]): Promise<EpicsFiles> {
  const found: EpicsFiles = { epics: new Map(), stories: new Map(), problems: [] };

  for (const folder of folders) {
    for (const path of await epicsPaths(files, folder)) {
      try {
        const document = await readMarkdown(files, path);
        if (!document) continue;

        refuseConflictMarkers(document);
        addSections(found, document);
      } catch (error) {
        if (!isFileFault(error)) throw error;
        found.problems.push(problemOfError(error, { file: path }));
      }
    }

    // A later folder can only hold an older plan, whose numbers mean other stories.
    if (found.stories.size > 0 || found.problems.length > 0) break;
  }

  return found;
}
