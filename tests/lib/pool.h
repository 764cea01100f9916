/* Runs numbered jobs on several cores. */
#ifndef POOL_H
#define POOL_H

#include <stddef.h>

typedef struct {
	int jobs, workers;
	size_t result_size;
	void *context;
	/* Runs in a child process, which sees the context as it was when the job began. */
	void (*work)(const void *context, int job, void *result);
	/* Runs in the parent as each job ends. */
	void (*collect)(void *context, int job, const void *result);
} Pool;

int count_cores(void);

/* Whenever a worker is free, it takes the next job. */
void run_pool(Pool pool);

#endif
