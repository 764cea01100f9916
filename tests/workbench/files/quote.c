// Prints a user's text into a command or a page, so that it stays text there.
#include "files.h"

#include <locale.h>
#include <wctype.h>

void mark_cut(char *text, int room, int length) {
	if (length >= room) memcpy(text + room - sizeof "...", "...", sizeof "...");
}

static void quote_word(FILE *file, const char *text, bool doubles_dollars) {
	static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-";
	const char *quote = *text && !text[strspn(text, PLAIN)] ? "" : "'";
	fputs(quote, file);
	for (; *text; text++) {
		if (*text == '\'') fputs("'\\'", file);
		if (*text == '$' && doubles_dollars) fputc('$', file);
		fputc(*text, file);
	}
	fputs(quote, file);
}

void quote_for_shell(FILE *file, const char *text) { quote_word(file, text, false); }
void quote_for_make(FILE *file, const char *text) { quote_word(file, text, true); }

void quote_for_table(FILE *file, const char *name) {
	if (strspn(name, "=+-@\"")) fputs("./", file);
	for (; *name; name++) fputc((unsigned char)*name < ' ' ? '?' : *name, file);
}

void quote_for_xml(FILE *file, const char *text) {
	setlocale(LC_CTYPE, "C.UTF-8");
	for (int length; *text; text += length > 0 ? length : 1) {
		wchar_t letter = 0;
		length = mbtowc(&letter, text, strlen(text));
		if (length < 0 || !iswprint(letter)) fputc('?', file);
		else if (length > 1 || strchr("<>&'\"", *text)) fprintf(file, "&#%ld;", (long)letter);
		else fputc(*text, file);
	}
	setlocale(LC_CTYPE, "C");
}

void quote_for_json(FILE *file, const char *text) {
	fputc('"', file);
	for (; *text; text++)
		if ((unsigned char)*text < ' ' || strchr("\"\\<>&", *text)) fprintf(file, "\\u%04x", (unsigned)*text);
		else fputc(*text, file);
	fputc('"', file);
}
