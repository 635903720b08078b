/* What the compilers of old judges declared without being asked. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define __int64 long long

#ifdef __cplusplus
extern "C" char *gets(char *);
#endif
