declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
/** The build fills in these two. */
declare const RELEASE: string;
declare const WORKER_FILES: string[];
