/* The count is an extension to POSIX, which macOS and the BSDs hide from a file that asks for POSIX alone. */
#undef _XOPEN_SOURCE

#include "cores.h"

#include <unistd.h>

int count_cores(void) {
#ifdef _SC_NPROCESSORS_ONLN
	const long cores = sysconf(_SC_NPROCESSORS_ONLN);
	return cores > 1 ? (int)cores : 1;
#else
	return 1;
#endif
}
