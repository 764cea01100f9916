# Checks the solver's headers, strict warnings, formatting and clang-tidy, and its size.
# The arguments are that size, and the flag that rolls up its kernels.
. tests/suite/expect.sh
sources="manyleft.c $(find tests -name '*.c' | sort)"
strict='-O2 -std=c99 -pedantic -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror'
iso='assert|ctype|errno|float|inttypes|limits|signal|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|time'

bytes=$1 rolled=$2
echo "manyleft.c has $bytes bytes with CRLF line ends"
expect 'manyleft.c is within the limit of 50,000 bytes' [ "$bytes" -le 50000 ]
expect 'manyleft.c includes only ISO C headers' [ -z "$(grep '^ *# *include' manyleft.c | grep -Ev "<($iso)\.h>")" ]
expect 'clang-format has nothing to change' clang-format --dry-run --Werror $sources $(find tests -name '*.h')

# Rolled, so that each statement is read once, as it is written.
tidy() { clang-tidy --quiet "$1" -- $TOOL_FLAGS "$rolled" > "$tmp/tidy" 2>&1 || { cat "$tmp/tidy" && false; }; }

for source in $sources; do
	expect "$source has no warnings" $CC $strict $TOOL_FLAGS -c -o "$tmp/object.o" "$source"
	expect "$source satisfies clang-tidy" tidy "$source"
done
finish_checks
