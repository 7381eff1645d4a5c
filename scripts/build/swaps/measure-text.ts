// Ink's own keeps every text that it has ever measured. This one is quick enough to keep none.
export {measure as default} from '../../../source/terminal/output/measure.ts';
