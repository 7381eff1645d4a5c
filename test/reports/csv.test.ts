import {expect, test} from 'vitest';
import {asText, csvLine} from '../../source/reports/formats.ts';

test.each(['=1+1', '+44', '-x', '@SUM(A1)', '＝1', '007', '1/2', '12e34'])('%s is marked as text', (name) => {
  expect(asText(name)).toBe(`'${name}`);
});

test.each(['TRUE', 'false', '$5', '5 €', '(12)', 'May 5', 'SEPT2', '1mar2026', '5 pm'])('so is %s', (name) => {
  expect(asText(name)).toBe(`'${name}`);
});

test.each(['Ann', '小明', '2pac', 'a=b', 'May', 'Mark 2', 'Sam1', '$'])('%s is left alone', (name) => {
  expect(asText(name)).toBe(name);
});

test('a semicolon is quoted, since some spreadsheets split on it', () => {
  expect(csvLine(['a;=1+1', 2, true])).toBe('"a;=1+1",2,true\r\n');
});
