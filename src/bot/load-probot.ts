import { configError } from '../base/errors.js';

/** Probot is the one package that is not bundled, and only the bot needs it. */
export async function loadProbot(): Promise<typeof import('probot')> {
  try {
    return await import('probot');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const fix = "Run `npm install --omit=dev` in Epicycle's folder.";
    throw configError({ message: 'the bot needs the probot package, which is not installed', fix, cause });
  }
}
