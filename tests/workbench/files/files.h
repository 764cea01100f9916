// Files: reading what people save, and writing so that nothing is lost.
#ifndef FILES_H
#define FILES_H

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR(i, end) for (int i = 0; i < (end); i++) // as in the solver
#define LENGTH_OF(array) (int)(sizeof(array) / sizeof *(array))
#define FOR_EACH(i, array) FOR(i, LENGTH_OF(array))

#ifndef __GNUC__
#define __attribute__(list)
#endif

// == input.c ==

enum { TEXT_LIMIT = 1 << 24 };

typedef enum {
	AS_PRINTED, // by a solver: a judge would forgive no odd byte
	AS_SAVED // by a person: without byte-order marks, Ctrl-Z and the NULs of UTF-16, and with plain spaces
} Reading;

typedef struct {
	char *bytes; // NULL, with errno set, if the file cannot be read
	bool is_cut; // then they end in a '?'
} Text;

// Reads at most `limit` bytes into a buffer that lasts until the next call.
Text read_text(FILE *file, Reading reading, size_t limit);
int line_at(const char *text, const char *place); // from 1

// Whether a name ends in one of a list, such as {".in", NULL}, in either case.
bool has_ending(const char *path, const char *const *endings);

bool is_stdin(const char *path); // "-"
FILE *open_input(const char *path);
void close_input(FILE *file);

typedef struct {
	int count;
	char **path;
} Paths;

// What every saved run's header has after its first column.
#define RUN_COLUMNS "\tsize\tdensity\tpegs\tscore\tseconds\tverdict"

// A folder's .in, .txt, .csv and .tsv files, in either case, by name and less any saved run; or else just the path.
// Dies if there is none.
Paths list_boards(const char *path);

// == output.c ==

// Ends the program with a message and status 3, as the rest of these do if they fail.
__attribute__((noreturn, format(printf, 1, 2))) void die(const char *format, ...);

void *allocate(size_t count, size_t size); // zeroed
char *copy_text(const char *original);

enum { PATH_LIMIT = 4096 };

typedef struct {
	char text[PATH_LIMIT];
} Path;

__attribute__((format(printf, 1, 2))) Path make_path(const char *format, ...);

// Such as "1 peg" or "2 pegs".
Path count_of(long count, const char *thing);

// Whether two names, of which the second may be NULL or "-", lead to one regular file.
bool is_same_file(const char *output, const char *input);

// These refuse an output that is an input, or that a word of a command names. NULL is fine for either.
void protect_input(const char *output, const char *input);
void protect_command(const char *output, const char *command);

// Fails now if the path could not be written later. It changes nothing.
void require_writable(const char *path);

// The path, if that holds no file. Or else the first of PATH.1, PATH.2 and so on that is free.
Path find_free_path(const char *path);

// Makes the folder, and those above it.
void make_folder(const char *path);

// What the writer writes replaces the old file, whole or not at all. The first of these returns errno, or 0.
typedef void Writer(FILE *file, const void *data);
int try_to_save(const char *path, Writer *writer, const void *data);
void save(const char *path, Writer *writer, const void *data);

// A nameless file of this process's own.
FILE *open_scratch(void);

// A Writer that copies the rest of a FILE.
void copy_file(FILE *to, const void *from);

// Closes stdout and returns the status, or fails if anything written was lost.
int finish_with(int status);

// == quote.c ==

// Takes what snprintf returned, and ends the text with dots if it had too little room.
void mark_cut(char *text, int room, int length);

void quote_for_shell(FILE *file, const char *text);

// For a setting that make expands, as it does a solver's command.
void quote_for_make(FILE *file, const char *text);

// A name within a line, or as a field of a TSV file. Control characters become ?, and ./ keeps a spreadsheet from
// reading a formula or a quote.
void quote_for_table(FILE *file, const char *name);

// A control character, or a byte that is not UTF-8, would spoil the whole file, and becomes ?.
void quote_for_xml(FILE *file, const char *text);

// A JSON string that is safe within an HTML script element.
void quote_for_json(FILE *file, const char *text);

#endif
