declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's partner or -1. With `isLargest`, among those that match the most. */
  export default function blossom(edges: [one: number, other: number, weight: number][], isLargest: boolean): number[];
}
