import {sum} from '../../source/core/lists.ts';
import {WEIGHT_SCALE} from '../../source/games/connect4/solver/engine.ts';
import type {Example} from './examples.ts';

/** As in assembly/ordering.ts. */
const UNITS = 32;

/** A move's share of the network's favour should go as its cost to the minus this. */
const THRIFT = 1.3;

/** The output's weights are in every example, so they take smaller steps. */
const OUTPUT_RATE = 0.05;

function shares(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The ordering network in floating point, trained by stochastic gradient descent. */
export class Network {
  readonly #weights: Float32Array;
  readonly #output: Float32Array;

  constructor(stored: Int16Array) {
    this.#weights = Float32Array.from(stored, (weight) => weight / WEIGHT_SCALE);
    this.#output = this.#weights.subarray(-UNITS);
  }

  get stored(): Int16Array {
    return Int16Array.from(this.#weights, (weight) => Math.round(weight * WEIGHT_SCALE));
  }

  /** Takes one step, and gives the cross-entropy before it. */
  learn(example: Example, rate: number): number {
    const moves = example.map(({features}) => ({features, units: this.#unitsFor(features)}));
    const given = shares(moves.map(({units}) => Math.exp(this.#appealOf(units))));
    const wanted = shares(example.map(({cost}) => cost ** -THRIFT));
    for (const [index, {features, units}] of moves.entries()) {
      this.#nudge(features, units, rate * ((wanted[index] ?? 0) - (given[index] ?? 0)));
    }
    return -sum(wanted.map((share, index) => share * Math.log(given[index] ?? 1)));
  }

  #unitsFor(features: Uint16Array): number[] {
    const units: number[] = [];
    for (let unit = 0; unit < UNITS; unit++) {
      let total = 0;
      for (let at = 0; at < features.length; at++) total += this.#weights[(features[at] ?? 0) * UNITS + unit] ?? 0;
      units.push(Math.max(0, total));
    }
    return units;
  }

  #appealOf(units: readonly number[]): number {
    return units.reduce((total, level, unit) => total + level * (this.#output[unit] ?? 0), 0);
  }

  #nudge(features: Uint16Array, units: readonly number[], step: number): void {
    for (const [unit, level] of units.entries()) {
      if (level === 0) continue;
      const output = this.#output[unit] ?? 0;
      this.#output[unit] = output + OUTPUT_RATE * step * level;
      for (let at = 0; at < features.length; at++) {
        const weight = (features[at] ?? 0) * UNITS + unit;
        this.#weights[weight] = (this.#weights[weight] ?? 0) + step * output;
      }
    }
  }
}
