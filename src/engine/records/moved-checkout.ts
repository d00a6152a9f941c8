// A record names the root of its run. A folder can be renamed, and its runs must then still be its own.
import type { Shape } from '../../base/shape.js';
import type { Shelf } from './shelf.js';
import type { StateFolder } from './state-folder.js';

interface Placed {
  root?: string;
  checkout?: string;
}

/**
 * Keeps records usable after their checkout has moved. Each document notes its checkout, and is read back with that
 * checkout's present root.
 */
export function followingMoves(shelf: Shelf, { root, checkout }: StateFolder): Shelf {
  return {
    ...shelf,
    read<Data>(section: string, name: string, shape?: Shape): Data | undefined {
      const data = shelf.read<Data & Placed>(section, name, shape);
      return data?.checkout === checkout ? { ...data, root } : data;
    },
    write(section, name, data: Placed): void {
      shelf.write(section, name, data.root === root ? { ...data, checkout } : data);
    },
  };
}
