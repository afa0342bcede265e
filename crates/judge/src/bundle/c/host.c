#include <errno.h>
#include <signal.h>
#include <stdio.h>
/* The translated solution goes here. */

static void fail(const char *action) {
    fprintf(stderr, "cannot %s: %s (os error %d)\n", action, strerror(errno), errno);
    exit(1);
}
static unsigned host_read(unsigned buffer, unsigned size) {
    size_t count = fread(wasm_pointer(buffer), 1, size, stdin);
    if (ferror(stdin)) fail("read the input");
    return (unsigned)count;
}
static void host_print(unsigned text, unsigned size) {
    if (fwrite(wasm_pointer(text), 1, size, stdout) == size && !fflush(stdout)) return;
#ifdef EPIPE
    if (errno == EPIPE) exit(0);
#endif
    fail("write the output");
}
static void host_complain(unsigned text, unsigned size) {
    fprintf(stderr, "%.*s\n", (int)size, (char *)wasm_pointer(text));
}
int main(void) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    wasm_init();
    return (int)wasm_solve();
}
