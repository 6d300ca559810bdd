// What Luau needs beyond WASI's C and C++ libraries, and the system calls of those, which a browser does not have.

#include <stdint.h>
#include <stdlib.h>

// Clang turns setjmp and longjmp into WebAssembly's exceptions and these three calls, as its tool conventions lay down.
struct landing {
  void *caller;
  uint32_t label;
  struct {
    void *landing;
    int value;
  } thrown;
};
enum { LONGJMP_TAG = 1 };

void __wasm_setjmp(struct landing *landing, uint32_t label, void *caller) {
  landing->caller = caller;
  landing->label = label;
}

uint32_t __wasm_setjmp_test(struct landing *landing, void *caller) {
  return landing->caller == caller ? landing->label : 0;
}

void __wasm_longjmp(struct landing *landing, int value) {
  landing->thrown.landing = landing;
  landing->thrown.value = value ? value : 1;
  __builtin_wasm_throw(LONGJMP_TAG, &landing->thrown);
}

// Only Luau's compiler throws, and only for a script that `ship` has already refused.
void *__cxa_allocate_exception(size_t size) { abort(); }
void __cxa_throw(void *exception, void *type, void *destructor) { abort(); }

// Scripts are given no clock, and nothing prints through C.
enum { NOT_SUPPORTED = 52 };
#define CALL(name, ...) int32_t __imported_wasi_snapshot_preview1_##name(__VA_ARGS__) { return NOT_SUPPORTED; }
CALL(clock_time_get, int32_t clock, int64_t precision, int32_t time)
CALL(fd_close, int32_t file)
CALL(fd_fdstat_get, int32_t file, int32_t status)
CALL(fd_seek, int32_t file, int64_t offset, int32_t whence, int32_t position)
CALL(fd_write, int32_t file, int32_t parts, int32_t count, int32_t written)
int64_t clock(void) { return 0; }
