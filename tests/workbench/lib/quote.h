/* Prints a user's text into a command or a page, so that it stays text there. */
#ifndef QUOTE_H
#define QUOTE_H

#include <stdio.h>

void quote_for_shell(FILE *file, const char *text);

/* For a setting that make expands, as it does a solver's command. */
void quote_for_make(FILE *file, const char *text);

void quote_for_xml(FILE *file, const char *text);

/* A JSON string that is safe within an HTML script element. */
void quote_for_json(FILE *file, const char *text);

#endif
