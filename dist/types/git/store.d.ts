import type { ObjectFormat } from './object-ids.js';
import { type GitOptions } from './run-git.js';
import type { Repository } from './snapshot.js';
/** A partial clone would fetch what it lacks, and with `git replace` one tree could stand in for another. */
export declare const OBJECTS_AS_THEY_ARE: {
    GIT_NO_LAZY_FETCH: string;
    GIT_ALLOW_PROTOCOL: string;
    GIT_NO_REPLACE_OBJECTS: string;
};
/** The variables that let git read the objects of these repositories too. */
export declare function borrowing(lenders: readonly Repository[]): Record<string, string>;
/** The place and the options for a git command that needs no working tree. */
export interface StoreAccess extends GitOptions {
    cwd: string;
}
export declare class Store {
    readonly folder: string;
    constructor(folder: string);
    gitDir(format: ObjectFormat): string;
    objects(format: ObjectFormat): string;
    exists(format: ObjectFormat): boolean;
    /** It changes when the repository for `format` is deleted or made again. */
    stamp(format: ObjectFormat): string;
    /** Makes the repository for `format` if there is none. It is renamed into place, since two runs may start at once. */
    create(format: ObjectFormat): Promise<void>;
    /** Access to the store's objects of one format, and to those of `lenders`. */
    open(format: ObjectFormat, lenders?: readonly Repository[]): Promise<StoreAccess>;
    /** The options under which git moves files between the store and `top` byte for byte, by way of `index`. */
    unconverted(format: ObjectFormat, top: string, index: string): GitOptions;
    /** Copies from `lender` whatever the store lacks of these trees and files. What a partial clone never fetched stays missing. */
    adopt(ids: readonly string[], lender: Repository): Promise<void>;
    /** Writes the objects into one pack of the store, and returns the names of the packs that git wrote. */
    pack(ids: readonly string[], access: StoreAccess): Promise<string[]>;
}
/** These objects, and all that they hold. Objects that cannot be found are left out. */
export declare function objectsIn(ids: readonly string[], access: StoreAccess): Promise<string[]>;
export declare function missingObjects(ids: readonly string[], access: StoreAccess): Promise<string[]>;
