import {createInterface} from 'node:readline';

for await (const line of createInterface({input: process.stdin})) {
  const {type, legal}: {type: string; legal: number[]} = JSON.parse(line);
  if (type === 'turn') console.log(`${legal[Math.floor(Math.random() * legal.length)]}`);
}
