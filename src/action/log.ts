import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { error, info, notice, warning } from '@actions/core';
import { type EpicycleError, formatError } from '../base/errors.js';
import type { PathSource } from '../base/paths.js';
import { redactSecrets } from '../base/secrets.js';

/** The step's log. Any text is safe here: it is redacted, and cannot become a workflow command. */
export interface Log {
  info(text: string): void;
  /** An annotation. `place.file` is relative to the root. */
  notice(text: string, place?: PathSource): void;
  warning(text: string, place?: PathSource): void;
  error(error: EpicycleError): void;
  /** For work whose child processes write to the log themselves. Annotations made meanwhile follow at its end. */
  withCommandsStopped<Result>(work: () => Promise<Result>): Promise<Result>;
}

const ANNOTATORS = { notice, warning, error };

type Level = keyof typeof ANNOTATORS;

const MAX_ANNOTATION_LENGTH = 4000;

/**
 * The runner obeys `::name::` at the start of a line and `##[name]` anywhere in one. A visible space breaks both.
 * Invisible characters are dropped first, because a culture-aware search skips them.
 */
export function inertText(text: string): string {
  return redactSecrets(text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Cf}/gu, ''))
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

/** `prefix` is the root's path in the repository, which is what GitHub places annotations by. */
export function createLog(prefix = '.'): Log {
  let deferred: (() => void)[] | undefined;

  const annotate = (level: Level, text: string, { file, line }: PathSource = {}, title?: string): void => {
    const path = file && inertText(posix.join(prefix, file));
    const message = inertText(text).slice(0, MAX_ANNOTATION_LENGTH);
    const emit = (): void =>
      ANNOTATORS[level](message, { title, file: path, startLine: path ? (line ?? 1) : undefined });
    if (deferred) deferred.push(emit);
    else emit();
  };

  return {
    info: (text) => info(inertText(text)),
    notice: (text, place) => annotate('notice', text, place),
    warning: (text, place) => annotate('warning', text, place),
    error: (failure) => annotate('error', formatError(failure), failure, failure.code),
    async withCommandsStopped<Result>(work: () => Promise<Result>): Promise<Result> {
      if (deferred) return work();
      const token = randomUUID();
      const waiting: (() => void)[] = [];
      deferred = waiting;
      info(`::stop-commands::${token}`);
      try {
        return await work();
      } finally {
        info(`\n::${token}::`);
        deferred = undefined;
        for (const emit of waiting) emit();
      }
    },
  };
}
