declare module 'edmonds-blossom-fixed' {
  /** Each vertex's mate in a matching of greatest weight, or −1. An edge is two vertices and a weight. */
  export default function blossom(edges: [number, number, number][], mostEdges?: boolean): number[];
}
