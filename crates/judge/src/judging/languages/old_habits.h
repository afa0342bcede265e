/* Read before a program for POJ or HDU. It supplies what their Windows compilers do. */
#pragma GCC system_header

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These take more names from the program, such as y1, so they come only in a second attempt. */
#ifdef JUDGE_MORE_HEADERS
#include <ctype.h>
#include <limits.h>
#include <math.h>
#ifdef __cplusplus
#include <algorithm>
#include <string>
#endif
#endif

#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);

#define __int64 long long
#define _int64 long long
/* Only Unix has a function of this name. */
#define index judge_index

/* Follows the program's `void`, and makes the exit code 0. */
#ifdef JUDGE_VOID_MAIN
#define main(...) judge_main(); int main() { judge_main(); return 0; } void judge_main()
#endif
