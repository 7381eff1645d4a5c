import {randomBytes, randomInt, scrypt, timingSafeEqual} from 'node:crypto';

/** All have four letters, so a passcode reads only one way without its spaces. */
export const WORDS = `
arch army atom aunt baby back band bank barn bath beak bell belt bike bird boat bolt book boot bowl bulb bush cake calf
camp cape card cart cave chef chin chip city clap clay clip club coal coat coin cold cook cord corn crab crow cube dark
dart dawn desk dice dish dive dock door dove drum duck dust east echo exit face farm fast fern film fire fish flag flat
foam fold food foot fork fort frog game gate gift glad glow glue goal goat gold golf good grin gull half hand harp hawk
heat help hero hike hill hive home hood hook hoop hope horn huge idea inch iron jazz jeep joke jump kind king kite kiwi
lake lamp land lark lava leaf left lift lily lime line lion list loaf lock long loud luck mask melt menu mild milk mint
moon moss moth neck nest nice noon note oval oven page palm park path pine pink plan plum poem pond pony pool puma quiz
race raft ramp rice ring rock roof room rope ruby safe salt sand seal shed ship shoe shop silk sing skip snow soap sock
sofa soft song soup spin star step swan swim taco talk tall tent tidy tile time town tray tree trip tuba tuna twig vest
walk wall wand warm wasp west wind wing wish wolf wool yard yoga zone zoom`
  .trim()
  .split(/\s+/);

const pickWord = (): string | undefined => WORDS[randomInt(WORDS.length)];

/** Four words and three digits make 40 bits. The digits leave out 0 and 1, which look like letters. */
export const newPasscode = (): string =>
  [...Array.from({length: 4}, pickWord), Array.from({length: 3}, () => randomInt(2, 10)).join('')].join(' ');

/** About 50 ms and 16 MB. A passcode is random, so it needs less than a password that a person chose. */
const COST = {N: 2 ** 14, r: 8, p: 1};
const BYTES = 32;

/** Runs on one of Node's background threads. Letter case, spaces and punctuation make no difference. */
function derive(typed: string, salt: string): Promise<Buffer> {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
  return new Promise((resolve, reject) =>
    scrypt(text, salt, BYTES, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPasscode(passcode: string): Promise<string> {
  const salt = randomBytes(16).toString('base64');
  return `scrypt:${salt}:${(await derive(passcode, salt)).toString('base64')}`;
}

export async function matchesHash(typed: string, hash: string): Promise<boolean> {
  const [, salt = '', key = ''] = hash.split(':');
  const [given, stored] = [await derive(typed, salt), Buffer.from(key, 'base64')];
  return stored.length === BYTES && timingSafeEqual(given, stored);
}
