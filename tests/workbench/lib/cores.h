#ifndef CORES_H
#define CORES_H

/* How many processors are online, or 1 if the system does not say. */
int count_cores(void);

#endif
