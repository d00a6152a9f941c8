import { posix } from 'node:path';
import { redactSecrets } from '../../../base/secrets.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { isNamed, splitEpicName } from '../../epic-id.js';
import type { EpicFiles } from '../../sources/epics.js';
import { SLUG_FIELDS } from '../vocabulary.js';
import { describingFields } from './file-fields.js';
import { kebab } from './slug.js';

const TITLE_PREFIX = /^(?:(?:[ée]pico|epic)(?:[- ]\d{1,9}\b[\s:.—–-]*| ?[:—–] ?| - )){1,2}/i;
const MAX_SLUG_WORDS = 20;

/** The title without `Épico:` or the epic's id, and the slug: from the folder, else a slug field, else the title. */
export function identify(epic: EpicFiles, document: MarkdownDocument): { title: string; slug: string } {
  const fields = describingFields(document);
  const heading = document.sections.find(({ level }) => level === 1)?.title;
  const [plan] = epic.trackers;
  const ofTool = plan?.layout === 'tracker' ? undefined : plan?.title;
  const written = ofTool ?? heading ?? fields.find(({ key }) => key === 'title' || key === 'titulo')?.value ?? '';
  const title = written.replace(TITLE_PREFIX, '').replace(/ \(EPIC-\d+\)$/i, '');
  const folder = posix.basename(epic.folders[0] ?? epic.trackers[0]?.folder ?? '');
  const slug =
    (isNamed(epic.id) && epic.id) ||
    kebab(splitEpicName(folder)?.slug ?? folder) ||
    kebab(fields.find(({ key }) => SLUG_FIELDS.has(key))?.value ?? '') ||
    kebab(redactSecrets(title), MAX_SLUG_WORDS) ||
    epic.id.toLowerCase();
  return { title: title || slug, slug };
}
