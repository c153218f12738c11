/** The compiled library in base64, which the build writes to wasm.js. */
declare const wasm: string;
export default wasm;
