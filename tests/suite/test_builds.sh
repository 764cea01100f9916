# The real binaries on every sample, judged by the checker. Anything on stderr, such as a fallback, fails.
. tests/suite/expect.sh

for board in samples/*.in; do
	for solver in ./manyleft build/portable; do
		run $solver --work 30 --seed $TEST_SEED < "$board"
		expect "$solver solves $board" solved "$board"
	done
done

run ./manyleft < $one.in
expect 'with no arguments, as on the judge' solved $one.in

# These stop after the preprocessor or the parser, and so are quick. Only gcc and clang have the options.
if echo __GNUC__ | $CC -E - | grep -q '^[0-9]'; then
	run $CC -fsyntax-only '-Dmin(a,b)=((a)<(b)?(a):(b))' '-Dmax(a,b)=((a)>(b)?(a):(b))' manyleft.c
	expect 'it compiles where min and max are macros' printed_only /dev/null
	run $CC -fsyntax-only -D_XOPEN_SOURCE=700 -include limits.h manyleft.c
	expect 'and where the headers bring in limits.h' printed_only /dev/null
	run $CC -E -std=gnu89 manyleft.c
	expect 'a C89 build says what to pick' said 1 'C99 or later'
fi
finish_checks
