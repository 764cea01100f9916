# The real binaries on every sample, judged by the checker. Anything on stderr, such as a fallback, fails.
. tests/suite/expect.sh

for board in samples/*.in; do
	for solver in ./manyleft build/portable; do
		run $solver --work 30 < "$board"
		expect "$solver solves $board" solved "$board"
	done
done

run ./manyleft < samples/contest-1.in
expect 'with no arguments, as on the judge' solved samples/contest-1.in
finish_checks
