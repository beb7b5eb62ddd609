/** The execution providers that ONNX Runtime's Node.js binding can be built with. */
export const PROVIDERS = ['cpu', 'cuda', 'tensorrt', 'dml', 'coreml', 'webgpu', 'qnn'] as const;

/** It names the provider, so that every process that a command starts takes the same. */
export const PROVIDER_VARIABLE = 'CLAUSAL_PROVIDER';
