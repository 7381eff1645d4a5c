import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {isNarrowText} from '../../source/core/text/narrow.ts';

test('every narrow character takes one column and stands alone', () => {
  const segmenter = new Intl.Segmenter();
  const narrow = Array.from({length: 0x10000}, (_, code) => code)
    .map((code) => String.fromCharCode(code))
    .filter(isNarrowText);
  expect(narrow).toEqual(expect.arrayContaining([...'aé─█●›…↑']));
  const odd = narrow.filter((one) => stringWidth(one) !== 1 || [...segmenter.segment(`a${one}${one}`)].length !== 3);
  expect(odd).toEqual([]);
});
