// This thread's addresses and sizes in memory, which `layoutOf` in engine.ts gives to the module as imports.

export declare const stopFlag: usize;
export declare const marks: usize;
export declare const weights: usize;
/** A frame for the root, one for a list of features, then the search's stack. */
export declare const scratch: usize;
export declare const history: usize;
export declare const planTables: usize;
export declare const smallTable: usize;
export declare const smallTableBytes: usize;
export declare const largeTable: usize;
export declare const largeTableBytes: usize;
