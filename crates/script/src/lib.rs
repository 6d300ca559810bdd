//! Luau: loading kinds, the API and the sandbox.
