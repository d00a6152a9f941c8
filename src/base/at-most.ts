export type Limiter = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs tasks in the order given, no more than `width` at a time. */
export function atMost(width: number): Limiter {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
