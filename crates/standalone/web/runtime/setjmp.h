// Luau raises errors with these, and WASI's C library has none. Clang turns them into calls of runtime.c.
#pragma once

typedef void *jmp_buf[4];

#ifdef __cplusplus
extern "C" {
#endif
int setjmp(jmp_buf) __attribute__((returns_twice));
void longjmp(jmp_buf, int) __attribute__((noreturn));
#ifdef __cplusplus
}
#endif
