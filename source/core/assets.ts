import {fileURLToPath} from 'node:url';

/** A file that the build puts beside the program, such as a worker or an opening book. */
export const assetPath = (name: string): string => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));
