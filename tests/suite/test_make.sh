# The Makefile's own logic. Only a stand-in for the solver, and two small tools, are built here.
. tests/suite/expect.sh

while IFS='|' read -r call ignored; do
	run make -n $call
	warned=$(sed -n 's/.* \([A-Za-z]*\) is ignored by .*/\1/p' "$tmp/err")
	expect "make $call warns of '$ignored'" [ "$(echo $warned)" = "$ignored" ]
done << 'CASES'
check VS=other|VS
check BOARD=b SEED=1|SEED
check N=12|N
check SEED=1 N=12 LIMIT=1 KEEP=k VS=|
check BOARD=b ANSWER=a SOLVER=s|SOLVER
view BOARD=b PICTURE=p CC=cc|
bench BOARD=b SEEDS=1-9 D=0.9|SEEDS D
bench BOARD=b VS=v SAVE=s BASE=b KEEP=k JOBS=1 LIMIT=2 SOLVER=s|
bench WORK=9|WORK
ablate N=12 D=0.9 JOBS=1 WORK=9|
ablate BOARD=b N=12|N
generate bench N=12 VS=v|
SEED=1|SEED
install uninstall prefix=p DESTDIR=d|
install prefix=p PREFIX=q|prefix
bench prefix=p|prefix
test JOBS=1 SEED=7|
test SEEDS=7|
test_rounds test_view JOBS=1 SEED=7|
test_rounds VS=v|VS
CASES

for target in generate check view samples bench optimum ablate tune train 'clean bench'; do
	run make -n $target answer=a
	expect "make $target refuses a name that is no setting" said 2 'answer is no setting; see make help'
	expect 'before any step' [ ! -s "$tmp/out" ]
done
run make -n check OUTPUT= name=a
expect 'each is named, even with no value' said 2 'OUTPUT is no setting'
expect "or if a loop in the Makefile has that name" said 2 'name is no setting'
for target in '' install uninstall test test_view lint tools clean help; do
	run make -n $target V=1
	expect "make $target only warns of one, once" [ "$status $(grep -c 'V is no setting' "$tmp/err")" = '0 1' ]
done
run_make -n bench $(make -s help | grep -Eo '[A-Za-z]+=' | sort -u) SHELL=/bin/sh
expect 'all the names in the help are settings, and so is SHELL' printed 0 build/bench
printf 'parent:\n\t@$(MAKE) -n check\n' > "$tmp/parent.mk"
run make -f "$tmp/parent.mk" V=1 VS=other
expect "a sub-make lets its parent's names pass" printed 0 build/play
expect 'in silence' [ ! -s "$tmp/err" ]

printf 'probe:\n\t@echo "seed $$TEST_SEED"\n' > "$tmp/probe.mk"
run make -f Makefile -f "$tmp/probe.mk" probe SEED=7
expect 'SEED reaches the tests' printed 0 'seed 7'
run make -f Makefile -f "$tmp/probe.mk" probe SEEDS=7
expect 'and so does SEEDS' printed 0 'seed 7'
run env SEEDS=1-9 make -f Makefile -f "$tmp/probe.mk" probe
expect 'but not from the environment' printed 0 'seed 0'
run env TEST_SEED=1-9 sh tests/suite/run.sh group name '' true
expect 'they take only one' refused 3 'bad seed'

run make -s help
expect 'the help lists the groups' printed 0 'bench boards builds'
expect 'and names the default board' printed 0 "[BOARD=$one.in"

export VS=other answer=a
run_make -n check
unset VS answer
expect 'the environment gets no warning' [ ! -s "$tmp/err" ]
run env BOARD=b make -n bench SEEDS=1
expect 'seeds on the command line beat a BOARD in the environment' printed 0 --seeds

compiling='test_stopping test_fuzz test_greedy test_tuning ablate lint'
run make -nB $compiling CC=compiler CPPFLAGS=-DMARK
grep compiler "$tmp/out" | grep -v 'run.sh group' > "$tmp/calls"
expect 'many steps call the compiler' [ "$(grep -c . "$tmp/calls")" -gt 30 ]
expect 'CPPFLAGS reaches them all' [ -z "$(grep -v -e -DMARK "$tmp/calls")" ]
env CC=cc make -nB $compiling > "$tmp/with-cc"
run env CC= make -nB $compiling
expect 'they all take cc for an empty CC' cmp -s "$tmp/with-cc" "$tmp/out"
run env CC= sh -c '. tests/workbench/script.sh && echo "[$CC]"'
expect 'and so do the scripts' printed 0 '[cc]'
printf 'probe:\n\t@echo "$(CC) [$$CC]"\nCC = below\n' > "$tmp/probe.mk"
while IFS='|' read -r call compilers; do
	run sh -c "unset CC && $call -f Makefile -f $tmp/probe.mk probe"
	expect "with $call, make and the makes that a test runs have $compilers" printed 0 "$compilers"
done << 'CASES'
make CC=given|given [given]
make CC=|cc [cc]
CC=outer make|below [below]
CASES

# grow WIDTH [CR]: makes a source of one line, and asks for it to be built.
grow() {
	printf "%$1s$2\n" '' > "$tmp/manyleft.c"
	run make -n -C "$tmp" -f ../../Makefile
}
grow 49998
expect 'a source that just fits the judge gets no warning' [ ! -s "$tmp/err" ]
grow 49998 '\r'
expect 'nor does the same with CRLF' [ ! -s "$tmp/err" ]
expect 'which the scripts count alike' [ "$(bytes_with_crlf "$tmp/manyleft.c")" = 50000 ]
grow 49999
expect 'a longer one is still built' printed 0 '-o manyleft'
expect 'with a warning' said 0 "has 50001 bytes with CRLF line ends, over the judge's limit of 50,000"

# builds_with STATUS MAKE_ARGUMENT...: runs make on a stand-in that exits with its macro, or with 1.
printf '#ifndef MARK\n#define MARK 1\n#endif\nint main(void) { return MARK; }\n' > "$tmp/manyleft.c"
builds_with() {
	mark=$1 && shift
	run make -C "$tmp" -f ../../Makefile "$@"
	"$tmp/manyleft"
	[ $? = "$mark" ] || show_run
}
expect 'a plain make' builds_with 1
expect 'creates no folder, which after sudo would be for root alone' [ ! -e "$tmp/build" ]
# A second name shows a write into the old note, which may be root's too.
ln "$tmp/.manyleft.flags" "$tmp/old.flags"
expect 'new flags take effect' builds_with 2 "CFLAGS=-DMARK='(1 + 1)'"
expect 'with no folder either' [ ! -e "$tmp/build" ]
expect 'and a new note' differ "$tmp/.manyleft.flags" "$tmp/old.flags"
expect 'the same ones build nothing' builds_with 2 -q "CFLAGS=-DMARK='(1 + 1)'"
expect 'and make knows it' [ "$status" = 0 ]
expect 'a plain install builds nothing' builds_with 2 install PREFIX=here
expect 'and copies that build' cmp -s "$tmp/manyleft" "$tmp/here/bin/manyleft"
ln -s . "$tmp/bin"
expect 'an install onto the build itself loses nothing' builds_with 2 install PREFIX=.
expect 'other kinds of flag take effect too' builds_with 3 CPPFLAGS=-DMARK=3
expect 'a changed source gets the default flags' builds_with 1 -W manyleft.c
expect 'after which the last flags are new again' builds_with 3 CPPFLAGS=-DMARK=3
run make -n -C "$tmp" -f ../../Makefile CC=
expect 'an empty CC is cc, and counts as a new flag' grep -q '^cc .*-o manyleft' "$tmp/out"
run make -C "$tmp" -f ../../Makefile clean
expect 'make clean removes the note' [ ! -e "$tmp/.manyleft.flags" ]
run make -n build/check CC=compiler
expect 'the tools are rebuilt for another compiler' printed 0 '-o build/grid.o'

# compiles WHAT MAKE_ARGUMENT...: builds the smallest tool in the stand-in's folder, and must compile just that.
ln -s ../../tests "$tmp/tests"
compiles() {
	files=$1 && shift
	run make -C "$tmp" -f ../../Makefile build/jobs "$@"
	[ "$status $(echo $(sed -n 's/.* -o build\/\([^ ]*\) .*/\1/p' "$tmp/out"))" = "0 $files" ] || show_run
}
expect 'a tool is built' compiles 'cores.o jobs'
expect 'only once' compiles ''
expect 'other flags rebuild it, and its objects' compiles 'cores.o jobs' CPPFLAGS=-DODD
expect 'only once, too' compiles '' CPPFLAGS=-DODD
expect 'and so does the way back' compiles 'cores.o jobs'
run make -C "$tmp" -f ../../Makefile build/cores.o CPPFLAGS=-DODD
expect 'no tool is linked with an object that kept odd flags' compiles 'cores.o jobs'

run sh -c 'cd "$0" && make -f ../../Makefile generate SEED=1 N=10 D=0.5 CFLAGS=-O0' "$tmp"
expect 'make generate prints only the board, though it must build first' printed_only samples/n10-d0.50.in

# The values that make 3.81 and 4.3 give. A recipe that begins with : does nothing.
while IFS='|' read -r mflags makeflags prefix; do
	printf 'probe: override %s\n' "MFLAGS = $mflags" "MAKEFLAGS = $makeflags" > "$tmp/probe.mk"
	printf 'probe:\n\t@:$(info prefix [$(UNLESS_DRY)])\n' >> "$tmp/probe.mk"
	run make -f Makefile -f "$tmp/probe.mk" probe
	expect "MAKEFLAGS='$makeflags' gives the prefix '$prefix'" printed 0 "prefix [$prefix]"
done << 'CASES'
|CC=clang|
|-- CC=clang|
-s|s -- CC=clang|
-n|n -- CC=clang|:
-kq|kq|:
- --no-print-directory -n| --no-print-directory -n|:
- --warn-undefined-variables -sn| --warn-undefined-variables -sn -- CC=clang|:
- --no-print-directory| --no-print-directory|
-I tests|I tests|
-Itests -Otarget| -Itests -Otarget|
CASES
finish_checks
