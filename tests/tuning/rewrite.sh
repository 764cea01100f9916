# Makes edited copies of the solver. The first argument names one of these functions.
set -e
. tests/workbench/script.sh
ablations=tests/tuning/ablations.txt
fail() { printf '%s\n' "$*" >&2 && exit 1; }

# edit SED_ARGUMENT...: prints the solver as sed rewrites it.
edit() {
	text=$(sed "$@" manyleft.c)
	[ "$text" != "$(cat manyleft.c)" ] || fail "this rewrite matches nothing in manyleft.c: $*"
	printf '%s\n' "$text"
}

# Prints a copy whose tuned constants and model are variables, then KNOB_LIST, which names the constants.
tunable() {
	edit 's/^static const float /static float /'
	knobs=$(sed -n '/== Tuning/,/== Support/s/^[^A-Z]*\([A-Z_]*\) = .*/KNOB(\1)/p' manyleft.c)
	[ -n "$knobs" ] || fail 'manyleft.c has no constants in its Tuning section'
	echo '#define KNOB_LIST' $knobs
}

# refit NAME COMMAND...: saves the sed script that a tool prints, and the solver that results, as build/NAME.*
# It prints the file's name, and on stderr what to do next.
refit() {
	name=$1 last_words="Stopped early, so nothing was written. Any build/$1.c is from an earlier run."
	shift
	supervise "$@" > "$tmp/$name.sed"
	edit -f "$tmp/$name.sed" > "$tmp/$name.c"
	mv "$tmp/$name".* build
	last_words=
	echo "build/$name.c"
	bytes=$(bytes_with_crlf "build/$name.c")
	[ "$bytes" -le 50000 ] && fits=within || fits=OVER
	cat >&2 << ADVICE
build/$name.c has $bytes bytes with CRLF line ends, $fits the judge's limit of 50,000. Rounder numbers save bytes.
Read the last line of each benchmark. Adopt it if the first says "better", and if it loses nothing on large or drawn
boards, which the fit hardly saw:
    make build/$name
    make bench SOLVER=build/$name VS=./manyleft
    make bench SOLVER=build/$name VS=./manyleft N=31-64 SEEDS=1-40
    make bench SOLVER=build/$name VS=./manyleft BOARD=samples/drawn
    cp build/$name.c manyleft.c && make test
ADVICE
}

# Work stands in for time, so that the machine's load does not matter.
bench() {
	set -- "$1" "$tmp/whole.tsv" "$2 --work ${WORK:-450}"
	[ -n "$BOARD" ] || set -- --seeds "${SEEDS:-1-300}" --size "$N" --density "${D:-0.76-0.95}" "$@"
	supervise build/bench --board "$BOARD" --jobs "$JOBS" --limit 60 --stage $((stage += 1)) --of $stages "$@" \
		> "$tmp/out" || { cat "$tmp/out" >&2 && exit 1; }
}

# Takes out one part of the search at a time, and prints what the score loses, by default on dense boards.
ablate() {
	pattern=$(printf '%s\n' "${PARTS:-.}" | sed 's/\\\([|()]\)/\1/g') # as for grep, with or without -E
	cut -d '|' -f 1 $ablations | grep -E -e "$pattern" > "$tmp/parts" || fail "no part matches '$PARTS'"
	stage=0 stages=$(($(wc -l < "$tmp/parts") + 1))
	bench --save ./manyleft
	cp "$tmp/whole.tsv" build
	sed -n 's/^  mean/the whole search: mean/p' "$tmp/out"
	while read -r part; do
		edit "$(sed -n "s/^$part|//p" $ablations)" > "$tmp/ablated.c"
		$CC $CFLAGS -o "$tmp/ablated" "$tmp/ablated.c"
		bench --base "$tmp/ablated"
		ratio=$(sed -n 's/^CPU time against [^:]*: \([^ ]* times\) .*/; \1 the CPU time/p' "$tmp/out")
		sed -n "s/^difference from [^:]*\(.*\)/without $part\1$ratio/p" "$tmp/out"
	done < "$tmp/parts"
}

"$@"
