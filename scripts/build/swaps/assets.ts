import {join} from 'node:path';

/** The bundle sits in the same folder as its assets. */
export const assetPath = (name: string): string => join(__dirname, name);
