import type { Shape } from '../../base/shape.js';
export interface Shelf {
    /** Undefined when there is no such document. One that does not have `shape` is an error. */
    read<Data>(section: string, name: string, shape?: Shape): Data | undefined;
    /** A kill leaves the document as it was, or whole. */
    write(section: string, name: string, data: object): void;
    remove(section: string, name: string): void;
    names(section: string): string[];
}
export declare function diskShelf(folder: string): Shelf;
