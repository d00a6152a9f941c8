const pretend = 'process.stdin.isTTY=process.stderr.isTTY=true';

/** Makes the CLI take its pipes for a terminal. */
export const AS_TERMINAL = { NODE_OPTIONS: `--import=data:text/javascript,${pretend}`, NO_COLOR: '1' };

/** Resolves once `stream` has carried `text`. */
export function seen(stream: NodeJS.ReadableStream, text: string) {
  let all = '';
  return new Promise<void>((resolve) => {
    stream.on('data', (chunk) => {
      all += chunk;
      if (all.includes(text)) resolve();
    });
  });
}
