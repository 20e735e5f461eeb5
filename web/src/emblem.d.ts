declare module "emblem:*" {
  const path: string;
  export default path;
}

declare module "emblem-shards" {
  /** In alphabetical order, each under the first name that it holds. */
  const shards: [first: string, load: () => Promise<{ default: Record<string, string> }>][];
  export default shards;
}
