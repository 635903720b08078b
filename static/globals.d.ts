declare function importScripts(...addresses: string[]): void;
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
