// Loads the template, schema and tag catalog that summaries are written with: the repository's own, or the built-in ones.
import validateFrontMatter from '../../../schemas/frontmatter-3.0.json?validator';
import defaultTemplate from '../../../templates/_TEMPLATE-EPIC-MEMORY-SUMMARY.md?raw';
import defaultCatalog from '../../../templates/tags-catalog.md?raw';
import { CONFIG_PATH } from '../../base/config.js';
import { decode } from '../../base/encoding.js';
import { configError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Validator } from '../../base/schema.js';
import type { Extractor } from '../content/content.js';
import { isNamed } from '../epic-id.js';
import { parseBuiltInCatalog, parseCatalog, type Tag } from '../extract/facts/tags.js';
import { headingsWith } from '../extract/vocabulary.js';
import type { MemorySettings } from '../settings.js';
import { adrFinder } from '../sources/adrs.js';
import { PLACEHOLDERS } from './render.js';
import { parseTemplate, type Template } from './template.js';

/** What is needed to extract an epic's content, render it as a summary, and check the summary's front matter. */
export interface SummaryFormat extends Extractor {
  template: Template;
  validatorFor(epicId: string): Validator;
}

/** A template at this path is used even if the config does not name it. */
const CONVENTIONAL_TEMPLATE = '.claude/templates/_TEMPLATE-EPIC-MEMORY-SUMMARY.md';

async function readConfigured(files: Files, key: string, path: string): Promise<Uint8Array> {
  const bytes = await files.read(path);
  if (bytes) return bytes;
  throw configError({
    message: `\`memory.${key}\` names ${path}, which does not exist`,
    fix: 'Correct the path, or remove the key to use the built-in one.',
    file: CONFIG_PATH,
  });
}

let builtInCatalog: Tag[] | undefined;

async function loadCatalog(files: Files, path: string | undefined): Promise<Tag[]> {
  if (path) return parseCatalog(await readConfigured(files, 'tags-catalog', path), path);

  builtInCatalog ??= parseBuiltInCatalog(defaultCatalog);
  return builtInCatalog;
}

async function loadTemplate(files: Files, path: string | undefined): Promise<Template> {
  const own = path ? await readConfigured(files, 'template', path) : await files.read(CONVENTIONAL_TEMPLATE);
  if (!own) return parseTemplate(defaultTemplate, 'the built-in template', PLACEHOLDERS);
  return parseTemplate(own, path ?? CONVENTIONAL_TEMPLATE, PLACEHOLDERS);
}

async function loadSchema(files: Files, path: string | undefined): Promise<Validator> {
  if (!path) return validateFrontMatter;
  const { text } = decode(await readConfigured(files, 'schema', path), path);
  return (await import('./own-schema.js')).compileSchema(text, path);
}

export async function loadSummaryFormat(files: Files, settings: MemorySettings): Promise<SummaryFormat> {
  const validate = await loadSchema(files, settings.schema);

  return {
    files,
    headings: headingsWith(settings.headings),
    labels: settings.labels,
    catalog: await loadCatalog(files, settings['tags-catalog']),
    findAdrs: adrFinder(files, settings['adr-dirs']),
    base: { folder: settings.outDir, root: settings.root },
    template: await loadTemplate(files, settings.template),
    // A repository's own schema describes numbered epics, and would refuse every name.
    validatorFor: (epicId) => (isNamed(epicId) ? validateFrontMatter : validate),
  };
}
