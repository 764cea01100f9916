/* Runs numbered jobs on several cores. */
#ifndef POOL_H
#define POOL_H

#include <stddef.h>

enum { WORKER_LIMIT = 512 };

typedef struct {
	int jobs, workers;
	size_t result_size;
	void *context;
	/* Runs in a child process, which sees the context as it was when the job began. */
	void (*work)(const void *context, int job, void *result);
	/* Runs in the parent as each job ends. */
	void (*collect)(void *context, int job, const void *result);
} Pool;

/* Whenever a worker is free, it takes the next job. A stop signal ends the running jobs, uncollected, and starts no
 * more; the caller then winds up and calls exit_if_stopped(). */
void run_pool(Pool pool);

#endif
