// Writes files whole or not at all, and never over an input.
#include "files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void die(const char *format, ...) {
	va_list values;
	va_start(values, format);
	vfprintf(stderr, format, values);
	va_end(values);
	fputc('\n', stderr);
	exit(3);
}

Path make_path(const char *format, ...) {
	Path path;
	va_list values;
	va_start(values, format);
	const int length = vsnprintf(path.text, sizeof path.text, format, values);
	va_end(values);
	if (length >= PATH_LIMIT) die("%.60s...: the name is too long", path.text);
	return path;
}

bool is_same_file(const char *output, const char *input) {
	struct stat a, b;
	if (!output || !input || stat(output, &a) != 0 || !S_ISREG(a.st_mode)) return false;
	if ((strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &b) : stat(input, &b)) != 0) return false;
	return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void protect_input(const char *output, const char *input) {
	if (is_same_file(output, input)) die("%s: will not write over a file that is also an input", output);
}

void protect_command(const char *output, const char *command) {
	static const char BETWEEN_WORDS[] = " \t\n'\"<>|;&()";
	while (command && *command) {
		const int length = (int)strcspn(command, BETWEEN_WORDS);
		if (length < PATH_LIMIT) protect_input(output, make_path("%.*s", length, command).text);
		command += length ? length : 1;
	}
}

// /dev/stdout may lead to a regular file, which must stay the one that the shell opened.
static bool is_special(const char *path) {
	struct stat about;
	if (strncmp(path, "/dev/std", strlen("/dev/std")) == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0)
		return true;
	return stat(path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode);
}

void require_writable(const char *path) {
	if (is_special(path)) return;
	Output output = begin_output(path);
	fclose(output.file);
	remove(output.temporary.text);
}

Path find_free_path(const char *path) {
	Path unused = make_path("%s", path);
	for (int n = 1; access(unused.text, F_OK) == 0 && !is_special(path); n++) unused = make_path("%s.%d", path, n);
	return unused;
}

void make_folder(const char *path) {
	for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
		mkdir(make_path("%.*s", (int)(slash - path), path).text, 0777);
	mkdir(path, 0777);
	if (access(make_path("%s/.", path).text, W_OK) != 0) die("%s: %s", path, strerror(errno));
}

// The mode of the file that is there, which must be writable, or else of a new one.
static mode_t mode_for(const char *path) {
	struct stat about;
	if (stat(path, &about) != 0) {
		const mode_t mask = umask(0);
		umask(mask);
		return 0666 & ~mask;
	}
	if (S_ISDIR(about.st_mode)) die("%s: %s", path, strerror(EISDIR));
	if (access(path, W_OK) != 0) die("%s: %s", path, strerror(errno));
	return about.st_mode & 0777;
}

Output begin_output(const char *path) {
	Output output = {.path = make_path("%s", path)};
	if (is_special(path)) output.file = fopen(path, "ab");
	else {
		const mode_t mode = mode_for(path);
		char *target = realpath(path, NULL); // a link stays a link
		if (target) output.path = make_path("%s", target);
		free(target);
		output.temporary = make_path("%s.XXXXXX", output.path.text);
		const int descriptor = mkstemp(output.temporary.text);
		if (descriptor >= 0) {
			fchmod(descriptor, mode);
			output.file = fdopen(descriptor, "wb");
		}
	}
	if (!output.file) die("%s: %s", path, strerror(errno));
	return output;
}

void finish_output(Output *output) {
	const char *temporary = output->temporary.text, *path = output->path.text;
	if (!ferror(output->file) && fclose(output->file) == 0 && (!*temporary || rename(temporary, path) == 0)) return;
	const int cause = errno;
	if (*temporary) remove(temporary);
	die("%s: %s", path, strerror(cause));
}

FILE *open_scratch(void) {
	FILE *file = tmpfile();
	if (!file) die("cannot make a temporary file: %s", strerror(errno));
	return file;
}

void copy_file(FILE *from, FILE *to) {
	char block[BUFSIZ];
	for (size_t total = 0; total < FILE_LIMIT && !feof(from) && !ferror(from); total += sizeof block)
		fwrite(block, 1, fread(block, 1, sizeof block, from), to);
}

void save_copy(FILE *scratch, const char *path) {
	Output output = begin_output(path);
	rewind(scratch);
	copy_file(scratch, output.file);
	finish_output(&output);
}

void finish_writing(FILE *file, const char *name) {
	if (ferror(file) || fclose(file) != 0) die("%s: %s", name, strerror(errno));
}
