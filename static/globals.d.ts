/** Starts the app. The script that Trunk writes beside the wasm defines it. */
declare function wasm_bindgen(options: { module_or_path: string | Uint8Array }): Promise<unknown>;
/** The app's wasm in base64, once the script that holds it has run. */
declare var ROOKERY_WASM: string | undefined;
