declare module "emblem:*" {
  const path: string;
  export default path;
}
