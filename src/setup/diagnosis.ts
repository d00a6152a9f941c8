/** One thing that `doctor` found. A failure stops Epicycle from working; a warning limits it. */
export interface Diagnosis {
  status: 'ok' | 'warning' | 'failed';
  message: string;
  fix: string | null;
  file: string | null;
  line: number | null;
}

type Details = { message: string; fix?: string | undefined; file?: string | undefined; line?: number | undefined };

function diagnosis(status: Diagnosis['status'], { message, fix, file, line }: Details): Diagnosis {
  return { status, message, fix: fix ?? null, file: file ?? null, line: line ?? null };
}

export const ok = (message: string): Diagnosis => diagnosis('ok', { message });
export const warning = (details: Details): Diagnosis => diagnosis('warning', details);
export const failure = (details: Details): Diagnosis => diagnosis('failed', details);

/** The problems, or when there are none, what was found to be well. */
export function orWell(problems: Diagnosis[], message: string): Diagnosis[] {
  return problems.length > 0 ? problems : [ok(message)];
}
