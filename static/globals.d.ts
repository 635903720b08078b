declare module "rookery-glue" {
  export default function init(options: { module_or_path?: Uint8Array }): Promise<unknown>;
}
