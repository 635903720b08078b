declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
/** scripts/post-build.sh puts these two at the top of the service worker. */
declare const RELEASE: string;
declare const FILES: string[];
