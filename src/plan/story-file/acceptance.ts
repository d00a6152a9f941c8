// Which lines of a story are its Acceptance, and what they ask for.
import { linesWhere } from '../../markdown/document.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { findSections, hasTitle, PROOF_MATRIX_TITLES, RUNTIME_SECTIONS } from './sections.js';
import type { StoryFile } from './story-file.js';
import { passagesOf } from './wording.js';

/** The names of the Acceptance, one row for each language. Case and accents do not matter. */
const ACCEPTANCE_TITLES: readonly string[] = [
  'Acceptance, Acceptance Criteria, Acceptance Criterion, Acceptance Tests, Acceptance Scenarios, Acceptance Checklist, Acceptance Conditions, Acceptance Items, AC, ACs',
  'Definition of Done, DoD, Done when, Done Criteria, Done means, Success Criteria, Exit Criteria, Completion Criteria, Conditions of Satisfaction',
  'Akzeptanz, Akzeptanzkriterien, Abnahme, Abnahmekriterien, Erfolgskriterien, Fertig wenn',
  "Acceptation, Critères d'acceptation, Critères d'acceptance, Critères de réussite, Critères de succès, Définition de terminé, Définition de fini",
  'Aceptación, Criterios de aceptación, Criterios de éxito, Definición de hecho, Definición de terminado',
  'Aceite, Aceitação, Critérios de aceite, Critérios de aceitação, Critérios de sucesso, Definição de pronto, Definição de feito',
  "Accettazione, Criteri di accettazione, Criteri d'accettazione, Criteri di successo, Definizione di fatto",
  'Acceptatie, Acceptatiecriteria, Succescriteria, Klaar wanneer',
  'Kryteria akceptacji, Kryteria odbioru, Kryteria sukcesu, Definicja ukończenia',
  'Приёмка, Критерии приёмки, Критерии готовности, Критерии успеха, Определение готовности',
  'Критерії приймання, Критерії прийняття, Критерії готовності',
  'Kabul kriterleri, Kabul ölçütleri, Başarı kriterleri, Bitti tanımı',
  'Acceptanskriterier, Acceptkriterier, Akseptansekriterier',
  'Akceptační kritéria',
  'Kriteria penerimaan',
  'Tiêu chí chấp nhận, Tiêu chí nghiệm thu',
  '验收, 验收标准, 验收条件, 验收准则, 完成标准, 完成定义, 成功标准, 驗收, 驗收標準, 驗收條件',
  '受け入れ基準, 受け入れ条件, 受入基準, 受入条件, 完了条件, 完了の定義, 成功基準',
  '인수 기준, 인수 조건, 수용 기준, 수락 기준, 승인 기준, 완료 조건, 완료 기준, 완료의 정의',
];

const compactKey = (title: string): string => titleKey(title).replaceAll(' ', '');
const ACCEPTANCE_KEYS = new Set(ACCEPTANCE_TITLES.flatMap((row) => row.split(', ')).map(compactKey));

/** Passes keep these up to date, also where they stand under the Acceptance. */
const KEPT_BY_PASSES = [...PROOF_MATRIX_TITLES, 'Locked Decisions', ...RUNTIME_SECTIONS];

/** The name may have a remark or a translation after it: `验收标准（Acceptance Criteria）`. */
function hasAcceptanceTitle({ title }: Section): boolean {
  const [name = ''] = title.split(/[(（:：/]| [-–—&] /, 1);
  return ACCEPTANCE_KEYS.has(compactKey(name)) && !/proof matrix/i.test(title);
}

/** A `Definition of Done` checklist that an agent keeps inside its handoff is the agent's own. */
function isInRuntimeSection({ parent }: Section): boolean {
  if (!parent || (!parent.parent && parent.level === 1)) return false;
  return RUNTIME_SECTIONS.some((title) => hasTitle(parent, titleKey(title))) || isInRuntimeSection(parent);
}

/** Every section that is the Acceptance under one of its names. */
export function acceptanceSections({ document }: StoryFile): Section[] {
  return document.sections.filter((section, index) => {
    const isStoryTitle = index === 0 && section.level === 1;
    return !isStoryTitle && hasAcceptanceTitle(section) && !isInRuntimeSection(section);
  });
}

/** The numbers of the lines that belong to the Acceptance, in file order. */
export function acceptanceLines(story: StoryFile): number[] {
  const inAcceptance = new Uint8Array(story.document.end);
  for (const section of acceptanceSections(story)) inAcceptance.fill(1, section.start, section.end);

  // Only a section inside the Acceptance is left out. The Acceptance stays protected if an agent nests it under one of them.
  for (const section of KEPT_BY_PASSES.flatMap((title) => findSections(story, title))) {
    if (inAcceptance[section.line]) inAcceptance.fill(0, section.line, section.end);
  }

  return linesWhere(story.document, story.document, (line) => inAcceptance[line] === 1);
}

/** What the Acceptance asks for. Two versions of a story give the same text unless it was edited. */
export function acceptanceOf(story: StoryFile): string {
  const passages = passagesOf(story.document, acceptanceLines(story));

  // Comments are set apart, because an item that is moved into one no longer asks for anything.
  return passages.map(({ kind, text }) => (kind === 'comment' ? `<!-- ${text}` : text)).join(' ');
}
