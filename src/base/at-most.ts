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

/** The results of `task` for each item, in order. Unlike with `atMost`, an item that waits its turn takes no memory. */
export async function mapAtMost<Item, Result>(
  width: number,
  items: readonly Item[],
  task: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];

  // The workers share one iterator, so each item goes to one of them.
  const queue = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await task(item);
  };

  await Promise.all(Array.from({ length: width }, work));
  return results;
}
