/* Every file that the workbench writes goes through here, so that none is lost. A failure ends the program. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

enum { PATH_LIMIT = 4096 };

typedef struct {
	char text[PATH_LIMIT];
} Path;

typedef struct {
	FILE *file;
	Path path, temporary; // the temporary is empty for a device or a pipe, which is written directly
} Output;

#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
Path make_path(const char *format, ...);

/* Whether two names, of which the second may be NULL or "-", lead to one regular file. */
bool is_same_file(const char *output, const char *input);

/* These refuse an output that is an input, or that a word of a command names. NULL is fine for either. */
void protect_input(const char *output, const char *input);
void protect_command(const char *output, const char *command);

/* Fails now if the path could not be written later. It changes nothing. */
void require_writable(const char *path);

/* The path, if that holds no file. Or else the first of PATH.1, PATH.2 and so on that is free. */
Path find_free_path(const char *path);

/* Makes the folder, and those above it. */
void make_folder(const char *path);

/* What is written to `file` replaces the old file at the end, whole or not at all. */
Output begin_output(const char *path);
void finish_output(Output *output);

/* A nameless file of this process's own. */
FILE *open_scratch(void);

/* Copies the rest of a file, or as much as a solver may write. */
void copy_file(FILE *from, FILE *to);
enum { FILE_LIMIT = 1 << 26 };

/* Saves the whole of a scratch file. */
void save_copy(FILE *scratch, const char *path);

/* Closes a file, and fails if anything written to it was lost. */
void finish_writing(FILE *file, const char *name);

#endif
