// How many jobs run at once by default. POSIX has no count of cores, so this file asks for the system's extensions.
#undef _XOPEN_SOURCE
#define _GNU_SOURCE 1

#include "running.h"

#include <sched.h>
#include <unistd.h>

int count_cores(void) {
#ifdef CPU_COUNT
	cpu_set_t usable; // in a container, far fewer than the machine has
	if (sched_getaffinity(0, sizeof usable, &usable) == 0) return CPU_COUNT(&usable);
#endif
#ifdef _SC_NPROCESSORS_ONLN
	if (sysconf(_SC_NPROCESSORS_ONLN) > 1) return (int)sysconf(_SC_NPROCESSORS_ONLN);
#endif
	return 1;
}
